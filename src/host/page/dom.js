// Making elements. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} act
 * @param {Child[]} children
 */
export function button(attributes, act, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", act);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function input(selector) {
  return /** @type {HTMLInputElement} */ (document.querySelector(selector));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element anew if `facts` have changed, so that an open list or a finger on a button is not disturbed.
 * The focus goes to the control that has the same `data-key`.
 * @param {string} id
 * @param {unknown} facts
 * @param {() => Child[]} build
 * @returns {boolean} Whether it did.
 */
export function redraw(id, facts, build) {
  const element = byId(id);
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  const focused = element.querySelector(":focus")?.getAttribute("data-key");
  element.replaceChildren(...present(build()));
  const heir = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  return true;
}

/**
 * Leaves text that has not changed alone, so that a screen reader does not read it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * A name, kept from turning the text around it if it reads from right to left.
 * @param {string | null} name
 */
export function named(name) {
  return h("bdi", {}, name);
}
