// Screens are described afresh after each change, and `patch` brings the page into line.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Props
 * @typedef {(event: Event) => void} Handler
 */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit", "onscroll"]);

/**
 * An element, such as `h("p.note", {}, name)`. A string is only ever text, never markup.
 * @param {string} selector a tag and its classes
 * @param {Props} props attributes and handlers. `key` tells an element from its siblings
 * @param {(Child | Child[])[]} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue;
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) put(element, name === "key" ? "data-key" : name, value);
  }
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().flatMap((child) => (child ? [child] : []));
}

/** @param {Element} element @param {string} name @param {string | number | true} value */
function put(element, name, value) {
  // The Content-Security-Policy forbids the style attribute, but not the style object.
  if (name === "style" && element instanceof HTMLElement) element.style.cssText = String(value);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * Give `parent` these children, keeping the elements that it has where possible, so that focus,
 * scrolling, typing and transitions outlive an update.
 * @param {Element} parent @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((child) => {
    const fresh = typeof child === "string" ? new Text(child) : child;
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const [key, source] = [node.getAttribute("data-key"), node.getAttribute("src")];
  return `${node.nodeName} ${node.getAttribute("class")} ${key} ${source}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) put(old, name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  patch(old, [...fresh.childNodes]);
  // Once touched, a control no longer follows its attributes.
  if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = chosen;
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  return old;
}

/** The element that must be there. @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** A drawing of one path. @param {string} name @param {string} viewBox @param {string} path */
export function drawing(name, viewBox, path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", name);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}
