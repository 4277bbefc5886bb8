// The controls with which a host chooses. Everyone else sees them, but cannot change them.

import { h, withCode } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} title
 * @property {string} value
 * @property {boolean} isOpen Whether it can be changed.
 * @property {(value: string) => Promise<unknown>} choose Gives null if the choice is refused.
 * @property {string} [help]
 */

/**
 * @param {Field} field
 * @param {HTMLSelectElement | HTMLInputElement} control
 */
function labelled({ title, value, isOpen, choose, help }, control) {
  const id = `field-${title.replaceAll(" ", "-")}`;
  control.id = id;
  control.dataset.key = id;
  control.value = value;
  control.disabled = !isOpen;
  control.addEventListener("change", async () => {
    if (!(await choose(control.value))) control.value = value;
  });
  if (help) control.setAttribute("aria-describedby", `${id}-help`);
  const note = help && h("small", { id: `${id}-help` }, ...withCode(help));
  return h("div", { class: "field" }, h("label", { for: id }, title), control, note);
}

/**
 * @param {Field} field
 * @param {[value: string, text: string][]} choices A value that is not among them is added.
 */
export function selectField(field, choices) {
  const options = choices.map(([value, text]) => h("option", { value }, text));
  const isListed = choices.some(([value]) => value === field.value);
  return labelled(field, h("select", {}, ...options, !isListed && h("option", {}, field.value)));
}

/**
 * @param {Field} field
 * @param {[number, number]} range
 */
export function numberField(field, [min, max]) {
  return labelled(field, h("input", { type: "number", inputmode: "numeric", min, max }));
}
