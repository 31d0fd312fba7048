// The table in play. A move is shown as soon as it is tapped, and taken back if it is refused.

import { speak } from "../announce.js";
import { attention, goOnButtons } from "../attention.js";
import { timerBar } from "../clocks.js";
import { send } from "../connection.js";
import { find, h, patch } from "../dom.js";
import { restFocus, walk } from "../focus.js";
import { topBar } from "../menu.js";
import { seatButton } from "../people.js";
import { reactButton } from "../reactions.js";
import { play } from "../sound.js";
import { button, keyCap } from "../widgets.js";
import { say } from "../words.js";
import { center } from "./center.js";
import { feelEvents, showEvents, stockBox, takeCards, topCard } from "./events.js";
import { hand, heldCard, keyed, markOverflow, playsOf } from "./hand.js";
import { loadMoods } from "./moods.js";
import { arrive, clearFlights, FLIGHT_MS, fly, shake, turnUp } from "./motion.js";
/** @import {Table, TableEvent} from "../protocol.js" */
/** @import {Held} from "./hand.js" */
import { suitPicker, swapPicker } from "./picker.js";
import { otherSeats, ownSeat } from "./seats.js";

const TITLE = document.title;

/** Null while another screen is up. @type {Table | null} */
let table = null;
/** The move that is sent and not yet answered. @type {{action: string, held?: Held} | null} */
let pending = null;
/** Whether a move that can only be refused is out, to fetch the reason why. */
let askingWhy = false;
/** The wild whose suit is being named. @type {Held | null} */
let naming = null;
const RACE_KEYS = /** @type {Record<string, string>} */ ({ catch: "x", call: "c", challenge: "b" });
let room = { width: 0, height: 0 };

/** @param {Table} next */
export function showTable(next) {
  const [before, sent] = [table, pending];
  table = next;
  const moved = next.revision !== before?.revision;
  if (moved) {
    // A move that only a catch or a call overtook is still made.
    const [kind, event] = next.events[0] ?? [];
    const overtaken = (kind === "Caught" || kind === "CalledLate") && event?.seat !== next.seat;
    if (!overtaken) pending = naming = null;
    feelEvents(next);
  }
  draw();
  restFocus(moved && (next.legal.length > 0 || Boolean(next.chance)));
  if (moved && next.chance) speak(next.chance);
  loadMoods(next);
  if (moved) {
    const kept = before?.round === next.round ? keyed(before.faces).map(({ key }) => key) : [];
    const fresh = keyed(next.faces).filter(({ key }) => !kept.includes(key));
    const keys = fresh.map(({ key }) => key);
    if (next.events.length) takeCards(next, keys, sent?.action === "draw");
    // The log is public, so it says only how many.
    if (next.events.length && fresh.length) {
      speak(say("page-new_in_hand", { cards: fresh.map(({ face }) => face.name).join("; ") }));
    }
    showEvents(next, Boolean(sent?.held));
  }
  const mine = next.legal.length > 0;
  document.title = mine ? `${say("page-your_turn")} · ${TITLE}` : TITLE;
  if (mine && !before?.legal.length) {
    play("turn");
    // Browsers object to a buzz before the first touch, and iOS has none.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([40, 60, 40]);
  }
}

/** The first sight of a round, for someone who was here before it. @param {Table} next */
export function showDeal(next) {
  leaveTable();
  showTable({ ...next, events: [["Opened", /** @type {TableEvent[1]} */ ({})], ...next.events] });
}

export function leaveTable() {
  if (table) clearFlights();
  table = pending = naming = null;
  askingWhy = false;
  document.title = TITLE;
}

/** The host answers in order, so the first refusal is for the first move. @param {string} code */
export function moveRefused(code) {
  if (askingWhy) askingWhy = false;
  else if (code !== "stale") dropMove();
}

/** Take back the move that has had no answer. */
export function dropMove() {
  const [held, from] = [pending?.held, topCard()?.getBoundingClientRect()];
  pending = null;
  askingWhy = false;
  draw();
  const card = held && heldCard(held.key);
  if (!held || !card || !from) return;
  fly(held.face.picture, from, card.getBoundingClientRect());
  turnUp(card, FLIGHT_MS * 0.6);
}

/** @param {string} action @param {Held} [held] */
function act(action, held) {
  if (!table || pending || !send({ type: "act", revision: table.revision, action })) return;
  const from = held && heldCard(held.key)?.getBoundingClientRect();
  pending = { action, held };
  naming = null;
  draw();
  if (from) arrive(topCard(), from);
  const to = action === "draw" && document.querySelector(".hand")?.getBoundingClientRect();
  if (to) fly(table.setup.back, stockBox(), to);
}

/** @param {string} action one that isn't legal @param {Element | null} tapped */
function askWhyNot(action, tapped) {
  shake(tapped);
  play("refusal");
  if (table && !askingWhy) askingWhy = send({ type: "act", revision: table.revision, action });
}

/** @param {Held} held */
function pick(held) {
  if (!table || pending) return;
  const plays = playsOf(table, held.face);
  if (plays.length === 0) askWhyNot(held.face.card, heldCard(held.key));
  else if (plays.length === 1) act(plays[0], held);
  else nameASuitFor(held.key === naming?.key ? null : held);
}

function tapStock() {
  if (table?.legal.includes("draw")) act("draw");
  else if (!pending) askWhyNot("draw", find(".stock"));
}

