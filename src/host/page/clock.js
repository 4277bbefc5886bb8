// The clock of the player on turn, wherever it is shown.

import { say } from "./words.js";

/** With this few seconds left, it is urgent. */
const URGENT = 10;

/** When the turn runs out, as a time of `performance.now`. */
let deadline = /** @type {number | null} */ (null);

/** @param {number | null} seconds What the latest push gave. */
export function setClock(seconds) {
  deadline = seconds === null ? null : performance.now() + 1000 * seconds;
}

export function drawClock() {
  const seconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  for (const clock of document.querySelectorAll(".clock")) {
    clock.textContent = seconds === null ? "" : say("page-seconds-short", { count: seconds });
    clock.classList.toggle("urgent", seconds !== null && seconds <= URGENT);
  }
}

setInterval(drawClock, 500);
