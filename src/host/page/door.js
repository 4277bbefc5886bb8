// The first screen: a name, and a way into a room.

/** @import { Connection } from "./connection.js" */
import { cardPicture } from "./cards.js";
import { button, byId, input, redraw, setText, withCode } from "./dom.js";
import { BOT_NAMES } from "./lobby.js";
import { keep, keptSeats, lastName } from "./memory.js";
import { quoted } from "./words.js";

const FAN = ["red 1", "yellow skip", "wild", "green +2", "blue 7"];
const OPPONENTS = 3;

/** The code in the link, if it has one. */
export function invitedTo() {
  return (
    location.hash
      .slice(1)
      .toUpperCase()
      .match(/^[A-Z0-9]+/)?.[0] ?? ""
  );
}

export class Door {
  #connection;
  #isEntering = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    byId("fan").append(...FAN.map((card) => cardPicture(card)));
    input("#name").value = lastName();
    byId("door-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#join();
    });
    byId("open-room").addEventListener("click", () => this.#withName((name) => `open ${name}`));
    byId("watch").addEventListener("click", () => this.#enter(`watch ${invitedTo()}`));
    byId("play-bots").addEventListener("click", () => this.#playBots());
  }

  /** @param {string} message */
  show(message) {
    const code = invitedTo();
    const seats = keptSeats().filter((seat, index) => (code ? seat.room === code : index === 0));
    setText("welcome", code ? `Join room ${code}` : "Let's play UNO");
    setText("door-message", message);
    byId("own-game").hidden = Boolean(code);
    byId("invited").hidden = !code;
    byId("code").hidden = Boolean(code);
    byId("join").classList.toggle("primary", Boolean(code));
    input("#code").value = code;
    redraw("kept-seats", seats, () =>
      seats.map((seat) => {
        const comeBack = () => {
          if (this.#isEntering) return;
          this.#isEntering = true;
          keep(seat);
          this.#connection.comeBack(seat).finally(() => (this.#isEntering = false));
        };
        return button({}, comeBack, `Carry on as ${seat.you}${code ? "" : ` in room ${seat.room}`}`);
      }),
    );
  }

  #join() {
    // A whole link may be pasted.
    const code = input("#code").value.replace(/.*#/, "").replace(/[\s-]/g, "");
    if (code) this.#withName((name) => `join ${quoted(code)} ${name}`);
    else this.#askFor("#code", "Type the room's code, or choose another way to play.");
  }

  /** @param {(name: string) => string} commandFor */
  #withName(commandFor) {
    const name = input("#name").value.trim();
    if (name) this.#enter(commandFor(quoted(name)));
    else this.#askFor("#name", "Type your name first.");
  }

  /**
   * @param {string} field
   * @param {string} message
   */
  #askFor(field, message) {
    setText("door-message", message);
    input(field).focus();
  }

  /** @param {string} command */
  async #enter(command) {
    if (this.#isEntering) return false;
    this.#isEntering = true;
    const reply = await this.#connection.enter(command);
    this.#isEntering = false;
    const refusal = reply?.error ? (reply.text ?? "") : "";
    const message = reply ? refusal : "The server cannot be reached. Is it still running?";
    byId("door-message").replaceChildren(...withCode(message));
    return Boolean(reply?.ok);
  }

  async #playBots() {
    const name = input("#name").value.trim() || "Player";
    if (!(await this.#enter(`open ${quoted(name)}`))) return;
    const bots = BOT_NAMES.filter((bot) => bot.toLowerCase() !== name.toLowerCase()).slice(0, OPPONENTS);
    for (const command of ["clock off", "hints on", ...bots.map((bot) => `bot ${bot} easy`), "start"]) {
      this.#connection.ask(command);
    }
  }
}
