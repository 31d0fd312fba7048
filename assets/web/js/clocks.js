// The host says how long is left only when the table changes. In between, the page counts down.

/** @import {Table} from "./protocol.js" */
import { h } from "./dom.js";

let heardAt = 0;
let serial = 0;
/** @type {[number, number] | null} */
let timeLeft = null;

/** @param {Table} table */
export function noteClocks(table) {
  heardAt = performance.now();
  timeLeft = table.time_left ?? null;
  serial += 1;
}

/** @param {number} seconds as of the last table */
function clockText(seconds) {
  const left = Math.max(0, Math.ceil(seconds - (performance.now() - heardAt) / 1000));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

/** Minutes and seconds that run down. @param {number} seconds as of the last table */
export function countdown(seconds) {
  return h("span.countdown", { "data-seconds": seconds }, clockText(seconds));
}

/** A bar that empties as the time for this move or break runs out. */
export function timerBar() {
  if (!timeLeft) return h("div.timer");
  const [left, whole] = timeLeft;
  const style = `animation-duration: ${whole}s; animation-delay: ${left - whole}s`;
  return h("div.timer", { "data-running": true }, h("i", { key: serial, style }));
}

setInterval(() => {
  for (const clock of document.querySelectorAll(".countdown")) {
    const text = clockText(Number(clock.getAttribute("data-seconds")));
    if (clock.textContent !== text) clock.textContent = text;
  }
}, 250);
