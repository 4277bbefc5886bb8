// What is said over any screen: refusals, the state of the connection, and news for a screen reader.

import { byId, h, setText, withCode } from "./dom.js";

/** In milliseconds. */
const TOAST_TIME = 4000;
const TIME_A_LETTER = 30;
const KEPT_FOR_READERS = 20;

let timer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").replaceChildren(...withCode(text));
  clearTimeout(timer);
  timer = setTimeout(() => setText("toast", ""), TOAST_TIME + TIME_A_LETTER * text.length);
}

/** @param {boolean} isLost */
export function showConnection(isLost) {
  setText("connection", isLost ? "Connecting to the game…" : "");
  document.body.classList.toggle("lost", isLost);
}

/** @param {string} text */
export function speak(text) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, text));
  if (spoken.childElementCount > KEPT_FOR_READERS) spoken.firstElementChild?.remove();
}
