// The form in which a person chooses a name and a portrait.

/** @import {Identity} from "./protocol.js" */
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { CHARACTERS, portrait } from "./widgets.js";
import { say } from "./words.js";

/** In UTF-16 units, of which an emoji takes several. The host has the real limit, and says so. */
const LONGEST_NAME = 40;

const chosen = {
  name: recall("name") ?? "",
  // With none, the table gives one that no one else has.
  portrait: recall("portrait") || null,
};

/** @returns {Identity} */
export function identity() {
  return { name: chosen.name.trim(), portrait: chosen.portrait };
}

/** @param {string} verb @param {() => void} done @param {string[]} portraits */
export function identityForm(verb, done, portraits = CHARACTERS) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    remember("name", chosen.name);
    remember("portrait", chosen.portrait ?? "");
    done();
  };
  const nameField = h("input", {
    name: "name",
    value: chosen.name,
    maxlength: LONGEST_NAME,
    placeholder: say("page-name_hint"),
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    dir: "auto",
    enterkeyhint: "go",
    oninput: (event) => {
      chosen.name = /** @type {HTMLInputElement} */ (event.target).value;
    },
  });
  return h(
    "form.identity",
    { onsubmit },
    h("label", {}, h("b", {}, say("page-your_name")), nameField),
    h(
      "fieldset",
      {},
      h("legend", {}, say("page-your_portrait")),
      h("div.portraits", {}, portraits.map(portraitChoice)),
    ),
    h("button.button", { type: "submit", "data-main": true }, verb),
  );
}

/** @param {string} name */
function portraitChoice(name) {
  const radio = h("input", {
    type: "radio",
    name: "portrait",
    "aria-label": say(`names-portrait-${name}`),
    checked: name === chosen.portrait,
    onchange: () => {
      chosen.portrait = name;
    },
  });
  return h("label", { key: name }, radio, portrait(name));
}
