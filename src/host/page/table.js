// The table during a round: it draws a push, and turns taps into the commands that the push offers.

/** @import { Send } from "./connection.js" */
/** @import { Hint, Push } from "./protocol.js" */
import { drawActions } from "./actions.js";
import { choosePlay } from "./choose-play.js";
import { byId, named, redraw, setText } from "./dom.js";
import { Hand } from "./hand.js";
import { isOwnTurn, isPlayedByABot } from "./members.js";
import { toast } from "./notices.js";
import { takeASeat } from "./people.js";
import { withdrawQuestion } from "./picker.js";
import { drawPiles } from "./piles.js";
import { Recent } from "./recent.js";
import { drawSeats } from "./seats.js";
import { showSheet, spread } from "./sheet.js";
import { settle } from "./taps.js";
import { capital, phrase, say } from "./words.js";

/** A longer prompt is set in smaller type, since its room is fixed. */
const SHORT_PROMPT = 64;
/** The characters that take the room of two. */
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;

export class Table {
  #send;
  #hand = new Hand((card, element) => this.#play(card, element));
  #recent = new Recent();
  /** @type {Push | null} */
  #push = null;
  /** Whether UNO has been tapped ahead of a jump-in, which the rules take only with the play. */
  #isCallingEarly = false;
  /** @type {Promise<unknown> | null} A call that is on its way. The play that follows must wait for it. */
  #call = null;
  /** @type {string | null} The card that a question is open about. */
  #askedAbout = null;
  #isSending = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("call").addEventListener("click", () => this.#callUno());
    byId("catch").addEventListener("click", () => send("catch", { isRace: true }));
    byId("hint").addEventListener("click", () => this.#hint());
  }

  /**
   * @param {Push} push
   * @param {boolean} isLive
   */
  follow(push, isLive) {
    this.#recent.follow(push, this.#push);
    this.#push = push;
    if (!push.cues.call_due) this.#isCallingEarly = false;
    if (this.#askedAbout && !this.#canPlay(this.#askedAbout)) withdrawQuestion();
    if (isLive) showChallengedHand(push);
  }

  forget() {
    this.#recent = new Recent();
    this.#push = null;
  }

  draw() {
    const push = this.#push;
    if (!push) return;
    const { room, state, cues, prompt } = push;
    const focused = document.activeElement;
    const hadFocus = byId("table").contains(focused);
    drawSeats(push, this.#recent.callers);
    drawPiles(push, this.#recent.under, () => this.#drawCard());
    drawActions(push, cues.called || this.#isCallingEarly, (command) => this.#move(command));
    this.#hand.draw(push, this.#recent.drawn);
    redraw("no-hand", [room.you, room.locked], () => (room.you ? [] : [takeASeat(room, this.#send)]));
    setText("news", this.#recent.news.join("\n"));
    setText("prompt", prompt);
    byId("prompt").classList.toggle("long", prompt.replace(WIDE, "  ").length > SHORT_PROMPT);
    byId("table").classList.toggle("own-turn", isOwnTurn(push));
    byId("table").classList.toggle("dark-side", state.side === "dark");
    byId("table").classList.toggle("no-cards", !byId("hand").hasChildNodes());
    if (!byId("take-back").hidden && !isPlayedByABot(room)) settle(byId("table"));
    byId("take-back").hidden = !isPlayedByABot(room);
    const isFocusLost = !focused?.isConnected || focused.matches(".absent, :disabled, [hidden]");
    if (hadFocus && isFocusLost) byId("prompt").focus({ preventScroll: true });
  }

  /** @param {string} card */
  #canPlay(card) {
    return Boolean(this.#push?.cues.plays.some((play) => play.card === card));
  }

  /**
   * Makes one move at a time: a tap that comes while the last is on its way was made on the old table.
   * @param {string} command
   */
  async #move(command) {
    if (this.#isSending) return;
    this.#isSending = true;
    await this.#call;
    await this.#send(command);
    this.#isSending = false;
  }

  #drawCard() {
    if (this.#push?.cues.moves.includes("draw")) this.#move("draw");
    else this.#decline(say("page-cannot-draw"));
  }

  /** A double tap must not take the call back, so no tap does. */
  #callUno() {
    const cues = this.#push?.cues;
    if (!cues || cues.called || this.#call) return;
    if (cues.moves.includes("uno")) {
      this.#call = this.#send("uno", { isRace: true }).finally(() => (this.#call = null));
    } else {
      this.#isCallingEarly = true;
      this.draw();
    }
  }

  /**
   * @param {string} card
   * @param {Element} element
   */
  async #play(card, element) {
    if (this.#isSending || !this.#push) return;
    if (!this.#canPlay(card)) return this.#decline(say("page-cannot-play"));
    this.#askedAbout = card;
    const play = await choosePlay(this.#push, card);
    this.#askedAbout = null;
    if (!play) return;
    element.classList.add("sent");
    await this.#move((this.#isCallingEarly && play.with_call) || play.command);
    element.classList.remove("sent");
  }

  /** @param {string} cause */
  #decline(cause) {
    const push = this.#push;
    if (push?.room.you) toast(isOwnTurn(push) ? `${cause} ${push.prompt}` : say("page-wait-for-turn"));
  }

  async #hint() {
    const reply = await this.#send("hint", { isSlow: true });
    const [best, second] = /** @type {{ hints: Hint[] } | undefined} */ (reply?.data)?.hints ?? [];
    if (!best) return;
    const sentence = (/** @type {string | null} */ clause) =>
      clause && say("page-sentence", { clause: capital(clause) });
    const other = second?.equal
      ? [say("page-hint-equal", { move: second.words }), sentence(second.risk)]
      : [];
    toast([...[best.words, best.reason, best.risk].map(sentence), ...other].filter(Boolean).join(" "));
  }
}

/**
 * Shows the hand that a challenge of the reader's has laid open.
 * @param {Push} push
 */
function showChallengedHand({ events, state }) {
  for (const event of events) {
    if (event.type !== "challenged" || !event.private) continue;
    const title = phrase(event.guilty ? "page-held-bluff" : "page-held-no-bluff", {
      name: named(event.player),
    });
    showSheet(title, spread(event.private.cards, state.side));
  }
}
