// For someone who plays by keyboard, the focus rests on the natural next step.

const NEXT_STEPS = [
  ".suit-choice",
  "[data-race]",
  "[data-action=call]",
  ".held[data-playable]:not([data-wild])",
  ".held[data-playable]",
  "[data-action]",
  ".dock [data-main]",
  "[data-main]",
];

let byKeyboard = false;

/** @param {boolean} anew even if something has it, since there is a new choice to make */
export function restFocus(anew) {
  const lost = document.activeElement === document.body;
  if (!byKeyboard || !(anew || lost) || document.querySelector("dialog[open]")) return;
  const next = NEXT_STEPS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Event} event */
function noteDevice({ type, target }) {
  // Typing a name says nothing, since a phone has keys for that too.
  if (target instanceof HTMLInputElement) return;
  byKeyboard = type === "keydown";
  document.body.toggleAttribute("data-keyboard", byKeyboard);
}

addEventListener("keydown", noteDevice, true);
addEventListener("pointerdown", noteDevice, true);

/** The arrow keys go round these controls. @param {KeyboardEvent} event @param {string} selector */
export function walk(event, selector) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const controls = [...document.querySelectorAll(selector)];
  if (!step || !controls.length) return;
  event.preventDefault();
  const at = document.activeElement ? controls.indexOf(document.activeElement) : -1;
  const first = controls.find((control) => control.hasAttribute("data-playable")) ?? controls[0];
  const next = at < 0 ? first : controls[(at + step + controls.length) % controls.length];
  /** @type {HTMLElement} */ (next).focus();
}
