// A second tap never does a second thing. Every click is judged here before its control hears it.

/** A tap this soon after another on the same spot is its echo. */
const SECOND_TAP_MS = 400;
/** For this long, a control that has appeared or changed can't be what a tap was aimed at. */
const FRESH_MS = 250;
/** The least time for which a result stays up. */
const READING_MS = 600;
const SAME_SPOT = 32;
const CONTROLS = "button, a, .switch";

/** @typedef {{x: number, y: number, time: number, control: Element | null}} Tap */

/** @type {WeakMap<Element, {look: string, since: number}>} */
const seen = new WeakMap();
/** @type {Tap} */
let last = { x: 0, y: 0, time: -Infinity, control: null };
let lastTaken = last;
/** A switch to which its label is about to pass a click on. @type {Element | null} */
let labeled = null;

function noteControls() {
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (!(control instanceof HTMLElement)) continue;
    const look = `${control.offsetLeft} ${control.offsetWidth} ${control.ariaLabel ?? control.textContent}`;
    if (seen.get(control)?.look !== look) seen.set(control, { look, since: performance.now() });
  }
}

/** @param {Tap} tap @param {Tap} earlier */
function echoes(tap, earlier) {
  const near = Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < SAME_SPOT;
  return near && tap.time - earlier.time < SECOND_TAP_MS;
}

/** @param {Tap} tap */
function isUnmeant(tap) {
  const { control, time } = tap;
  if (control === lastTaken.control && control?.hasAttribute("data-repeats")) return false;
  if (echoes(tap, lastTaken)) return true;
  if (!control || control.hasAttribute("data-quick")) return false;
  const age = time - (seen.get(control)?.since ?? time);
  // Someone who keeps tapping hasn't read it, however long they go on.
  if (control.closest("[data-read-first]")) return age < READING_MS || echoes(tap, last);
  return age < FRESH_MS;
}

/** @param {MouseEvent} event */
function judge(event) {
  const target = /** @type {Element} */ (event.target);
  const control =
    target.closest(CONTROLS) ?? target.closest("label")?.querySelector(".switch") ?? null;
  const wasPassedOn = target === labeled;
  labeled = null;
  // Fields do nothing that a second tap could harm.
  if (wasPassedOn || (!control && target.closest("label, input, select"))) return;
  // Enter and Space press whatever has the focus, so they count as one spot of their own.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [-SAME_SPOT, -SAME_SPOT];
  const tap = { x, y, control, time: performance.now() };
  if (isUnmeant(tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTaken = tap;
    if (control?.matches(".switch") && control !== target) labeled = control;
  }
  last = tap;
}

export function guardTaps() {
  document.addEventListener("click", judge, true);
  new MutationObserver(noteControls).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}
