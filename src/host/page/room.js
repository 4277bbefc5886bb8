// The screens of a room, and which of them is shown.

/** @import { Connection } from "./connection.js" */
/** @import { Send } from "./connection.js" */
/** @import { Choices, Push } from "./protocol.js" */
import { byId, setText, withCode } from "./dom.js";
import { Lobby } from "./lobby.js";
import { clearLog, connectLog, logPush } from "./log.js";
import { showMotion } from "./motion.js";
import { speak, toast } from "./notices.js";
import { confirmed, dropQuestion } from "./picker.js";
import { Playback } from "./playback.js";
import { drawResult } from "./result.js";
import { closeReview } from "./review.js";
import { setClock } from "./seats.js";
import { Table } from "./table.js";
import { once } from "./taps.js";

/** How long the last card of a round is left to be seen, in milliseconds. */
const LAST_CARD = 1200;

export class RoomScreens {
  #connection;
  #playback = new Playback((push, isLive) => this.#show(push, isLive));
  #table;
  #lobby;
  /** @type {Push | null} */
  #push = null;
  /** @type {Choices | null} */
  #choices = null;
  /** The rules for which the choices were asked. */
  #rules = "";
  #isLobbyOpen = false;
  #isOnLastCard = false;
  #isDrawDue = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#table = new Table(this.#send);
    this.#lobby = new Lobby(this.#send, () => this.#openLobby(false));
    connectLog((command) => connection.ask(command, this.#push?.seq));
    byId("show-lobby").addEventListener("click", () => this.#openLobby(!this.#isLobbyOpen));
    byId("leave").addEventListener(
      "click",
      once(() => this.#leave()),
    );
  }

  /** @param {Push[]} missed */
  enter(missed) {
    this.#rules = "";
    if (missed.length > 0) setClock(missed[missed.length - 1].clock);
    this.#playback.skip(missed);
    this.#draw();
  }

  /** @param {Push} push */
  hear(push) {
    setClock(push.clock);
    this.#playback.add(push);
  }

  close() {
    this.#playback.skip();
    this.#push = null;
    this.#choices = null;
    this.#isLobbyOpen = false;
    dropQuestion();
    closeReview();
    clearLog();
    for (const id of ["bar", "side", "lobby", "table", "result"]) byId(id).hidden = true;
    document.title = "uno";
  }

  /** @type {Send} */
  #send = async (command) => {
    const reply = await this.#connection.ask(command, this.#push?.seq);
    if (!reply) toast("There is no connection just now.");
    if (reply?.error) toast(reply.error.code === "stale" ? "Someone was quicker." : (reply.text ?? ""));
    return reply?.ok ? reply : null;
  };

  /**
   * @param {Push} push
   * @param {boolean} isLive
   * @returns {number} The milliseconds until the next may be shown.
   */
  #show(push, isLive) {
    const endsRound = Boolean(push.cues.result && this.#push?.state.turn);
    if (push.events.some(({ type }) => type === "round-started")) this.#isLobbyOpen = false;
    this.#push = push;
    this.#table.follow(push);
    logPush(push, isLive);
    if (!isLive) {
      this.#drawSoon();
      return 0;
    }
    speak(push.text);
    if (endsRound) this.#lingerOnLastCard();
    this.#draw();
    const motion = byId("table").hidden ? 0 : showMotion(push);
    return endsRound ? LAST_CARD : motion;
  }

  #lingerOnLastCard() {
    this.#isOnLastCard = true;
    setTimeout(() => {
      this.#isOnLastCard = false;
      this.#draw();
    }, LAST_CARD);
  }

  /** Draws once, however many pushes are skipped. */
  #drawSoon() {
    if (!this.#isDrawDue) queueMicrotask(() => this.#draw());
    this.#isDrawDue = true;
  }

  /** @param {Push} push */
  #screenFor({ state, cues }) {
    if (state.phase === "setup" || this.#isLobbyOpen) return "lobby";
    return cues.result && !this.#isOnLastCard ? "result" : "table";
  }

  #draw() {
    this.#isDrawDue = false;
    const push = this.#push;
    if (!push) return;
    const { room, state } = push;
    const screen = this.#screenFor(push);
    for (const id of ["lobby", "table", "result"]) byId(id).hidden = id !== screen;
    document.body.dataset.seq = String(push.seq);
    byId("bar").hidden = false;
    byId("side").hidden = false;
    byId("show-lobby").hidden = state.phase === "setup";
    byId("show-lobby").ariaPressed = String(this.#isLobbyOpen);
    setText(
      "title",
      [room.code, state.round && `Round ${state.round}`, !room.you && "watching"].filter(Boolean).join(" · "),
    );
    const isOnTurn = room.you && state.turn === room.you;
    document.title = isOnTurn ? "Your turn! · uno" : `${room.code} · uno`;
    if (isOnTurn) closeReview();
    if (screen === "lobby") this.#lobby.draw(push, this.#choices);
    if (screen === "table") this.#table.draw();
    if (screen === "result")
      drawResult(push, this.#choices, { send: this.#send, openLobby: () => this.#openLobby(true) });
    this.#askForChoices(JSON.stringify(room.rules));
  }

  /** @param {string} rules */
  async #askForChoices(rules) {
    if (rules === this.#rules) return;
    this.#rules = rules;
    byId("house-rules").ariaBusy = "true";
    const [options, help] = await Promise.all(
      ["options", "help cards"].map((command) => this.#connection.ask(command)),
    );
    byId("house-rules").ariaBusy = "false";
    if (!options?.ok) return;
    this.#choices = /** @type {Choices} */ (options.data);
    byId("card-help").replaceChildren(...withCode(help?.text ?? ""));
    this.#draw();
  }

  /** @param {boolean} isOpen */
  #openLobby(isOpen) {
    this.#isLobbyOpen = isOpen;
    this.#draw();
  }

  async #leave() {
    if (!this.#push?.room.you) await this.#send("quit");
    else if (await confirmed("Give up your seat?", "Leave")) await this.#send("leave");
  }
}
