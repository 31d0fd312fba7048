// The screens of someone who is not at the table: joining, waiting, or turned away.

/** @import {Child} from "./dom.js" */
/** @import {Refused} from "./protocol.js" */
import { wake } from "./connection.js";
import { h } from "./dom.js";
import { identityForm } from "./identity.js";
import { button, mainButton, masthead } from "./widgets.js";
import { say } from "./words.js";

/** @param {string} key @param {string} line @param {Child[]} children */
function notice(key, line, ...children) {
  return h("div.notice", { key }, masthead(line), h("div.panel", {}, children));
}

function shuffling() {
  return h("div.shuffling", { "aria-hidden": true }, h("i"), h("i"), h("i"));
}

/** @param {() => void} join */
export function joinScreen(join) {
  return notice("join", say("page-welcome"), identityForm(say("page-join"), join));
}

/** @param {string} heading @param {string} text */
export function waitingScreen(heading, text) {
  return notice("waiting", "", shuffling(), h("h2", {}, heading), text && h("p", {}, text));
}

export function advice() {
  const tips = [say("page-tip_wifi"), say("page-tip_firewall"), say("page-tip_hotspot")];
  const items = tips.map((tip) => h("li", {}, tip));
  return h("ul.lines", {}, items);
}

export function unreachableScreen() {
  const heading = h("h2", {}, say("page-unreachable"));
  const text = h("p", {}, say("page-still_trying"));
  return notice(
    "unreachable",
    "",
    shuffling(),
    heading,
    text,
    advice(),
    button(say("page-try_now"), wake),
  );
}

/** @param {Pick<Refused, "code" | "text">} refusal @param {() => void} join */
export function endingScreen({ code, text }, join) {
  const id = say(`page-ending-${code}`) ? `page-ending-${code}` : "page-ending";
  const [heading, verb] = [say(id), say(`${id}.again`)];
  const again = verb && mainButton(verb, code === "version" ? () => location.reload() : join);
  return notice("ending", "", h("h2", {}, heading), h("p", {}, text), again);
}

/** Lies over the table while the connection is down. @param {string} text @param {boolean} advise */
export function troubleBanner(text, advise) {
  const line = h(
    "div.row",
    {},
    h("i.spinner"),
    h("b", {}, text),
    button(say("page-try_now"), wake),
  );
  return h("div.panel", {}, line, advise && advice());
}
