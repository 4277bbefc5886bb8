// What the browser keeps: each tab its own place, and all tabs the seats, the name and the choices last used.

/** @import { Welcome } from "./protocol.js" */

/** @typedef {Welcome & { time?: number }} KeptSeat When it was last taken. */
/** @typedef {{ set: string, level: string }} Practice The game against bots. */

/** The version is in the keys, so that another one never misreads them. */
const PREFIX = "uno.1.";
const MOST_SEATS = 20;

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @returns {unknown}
 */
function read(store, key) {
  try {
    return JSON.parse(window[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {unknown} value
 */
function write(store, key, value) {
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // A browser may forbid storage. The game goes on, but a reload then loses the seat.
  }
}

export function placeOfThisTab() {
  return /** @type {Welcome | null} */ (read("sessionStorage", "place"));
}

/** The latest first. */
export function keptSeats() {
  return /** @type {KeptSeat[]} */ (read("localStorage", "seats") ?? []);
}

export function lastName() {
  return /** @type {string} */ (read("localStorage", "name") ?? "");
}

export function lastPractice() {
  return /** @type {Practice} */ (read("localStorage", "practice") ?? { set: "official", level: "easy" });
}

/** @param {Practice} practice */
export function keepPractice(practice) {
  write("localStorage", "practice", practice);
}

export function pickedLanguage() {
  return /** @type {string | null} */ (read("localStorage", "language"));
}

/** @param {string} tag */
export function keepLanguage(tag) {
  write("localStorage", "language", tag);
}

export function wasMuted() {
  return read("localStorage", "muted") === true;
}

/** @param {boolean} isMuted */
export function keepMuted(isMuted) {
  write("localStorage", "muted", isMuted);
}

/** @param {Welcome} place */
export function keep(place) {
  write("sessionStorage", "place", place);
  if (!place.token) return;
  const others = keptSeats().filter((seat) => seat.token !== place.token);
  write("localStorage", "seats", [{ ...place, time: Date.now() }, ...others].slice(0, MOST_SEATS));
  write("localStorage", "name", place.you);
}

/** @param {{ isSeatGone: boolean }} outcome */
export function leavePlace({ isSeatGone }) {
  const token = placeOfThisTab()?.token;
  if (isSeatGone)
    write(
      "localStorage",
      "seats",
      keptSeats().filter((seat) => seat.token !== token),
    );
  write("sessionStorage", "place", null);
}
