// A place in a room, which is taken again whenever the wire is lost.

/** @import { Closed, Push, Reply, Welcome } from "./protocol.js" */
import { Wire } from "./wire.js";
import { say } from "./words.js";

/**
 * Sends a command as of the push on the screen, shows any refusal, and gives the reply if it was accepted.
 * A race, such as a catch, is sent as of whenever it arrives.
 * @typedef {(command: string, how?: { isRace?: boolean, isSlow?: boolean }) => Promise<Reply | null>} Send
 */

/** @typedef {{ reason: Closed["reason"] | "gone", message: string }} Ending */

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome, missed: Push[]) => void} entered
 * @property {(welcome: Welcome) => void} joined A watcher has become a member.
 * @property {(push: Push) => void} pushed
 * @property {() => void} lost
 * @property {(ending: Ending) => void} ended There is no way back.
 */

// All in milliseconds.
const HEARTBEAT = 20_000;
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
  /** Counts the times that a place was given up, so that an attempt on an earlier one stops. */
  #visit = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#wire?.ping(HEARTBEAT), HEARTBEAT);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** The code of the room that is held, or is being returned to. */
  get room() {
    return this.#place?.room;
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
    const visit = this.#visit;
    const reply = await wire.ask(command);
    if (!reply?.ok || visit !== this.#visit) {
      wire.end(null);
      return reply;
    }
    this.#wire = wire;
    this.#place = /** @type {Welcome} */ (reply.data);
    this.#seen = missed.at(-1)?.seq ?? this.#seen;
    this.#listener.entered(this.#place, missed);
    return reply;
  }

  /**
   * Tries until `place` is taken again, or is known to be gone.
   * @param {Welcome} place
   */
  async comeBack(place) {
    const visit = this.#visit;
    this.#place = place;
    this.#listener.lost();
    // The last push is asked for again, since it comes with the clock as it now stands.
    const since = this.#seen ? this.#seen - 1 : "";
    const command = place.token ? `back ${place.token} ${since}` : `watch ${place.room}`;
    for (let pause = FIRST_RETRY; visit === this.#visit; pause = Math.min(2 * pause, SLOWEST_RETRY)) {
      const reply = await this.enter(command);
      if (reply?.ok || visit !== this.#visit) return;
      if (reply && reply.error?.code !== "limit") {
        return this.#end({ reason: "gone", message: say("page-room-gone") });
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /**
   * @param {string} command
   * @param {{ seq?: number, patience?: number }} [options] `seq` is the push that the player is looking at.
   * @returns {Promise<Reply | null>} Null if there is no connection, or it ends first.
   */
  async ask(command, options) {
    const reply = (await this.#wire?.ask(command, options)) ?? null;
    const welcome = /** @type {Welcome | null | undefined} */ (reply?.data);
    if (welcome?.token) {
      this.#place = welcome;
      this.#listener.joined(welcome);
    }
    return reply;
  }

  /** Leaves the room, and keeps any seat in it. */
  hangUp() {
    const wire = this.#wire;
    this.#visit++;
    this.#wire = null;
    this.#place = null;
    this.#seen = null;
    wire?.end(null);
  }

  /** A phone that was locked may hold a dead socket, or a clock that is behind. No one sees it change wires. */
  async #wake() {
    const wire = this.#wire;
    if (!wire || !this.#place) return;
    this.#wire = null;
    if (!this.#place.token) wire.end(null);
    await this.comeBack(this.#place);
    wire.end(null);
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
    this.hangUp();
    this.#listener.ended(ending);
  }
}
