// Shows what has just happened, on a table that is already drawn as it now stands.

/** @import {Table} from "../protocol.js" */
import { find } from "../dom.js";
import { say } from "../words.js";
import { heldCard } from "./hand.js";
import { arrive, bubble, FLIGHT_MS, fly, turnUp } from "./motion.js";

const STAGGER_MS = 70;
const LONGEST_DEAL_MS = 600;
const MOST_FLIGHTS = 5;

export function stockBox() {
  return find(".stock .card").getBoundingClientRect();
}

export function topCard() {
  return [...document.querySelectorAll(".laid")].at(-1) ?? null;
}

/** @param {number} seat */
function portraitAt(seat) {
  return document.querySelector(`[data-seat="${seat}"] .portrait`);
}

/** @param {Table} table @param {number} seat @param {number} count */
function dealTo(table, seat, count) {
  const to = seat === table.seat ? null : portraitAt(seat)?.getBoundingClientRect();
  for (let nth = 0; to && nth < Math.min(count, MOST_FLIGHTS); nth += 1) {
    fly(table.setup.back, stockBox(), to, nth * STAGGER_MS);
  }
}

/**
 * @param {Table} table @param {string[]} keys the cards that are new to the hand
 * @param {boolean} flown whether one set off already, when the stock was tapped
 */
export function takeCards(table, keys, flown) {
  const stagger = Math.min(STAGGER_MS, LONGEST_DEAL_MS / keys.length);
  for (const [nth, key] of keys.entries()) {
    const card = heldCard(key);
    if (!card) continue;
    if (keys.length === 1) card.scrollIntoView({ block: "nearest", inline: "nearest" });
    const here = flown && nth === 0;
    if (!here) fly(table.setup.back, stockBox(), card.getBoundingClientRect(), nth * stagger);
    turnUp(card, here ? 0 : nth * stagger + FLIGHT_MS * 0.6);
  }
}

/** @param {Table} table @param {boolean} playShown whether your own card is on the pile already */
export function showEvents(table, playShown) {
  /** @type {DOMRect | undefined} */
  let topCameFrom;
  for (const [kind, { seat, count }] of table.events) {
    if (kind === "Opened") {
      for (const [each, cards] of table.counts.entries()) dealTo(table, each, cards);
      topCameFrom = stockBox();
    } else if (kind === "Played" && !(playShown && seat === table.seat)) {
      topCameFrom = portraitAt(seat)?.getBoundingClientRect();
    } else if (kind === "Drew") dealTo(table, seat, count);
    const shout = say(`page-shout-${kind}`);
    if (shout) bubble(portraitAt(seat) ?? topCard(), shout, "shout");
  }
  if (topCameFrom) arrive(topCard(), topCameFrom);
}
