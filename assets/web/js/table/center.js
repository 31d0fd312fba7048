// The middle of the table: stock, pile, the suit in play, and the way that play goes round.

/** @import {Face, Table} from "../protocol.js" */
import { h } from "../dom.js";
import { moveLine } from "../moves.js";
import { cardPicture, icon } from "../widgets.js";
import { capitalized, say } from "../words.js";
import { keyed } from "./hand.js";

/** In degrees. It depends on the card alone, so that a card lies still. @param {Face} face */
function tilt({ card }) {
  return ([...card].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 17) - 8;
}

/** @param {Face[]} faces @param {number} debt */
function pile(faces, debt) {
  const cards = keyed(faces).map(({ key, face }, index) => {
    const alt = index === faces.length - 1 ? say("page-on_the_pile", { card: face.name }) : "";
    return h("div.laid", { key, style: `--turn: ${tilt(face)}deg` }, cardPicture(face, alt));
  });
  const spoken = h("span.unseen", {}, ` ${say("page-owed")}`);
  const owed = debt > 0 && h("b.debt", { key: debt }, `+${debt}`, spoken);
  return h("div.pile", {}, cards, owed);
}

/** @param {Table} table */
function ring({ direction, players }) {
  if (players.length < 3) return h("div.ring");
  const label = direction > 0 ? say("page-clockwise") : say("page-counterclockwise");
  const props = { role: "img", "aria-label": label, "data-reversed": direction < 0 };
  return h("div.ring", props, icon("flow"), icon("flow"));
}

/**
 * @param {Table} table @param {Face[]} faces the pile @param {string | null} suitInPlay
 * @param {boolean} canDraw @param {() => void} draw
 */
export function center(table, faces, suitInPlay, canDraw, draw) {
  const suit = table.setup.suits.find((each) => each.suit === suitInPlay);
  const stock = h(
    "button.stock",
    {
      type: "button",
      "aria-label": say("page-stock", { count: table.stock }),
      "data-playable": canDraw,
      "data-repeats": table.legal.includes("draw"),
      "data-empty": table.stock === 0,
      disabled: table.seat === null,
      onclick: draw,
    },
    h("img.card", { src: table.setup.back, alt: "", draggable: "false" }),
    h("small.tag", {}, say("page-stock_left", { count: table.stock })),
  );
  const inPlay = suit && [
    h("img", { src: suit.picture, alt: say("page-in_play") }),
    h("small.tag", {}, capitalized(suit.name)),
  ];
  const last = table.moves.at(-1);
  return h(
    "section.center",
    { "aria-label": say("page-table") },
    h("div.piles", {}, ring(table), stock, pile(faces, table.debt), h("div.suit", {}, inPlay)),
    h("p.last-move", {}, last && moveLine(last, table)),
  );
}
