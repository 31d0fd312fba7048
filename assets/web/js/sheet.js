// The one dialog, which rises over the screen and stays up to date with the table.

/** @import {Child} from "./dom.js" */
/** @import {Table} from "./protocol.js" */
/** @typedef {(table: Table) => Child[] | null} Contents null once it no longer applies */
import { find, h, patch } from "./dom.js";
import { button, iconButton } from "./widgets.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#sheet"));
/** @type {{title: string, contents: Contents} | null} */
let shown = null;
/** @type {Table | null} */
let latest = null;
let goingBack = false;

/** @param {string} title @param {Contents} contents */
export function openSheet(title, contents) {
  closeSheet();
  shown = { title, contents };
  refreshSheet();
  if (shown) dialog.showModal();
  matchHistory();
}

export function closeSheet() {
  shown = null;
  dialog.close();
  dialog.replaceChildren();
  // Not at once, since another sheet often follows.
  queueMicrotask(matchHistory);
}

/** An open sheet has an entry in the history, so that a phone's Back closes it. */
function matchHistory() {
  if (goingBack || Boolean(shown) === Boolean(history.state?.sheet)) return;
  goingBack = !shown;
  if (shown) history.pushState({ sheet: true }, "");
  else history.back();
}

/** @param {Table | null} table */
export function refreshSheet(table = latest) {
  latest = table;
  if (!shown || !table) return;
  const contents = shown.contents(table);
  if (!contents) return closeSheet();
  const title = h("h2", { id: "sheet-title" }, shown.title);
  patch(
    dialog,
    h(
      "div.sheet-head",
      { "data-your-turn": say("page-your_turn") },
      title,
      iconButton("close", say("page-close"), closeSheet),
    ),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-label": shown.title }, contents),
    dialog.querySelector(".toast"),
  );
}

/** `action`, with the sheet out of the way first. @param {() => unknown} action */
export function closing(action) {
  return () => {
    closeSheet();
    action();
  };
}

/**
 * @param {string} question @param {string} consequence @param {string} verb
 * @param {() => unknown} action
 */
export function askFirst(question, consequence, verb, action) {
  const answers = () => [
    button(say("page-cancel"), closeSheet),
    button(verb, closing(action), { "data-grave": true }),
  ];
  openSheet(question, () => [h("p", {}, consequence), h("div.buttons", {}, answers())]);
}

addEventListener("popstate", () => {
  if (!goingBack) return closeSheet();
  goingBack = false;
  matchHistory();
});
dialog.addEventListener("cancel", closeSheet);
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
