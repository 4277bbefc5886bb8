// The room's own screen: who is here, the link, the settings and the deal.

/** @import { Send } from "./connection.js" */
/** @import { Field } from "./fields.js" */
/** @import { Choices, Push, RoomState } from "./protocol.js" */
import { button, byId, h, input, named, redraw, setText } from "./dom.js";
import { areValid, drawFields } from "./fields.js";
import { drawRules } from "./house-rules.js";
import { isBetweenMatches, isHost, ownSeat } from "./members.js";
import { toast } from "./notices.js";
import { drawPeople, takeASeat } from "./people.js";
import { confirmed } from "./picker.js";
import { phrase, say } from "./words.js";

byId("copy").addEventListener("click", () => {
  input("#link").select();
  // The newer clipboard is not offered to a page over plain HTTP.
  if (document.execCommand("copy")) toast(say("page-copied"));
});

byId("game").addEventListener("submit", (event) => event.preventDefault());

/**
 * @param {RoomState} room
 * @param {Send} send
 */
function settings(room, send) {
  /** @type {(title: string, value: string | number, verb: string, choices: [string, string][]) => Field} */
  const setting = (title, value, verb, choices) => {
    return { title, value: String(value), choices, choose: (word) => send(`${verb} ${word}`) };
  };
  return [
    setting(say("page-clock"), room.clock ?? "off", "clock", [
      ["off", say("page-clock-off")],
      ["15", say("page-clock-seconds", { count: 15 })],
      ["30", say("page-clock-seconds", { count: 30 })],
      ["60", say("page-clock-minutes", { count: 1 })],
      ["120", say("page-clock-minutes", { count: 2 })],
    ]),
    setting(say("page-pace"), room.pace, "pace", [
      ["2000", say("page-pace-slow")],
      ["1000", say("page-pace-normal")],
      ["400", say("page-pace-fast")],
    ]),
    setting(say("page-hints"), room.hints ? "on" : "off", "hints", [
      ["off", say("page-hints-off")],
      ["on", say("page-hints-on")],
    ]),
    setting(say("page-newcomers"), room.locked ? "lock" : "unlock", "", [
      ["unlock", say("page-newcomers-welcome")],
      ["lock", say("page-newcomers-locked")],
    ]),
  ];
}

/** @param {string} code */
function drawInvitation(code) {
  const link = new URL(`./#${code}`, location.href).href;
  // Firefox fills the field again after a reload, so that cannot tell what has been drawn.
  if (byId("share-code").textContent === code) return;
  input("#link").value = link;
  setText("share-code", code);
  byId("qr").setAttribute("src", `qr.svg?${new URLSearchParams({ link })}`);
}

/**
 * The button with which a match is begun again before its end, for whoever may ask for that.
 * @param {Push} push
 * @param {Send} send
 */
function startOver(push, send) {
  const { room } = push;
  if (isBetweenMatches(push)) return null;
  if (room.you && room.rematch.includes(room.you)) return h("small", {}, say("page-others-must-agree"));
  if (room.rematch.length > 0 && ownSeat(room) >= 0) {
    return button({ class: "primary" }, () => send("rematch"), say("page-agree-start-over"));
  }
  const ask = async () =>
    (await confirmed([say("page-ask-start-over")], say("page-start-over"))) && send("rematch");
  return isHost(room) && button({}, ask, say("page-start-over"));
}

export class Lobby {
  #send;
  #close;
  #latest;

  /**
   * @param {Send} send
   * @param {() => Push} latest The push on the screen.
   * @param {() => void} close Goes back to the game.
   */
  constructor(send, latest, close) {
    this.#send = send;
    this.#latest = latest;
    this.#close = close;
    const call = h("strong", {}, say("page-call"));
    byId("how-to-call").append(...phrase("page-how-to-call", { call }));
    byId("leave").addEventListener("click", () => this.#leave());
  }

  /** @param {Choices | null} choices */
  draw(choices) {
    const send = this.#send;
    const push = this.#latest();
    const { room, state } = push;
    drawInvitation(room.code);
    drawPeople(this.#latest, choices, send);
    drawFields("settings", settings(room, send), isHost(room));
    if (choices) drawRules(room, choices, isHost(room) && isBetweenMatches(push), send);
    const stage = isBetweenMatches(push) && state.phase;
    redraw("start-over", [stage, room.rematch, room.you, room.host], () => [startOver(push, send)]);
    redraw("lobby-foot", [stage, room], () => this.#foot(push));
  }

  /** @param {Push} push */
  #foot(push) {
    const { room, state, prompt } = push;
    if (isHost(room) && isBetweenMatches(push)) {
      const attributes = { class: "primary", "data-key": "deal", disabled: room.cannot_deal !== null };
      return [h("p", {}, room.cannot_deal), button(attributes, () => this.#deal(), say("page-start"))];
    }
    if (state.phase !== "setup")
      return [button({ class: "primary", "data-key": "back" }, this.#close, say("page-back-to-game"))];
    const waiting = h("p", {}, prompt, " ", ...phrase("page-waiting-to-start", { name: named(room.host) }));
    return [waiting, !room.you && takeASeat(room, this.#send)];
  }

  async #deal() {
    const command = this.#latest().state.phase === "setup" ? "start" : "rematch";
    if (areValid("game") && (await this.#send(command))) this.#close();
  }

  async #leave() {
    if (!this.#latest().room.you) await this.#send("quit");
    else if (await confirmed([say("page-ask-leave")], say("page-leave"))) await this.#send("leave");
  }
}