/** @param {Held | null} wild */
function nameASuitFor(wild) {
  naming = wild;
  if (wild)
    speak(say(table?.setup.options.deck === "colors" ? "page-name_a_color" : "page-name_a_suit"));
  draw();
  restFocus(true);
}

/** @param {string} suit */
function name(suit) {
  if (naming) act(`${naming.face.card}:${suit}`, naming);
}

/** @param {Table} now @param {boolean} deciding */
function prompt(now, deciding) {
  if (naming) {
    const picker = suitPicker(now, naming.face, name, () => nameASuitFor(null));
    return h("div.prompt", {}, picker, timerBar());
  }
  if (isSwapping(now)) return h("div.prompt", {}, swapPicker(now, act), timerBar());
  if (now.interjections?.length && !pending) return h("div.prompt", {}, races(now), timerBar());
  const heading = say("page-your_turn");
  const rest = now.prompt.startsWith(heading) ? now.prompt.slice(heading.length) : now.prompt;
  const words = deciding
    ? [h("b", {}, heading), h("span", {}, rest.replace(/^[.!。]\s*/, ""))]
    : [h("span", {}, pending ? say("page-playing") : now.prompt)];
  return h("div.prompt", {}, h("p", { key: String(deciding) }, words), timerBar());
}

/** @param {Table} now */
function isSwapping({ legal }) {
  return legal.some((action) => action.startsWith("swap:"));
}

/** @param {string} action one that is no move with a card, or else a jump in */
function keyOf(action) {
  return RACE_KEYS[action] ?? (action === "draw" || action === "pass" ? action[0] : "j");
}

/** @param {string} action */
function interject(action) {
  act(
    action,
    keyed(table?.faces ?? []).find(({ face }) => face.card === action),
  );
}

/** They take the prompt's place, where no finger has any other business. @param {Table} now */
function races({ interjections = [], legal }) {
  const buttons = interjections.map(({ action, label }) =>
    button([label, keyCap(keyOf(action))], () => interject(action), {
      key: action,
      "data-race": true,
      "aria-keyshortcuts": keyOf(action),
    }),
  );
  return h("div.races", {}, legal.length > 0 && h("b", {}, say("page-your_turn")), buttons);
}

/** @param {Table} now */
function actionBar(now) {
  const onlyChoice = now.legal.length === 1;
  const buttons = (isSwapping(now) ? [] : now.buttons).map(({ action, label }) =>
    button([label, keyCap(keyOf(action))], () => act(action), {
      key: action,
      "data-action": action,
      "aria-keyshortcuts": keyOf(action),
      "data-repeats": action === "draw" && !now.debt,
      "data-main": onlyChoice || action === "call",
      "aria-disabled": pending !== null,
    }),
  );
  const own = now.seat !== null && ownSeat(now, now.seat);
  return h(
    "footer.actions",
    {},
    own,
    h("div.buttons", {}, buttons.length ? buttons : [seatButton(now), ...goOnButtons(now)]),
    reactButton(),
  );
}

/** @param {Table} now */
function roundNote({ seat, round, setup }) {
  if (setup.one_round) return seat === null ? say("page-watching") : "";
  return say(seat === null ? "page-watching_round" : "page-round", { round: round + 1 });
}

function draw() {
  if (!table) return;
  const played = pending?.held;
  const deciding = table.legal.length > 0 && !played;
  const cards = keyed(table.faces).filter(({ key }) => key !== played?.key);
  const pile = played ? [...table.pile, played.face] : table.pile;
  const suit = pending?.action.split(":")[1] ?? table.suit;
  const seated = table.seat !== null;
  const content = h(
    "div.table",
    { "data-deciding": deciding, "data-watching": !seated, "aria-busy": pending !== null },
    topBar(table, roundNote(table)),
    otherSeats(table),
    attention(table),
    center(table, pile, suit, deciding && table.legal.includes("draw"), tapStock),
    prompt(table, deciding),
    seated && hand(table, room.width ? cards : [], deciding, room, pick, naming?.key),
    actionBar(table),
  );
  content.dataset.revision = String(table.revision);
  patch(find("#screen"), content);
  // The style sheet decides how much room the hand has, so it is known only once it is drawn.
  const box = document.querySelector(".hand");
  if (box && (box.clientWidth !== room.width || box.clientHeight !== room.height)) {
    room = { width: box.clientWidth, height: box.clientHeight };
    draw();
  }
  markOverflow();
}

addEventListener("resize", () => {
  clearFlights();
  draw();
});
addEventListener("keydown", (event) => {
  const elsewhere =
    event.ctrlKey || event.metaKey || event.altKey || find("#sheet").matches("[open]");
  if (!table || elsewhere) return;
  const choice = document.querySelectorAll(".suit-choice")[Number(event.key) - 1];
  if (choice instanceof HTMLElement) choice.onclick?.(new PointerEvent("click"));
  else if (naming && event.key === "Escape") nameASuitFor(null);
  else walk(event, naming || isSwapping(table) ? ".suit-choice" : ".held");
  const offered = [...(table.interjections ?? []), ...(isSwapping(table) ? [] : table.buttons)];
  const pressed = offered.find(({ action }) => keyOf(action) === event.key.toLowerCase());
  if (pressed && !event.repeat) interject(pressed.action);
});
