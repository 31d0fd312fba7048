// The socket to the table, which comes back by itself until it is told to stop.

import { tablePath } from "./link.js";

/** @import {FromGuest, FromHost} from "./protocol.js" */

const RETRY_MS = [250, 500, 1000, 2000, 4000];
const QUIET_MS = 8000;
const ANSWER_MS = 6000;
const PROMPT_ANSWER_MS = 2000;
/** Firefox holds a socket back for up to a minute after others have failed. */
const OPENING_MS = [6000, 15000, 30000, 65000];

/**
 * @typedef {object} Listener
 * @property {() => FromGuest} greeting the first message of each connection
 * @property {(message: FromHost) => void} heard
 * @property {(failures: number, ofTheSocketAlone: number) => void} lost
 */

/** @type {Listener | null} */
let listener = null;
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
/** In a row, while the host did answer a plain request. */
let socketFailures = 0;
let probe = new AbortController();
let timer = 0;

/** @param {Listener} newListener */
export function connect(newListener) {
  listener = newListener;
  failures = 0;
  open();
}

export function disconnect() {
  listener = null;
  close();
}

/**
 * Returns whether it was sent. Nothing is kept for later, when it would be stale.
 * @param {FromGuest} message
 */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  // A move is always answered, so silence after one is worth looking into sooner.
  if (message.type === "act") after(PROMPT_ANSWER_MS, () => ping(ANSWER_MS));
  return true;
}

/** Try now: a phone that was locked may have lost its socket without being told. */
export function wake() {
  if (!listener || document.hidden) return;
  if (socket?.readyState === WebSocket.OPEN) ping(PROMPT_ANSWER_MS);
  else open();
}

/** A plain request goes first. It tells a network that is down from a browser that stalls sockets. */
async function open() {
  close();
  probe = new AbortController();
  const { signal } = probe;
  after(ANSWER_MS, retry);
  const answer = await fetch(tablePath, { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  if (signal.aborted) return;
  if (answer?.ok) return openSocket();
  socketFailures = 0;
  retry();
}

function openSocket() {
  const patience = OPENING_MS[Math.min(socketFailures, OPENING_MS.length - 1)];
  socketFailures += 1;
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${tablePath}/ws`);
  socket.onopen = () => {
    socketFailures = 0;
    after(ANSWER_MS, retry);
    if (listener) send(listener.greeting());
  };
  socket.onclose = retry;
  socket.onmessage = (event) => {
    /** @type {FromHost} */
    const message = JSON.parse(event.data);
    if (message.type !== "refused") failures = 0;
    after(QUIET_MS, () => ping(ANSWER_MS));
    listener?.heard(message);
  };
  after(patience, retry);
}

function close() {
  clearTimeout(timer);
  probe.abort();
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function retry() {
  close();
  after(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)], open);
  failures += 1;
  listener?.lost(failures, socketFailures);
}

/** @param {number} patience in milliseconds */
function ping(patience) {
  send({ type: "ping" });
  after(patience, retry);
}

/** Only one thing is ever awaited. @param {number} milliseconds @param {() => void} then */
function after(milliseconds, then) {
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
