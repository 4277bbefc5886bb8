// The table during a round: it draws a push, and turns taps into the commands that the push offers.

/** @import { Send } from "./connection.js" */
/** @import { Hint, Push } from "./protocol.js" */
import { button, byId, redraw, setText } from "./dom.js";
import { choosePlay, colorAnswer, drawHand } from "./hand.js";
import { toast } from "./notices.js";
import { dropQuestion } from "./picker.js";
import { drawPiles } from "./piles.js";
import { drawSeats } from "./seats.js";
import { once } from "./taps.js";
import { capital } from "./words.js";

/** How many lines of news stay on the table. */
const NEWS = 3;

export class Table {
  #send;
  /** @type {Push | null} */
  #push = null;
  /** @type {string | null} */
  #under = null;
  /** @type {string[]} */
  #news = [];
  /** Whether UNO has been tapped for the next play. */
  #isCalling = false;
  #isAsking = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Push} push */
  follow(push) {
    const before = this.#push;
    const has = (/** @type {string} */ type) => push.events.some((event) => event.type === type);
    if (has("played")) this.#under = before?.state.top ?? null;
    if (has("round-started") || has("turned-over")) this.#under = null;
    if (has("round-started")) this.#news = [];
    if (!push.cues.call_due) this.#isCalling = false;
    if (this.#isAsking && String(before?.state.legal) !== String(push.state.legal)) dropQuestion();
    // The seats show who is away.
    const isNews = push.text && !has("away") && !has("returned");
    if (isNews) this.#news = [...this.#news, ...push.text.split("\n")].slice(-NEWS);
    this.#push = push;
  }

  draw() {
    const push = this.#push;
    if (!push) return;
    const hadFocus = byId("table").contains(document.activeElement);
    const draw = once(() => (this.#push?.cues.moves.includes("draw") ? this.#send("draw") : this.#decline()));
    drawSeats(push);
    drawPiles(push, this.#under, draw);
    drawHand(push, (card) => once(() => this.#play(card))());
    this.#drawActions(push);
    setText("news", this.#news.join("\n"));
    setText("prompt", push.prompt);
    byId("table").classList.toggle("own-turn", push.state.turn !== null && push.state.turn === push.room.you);
    byId("table").classList.toggle("penalty", push.cues.challenge !== null);
    byId("table").classList.toggle("dark-side", push.state.side === "dark");
    if (hadFocus && document.activeElement === document.body) byId("prompt").focus({ preventScroll: true });
  }

  /** @param {Push} push */
  #drawActions({ state, cues, room }) {
    const isExposed = state.exposed === room.you && cues.moves.includes("uno");
    // `challenge uno` is a catch, which has a button of its own.
    const others = state.legal.slice(cues.plays.length).filter((command) => command !== "challenge uno");
    const canCatch = cues.moves.includes("catch");
    const canHint = room.hints && state.turn === room.you;
    const facts = [
      others,
      cues.plays.length,
      state.pending,
      isExposed,
      canCatch,
      canHint,
      cues.call_due,
      this.#isCalling,
    ];
    const callAttributes = { class: "call", "data-key": "uno" };
    redraw("actions", facts, () => [
      ...others.map((command) => this.#moveButton(command, state.pending, cues.plays.length === 0)),
      // A late call and a catch are races, and a second tap on them is refused at no cost.
      isExposed && button(callAttributes, () => this.#send("uno"), "UNO!"),
      !isExposed &&
        cues.call_due &&
        button({ ...callAttributes, "aria-pressed": String(this.#isCalling) }, () => this.#call(), "UNO!"),
      canCatch && button({ class: "call", "data-key": "catch" }, () => this.#send("catch"), "Catch!"),
      canHint && button({ class: "quiet", "data-key": "hint" }, () => this.#hint(), "Hint"),
    ]);
  }

  /**
   * @param {string} command
   * @param {number} pending
   * @param {boolean} isAllThereIs Whether no card can be played instead.
   */
  #moveButton(command, pending, isAllThereIs) {
    const [verb, object] = command.split(" ");
    const words = { draw: pending > 0 ? `Draw ${pending}` : "Draw", pass: "Pass", challenge: "Challenge" }[
      verb
    ];
    const { face, look } =
      verb === "color"
        ? colorAnswer(object)
        : { face: [words ?? command], look: isAllThereIs && verb !== "challenge" && "primary" };
    return button(
      { class: look, "data-key": command },
      once(() => this.#send(command)),
      ...face,
    );
  }

  /** A double tap must not take the call back, so no tap does. */
  #call() {
    this.#isCalling = true;
    this.draw();
  }

  /** @param {string} card */
  async #play(card) {
    const push = this.#push;
    if (!push?.cues.plays.some((play) => play.card === card)) return this.#decline();
    this.#isAsking = true;
    const play = await choosePlay(push, card);
    this.#isAsking = false;
    if (play) await this.#send((this.#isCalling && play.with_call) || play.command);
  }

  #decline() {
    const push = this.#push;
    if (push)
      toast(push.state.turn === push.room.you ? `Not that one. ${push.prompt}` : "Wait for your turn.");
  }

  async #hint() {
    const reply = await this.#send("hint");
    const [best, second] = /** @type {{ hints: Hint[] } | undefined} */ (reply?.data)?.hints ?? [];
    if (!best) return;
    const sentences = [
      `Try: ${best.move} (${best.reason}).`,
      best.risk && `${capital(best.risk)}.`,
      second?.equal && `About as good: ${second.move}${second.risk ? ` (${second.risk})` : ""}.`,
    ];
    toast(sentences.filter(Boolean).join(" "));
  }
}
