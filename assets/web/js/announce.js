// Passing remarks, for the eye and for a screen reader.

import { find, h } from "./dom.js";

const TOAST_MS = 3500;
const LINES_KEPT = 6;

/** @param {string} text */
export function speak(text) {
  const region = find("#spoken");
  region.append(h("p", {}, text));
  while (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  // An open dialog covers everything outside it, and silences it too.
  const parent = document.querySelector("dialog[open]") ?? document.body;
  const note = parent.appendChild(h("p.toast", { role: "alert" }, text));
  setTimeout(() => note.remove(), TOAST_MS);
}
