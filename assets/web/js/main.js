// The guests' page: joins the table and shows the screen that its state calls for.

import { speak, toast } from "./announce.js";
import { keepAwake } from "./awake.js";
import { noteClocks } from "./clocks.js";
import { connect, disconnect, send } from "./connection.js";
import { find, patch } from "./dom.js";
import { restFocus } from "./focus.js";
import { identity } from "./identity.js";
import { showKey, tableKey, tablePath } from "./link.js";
import { lobbyScreen } from "./lobby/lobby.js";
import { deviceSecret, recall, remember } from "./memory.js";
import { receiveMoves } from "./moves.js";
import * as notices from "./notices.js";
import { showReaction } from "./reactions.js";
import { resultsScreen } from "./results.js";
import { showPlace } from "./scenery.js";
import { closeSheet, refreshSheet } from "./sheet.js";
import { loadSounds, play } from "./sound.js";
import { dropMove, leaveTable, moveRefused, showDeal, showTable } from "./table/table.js";
/** @import {FromHost, Refused, Table} from "./protocol.js" */
import { guardTaps } from "./taps.js";
import { language, say } from "./words.js";

const TOKEN = `token.${tablePath}`;
const LEFT = `left.${tablePath}`;
const FAILURES_BEFORE_ADVICE = 2;
const FAILURES_BEFORE_ADVICE_AT_THE_TABLE = 6;
// Long enough to see the last card land.
const LINGER_MS = 1100;

const screen = find("#screen");
/** @type {Table | null} */
let table = null;
let hostAway = "";
let lingering = 0;

function join() {
  remember(LEFT, null);
  show(notices.waitingScreen(say("page-joining"), ""));
  connect({ greeting, heard, lost });
}

function greeting() {
  const secrets = { key: tableKey(), token: recall(TOKEN) ?? undefined };
  return {
    type: "join",
    v: 1,
    partial: true,
    language,
    device: deviceSecret(),
    ...secrets,
    ...identity(),
  };
}

/** @param {FromHost} message */
function heard(message) {
  switch (message.type) {
    case "welcome":
      return remember(TOKEN, message.token);
    case "waiting":
      speak(message.text);
      return show(notices.waitingScreen(say("page-knocking"), message.text));
    case "table":
      return update(message);
    case "move":
      return table && update({ ...table, ...message, type: "table" });
    case "refused":
      return refused(message);
    case "reaction":
      return showReaction(message);
    case "log":
      return receiveMoves(message);
  }
}

/** @param {Table} next */
function update(next) {
  const before = table;
  table = next;
  setTrouble(null);
  hostAway = "";
  noteClocks(next);
  keepAwake(true);
  if (next.invitation) showKey(next.invitation.key);
  if (next.result && before?.phase === "playing" && next.seat !== null) {
    play(next.result.winners.includes(next.seat) ? "win" : "loss");
  }
  if (before?.phase !== next.phase) closeSheet();
  refreshSheet(next);
  narrate(before, next);
  if (before?.phase === "playing" && next.result && next.events.length) {
    showTable(next);
    lingering = setTimeout(showPhase, LINGER_MS);
  } else if (before && before.phase !== "playing" && next.phase === "playing") {
    stopLingering();
    showDeal(next);
  } else if (!lingering || !next.result) showPhase();
  showPlace(next.setup.place);
  loadSounds();
}

function stopLingering() {
  clearTimeout(lingering);
  lingering = 0;
}

function showPhase() {
  stopLingering();
  if (table?.phase === "playing") showTable(table);
  else if (table) show(table.result ? resultsScreen(table, table.result) : lobbyScreen(table));
}

/** @param {HTMLElement} content */
function show(content) {
  leaveTable();
  const before = screen.firstElementChild;
  patch(screen, content);
  if (screen.firstElementChild !== before) scrollTo(0, 0);
  restFocus(false);
}

/** @param {Table | null} before @param {Table} next */
function narrate(before, next) {
  if (next.events?.length) {
    const known = new Set(before?.moves?.map((move) => move.spoken));
    const news = next.moves.filter((move) => !known.has(move.spoken));
    for (const move of news.length ? news : next.moves.slice(-1)) speak(move.spoken);
  }
  if (next.result && !before?.result) speak(next.result.reason);
  if (next.prompt !== before?.prompt) speak(next.prompt);
}

/** @param {Refused} refusal */
function refused(refusal) {
  if (refusal.final) return end(refusal);
  if (refusal.code === "host_away") {
    hostAway = refusal.text;
    return;
  }
  if (!table && refusal.code === "bad_name") {
    disconnect();
    show(notices.joinScreen(join));
  }
  moveRefused(refusal.code);
  // Controls go back to what the table says.
  refreshSheet();
  if (!lingering) showPhase();
  if (refusal.code !== "stale") toast(refusal.text);
}

/** @param {Pick<Refused, "code" | "text">} refusal */
function end(refusal) {
  disconnect();
  closeSheet();
  setTrouble(null);
  keepAwake(false);
  table = null;
  // Someone who left keeps their token, which gets them back in even after the link has changed.
  if (["removed", "ended", "no_table"].includes(refusal.code)) remember(TOKEN, null);
  speak(refusal.text);
  show(notices.endingScreen(refusal, join));
}

/** @param {number} failures @param {number} socketFailures */
function lost(failures, socketFailures) {
  const onlyTheSocket = socketFailures >= FAILURES_BEFORE_ADVICE;
  if (!table) {
    if (hostAway) show(notices.waitingScreen(say("page-host_away"), hostAway));
    else if (failures >= FAILURES_BEFORE_ADVICE) show(notices.unreachableScreen(onlyTheSocket));
    return;
  }
  dropMove();
  closeSheet();
  const advise = !hostAway && (onlyTheSocket || failures >= FAILURES_BEFORE_ADVICE_AT_THE_TABLE);
  setTrouble(notices.troubleBanner(hostAway || say("page-reconnecting"), advise, onlyTheSocket));
}

/** @param {HTMLElement | null} banner */
function setTrouble(banner) {
  patch(find("#trouble"), banner);
  screen.inert = banner !== null;
}

addEventListener("leave-table", () => {
  send({ type: "leave" });
  remember(LEFT, "yes");
  end({ code: "left", text: say("page-thanks") });
});
addEventListener("redraw", () => lingering || showPhase());

guardTaps();
showKey();
if (document.body.dataset.state === "gone") end({ code: "no_table", text: say("page-gone") });
else if (recall(TOKEN) && !recall(LEFT)) join();
else show(notices.joinScreen(join));
