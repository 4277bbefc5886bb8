// A question with a few answers, in a dialog.

/** @import { Child } from "./dom.js" */
import { button, byId, h } from "./dom.js";
import { once } from "./taps.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));

/**
 * @template T
 * @typedef {{ value: T, face: Child[], look?: string }} Answer
 */

/**
 * @template T
 * @param {string} question
 * @param {Answer<T>[]} answers
 * @returns {Promise<T | undefined>} Undefined if none is chosen.
 */
export function pick(question, answers) {
  return new Promise((resolve) => {
    /** @param {T} [value] */
    const finish = (value) => {
      // The dialog's own event comes later, when it may be asking the next question.
      dialog.onclose = null;
      dialog.close();
      resolve(value);
    };
    dialog.replaceChildren(
      h("h2", { id: "picker-title" }, question),
      h(
        "div",
        { class: "answers" },
        ...answers.map(({ value, face, look }) =>
          button(
            { class: look },
            once(() => finish(value)),
            ...face,
          ),
        ),
      ),
      button(
        { class: "quiet" },
        once(() => finish()),
        "Cancel",
      ),
    );
    dialog.onclose = () => dialog.open || finish();
    dialog.showModal();
  });
}

export function dropQuestion() {
  dialog.close();
}

/**
 * @param {string} question
 * @param {string} yes
 */
export async function confirmed(question, yes) {
  return (await pick(question, [{ value: true, face: [yes], look: "primary" }])) === true;
}
