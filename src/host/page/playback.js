// Pushes are shown one by one, so that one can follow who did what.

/** @import { Push } from "./protocol.js" */

/** With more than this waiting, the screen catches up rather than fall behind the game. */
const MOST_WAITING = 5;

export class Playback {
  #show;
  /** @type {Push[]} */
  #waiting = [];
  /** @type {number | null} */
  #timer = null;

  /** @param {(push: Push, isLive: boolean) => number} show Gives the milliseconds to wait after it. */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Push} push */
  add(push) {
    this.#waiting.push(push);
    if (document.hidden || this.#waiting.length > MOST_WAITING) this.skip();
    else if (this.#timer === null) this.#next();
  }

  /**
   * Shows all that is waiting, and then `missed`, at once.
   * @param {Push[]} missed
   */
  skip(missed = []) {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
    for (const push of [...this.#waiting.splice(0), ...missed]) this.#show(push, false);
  }

  #next() {
    this.#timer = null;
    while (this.#timer === null) {
      const push = this.#waiting.shift();
      if (!push) return;
      const pause = this.#show(push, true);
      if (pause > 0) this.#timer = setTimeout(() => this.#next(), pause);
    }
  }
}
