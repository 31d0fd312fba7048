// The bar at the top of every screen at the table, and the menu that it opens.

import { send } from "./connection.js";
import { h } from "./dom.js";
import { identity, identityForm } from "./identity.js";
import { invitation } from "./lobby/invitation.js";
import { openMoves } from "./moves.js";
import { knocking, me, peopleList } from "./people.js";
import { openRules } from "./rules.js";
import { askFirst, closing, openSheet } from "./sheet.js";
/** @import {Table} from "./protocol.js" */
import { isMuted, toggleSound } from "./sound.js";
import { button, iconButton } from "./widgets.js";
import { say } from "./words.js";

const LONG_TITLE = 14;

/** @param {Table} table @param {string} note what goes under the game's name */
export function topBar(table, note) {
  const { title } = table.setup;
  const someoneWaits = table.people.some(({ waiting }) => waiting);
  return h(
    "header.top",
    {},
    iconButton("menu", say("page-menu"), () => openSheet(say("page-menu"), menu), {
      "data-news": someoneWaits,
    }),
    h(
      "div.caption",
      {},
      h("h1", { "data-long": title.length > LONG_TITLE }, title),
      h("small", {}, note),
    ),
    iconButton(isMuted() ? "muted" : "sound", say("page-sound"), switchSound, {
      "aria-pressed": !isMuted(),
      "aria-keyshortcuts": "m",
    }),
    iconButton("rules", say("page-rules"), openRules),
    table.phase !== "lobby" && iconButton("moves", say("page-moves"), openMoves),
  );
}

function switchSound() {
  toggleSound();
  dispatchEvent(new Event("redraw"));
}

addEventListener("keydown", ({ key, target, repeat, ctrlKey, metaKey }) => {
  const typing = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (key.toLowerCase() === "m" && !(typing || repeat || ctrlKey || metaKey)) switchSound();
});

/** @param {Table} table */
function menu(table) {
  const pause = closing(() => send({ type: "pause", paused: !table.paused }));
  const betweenMatches = table.phase === "lobby" || table.phase === "over";
  const canStand = betweenMatches && table.allowed.includes("sit") && me(table)?.wants_seat;
  const stand = closing(() => send({ type: "sit", seated: false }));
  const invite = say("page-invite_someone");
  const grave = { "data-grave": true };
  const actions = [
    handOverButton(table),
    table.allowed.includes("pause") &&
      button(table.paused ? say("page-go_on") : say("page-pause"), pause),
    table.invitation && button(invite, () => openSheet(invite, invitation)),
    button(say("page-rename"), openRename),
    canStand && button(say("page-stand"), stand),
    button(say("page-leave"), () => askToLeave(table), grave),
    table.allowed.includes("end") && button(say("page-end"), () => askToEnd(table), grave),
  ];
  return [knocking(table), peopleList(table), h("div.stack", {}, actions)];
}

/** @param {Table} table */
function handOverButton(table) {
  if (table.phase !== "playing" || !table.allowed.includes("hand_over")) return null;
  const [seat, { name, person, out }] = [table.turn, table.players[table.turn]];
  if (person === null || person === table.you || out) return null;
  const handOver = closing(() => send({ type: "hand_over", seat }));
  return button(say("page-hand_over", { name }), handOver, { key: seat });
}

function openRename() {
  const rename = closing(() => send({ type: "rename", ...identity() }));
  openSheet(say("page-name_and_portrait"), ({ setup, phase }) => [
    phase !== "lobby" && h("p", {}, say("page-renamed_later")),
    identityForm(say("page-save"), rename, setup.portraits),
  ]);
}

/** @param {Table} table */
function isPlaying({ seat, phase }) {
  return seat !== null && (phase === "playing" || phase === "results");
}

/** @param {Table} table */
function costOfLeaving(table) {
  if (!isPlaying(table)) return say("page-leave_between_matches");
  if (table.setup.ranked) return say("page-leave_ranked");
  if (table.players.length === 2) return say("page-leave_forfeits");
  return say("page-leave_in_a_match");
}

/** @param {Table} table */
function askToLeave(table) {
  const consequence = costOfLeaving(table);
  askFirst(say("page-ask_to_leave"), consequence, say("page-yes_leave"), () =>
    dispatchEvent(new Event("leave-table")),
  );
}

/** @param {Table} table */
function askToEnd(table) {
  const rated = table.setup.ranked && isPlaying(table) ? costOfLeaving(table) : "";
  askFirst(say("page-ask_to_end"), `${say("page-ending_it")} ${rated}`, say("page-yes_end"), () =>
    send({ type: "end" }),
  );
}
