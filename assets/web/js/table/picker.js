// Naming a suit. It takes the prompt's place, so that the hand and the pile stay in sight.

/** @import {Face, Table} from "../protocol.js" */
import { h } from "../dom.js";
import { cardPicture, iconButton, keyCap } from "../widgets.js";
import { capitalized, say } from "../words.js";

/**
 * @param {Table} table @param {Face} wild @param {(suit: string) => void} name
 * @param {() => void} cancel
 */
export function suitPicker({ setup }, wild, name, cancel) {
  const title =
    setup.options.deck === "colors" ? say("page-name_a_color") : say("page-name_a_suit");
  const choices = setup.suits.map(({ suit, name: word, picture }, index) =>
    h(
      "button.suit-choice",
      { type: "button", "aria-keyshortcuts": index + 1, onclick: () => name(suit) },
      h("img", { src: picture, alt: "" }),
      h("span", {}, capitalized(word)),
      keyCap(`${index + 1}`),
    ),
  );
  return h(
    "div.picker",
    { role: "group", "aria-label": title },
    h("b", { "aria-hidden": true }, title),
    cardPicture(wild),
    choices,
    iconButton("close", say("page-cancel"), cancel, { "aria-keyshortcuts": "Escape" }),
  );
}
