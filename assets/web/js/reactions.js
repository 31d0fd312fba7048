// The few things that people can say to each other.

/** @import {Reaction} from "./protocol.js" */
import { speak } from "./announce.js";
import { send } from "./connection.js";
import { h } from "./dom.js";
import { closing, openSheet } from "./sheet.js";
import { bubble } from "./table/motion.js";
import { button, iconButton } from "./widgets.js";

export function reactButton() {
  return iconButton("react", "React", () =>
    openSheet("Say something", ({ setup }) => {
      const choices = Object.entries(setup.reactions).map(([reaction, text]) => {
        const say = closing(() => send({ type: "react", reaction }));
        return button(text, say);
      });
      return [h("div.reactions", {}, choices)];
    }),
  );
}

/** @param {Reaction} reaction */
export function showReaction({ seat, name, text }) {
  speak(`${name}: ${text}`);
  const speaker = document.querySelector(`[data-seat="${seat}"] .portrait`);
  bubble(speaker, speaker ? text : `${name}: ${text}`, "speech");
}
