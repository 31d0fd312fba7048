// The sheet in which the owner changes the rules. The host lists what can be chosen.

/** @import {Choices, Option, Plain, Setup, Value} from "../protocol.js" */
import { send } from "../connection.js";
import { h } from "../dom.js";
import { openSheet } from "../sheet.js";
import { caption, choiceRow, iconButton, select, switchRow } from "../widgets.js";
import { say } from "../words.js";

/** @param {string} option @param {unknown} value */
function change(option, value) {
  send({ type: "set_up", options: { [option]: value } });
}

/** @param {Option} choice @param {Setup} setup */
function optionRow({ option, question: name, values }, setup) {
  const [current, choose] = [setup.options[option], change.bind(null, option)];
  if (!values.every(({ value }) => typeof value === "boolean")) {
    return choiceRow(name, values, current, choose);
  }
  const note = values.find(({ value }) => value === current)?.note;
  return switchRow(name, note, current === true, choose);
}

/** @param {Choices} choices @param {Record<string, string>} pairs */
function effectRows({ targets, effects, effects_option }, pairs) {
  const pair = (/** @type {Plain} */ target, /** @type {Plain | undefined} */ effect) =>
    // A field that is undefined is left out of the message.
    change(effects_option, { ...pairs, [String(target)]: effect });
  const rows = Object.entries(pairs).map(([target, effect]) => {
    const name = targets.find(({ value }) => value === target)?.label ?? target;
    return h(
      "div.row",
      { key: target },
      caption(name, undefined),
      select(say("page-effect_of", { name }), effects, effect, (chosen) => pair(target, chosen)),
      iconButton("close", say("page-make_plain", { name }), () => pair(target, undefined)),
    );
  });
  /** @type {Value[]} */
  const free = [
    { value: null, label: say("page-choose") },
    ...targets.filter(({ value }) => !(String(value) in pairs)),
  ];
  const add = choiceRow(say("page-add_target"), free, null, (target) => {
    if (target !== null) pair(target, effects[1].value);
  });
  return [h("h3", {}, say("page-action_cards")), ...rows, add];
}

function linkForm() {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    send({ type: "set_up", rules_link: String(new FormData(form).get("link")).trim() });
    form.reset();
  };
  const field = h("input", {
    name: "link",
    required: true,
    maxlength: 2000,
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: say("page-paste_rules_link"),
    "aria-label": say("page-rules_link"),
  });
  return h(
    "form.row",
    { onsubmit },
    field,
    h("button.button", { type: "submit" }, say("page-use_rules_link")),
  );
}

export function openHouseRules() {
  openSheet(say("page-house_rules"), ({ choices, setup }) => {
    if (!choices) return null;
    const options = choices.options.filter(({ values }) => values.length > 1);
    const pairs = /** @type {Record<string, string>} */ (setup.options[choices.effects_option]);
    const changes = setup.house_rules.map((line) => h("li", {}, line));
    const changed = h(
      "details",
      {},
      h("summary", {}, say("page-changed", { count: changes.length })),
      h("ul.lines", {}, changes),
    );
    return [
      changed,
      linkForm(),
      ...options.map((option) => optionRow(option, setup)),
      ...effectRows(choices, pairs),
    ];
  });
}
