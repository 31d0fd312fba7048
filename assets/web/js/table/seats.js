// The players round the table.

/** @import {Table} from "../protocol.js" */
import { countdown } from "../clocks.js";
import { h } from "../dom.js";
import { figure, nameTag, portrait } from "../widgets.js";
import { say } from "../words.js";
import { moodOf } from "./moods.js";
import { layOutStage } from "./stage.js";

const MOST_BACKS = 7;

/** @param {Table} table @param {number} seat */
function status({ players, levels, scores, round, exposed }, seat) {
  if (seat === exposed) return h("small.warning", {}, say("page-no_call"));
  const { away, absent, out } = players[seat];
  if (out) return h("small.warning", {}, say("page-minded"));
  if (absent)
    return h("small.warning", {}, say("page-away"), away !== null && [" ", countdown(away)]);
  if (levels) return h("small", {}, say("page-level", { level: levels[seat].level }));
  return round > 0 && h("small", {}, say("page-score", { score: scores[seat] }));
}

/** @param {Table} table @param {number} seat */
function marks({ players, turn, phase, counts }, seat) {
  return {
    key: seat,
    "data-seat": seat,
    "data-turn": phase === "playing" && turn === seat,
    "data-absent": players[seat].absent || players[seat].out,
    "data-last": counts[seat] === 1,
  };
}

/** On a little card, which says what it counts. @param {number} count */
export function cardCount(count) {
  const spoken = h("span.unseen", {}, say("page-cards", { count }));
  return h("b.count", {}, h("span", { "aria-hidden": true }, `${count}`), spoken);
}

/** Everyone else, clockwise from your left. @param {Table} table */
export function otherSeats(table) {
  const { players, seat: own, counts, setup } = table;
  const first = own === null ? 0 : own + 1;
  const stage = layOutStage(players.length - (own === null ? 0 : 1));
  const seats = stage.spots.map(({ x, y, drop, nudge }, index) => {
    const seat = (first + index) % players.length;
    const held = Math.min(counts[seat], MOST_BACKS);
    const backs = Array.from({ length: held }, (_, nth) =>
      h("img.card", { src: setup.back, alt: "", style: `--nth: ${nth - (held - 1) / 2}` }),
    );
    return h(
      "li.seat",
      {
        ...marks(table, seat),
        style: `left: ${x}px; top: ${y}px; --drop: ${drop}px; --nudge: ${nudge}px`,
      },
      h(
        "span.body",
        {},
        figure(players[seat].portrait, moodOf(table, seat)),
        h("span.backs", {}, backs),
      ),
      h(
        "span.plate",
        {},
        h("span.who", {}, nameTag(players[seat].name), status(table, seat)),
        cardCount(counts[seat]),
      ),
    );
  });
  const props = {
    "aria-label": say("page-players_list"),
    "data-crowded": stage.crowded,
    style: `--size: ${stage.size}px; --plate-width: ${stage.plateWidth}px; height: ${stage.bottom}px`,
  };
  return [h("div.place", { style: stage.scenery }), h("ul.seats", props, seats)];
}

/** @param {Table} table @param {number} seat */
export function ownSeat(table, seat) {
  const { name, portrait: animal } = table.players[seat];
  const face = h("span.face.body", {}, portrait(animal), cardCount(table.counts[seat]));
  return h(
    "div.own",
    marks(table, seat),
    face,
    h("span.caption", {}, nameTag(name), status(table, seat)),
  );
}
