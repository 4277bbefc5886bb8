// What is said over any screen: refusals, the state of the connection, and news for a screen reader.

import { byId, h, setText } from "./dom.js";

/** In milliseconds. */
const TOAST_TIME = 3000;
const TIME_A_LETTER = 40;
const KEPT_FOR_READERS = 20;

let timer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => setText("toast", ""), TOAST_TIME + TIME_A_LETTER * text.length);
}

/** @param {string} trouble Empty when all is well. */
export function showConnection(trouble) {
  setText("connection", trouble);
  document.body.classList.toggle("lost", trouble !== "");
}

/** @param {string} text */
export function speak(text) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, text));
  if (spoken.childElementCount > KEPT_FOR_READERS) spoken.firstElementChild?.remove();
}
