// Your cards. Each is a button, and a browser sends no click at the end of a scroll.

/** @import {Face, Table} from "../protocol.js" */
/** @typedef {{key: string, face: Face}} Held */
import { h } from "../dom.js";
import { cardPicture, icon } from "../widgets.js";
import { say } from "../words.js";
import { layOut } from "./layout.js";

/** With a key for each that tells two copies of a card apart. @param {Face[]} faces */
export function keyed(faces) {
  return faces.map((face, index) => {
    const copy = faces.slice(0, index).filter(({ card }) => card === face.card).length;
    return { key: `${face.card}/${copy}`, face };
  });
}

/** The legal actions that play a card: several if it names a suit. @param {Table} table @param {Face} face */
export function playsOf({ legal, interjections = [] }, { card }) {
  return [...legal, ...interjections.map(({ action }) => action)].filter(
    (action) => action.split(":")[0] === card,
  );
}

/** @param {string} key */
export function heldCard(key) {
  return document.querySelector(`.held[data-key="${CSS.escape(key)}"] .card`);
}

/**
 * @param {Table} table @param {Held[]} cards @param {boolean} deciding
 * @param {{width: number, height: number}} room @param {(held: Held) => void} pick
 * @param {string} [chosen] the key of a wild whose suit is being named
 */
export function hand(table, cards, deciding, room, pick, chosen) {
  const { cardWidth, extent, spots } = layOut(cards.length, room.width, room.height);
  const buttons = cards.map((held, index) => {
    const { x, y, turn } = spots[index];
    const playable = (deciding || !table.legal.length) && playsOf(table, held.face).length > 0;
    const props = {
      key: held.key,
      type: "button",
      "aria-label": playable ? say("page-playable", { card: held.face.name }) : held.face.name,
      "data-playable": playable,
      "data-wild": playsOf(table, held.face).length > 1,
      "data-chosen": held.key === chosen,
      "data-quick": true,
      "data-dimmed": deciding && !playable,
      style: `--x: ${x}px; --y: ${y}px; --turn: ${turn}deg`,
      onclick: () => pick(held),
    };
    return h("button.held", props, cardPicture(held.face, ""));
  });
  const style = `width: ${extent}px; --card: ${cardWidth}px`;
  return h(
    "section.hand",
    { "aria-label": say("page-hand") },
    h("div.scroller", { onscroll: markOverflow }, h("div.cards", { style }, buttons)),
    extent > room.width + 1 && [moreButton("left", -1), moreButton("right", 1)],
  );
}

/** @param {"left" | "right"} side @param {number} sign */
function moreButton(side, sign) {
  const onclick = () => {
    const scroller = document.querySelector(".scroller");
    scroller?.scrollBy({ left: sign * scroller.clientWidth * 0.7 });
  };
  const props = {
    type: "button",
    "aria-label": say(`page-more_cards-${side}`),
    "data-repeats": true,
    onclick,
  };
  return h(`button.more.${side}`, props, icon(side));
}

/**
 * An arrow is gold if a playable card lies beyond it, and faint if none does. It never goes, or the
 * next tap would land on a card.
 */
export function markOverflow() {
  const cards = [...document.querySelectorAll(".held")];
  const view = document.querySelector(".scroller")?.getBoundingClientRect();
  if (!view) return;
  for (const arrow of document.querySelectorAll(".more")) {
    const beyond = cards.filter((card) => {
      const { left, right } = card.getBoundingClientRect();
      return arrow.matches(".left") ? left < view.left : right > view.right;
    });
    const playable = beyond.some((card) => card.hasAttribute("data-playable"));
    arrow.toggleAttribute("data-spent", beyond.length === 0);
    arrow.toggleAttribute("data-playable", playable);
  }
}
