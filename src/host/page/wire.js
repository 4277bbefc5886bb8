// One WebSocket to the server, in JSON.

/** @import { Closed, Push, Reply } from "./protocol.js" */

/** How long the server may take over an answer, in milliseconds. */
const PATIENCE = 10_000;

export class Wire {
  #socket;
  /** @type {((reply: Reply | null) => void)[]} */
  #waiting = [];
  /** @type {string[]} */
  #unsent = [];
  #onEnd;
  #hasEnded = false;

  /**
   * @param {(push: Push) => void} onPush
   * @param {(closed: Closed | null) => void} onEnd Called once, with the server's reason if it gave one.
   */
  constructor(onPush, onEnd) {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#onEnd = onEnd;
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((line) => this.#socket.send(line));
    this.#socket.onclose = () => this.end(null);
    this.#socket.onmessage = ({ data }) => {
      // The greeting is in prose.
      if (!data.startsWith("{")) return;
      const message = JSON.parse(data);
      if ("seq" in message) onPush(message);
      else if ("ok" in message) this.#waiting.shift()?.(message);
      else this.end(message);
    };
    this.ping(PATIENCE);
    const { lang } = document.documentElement;
    if (lang !== "en") this.ask(`language ${lang}`);
  }

  /**
   * @param {string} command
   * @param {{ seq?: number, patience?: number }} [options]
   * @returns {Promise<Reply | null>} Null if the connection ends first.
   */
  ask(command, { seq, patience = PATIENCE } = {}) {
    if (this.#hasEnded) return Promise.resolve(null);
    const line = JSON.stringify({ command, seq });
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(line);
    else this.#socket.send(line);
    const timer = setTimeout(() => this.end(null), patience);
    return new Promise((resolve) => {
      this.#waiting.push((reply) => {
        clearTimeout(timer);
        resolve(reply);
      });
    });
  }

  /**
   * Ends a quiet connection unless the server answers in time. It does not count as a word from the player.
   * @param {number} patience
   */
  ping(patience) {
    if (this.#waiting.length === 0) this.ask("json", { patience });
  }

  /** @param {Closed | null} closed */
  end(closed) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#waiting.splice(0).forEach((answer) => answer(null));
    this.#onEnd(closed);
  }
}

/**
 * Asks something that needs no room, on a wire of its own.
 * @param {string} command
 */
export async function askOutside(command) {
  const ignore = () => {};
  const wire = new Wire(ignore, ignore);
  const reply = await wire.ask(command);
  wire.end(null);
  return reply;
}
