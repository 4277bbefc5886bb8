// Brief motion for the events of a push, played over a table that already shows their outcome.

/** @import { Push, PushEvent } from "./protocol.js" */
import { cardBack } from "./cards.js";
import { byId, h } from "./dom.js";

// All in milliseconds.
const FLIGHT = 320;
const BETWEEN_CARDS = 60;
const BUBBLE = 1500;

const MOST_FLYING = 6;
/** @type {Partial<Record<PushEvent["type"], string>>} */
const EXCLAMATIONS = {
  uno: "UNO!",
  caught: "Caught!",
  skipped: "Skipped",
  "jumped-in": "Jump in!",
  "knocked-out": "Out!",
  "timed-out": "Too slow",
  swapped: "Swap!",
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {PushEvent} event */
function exclamation(event) {
  if (event.type === "challenged") return event.guilty ? "A bluff!" : "No bluff";
  if (event.type === "drew") return event.count > 0 ? `+${event.count}` : undefined;
  return EXCLAMATIONS[event.type];
}

/** @param {string | null} name */
function seatOf(name) {
  return document.querySelector(`#table [data-player="${CSS.escape(name ?? "")}"]`);
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Shows `element` over `place` for as long as its motion lasts.
 * @param {HTMLElement} element
 * @param {Element} place
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function flash(element, place, frames, timing) {
  const { x, y } = centre(place);
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  element.ariaHidden = "true";
  document.body.append(element);
  element.animate(frames, timing).onfinish = () => element.remove();
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function offset(from, to) {
  const [start, end] = [centre(from), centre(to)];
  return `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
}

/**
 * @param {Element} seat
 * @param {number} count
 * @param {number} delay
 */
function flyFromDeck(seat, count, delay) {
  const deck = byId("deck");
  const frames = [{ opacity: 1 }, { opacity: 0.6, transform: `${offset(deck, seat)} scale(.5)` }];
  for (let card = 0; card < Math.min(count, MOST_FLYING); card++) {
    const timing = { duration: FLIGHT, delay: delay + card * BETWEEN_CARDS, easing: "ease-in-out" };
    flash(h("div", { class: "flying" }, cardBack()), deck, frames, timing);
  }
}

/**
 * @param {Element} seat
 * @param {number} delay
 */
function flyToPile(seat, delay) {
  const top = byId("top");
  const frames = [
    { opacity: 0, transform: `${offset(top, seat)} scale(.4) rotate(-25deg)` },
    { opacity: 1, offset: 0.15 },
    {},
  ];
  top.animate(frames, { duration: FLIGHT, delay, easing: "ease-out", fill: "backwards" });
}

/**
 * @param {Push} push
 * @returns {number} The milliseconds that it takes to follow.
 */
export function showMotion({ events }) {
  let delay = 0;
  /** @type {Map<Element, string[]>} */
  const bubbles = new Map();
  for (const event of events) {
    const seat = "player" in event ? seatOf(event.player) : undefined;
    const words = exclamation(event);
    if (seat && words) bubbles.set(seat, [...(bubbles.get(seat) ?? []), words]);
    if (!seat || !["played", "drew"].includes(event.type)) continue;
    if (!stillness.matches && event.type === "played") flyToPile(seat, delay);
    if (!stillness.matches && event.type === "drew") flyFromDeck(seat, event.count, delay);
    delay += FLIGHT;
  }
  if (!stillness.matches && events.some((event) => event.type === "turned-over")) {
    for (const card of document.querySelectorAll("#table .card"))
      card.animate({ scale: ["0 1", "1 1"] }, 2 * FLIGHT);
  }
  for (const [seat, words] of bubbles) {
    flash(
      h("div", { class: "bubble" }, words.join(" ")),
      seat,
      [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }],
      { duration: BUBBLE },
    );
  }
  return delay;
}
