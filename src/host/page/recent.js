// What the table shows of the pushes before the present one.

/** @import { Push, PushEvent } from "./protocol.js" */

/** How many lines of news stay on the table. */
const NEWS = 4;

export class Recent {
  /** @type {string | null} The card that the top one covers. */
  under = null;
  /** @type {string[]} */
  news = [];
  /** @type {string[]} The cards that the reader has drawn since they last played. */
  drawn = [];
  /** @type {string[]} Those who have called UNO, and have taken no card since. */
  callers = [];

  /**
   * @param {Push} push
   * @param {Push | null} before
   */
  follow(push, before) {
    push.events.forEach((event) => this.#note(event, push, before));
    // The seats show who is away.
    const isNews = push.text && !push.events.some(({ type }) => type === "away" || type === "returned");
    if (isNews) this.news = [...this.news, ...push.text.split("\n")].slice(-NEWS);
  }

  /**
   * @param {PushEvent} event
   * @param {Push} push
   * @param {Push | null} before
   */
  #note(event, { room }, before) {
    const isOwn = "player" in event && event.player === room.you;
    if (event.type === "round-started" || event.type === "retried") Object.assign(this, new Recent());
    if (event.type === "played") this.under = before?.state.top ?? null;
    if (event.type === "turned-over") this.under = null;
    if (event.type === "drew" && event.private) {
      this.drawn = [...(event.cause === "turn" ? [] : this.drawn), ...event.private.cards];
    }
    if (isOwn && (event.type === "played" || event.type === "received")) this.drawn = [];
    if (event.type === "uno") this.callers.push(event.player);
    if (event.type === "drew" || event.type === "left") this.#uncall([event.player]);
    if (event.type === "swapped") this.#uncall([event.player, event.with]);
    if (event.type === "rotated" || event.type === "shuffled") this.callers = [];
  }

  /** @param {string[]} players */
  #uncall(players) {
    this.callers = this.callers.filter((caller) => !players.includes(caller));
  }
}
