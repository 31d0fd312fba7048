// The screens of someone who is not at the table: joining, waiting, or turned away.

/** @import {Child} from "./dom.js" */
/** @import {Refused} from "./protocol.js" */
import { toast } from "./announce.js";
import { wake } from "./connection.js";
import { h } from "./dom.js";
import { identityForm } from "./identity.js";
import { addressIn } from "./link.js";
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

/** @param {boolean} onlyTheSocket whether the host does answer a plain request */
function advice(onlyTheSocket) {
  const network = [say("page-tip_wifi"), say("page-tip_firewall"), say("page-tip_hotspot")];
  const browser = say("page-tip_browser");
  const tips = onlyTheSocket
    ? [browser]
    : location.protocol === "https:"
      ? [say("page-tip_afar")]
      : network;
  const items = tips.map((tip) => h("li", {}, tip));
  return h("ul.lines", {}, items);
}

/** @param {boolean} onlyTheSocket */
export function unreachableScreen(onlyTheSocket) {
  const heading = h("h2", {}, say("page-unreachable"));
  const text = h("p", {}, say("page-still_trying"));
  return notice(
    "unreachable",
    "",
    shuffling(),
    heading,
    text,
    advice(onlyTheSocket),
    button(say("page-try_now"), wake),
  );
}

/** @param {Pick<Refused, "code" | "text">} refusal @param {() => void} join */
export function endingScreen({ code, text }, join) {
  const id = say(`page-ending-${code}`) ? `page-ending-${code}` : "page-ending";
  const [heading, verb] = [say(id), say(`${id}.again`)];
  const again = verb && mainButton(verb, code === "version" ? () => location.reload() : join);
  return notice(
    "ending",
    "",
    h("h2", {}, heading),
    h("p", {}, text),
    ...(again ? [again] : waysOn()),
  );
}

/** For someone whose link is dead: another link, or whatever this host's front page offers. */
function waysOn() {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const pasted = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link");
    const address = addressIn(String(pasted));
    if (address) location.assign(address);
    else toast(say("page-not_a_link"));
  };
  const label = say("page-paste_link");
  const field = h("input", {
    name: "link",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
  });
  const { front } = document.body.dataset;
  return [
    h(
      "form.row",
      { onsubmit },
      field,
      h("button.button", { type: "submit" }, say("page-open_link")),
    ),
    front && h("a.button", { href: "/", "data-main": true }, say(`page-front-${front}`)),
  ];
}

/**
 * Lies over the table while the connection is down.
 * @param {string} text @param {boolean} advise @param {boolean} onlyTheSocket
 */
export function troubleBanner(text, advise, onlyTheSocket) {
  const line = h(
    "div.row",
    {},
    h("i.spinner"),
    h("b", {}, text),
    button(say("page-try_now"), wake),
  );
  return h("div.panel", {}, line, advise && advice(onlyTheSocket));
}
