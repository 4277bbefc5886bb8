// A place in a room, which is taken again whenever the wire is lost.

/** @import { Closed, Push, Reply, Welcome } from "./protocol.js" */
import { Wire } from "./wire.js";

/**
 * Sends a command as of the push on the screen, shows any refusal, and gives the reply if it was accepted.
 * @typedef {(command: string) => Promise<Reply | null>} Send
 */

/** @typedef {{ reason: Closed["reason"] | "gone", message: string }} Ending */

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome, missed: Push[]) => void} entered
 * @property {(push: Push) => void} pushed
 * @property {() => void} lost
 * @property {(ending: Ending) => void} ended There is no way back.
 */

// All in milliseconds.
const HEARTBEAT = 20_000;
const PATIENCE_ON_WAKING = 5000;
const FIRST_RETRY = 200;
const SLOWEST_RETRY = 3000;

export class Connection {
  #listener;
  /** @type {Wire | null} */
  #wire = null;
  /** @type {Welcome | null} */
  #place = null;
  /** @type {number | null} */
  #seen = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#wire?.ping(HEARTBEAT), HEARTBEAT);
    // A phone that was locked may hold a socket that is dead without knowing it.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#wire?.ping(PATIENCE_ON_WAKING);
    });
  }

  /**
   * Tries once to enter a room with `command`.
   * @param {string} command
   * @returns {Promise<Reply | null>} Null if the server cannot be reached.
   */
  async enter(command) {
    /** @type {Push[]} */
    const missed = [];
    /** @type {Wire} */
    const wire = new Wire(
      (push) => (this.#wire === wire ? this.#hear(push) : missed.push(push)),
      (closed) => this.#wire === wire && this.#lose(closed),
    );
    const reply = await wire.ask(command);
    if (!reply?.ok) {
      wire.end(null);
      return reply;
    }
    const unseen = missed.filter((push) => push.seq > (this.#seen ?? 0));
    this.#wire = wire;
    this.#place = /** @type {Welcome} */ (reply.data);
    this.#seen = unseen.at(-1)?.seq ?? this.#seen;
    this.#listener.entered(this.#place, unseen);
    return reply;
  }

  /**
   * Tries until `place` is taken again, or is known to be gone.
   * @param {Welcome} place
   */
  async comeBack(place) {
    this.#listener.lost();
    const command = place.token ? `back ${place.token} ${this.#seen ?? ""}` : `watch ${place.room}`;
    for (let pause = FIRST_RETRY; ; pause = Math.min(2 * pause, SLOWEST_RETRY)) {
      const reply = await this.enter(command);
      if (reply?.ok) return;
      if (reply && reply.error?.code !== "limit") {
        return this.#end({ reason: "gone", message: "That room has closed, or your seat in it is gone." });
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /**
   * @param {string} command
   * @param {number} [seq] The push that the player is looking at.
   * @returns {Promise<Reply | null>} Null while there is no connection.
   */
  async ask(command, seq) {
    return this.#wire?.ask(command, { seq }) ?? null;
  }

  /** @param {Push} push */
  #hear(push) {
    this.#seen = push.seq;
    this.#listener.pushed(push);
  }

  /** @param {Closed | null} closed */
  #lose(closed) {
    this.#wire = null;
    if (closed && closed.reason !== "stopping") this.#end(closed);
    else if (this.#place) this.comeBack(this.#place);
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.#place = null;
    this.#seen = null;
    this.#listener.ended(ending);
  }
}
