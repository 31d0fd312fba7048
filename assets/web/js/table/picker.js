// Naming a suit or a seat. It takes the prompt's place, so that the hand and the pile stay in sight.

/** @import {Face, Table} from "../protocol.js" */
import { h } from "../dom.js";
import { cardPicture, iconButton, keyCap, nameTag, portrait } from "../widgets.js";
import { capitalized, say } from "../words.js";
import { cardCount } from "./seats.js";

/** More choices than this leave a phone no room for names. */
const MOST_NAMED = 4;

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

/** Choosing whose hand to take. @param {Table} table @param {(action: string) => void} act */
export function swapPicker({ buttons, players, counts, prompt, seat: own }, act) {
  const seatOf = (/** @type {string} */ action) => Number(action.split(":")[1]);
  const places = (/** @type {{action: string}} */ { action }) =>
    (seatOf(action) - (own ?? 0) + players.length) % players.length;
  const choices = [...buttons]
    .sort((a, b) => places(a) - places(b))
    .map(({ action, label }, index) =>
      h(
        "button.suit-choice",
        {
          type: "button",
          "aria-label": label,
          "aria-keyshortcuts": index + 1,
          onclick: () => act(action),
        },
        portrait(players[seatOf(action)].portrait),
        cardCount(counts[seatOf(action)]),
        nameTag(players[seatOf(action)].name),
        keyCap(`${index + 1}`),
      ),
    );
  return h(
    "div.picker.swaps",
    { role: "group", "aria-label": prompt, "data-many": choices.length > MOST_NAMED },
    h("b", { "aria-hidden": true }, prompt),
    choices,
  );
}
