// Brief motion for the events of a push, played over a table that already shows their outcome.

/** @import { Push, PushEvent } from "./protocol.js" */
import { COLORS } from "./art.js";
import { cardBack, colorMark } from "./cards.js";
import { byId, h } from "./dom.js";
import { say } from "./words.js";

// All in milliseconds.
const FLIGHT = 320;
const BETWEEN_CARDS = 60;
const BUBBLE = 1500;
const FALL = 2400;

const MOST_FLYING = 6;
const CONFETTI = 60;
/** @type {PushEvent["type"][]} */
const EXCLAIMED = ["uno", "caught", "skipped", "jumped-in", "knocked-out", "timed-out", "swapped"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {PushEvent} event */
function exclamation(event) {
  if (event.type === "challenged") return say(event.guilty ? "page-bubble-bluff" : "page-bubble-no-bluff");
  if (event.type === "drew") return event.count > 0 ? `+${event.count}` : undefined;
  return EXCLAIMED.includes(event.type) ? say(`page-bubble-${event.type}`) : undefined;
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
 * @param {Element[]} places Where each card lands.
 * @param {number} delay
 */
function flyFromDeck(places, delay) {
  const deck = byId("deck");
  places.slice(0, MOST_FLYING).forEach((place, index) => {
    const frames = [{ opacity: 1 }, { opacity: 0.7, transform: `${offset(deck, place)} scale(.6)` }];
    const timing = { duration: FLIGHT, delay: delay + index * BETWEEN_CARDS, easing: "ease-in-out" };
    flash(h("div", { class: "flying" }, cardBack()), deck, frames, timing);
    // A card of the reader's shows once it has landed.
    if (place.matches(".drawn")) place.animate({ opacity: [0, 0, 1] }, timing.delay + FLIGHT);
  });
}

/**
 * @param {Element} place
 * @param {number} delay
 */
function flyToPile(place, delay) {
  const top = byId("top");
  const start = place.matches(".gap") ? "" : "scale(.4) rotate(-25deg)";
  const frames = [{ transform: `${offset(top, place)} ${start}` }, { transform: "none" }];
  top.animate(frames, { duration: FLIGHT, delay, easing: "ease-out", fill: "backwards" });
}

/**
 * @param {PushEvent} event
 * @param {Element} seat That of the event's player.
 * @param {boolean} isOwn
 * @param {number} delay
 */
function fly(event, seat, isOwn, delay) {
  const inHand = (/** @type {string} */ selector) =>
    isOwn ? [...byId("hand").querySelectorAll(selector)] : [];
  if (event.type === "played") flyToPile(inHand(".gap.fresh")[0] ?? seat, delay);
  if (event.type === "drew") {
    const drawn = inHand(".drawn");
    flyFromDeck(
      Array.from({ length: event.count }, (_, index) => drawn[index] ?? seat),
      delay,
    );
  }
}

/**
 * @param {Push} push
 * @returns {number} The milliseconds that it takes to follow.
 */
export function showMotion({ events, room }) {
  let delay = 0;
  /** @type {Map<Element, string[]>} */
  const bubbles = new Map();
  for (const event of events) {
    const seat = "player" in event ? seatOf(event.player) : undefined;
    const words = exclamation(event);
    if (seat && words) bubbles.set(seat, [...(bubbles.get(seat) ?? []), words]);
    if (!seat || (event.type !== "played" && event.type !== "drew")) continue;
    if (!stillness.matches) fly(event, seat, event.player === room.you, delay);
    delay += FLIGHT;
  }
  if (!stillness.matches && events.some((event) => event.type === "turned-over")) {
    for (const card of document.querySelectorAll("#table .card"))
      card.animate({ scale: ["0 1", "1 1"] }, 2 * FLIGHT);
  }
  for (const [seat, words] of bubbles) {
    const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }];
    flash(h("div", { class: "bubble" }, words.join(" ")), seat, frames, { duration: BUBBLE });
  }
  return delay;
}

/** Throws the colours' shapes up from the headline, for a win. */
export function celebrate() {
  if (stillness.matches) return;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const color = COLORS.light[piece % COLORS.light.length];
    const across = (Math.random() - 0.5) * Math.min(innerWidth, 700);
    const up = -40 - 160 * Math.random();
    const turns = 4 * (Math.random() - 0.5);
    const frames = [
      { opacity: 1, transform: "scale(.3)", easing: "ease-out" },
      { opacity: 1, transform: `translate(${0.7 * across}px, ${up}px)`, offset: 0.2, easing: "ease-in" },
      { opacity: 0, transform: `translate(${across}px, ${innerHeight}px) rotate(${turns}turn)` },
    ];
    const timing = { duration: FALL * (0.7 + 0.6 * Math.random()), delay: 8 * piece };
    flash(h("div", { class: `confetti ${color}` }, colorMark(color)), byId("headline"), frames, timing);
  }
}
