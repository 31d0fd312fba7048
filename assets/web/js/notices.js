// The screens of someone who is not at the table: joining, waiting, or turned away.

/** @import {Child} from "./dom.js" */
/** @import {Refused} from "./protocol.js" */
import { wake } from "./connection.js";
import { h } from "./dom.js";
import { identityForm } from "./identity.js";
import { button, mainButton, masthead } from "./widgets.js";

/** By a refusal's code: a heading, and the button that tries again if that can help. */
const ENDINGS = new Map([
  ["no_table", ["No such table", ""]],
  ["version", ["This page is out of date", "Reload"]],
  ["bad_key", ["This link doesn't work", ""]],
  ["full", ["The table is full", "Try again"]],
  ["removed", ["You are no longer at the table", ""]],
  ["replaced", ["You are playing somewhere else", "Play here"]],
  ["ended", ["The table has ended", ""]],
  ["left", ["You left the table", "Join again"]],
]);

/** @param {string} key @param {string} line @param {Child[]} children */
function notice(key, line, ...children) {
  return h("div.notice", { key }, masthead(line), h("div.panel", {}, children));
}

function shuffling() {
  return h("div.shuffling", { "aria-hidden": true }, h("i"), h("i"), h("i"));
}

/** @param {() => void} join */
export function joinScreen(join) {
  return notice("join", "Pull up a chair.", identityForm("Join the table", join));
}

/** @param {string} heading @param {string} text */
export function waitingScreen(heading, text) {
  return notice("waiting", "", shuffling(), h("h2", {}, heading), text && h("p", {}, text));
}

export function advice() {
  const tips = [
    "Be on the same Wi-Fi as the host, with any VPN off.",
    "If the host's firewall asked about Crazy Eights, the host must allow it.",
    "A guest or hotel network may keep devices apart. A phone's hotspot gets round that.",
  ];
  const items = tips.map((tip) => h("li", {}, tip));
  return h("ul.lines", {}, items);
}

export function unreachableScreen() {
  const [heading, text] = [h("h2", {}, "Can't reach the table"), h("p", {}, "Still trying.")];
  return notice("unreachable", "", shuffling(), heading, text, advice(), button("Try now", wake));
}

/** @param {Pick<Refused, "code" | "text">} refusal @param {() => void} join */
export function endingScreen({ code, text }, join) {
  const [heading, verb] = ENDINGS.get(code) ?? ["You can't join", "Try again"];
  const again = verb && mainButton(verb, code === "version" ? () => location.reload() : join);
  return notice("ending", "", h("h2", {}, heading), h("p", {}, text), again);
}

/** Lies over the table while the connection is down. @param {string} text @param {boolean} advise */
export function troubleBanner(text, advise) {
  const line = h("div.row", {}, h("i.spinner"), h("b", {}, text), button("Try now", wake));
  return h("div.panel", {}, line, advise && advice());
}
