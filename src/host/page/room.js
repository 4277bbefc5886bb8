// The screens of a room, and which of them is shown.

/** @import { Connection } from "./connection.js" */
/** @import { Choices, Push } from "./protocol.js" */
/** @import { Panel } from "./route.js" */
import { alertTo, alertToTurn } from "./alerts.js";
import { drawBar } from "./bar.js";
import { drawClock, setClock } from "./clock.js";
import { byId } from "./dom.js";
import { tellOfDroppedRules } from "./house-rules.js";
import { Lobby } from "./lobby.js";
import { clearLog, connectLog, drawLog, logPush } from "./log.js";
import { isPlayedByABot } from "./members.js";
import { celebrate, showMotion } from "./motion.js";
import { speak } from "./notices.js";
import { noteWhoIsAway } from "./people.js";
import { dropQuestion } from "./picker.js";
import { Playback } from "./playback.js";
import { drawResult, isOwnWin } from "./result.js";
import { openPanel, setPanel } from "./route.js";
import { LONG_PATIENCE, sender } from "./sending.js";
import { closeSheet } from "./sheet.js";
import { cue } from "./sound.js";
import { Table } from "./table.js";
import { settle } from "./taps.js";

/** How long the last card of a round is left to be seen, in milliseconds. */
const LAST_CARD = 1200;
/** Each screen, and what has the focus when it comes. */
const SCREENS = { lobby: "lobby-title", table: "prompt", result: "headline" };

