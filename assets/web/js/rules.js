// The rules in force, in the host's words.

/** @import {Setup, Special} from "./protocol.js" */
import { h } from "./dom.js";
import { openSheet } from "./sheet.js";
import { caption, cardPicture } from "./widgets.js";
import { say } from "./words.js";

/** @param {Setup} setup @param {(special: Special) => HTMLElement} illustrate */
function rules({ specials, lines, house_rules, basics }, illustrate) {
  const rows = specials.map((special) =>
    h("li.row", {}, illustrate(special), caption(special.title, special.text)),
  );
  const list = (/** @type {string[]} */ sentences) =>
    h(
      "ul.lines",
      {},
      sentences.map((line) => h("li", {}, line)),
    );
  const changed =
    house_rules.length > 0 &&
    h("section.house-rules", {}, h("h3", {}, say("page-house_rules")), list(house_rules));
  const rest = lines.filter((line) => !house_rules.some((rule) => rule.endsWith(line)));
  return [changed, list(basics), h("ul.specials", {}, rows), list(rest)];
}

/** @param {Special} special */
function fan({ cards }) {
  const pictures = cards.slice(0, 3).map((face) => cardPicture(face, face.name, true));
  return h("span.fan", {}, pictures);
}

/** @param {Special} special */
function mark({ kind }) {
  return h("img.mark", { src: `/art/mark/${kind}.png`, alt: "", loading: "lazy" });
}

/** With badges for cards, which keeps the lobby light. @param {Setup} setup */
export function rulesInBrief(setup) {
  return rules(setup, mark);
}

export function openRules() {
  openSheet(say("page-rules_in_force"), ({ setup }) => [
    h("h3", {}, setup.title),
    ...rules(setup, fan),
  ]);
}
