// Cards in flight, and words that pop up. With reduced motion, things are simply where they end.

import { find, h } from "../dom.js";

export const FLIGHT_MS = 340;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const BUBBLE_MS = 2000;
const EDGE = 6;

/** @type {WeakMap<Element, Element>} */
const lastWords = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element | null} element @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(element, frames, timing = {}) {
  if (stillness.matches || document.hidden) return undefined;
  return element?.animate(frames, { duration: FLIGHT_MS, easing: EASING, ...timing });
}

/** The transform that lays `box` over `other`. @param {DOMRect} box @param {DOMRect} other */
function onto(box, other) {
  const x = other.x + other.width / 2 - (box.x + box.width / 2);
  const y = other.y + other.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(other.width / box.width, 1.2)})`;
}

/** Bring an element to where it already is. @param {Element | null} element @param {DOMRect} from */
export function arrive(element, from) {
  if (!element) return;
  const start = onto(element.getBoundingClientRect(), from);
  animate(element, [{ transform: `${start} rotate(-12deg)` }, { transform: "none" }]);
}

/**
 * Send a picture of a card across the table, above everything that would clip the card itself.
 * @param {string} src @param {DOMRect} from @param {DOMRect} to @param {number} delay
 */
export function fly(src, from, to, delay = 0) {
  const style = `left: ${from.x}px; top: ${from.y}px; width: ${from.width}px`;
  const card = find("#flights").appendChild(h("img.card", { src, alt: "", style }));
  const frames = [
    { transform: "none", opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { transform: onto(from, to), opacity: 0 },
  ];
  const flight = animate(card, frames, { delay });
  if (flight) flight.onfinish = flight.oncancel = () => card.remove();
  else card.remove();
}

/** For when what they point at has moved or gone. */
export function clearFlights() {
  find("#flights").replaceChildren();
}

/** Turn a card face up. @param {Element | null} card @param {number} delay */
export function turnUp(card, delay) {
  const frames = [{ transform: "scaleX(0)" }, { transform: "none" }];
  animate(card, frames, { delay, duration: 180, fill: "backwards" });
}

/** @param {Element | null} element */
export function shake(element) {
  const frames = [0, -7, 7, -5, 4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  if (animate(element, frames, { easing: "linear" })) return;
  element?.animate([{ opacity: 0.5 }, { opacity: 1 }], FLIGHT_MS);
}

/** @param {Element} element */
export function rumble(element) {
  const frames = [0, -9, 8, -6, 4, 0].map((x) => ({ translate: `${x}px ${-x / 2}px` }));
  animate(element, frames, { easing: "linear" });
}

/**
 * Words over `speaker`, or else at the top of the screen. They keep clear of the prompt.
 * @param {Element | null} speaker @param {string} text @param {"speech" | "shout"} kind
 */
export function bubble(speaker, text, kind) {
  const words = find("#flights").appendChild(h(`p.bubble.${kind}`, { dir: "auto" }, text));
  lastWords.get(speaker ?? document.body)?.remove();
  lastWords.set(speaker ?? document.body, words);
  const box = speaker?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, 96);
  const { offsetWidth: width, offsetHeight: height } = words;
  const left = Math.min(box.x + box.width / 2 - width / 2, innerWidth - width - EDGE);
  words.style.left = `${Math.max(EDGE, left)}px`;
  const top = speaker?.closest(".own") ? box.y - height : box.y + box.height * 0.6 - height / 2;
  // Speech floats up by about its own height and a half, and must still be on the screen.
  words.style.top = `${Math.max(top, kind === "speech" ? height * 1.4 : EDGE)}px`;
  setTimeout(() => words.remove(), BUBBLE_MS);
}
