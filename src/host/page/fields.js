// The controls with which a host chooses. Everyone else sees them, but cannot change them.

import { byId, h } from "./dom.js";
import { toast } from "./notices.js";
import { say } from "./words.js";

/**
 * @typedef {object} Field
 * @property {string} title
 * @property {string} value
 * @property {(value: string) => Promise<unknown>} choose Gives null if the choice is refused.
 * @property {[value: string, label: string][]} [choices] A value that is not among them is added.
 * @property {[number, number]} [range] For a field that takes a number.
 * @property {string} [note]
 */

/** @type {WeakMap<Element, Field>} */
const shown = new WeakMap();

/** @param {Element} row */
function controlOf(row) {
  return /** @type {HTMLSelectElement | HTMLInputElement} */ (row.querySelector("select, input"));
}

/**
 * Says what a field takes, if it holds something else.
 * @param {Element} row
 */
function isValid(row) {
  const control = controlOf(row);
  const { title, range: [least, most] = [0, 0] } = /** @type {Field} */ (shown.get(row));
  const isGood = control.checkValidity();
  control.ariaInvalid = String(!isGood);
  if (!isGood) toast(say("page-need-number", { title, least, most }));
  return isGood;
}

/**
 * @param {Field} field
 * @param {string} id
 */
function makeRow({ range }, id) {
  const control = range
    ? h("input", { id, type: "number", inputmode: "numeric", required: true, min: range[0], max: range[1] })
    : h("select", { id });
  const row = h("div", { class: "field" }, h("label", { for: id }), control, h("small", {}));
  control.addEventListener("change", async () => {
    const { value, choose } = /** @type {Field} */ (shown.get(row));
    if (!isValid(row)) return;
    if (!(await choose(range ? String(Number(control.value)) : control.value))) control.value = value;
  });
  return row;
}

/**
 * Shows `fields` in an element that always has the same ones. Each is changed in place, and only if it must be,
 * so that no one loses what they are typing or the list that they have open.
 * @param {string} id
 * @param {Field[]} fields
 * @param {boolean} isOpen Whether they can be changed.
 */
export function drawFields(id, fields, isOpen) {
  const rows = byId(id).children;
  fields.forEach((field, index) => {
    const row = rows[index] ?? byId(id).appendChild(makeRow(field, `${id}-${index}`));
    const control = controlOf(row);
    const isSame = JSON.stringify(field) === JSON.stringify(shown.get(row)) && control.disabled !== isOpen;
    shown.set(row, field);
    if (isSame) return;
    const { title, value, choices, note = "" } = field;
    row.firstElementChild?.replaceChildren(title);
    if (choices) {
      const all = choices.some(([other]) => other === value) ? choices : [...choices, [value, value]];
      control.replaceChildren(...all.map(([value, label]) => h("option", { value }, label)));
    }
    control.value = value;
    control.disabled = !isOpen;
    control.ariaInvalid = "false";
    row.lastElementChild?.replaceChildren(note);
  });
}

/**
 * Sends what is still being typed, and tells whether every field holds what the room has been sent.
 * @param {string} id
 */
export function areValid(id) {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const bad = [...byId(id).querySelectorAll(".field")].find((row) => !isValid(row));
  bad?.closest("details")?.setAttribute("open", "");
  if (bad) controlOf(bad).focus();
  return !bad;
}
