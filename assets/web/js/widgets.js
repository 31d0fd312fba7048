// The small parts that every screen is made of.

/** @import {Child, Handler, Props} from "./dom.js" */
/** @import {Face, Plain, Value} from "./protocol.js" */
import { drawing, h } from "./dom.js";

// The table lists these only to someone who has joined.
export const CHARACTERS = ["fox", "owl", "bear", "otter", "frog", "cat", "badger", "hare"];

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  rules: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  moves: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  react: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8.3 14.3q3.7 3.9 7.4 0M9 9.3v.7M15 9.3v.7",
  sound: "M4 9.5v5h3.5L12 18V6L7.5 9.5zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
  muted: "M4 9.5v5h3.5L12 18V6L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  crown: "M5 17.5L3.5 8l5 4L12 6l3.5 6 5-4L19 17.5z",
  flow: "M6 9l6-5 6 5M6 15l6-5 6 5M6 21l6-5 6 5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return drawing("icon", "0 0 24 24", ICONS[name]);
}

/** @param {Child | Child[]} label @param {Handler} onclick @param {Props} props */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/** The one that a screen leads to. @type {typeof button} */
export function mainButton(label, onclick, props = {}) {
  return button(label, onclick, { "data-main": true, ...props });
}

/**
 * @param {keyof typeof ICONS} name @param {string} label @param {() => void} onclick
 * @param {Props} props
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", "aria-label": label, title: label, onclick, ...props };
  return h("button.button.round", named, icon(name));
}

/** @param {string} name */
export function portrait(name) {
  return h("img.portrait", { src: `/art/portrait/${encodeURIComponent(name)}.png`, alt: "" });
}

/** @param {string} name @param {string} mood */
export function figurePicture(name, mood) {
  return `/art/figure/${encodeURIComponent(name)}-${mood}.png`;
}

/** A character from the elbows up. @param {string} name @param {string} mood */
export function figure(name, mood) {
  // A match that an earlier release began may have someone shown as an emblem.
  if (!CHARACTERS.includes(name)) return portrait(name);
  return h("img.figure", { src: figurePicture(name, mood), alt: "", decoding: "sync" });
}

/**
 * Its rank and suit lie under the picture, for as long as that takes to come.
 * @param {Face} face @param {string} label empty if it is named elsewhere
 */
export function cardPicture(face, label = face.name, lazy = false) {
  const [, rank, suit] = /^(.+?)([A-Z]?)$/.exec(face.card) ?? [];
  const named = label ? { role: "img", "aria-label": label } : {};
  const picture = h("img", {
    src: face.picture,
    alt: "",
    draggable: "false",
    loading: lazy ? "lazy" : null,
  });
  return h("span.card", { ...named, "data-rank": rank, "data-suit": suit }, picture);
}

/** Cut short if need be, but never at its start or its number. @param {string} name */
export function nameTag(name) {
  const [, words, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return h("b.name", {}, h("bdi", {}, words), number && h("span", {}, number));
}

/** Shown where there is a keyboard. @param {string} key */
export function keyCap(key) {
  return h("kbd", { "aria-hidden": true }, key.toUpperCase());
}

/** @param {string} title @param {(Child | Child[])[]} children */
export function panel(title, ...children) {
  return h("section.panel", { key: title }, h("h2", {}, title), ...children);
}

/** @param {string} line what goes under the game's name */
export function masthead(line) {
  return h("header.masthead", {}, h("h1", {}, "Crazy Eights"), h("p", {}, line));
}

/** @param {string} name @param {string | undefined} note */
export function caption(name, note) {
  return h("span.caption", {}, h("b", {}, h("bdi", {}, name)), note && h("small", {}, note));
}

/**
 * @param {string} name @param {Value[]} values @param {unknown} current
 * @param {(value: Plain) => void} choose
 */
export function select(name, values, current, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose(values[/** @type {HTMLSelectElement} */ (event.target).selectedIndex].value);
  const options = values.map(({ value, label }, index) =>
    h("option", { value: index, selected: value === current }, label),
  );
  return h("select", { "aria-label": name, onchange }, options);
}

/** A row with a name and a list to choose from. @type {typeof select} */
export function choiceRow(name, values, current, choose) {
  const note = values.find(({ value }) => value === current)?.note;
  return h("label.row", { key: name }, caption(name, note), select(name, values, current, choose));
}

/**
 * @param {string} name @param {string | undefined} note @param {boolean} on
 * @param {(on: boolean) => void} choose
 */
export function switchRow(name, note, on, choose) {
  const props = { type: "checkbox", role: "switch", checked: on, onchange: () => choose(!on) };
  return h("label.row", { key: name }, caption(name, note), h("input.switch", props));
}
