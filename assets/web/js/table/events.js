// Shows what has just happened, on a table that is already drawn as it now stands.

import { find } from "../dom.js";
import { play } from "../sound.js";
import { capitalized, say } from "../words.js";
import { heldCard } from "./hand.js";
/** @import {Table, TableEvent} from "../protocol.js" */
import { feel } from "./moods.js";
import { arrive, bubble, FLIGHT_MS, fly, rumble, turnUp } from "./motion.js";

const STAGGER_MS = 70;
const LONGEST_DEAL_MS = 600;
const MOST_FLIGHTS = 5;
const HEAVY_DEBT = 4;
const HEADLINES = ["Owed", "Caught", "Challenged", "JumpedIn", "Swapped", "Rotated"];

const MOMENTS = /** @type {const} */ ({
  Opened: ["riffle", null],
  Recycled: ["riffle", null],
  Reversed: ["reverse", null],
  Called: ["last_card", "cheer"],
  Skipped: ["skip", "wince"],
  Canceled: ["reverse", "smug"],
  WentAgain: ["turn", "smug"],
  ReachedLevel: ["last_card", "cheer"],
  FacedSkip: ["skip", "wince"],
  CalledLate: ["last_card", "cheer"],
  Caught: ["catch", "cheer"],
  JumpedIn: ["jump_in", "cheer"],
  Swapped: ["swap", "smug"],
  Rotated: ["swap", "smug"],
});

export function stockBox() {
  return find(".stock .card").getBoundingClientRect();
}

export function topCard() {
  return [...document.querySelectorAll(".laid")].at(-1) ?? null;
}

/** @param {number} seat */
function portraitAt(seat) {
  return document.querySelector(`[data-seat="${seat}"] .body`);
}

/** @param {Table} table @param {TableEvent} event */
function passHands({ counts, setup }, [kind, { seat, other, direction }]) {
  const size = stockBox();
  const boxAt = (/** @type {number} */ one) => {
    const { x, y, width, height } = portraitAt(one)?.getBoundingClientRect() ?? size;
    return new DOMRect(
      x + width / 2 - size.width / 4,
      y + height / 3,
      size.width / 2,
      size.height / 2,
    );
  };
  const round = counts.map((_, from) => [from, (from + direction + counts.length) % counts.length]);
  for (const [from, to] of kind === "Rotated"
    ? round
    : [
        [seat, other],
        [other, seat],
      ]) {
    for (let nth = 0; nth < Math.min(counts[to], MOST_FLIGHTS); nth += 1) {
      fly(setup.back, boxAt(from), boxAt(to), nth * STAGGER_MS);
    }
  }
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

/** Faces and sounds. Call it before the table is drawn. @param {Table} table */
export function feelEvents({ events, seat: own, counts }) {
  for (const [kind, { seat, named, cause, debt, other, bluffed }] of events) {
    const sound = (/** @type {import("../sound.js").Cue} */ cue) => play(cue, seat === own);
    if (kind === "Played") {
      sound(named ? "wild" : "play");
      if (named || counts[seat] <= 1) feel(seat, counts[seat] <= 1 ? "cheer" : "smug");
    } else if (kind === "Drew") {
      sound("draw");
      feel(seat, cause === "turn" ? "sad" : "wince");
    } else if (kind === "Owed") {
      sound("thump");
      feel(seat, debt >= HEAVY_DEBT ? "shock" : "wince");
    } else if (kind === "Challenged") {
      sound("bluff");
      feel(bluffed ? seat : other, "cheer");
    } else if (kind in MOMENTS) {
      const [cue, mood] = MOMENTS[/** @type {keyof typeof MOMENTS} */ (kind)];
      sound(cue);
      if (mood) feel(seat, mood);
    }
  }
}

/** @param {Table} table @param {TableEvent} event */
function shoutFor({ setup, players }, [kind, facts]) {
  const { seat, count, cause, debt, named, other, bluffed } = facts;
  if (kind === "Challenged")
    return bluffed ? say("page-shout-bluffed") : say("page-shout-no_bluff");
  if (kind === "Played" && named) {
    const suit = setup.suits.find((each) => each.suit === named)?.name ?? "";
    return say("page-shout-named", { suit: capitalized(suit) });
  }
  if (kind === "Played") return "";
  if (kind === "Owed") return `+${debt}!`;
  if (kind === "Drew")
    return cause === "missed_call" ? say("page-shout-missed_call", { count }) : "";
  return say(`page-shout-${kind}`, { name: players[seat]?.name, other: players[other]?.name });
}

/** @param {Table} table @param {boolean} playShown whether your own card is on the pile already */
export function showEvents(table, playShown) {
  /** @type {DOMRect | undefined} */
  let topCameFrom;
  for (const event of table.events) {
    const [kind, { seat, count, named, debt }] = event;
    if (kind === "Opened") {
      for (const [each, cards] of table.counts.entries()) dealTo(table, each, cards);
      topCameFrom = stockBox();
    } else if (kind === "Played" && !(playShown && seat === table.seat)) {
      topCameFrom = portraitAt(seat)?.getBoundingClientRect();
    } else if (kind === "Drew") dealTo(table, seat, count);
    else if (kind === "Swapped" || kind === "Rotated") passHands(table, event);
    else if (kind === "Owed" && debt >= HEAVY_DEBT) rumble(find(".piles"));
    const shout = shoutFor(table, event);
    const overTheStock = named || seat === undefined || HEADLINES.includes(kind);
    if (shout) bubble(overTheStock ? find(".piles") : portraitAt(seat), shout, "shout");
  }
  if (topCameFrom) arrive(topCard(), topCameFrom);
}
