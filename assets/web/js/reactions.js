// The few things that people can say to each other.

import { speak } from "./announce.js";
import { send } from "./connection.js";
import { h } from "./dom.js";
import { closing, openSheet } from "./sheet.js";
import { play } from "./sound.js";
/** @import {Reaction} from "./protocol.js" */
import { feel } from "./table/moods.js";
import { bubble } from "./table/motion.js";
import { button, iconButton } from "./widgets.js";
import { say } from "./words.js";

export function reactButton() {
  return iconButton("react", say("page-react"), () =>
    openSheet(say("page-say_something"), ({ setup }) => {
      const choices = Object.entries(setup.reactions).map(([reaction, text]) => {
        const react = closing(() => send({ type: "react", reaction }));
        return button(text, react);
      });
      return [h("div.reactions", {}, choices)];
    }),
  );
}

/** @param {Reaction} reaction */
export function showReaction({ seat, name, text }) {
  const said = say("page-said", { name, text });
  speak(said);
  play("speak", false);
  if (seat !== null) feel(seat, "talk");
  dispatchEvent(new Event("redraw"));
  const speaker = document.querySelector(`[data-seat="${seat}"] .body`);
  bubble(speaker, speaker ? text : said, "speech");
}
