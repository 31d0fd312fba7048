// The players round the table.

/** @import {Table} from "../protocol.js" */
import { countdown } from "../clocks.js";
import { h } from "../dom.js";
import { portrait } from "../widgets.js";
import { say } from "../words.js";

const MOST_BACKS = 5;

/** A label that goes when the table is crowded. @param {string} label */
function roomy(label) {
  return h("span.roomy", {}, `${label} `);
}

/** @param {Table} table @param {number} seat */
function status({ players, levels, scores, round }, seat) {
  const { away, out } = players[seat];
  if (out) return h("small.warning", {}, say("page-out"));
  if (away !== null) return h("small.warning", {}, roomy(say("page-away")), countdown(away));
  const level = levels?.[seat];
  if (level) return h("small", {}, roomy(say("page-level")), `${level.level}`);
  return h("small", {}, round > 0 && [roomy(say("page-score")), `${scores[seat]}`]);
}

/** @param {Table} table @param {number} seat */
function marks({ players, turn, phase, counts }, seat) {
  return {
    key: seat,
    "data-seat": seat,
    "data-turn": phase === "playing" && turn === seat,
    "data-absent": players[seat].away !== null || players[seat].out,
    "data-last": counts[seat] === 1,
  };
}

/** @param {Table} table @param {number} seat */
function face({ players, counts }, seat) {
  const count = [
    h("span", { "aria-hidden": true }, `${counts[seat]}`),
    h("span.unseen", {}, say("page-cards", { count: counts[seat] })),
  ];
  return h("span.face", {}, portrait(players[seat].portrait), h("b.count", {}, count));
}

/** Everyone else, clockwise from your left. @param {Table} table */
export function otherSeats(table) {
  const { players, seat: own, counts, setup } = table;
  const first = own === null ? 0 : own + 1;
  const length = players.length - (own === null ? 0 : 1);
  const seats = Array.from({ length }, (_, index) => {
    const seat = (first + index) % players.length;
    const fromMiddle = length > 1 ? (2 * index) / (length - 1) - 1 : 0;
    const backs = Array.from({ length: Math.min(counts[seat], MOST_BACKS) }, (_, nth) =>
      h("img.card", { src: setup.back, alt: "", style: `--nth: ${nth}` }),
    );
    return h(
      "li.seat",
      { ...marks(table, seat), style: `--drop: ${fromMiddle ** 2}` },
      h("span.holding", {}, h("span.backs", {}, backs), face(table, seat)),
      h("b.name", {}, players[seat].name),
      status(table, seat),
    );
  });
  const props = {
    "aria-label": say("page-players_list"),
    "data-crowded": length > 3,
    style: `--seats: ${length}`,
  };
  return h("ul.seats", props, seats);
}

/** @param {Table} table @param {number} seat */
export function ownSeat(table, seat) {
  const name = h("b.name", {}, table.players[seat].name);
  const words = h("span.caption", {}, name, status(table, seat));
  return h("div.own", marks(table, seat), face(table, seat), words);
}
