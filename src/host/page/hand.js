// The player's own cards. Each keeps its element, and one that is played leaves a gap, so that no other card
// slides under a finger that taps twice.

/** @import { Push } from "./protocol.js" */
import { cardPicture, sorted } from "./cards.js";
import { button, byId, h } from "./dom.js";
import { arrange } from "./hand-layout.js";
import { isOwnTurn, ownSeat } from "./members.js";
import { settle } from "./taps.js";
import { say } from "./words.js";

/** How long a gap stays at least, in milliseconds. */
const GAP = 1000;

/** @typedef {{ card: string | null, element: HTMLElement }} Slot A gap has no card. */

const tray = byId("hand");

// One stop for Tab would hide the playable cards, so those are the stops, and the arrows reach all.
tray.addEventListener("keydown", ({ key, target }) => {
  const cards = [...tray.querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) cards[cards.indexOf(/** @type {HTMLButtonElement} */ (target)) + step]?.focus();
});

export class Hand {
  #tap;
  /** @type {Slot[]} */
  #slots = [];
  /** @type {Element | null} */
  #tapped = null;
  #isOwnTurn = false;
  #timer = 0;

  /** @param {(card: string, element: HTMLElement) => void} tap */
  constructor(tap) {
    this.#tap = tap;
    new ResizeObserver(() => this.#arrange()).observe(tray);
  }

  /**
   * @param {Push} push
   * @param {string[]} drawn The cards to mark as new.
   */
  draw(push, drawn) {
    const { state, cues, room } = push;
    const cards = sorted(state.players[ownSeat(room)]?.hand ?? []);
    this.#isOwnTurn = isOwnTurn(push);
    this.#hold(cards, state.side);
    tray.classList.toggle("deciding", this.#isOwnTurn);
    const unmarked = [...drawn];
    // Of two equal cards, the later is the new one.
    for (const { card, element } of [...this.#slots].reverse()) {
      if (!card) continue;
      const isPlayable = cues.plays.some((play) => play.card === card);
      element.classList.toggle("playable", isPlayable);
      element.classList.toggle("drawn", takeOut(unmarked, card));
      element.ariaDisabled = String(!isPlayable);
      element.tabIndex = isPlayable || element === tray.querySelector("button") ? 0 : -1;
    }
  }

  /**
   * @param {string[]} cards
   * @param {Push["state"]["side"]} side
   */
  #hold(cards, side) {
    const held = this.#slots.filter((slot) => slot.card);
    const missing = [...cards];
    // Of two equal cards, the one that was tapped is the one that goes.
    const tappedLast = [...held].sort(
      (one, other) => +(one.element === this.#tapped) - +(other.element === this.#tapped),
    );
    const gone = tappedLast.filter(({ card }) => !takeOut(missing, card));
    if (missing.length > 0 || tray.dataset.side !== String(side)) this.#deal(cards, side);
    else if (gone.length > 0) this.#leaveGaps(gone);
  }

  /**
   * @param {string[]} cards
   * @param {Push["state"]["side"]} side
   */
  #deal(cards, side) {
    const kept = tray.dataset.side === String(side) ? [...this.#slots] : [];
    tray.dataset.side = String(side);
    const slotFor = (/** @type {string} */ card) => {
      const index = kept.findIndex((slot) => slot.card === card);
      if (index >= 0) return kept.splice(index, 1)[0];
      const tap = () => {
        this.#tapped = element;
        this.#tap(card, element);
      };
      const element = button({ "data-new": say("page-new-card") }, tap, cardPicture(card, { side }));
      return { card, element };
    };
    this.#show(cards.map(slotFor));
  }

  /** @param {Slot[]} gone */
  #leaveGaps(gone) {
    tray.querySelectorAll(".fresh").forEach((gap) => gap.classList.remove("fresh"));
    for (const slot of gone) {
      const gap = h("span", { class: "gap fresh" });
      gap.style.cssText = slot.element.style.cssText;
      slot.element.replaceWith(gap);
      Object.assign(slot, { card: null, element: gap });
    }
    this.#closeGapsSoon();
  }

  /** They stay for as long as the player may be about to tap a card. */
  #closeGapsSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const held = this.#slots.filter((slot) => slot.card);
      if (held.length === this.#slots.length) return;
      if (this.#isOwnTurn || tray.querySelector(".playable")) this.#closeGapsSoon();
      else this.#show(held);
    }, GAP);
  }

  /** @param {Slot[]} slots */
  #show(slots) {
    const elements = slots.map((slot) => slot.element);
    this.#slots.filter((slot) => !slots.includes(slot)).forEach((slot) => slot.element.remove());
    this.#slots = slots;
    // An element that is left in place keeps its focus, and glides to its new position.
    elements.forEach((element, index) => {
      if (tray.children[index] !== element) tray.insertBefore(element, tray.children[index] ?? null);
    });
    this.#arrange();
    settle(tray);
  }

  #arrange() {
    const { width, places } = arrange(this.#slots.length, tray.clientWidth, tray.clientHeight);
    tray.style.setProperty("--card", `${width}px`);
    this.#slots.forEach(({ element }, index) => {
      element.style.left = `${places[index].x}px`;
      element.style.top = `${places[index].y}px`;
    });
  }
}

/**
 * Takes one `card` out of `cards`, and tells whether there was one.
 * @param {(string | null)[]} cards
 * @param {string | null} card
 */
function takeOut(cards, card) {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
  return index >= 0;
}