export class RoomScreens {
  #connection;
  #send;
  #playback = new Playback((push, isLive) => this.#show(push, isLive));
  #table;
  #lobby;
  /** The number of the latest push, which may still be waiting to be shown. */
  #heard = 0;
  /** @type {Push | null} */
  #push = null;
  /** @type {Push | null} */
  #drawn = null;
  /** @type {Choices | null} */
  #choices = null;
  /** The rules for which the choices were asked. */
  #rules = "";
  /** What is in view: a screen, or the log over it. */
  #view = "";
  #isOnLastCard = false;
  #isDrawDue = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#send = sender(connection, () => this.#push?.seq);
    this.#table = new Table(this.#send);
    const latest = () => /** @type {Push} */ (this.#push);
    this.#lobby = new Lobby(this.#send, latest, () => this.#open(undefined));
    connectLog(this.#send, (command) =>
      connection.ask(command, { seq: this.#push?.seq, patience: LONG_PATIENCE }),
    );
    for (const panel of /** @type {Panel[]} */ (["lobby", "log"])) {
      byId(`show-${panel}`).addEventListener("click", () =>
        this.#open(openPanel() === panel ? undefined : panel),
      );
    }
    // Any line takes a seat back from a bot, and a blank one does nothing else.
    addEventListener("click", () => this.#push && isPlayedByABot(this.#push.room) && this.#send(""));
  }

  /** @param {Push[]} missed It may begin with pushes that have been heard before. */
  enter(missed) {
    const unheard = missed.filter((push) => push.seq > this.#heard);
    this.#heard = unheard.at(-1)?.seq ?? this.#heard;
    if (missed.length > 0) setClock(missed[missed.length - 1].clock);
    this.#playback.skip(unheard);
    this.draw();
  }

  /** @param {Push} push */
  hear(push) {
    this.#heard = push.seq;
    setClock(push.clock);
    this.#playback.add(push);
  }

  close() {
    this.#playback.skip();
    this.#table.forget();
    this.#heard = 0;
    this.#push = this.#drawn = this.#choices = null;
    this.#rules = this.#view = "";
    dropQuestion();
    closeSheet();
    clearLog();
    for (const id of ["bar", "side", ...Object.keys(SCREENS)]) byId(id).hidden = true;
    document.querySelectorAll(".whose-turn").forEach((place) => place.replaceChildren());
    document.title = "uno";
  }

  /**
   * @param {Push} push
   * @param {boolean} isLive
   * @returns {number} The milliseconds until the next may be shown.
   */
  #show(push, isLive) {
    const endsRound = Boolean(push.cues.result && this.#push?.state.turn);
    const leavesSetUp = this.#push?.state.phase === "setup" && push.state.phase !== "setup";
    if (leavesSetUp && openPanel() === "lobby") setPanel(undefined);
    this.#push = push;
    this.#table.follow(push, isLive);
    noteWhoIsAway(push.room);
    logPush(push, isLive);
    if (!isLive) {
      this.#drawSoon();
      return 0;
    }
    speak(push.text);
    alertTo(push);
    tellOfDroppedRules(push, this.#choices);
    if (endsRound) this.#lingerOnLastCard(push);
    this.draw();
    const motion = this.#view === "table" ? showMotion(push) : 0;
    return endsRound ? LAST_CARD : motion;
  }

  /** @param {Push} push */
  #lingerOnLastCard(push) {
    this.#isOnLastCard = true;
    setTimeout(() => {
      this.#isOnLastCard = false;
      this.draw();
      if (!isOwnWin(push) || this.#view !== "result") return;
      cue("win");
      celebrate();
    }, LAST_CARD);
  }

  /** Draws once, however many pushes are skipped. */
  #drawSoon() {
    if (!this.#isDrawDue) queueMicrotask(() => this.draw());
    this.#isDrawDue = true;
  }

  /** @param {Push} push */
  #screenFor({ state, cues }) {
    if (state.phase === "setup" || openPanel() === "lobby") return "lobby";
    return cues.result && !this.#isOnLastCard ? "result" : "table";
  }

  /** @param {{ isAskedFor?: boolean }} [cause] Whether the reader has chosen the screen, and so expects it. */
  draw({ isAskedFor = false } = {}) {
    this.#isDrawDue = false;
    const push = this.#push;
    if (!push) return;
    const screen = this.#screenFor(push);
    if (byId(screen).hidden && !isAskedFor) settle(byId(screen));
    for (const id of Object.keys(SCREENS)) byId(id).hidden = id !== screen;
    for (const panel of ["lobby", "log"]) byId(`show-${panel}`).ariaPressed = String(openPanel() === panel);
    for (const id of ["bar", "side"]) byId(id).hidden = false;
    document.body.dataset.seq = String(push.seq);
    drawBar(push);
    drawLog(push.room, openPanel() === "log");
    if (screen === "lobby") this.#lobby.draw(this.#choices);
    if (screen === "table") this.#table.draw();
    if (screen === "result")
      drawResult(push, this.#choices, { send: this.#send, openLobby: () => this.#open("lobby") });
    drawClock();
    alertToTurn(push, this.#drawn);
    this.#drawn = push;
    this.#moveFocus(openPanel() === "log" ? "log" : screen);
    this.#askForChoices(JSON.stringify(push.room.rules));
  }

  /**
   * Gives the focus to a view that has just come, unless the reader is typing beside it.
   * @param {keyof SCREENS | "log"} view
   */
  #moveFocus(view) {
    if (view === this.#view) return;
    const isTyping = this.#view !== "log" && byId("side").contains(document.activeElement);
    this.#view = view;
    if (!isTyping) byId(view === "log" ? view : SCREENS[view]).focus({ preventScroll: true });
  }

  /** @param {string} rules */
  async #askForChoices(rules) {
    if (rules === this.#rules) return;
    this.#rules = rules;
    byId("game").ariaBusy = "true";
    const options = await this.#connection.ask("options");
    byId("game").ariaBusy = "false";
    if (!options?.ok) {
      this.#rules = "";
      return;
    }
    this.#choices = /** @type {Choices} */ (options.data);
    this.draw();
  }

  /** @param {Panel | undefined} panel */
  #open(panel) {
    setPanel(panel);
    this.draw({ isAskedFor: true });
  }
}
