// The page's own words. The host puts them into the page, in the browser's language.

import { FluentBundle, FluentResource } from "../vendor/fluent.js";
import { find } from "./dom.js";

export const language = document.documentElement.lang;

const source = /** @type {HTMLTemplateElement} */ (find("#words")).content.textContent ?? "";
const bundle = new FluentBundle(language, { useIsolating: false });
// English comes first, and stands in for whatever a translation lacks.
bundle.addResource(new FluentResource(source), { allowOverrides: true });

/** A message by its id, or an attribute after a dot. "" if there is none. @param {string} key */
export function say(key, /** @type {Record<string, string | number>} */ facts = {}) {
  const [id, attribute] = key.split(".");
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  return pattern ? bundle.formatPattern(pattern, facts) : "";
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(language, { type: "unit", style: "short" }).format(names);
}

/** @param {string} word */
export function capitalized(word) {
  return word.charAt(0).toLocaleUpperCase(language) + word.slice(1);
}
