// The first screen: a name, and a way into a room.

/** @import { Connection } from "./connection.js" */
/** @import { KeptSeat } from "./memory.js" */
import { cardPicture } from "./cards.js";
import { button, byId, h, input, named, redraw, setText } from "./dom.js";
import { keptSeats, lastName } from "./memory.js";
import { dealPractice, drawPractice, practice } from "./practice.js";
import { codeIn, roomInAddress } from "./route.js";
import { phrase, quoted, say } from "./words.js";

const FAN = ["red 1", "yellow skip", "wild", "green +2", "blue 7"];

/**
 * A time in the page's language, as the reader's own country writes it if their browser says which that is.
 * @param {number} time
 */
function written(time) {
  const { lang } = document.documentElement;
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === lang);
  return new Date(time).toLocaleString(regional ?? lang, { dateStyle: "medium", timeStyle: "short" });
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
    byId("watch").addEventListener("click", () =>
      this.#enter(`watch ${quoted(codeIn(input("#code").value))}`),
    );
    byId("play-bots").addEventListener("click", () => this.#playBots());
    drawPractice();
  }

  /** @param {string} message */
  show(message) {
    const code = roomInAddress();
    const seats = keptSeats().filter((seat) => !code || seat.room === code);
    const [latest, ...earlier] = seats.map((seat) => this.#wayBack(seat));
    setText("welcome", code ? say("page-join-room", { code }) : say("page-welcome"));
    setText("door-message", message);
    byId("door").hidden = false;
    byId("own-game").hidden = Boolean(code);
    byId("invited").hidden = !code;
    byId("code").hidden = Boolean(code);
    byId("join").classList.toggle("primary", Boolean(code));
    input("#code").value = code;
    redraw("latest-seat", seats, () => [latest]);
    redraw("earlier-seats", seats, () =>
      earlier.length > 0 ? [h("h2", {}, say("page-earlier-games")), ...earlier] : [],
    );
    byId("welcome").focus();
  }

  /** @param {KeptSeat} seat */
  #wayBack(seat) {
    const when = seat.time && written(seat.time);
    const comeBack = () => this.#connection.room || this.#connection.comeBack(seat);
    return button(
      {},
      comeBack,
      h("span", {}, ...phrase("page-carry-on", { name: named(seat.you) })),
      h("small", {}, [say("page-room-code", { code: seat.room }), when].filter(Boolean).join(" · ")),
    );
  }

  #join() {
    const code = codeIn(input("#code").value);
    if (code) this.#withName((name) => `join ${quoted(code)} ${name}`);
    else this.#askFor("#code", say("page-need-code"));
  }

  /** @param {(name: string) => string} commandFor */
  #withName(commandFor) {
    const name = input("#name").value.trim();
    if (name) this.#enter(commandFor(quoted(name)));
    else this.#askFor("#name", say("page-need-name"));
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
    this.#connection.hangUp();
    const reply = await this.#connection.enter(command);
    this.#isEntering = false;
    const refusal = reply?.error ? (reply.text ?? "") : "";
    setText("door-message", reply ? refusal : say("page-unreachable"));
    // Someone who typed the code may want to watch instead.
    if (["locked", "bad-table"].includes(reply?.error?.code ?? "")) byId("invited").hidden = false;
    return Boolean(reply?.ok);
  }

  async #playBots() {
    const name = input("#name").value.trim() || say("page-default-name");
    if (await this.#enter(`open ${quoted(name)} ${practice.set}`)) await dealPractice(this.#connection, name);
  }
}
