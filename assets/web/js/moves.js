// The log of the round.

/** @import {Move, Table} from "./protocol.js" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { openSheet, refreshSheet } from "./sheet.js";
import { say } from "./words.js";

// Computers can move faster than the host lets a guest ask.
const ASK_AGAIN_MS = 400;

/** @type {Move[] | null} */
let log = null;
/** @type {string[]} */
let earlier = [];
let asking = 0;

/** @param {{moves: Move[], earlier: string[]}} message */
export function receiveMoves(message) {
  [log, earlier] = [message.moves, message.earlier];
  refreshSheet();
}

/** @param {Move} move @param {Table} table */
export function moveLine({ text, card, suit, spoken }, table) {
  const named = table.setup.suits.find((each) => each.suit === suit);
  const seen = [
    h("span", {}, text),
    card && h("span.corner", {}, h("img", { src: card.picture, alt: "" })),
    named && h("img.named", { src: named.picture, alt: "" }),
  ];
  return [h("span.move", { "aria-hidden": true }, seen), h("span.unseen", {}, spoken)];
}

export function openMoves() {
  let revision = -1;
  log = null;
  openSheet(say("page-log"), (table) => {
    if (table.revision !== revision && !asking) {
      const ask = () => {
        asking = 0;
        send({ type: "log" });
      };
      asking = setTimeout(ask, revision < 0 ? 0 : ASK_AGAIN_MS);
    }
    revision = table.revision;
    const lines = (log ?? table.moves ?? []).map((move) => h("li", {}, moveLine(move, table)));
    const rounds = earlier.map((line) => h("li", {}, line)).reverse();
    const before =
      rounds.length > 0 &&
      h("details", {}, h("summary", {}, say("page-earlier")), h("ol.moves", {}, rounds));
    return [before, h("ol.moves", {}, lines.reverse())];
  });
}
