// A question, in a dialog that only its reader closes.

/** @import { Child } from "./dom.js" */
import { button, byId, h } from "./dom.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));

/**
 * @template T
 * @typedef {{ value: T, face: Child[], look?: string }} Answer
 */

/**
 * @template T
 * @param {Child[]} question
 * @param {(finish: (value: T) => void) => Node} build Makes the controls that answer it.
 * @returns {Promise<T | undefined>} Undefined if it is not answered.
 */
function ask(question, build) {
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const finish = (value) => {
      // The dialog's own event comes later, when it may be asking the next question.
      dialog.onclose = null;
      dialog.close();
      resolve(value);
    };
    const cancel = button({ class: "quiet" }, () => finish(), say("page-cancel"));
    dialog.replaceChildren(
      h("h2", { id: "picker-title", "aria-live": "polite" }, ...question),
      build(finish),
      cancel,
    );
    dialog.onclose = () => dialog.open || finish();
    dialog.showModal();
  });
}

/**
 * @template T
 * @param {Child[]} question
 * @param {Answer<T>[]} answers
 * @returns {Promise<T | undefined>}
 */
export function pick(question, answers) {
  return ask(question, (finish) => {
    const buttons = answers.map(({ value, face, look }) =>
      button({ class: look }, () => finish(value), ...face),
    );
    return h("div", { class: "answers" }, ...buttons);
  });
}

/**
 * @param {Child[]} question
 * @param {string} yes
 */
export async function confirmed(question, yes) {
  return (await pick(question, [{ value: true, face: [yes], look: "primary" }])) === true;
}

/**
 * @param {string} suggestion
 * @returns {Promise<string | undefined>}
 */
export function askName(suggestion) {
  return ask([say("page-your-name")], (finish) => {
    const field = h("input", {
      "aria-label": say("page-your-name"),
      maxlength: 40,
      required: true,
      value: suggestion,
    });
    const form = h("form", { class: "answers" }, field, h("button", { class: "primary" }, say("page-join")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      finish(field.value.trim());
    });
    return form;
  });
}

/** Leaves a question that the game has overtaken where it is, so that a tap meant for it does nothing. */
export function withdrawQuestion() {
  byId("picker-title").textContent = say("page-too-late");
  dialog.querySelectorAll(".answers button").forEach((answer) => answer.setAttribute("disabled", ""));
  /** @type {HTMLElement} */ (dialog.lastElementChild).focus();
}

export function dropQuestion() {
  dialog.close();
}
