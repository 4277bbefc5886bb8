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

/** @type {[string, string][]} */
const CLOCKS = [
  ["off", "Off"],
  ["15", "15 seconds"],
  ["30", "30 seconds"],
  ["60", "1 minute"],
  ["120", "2 minutes"],
];
/** @type {[string, string][]} */
const PACES = [
  ["2000", "Slow"],
  ["1000", "Normal"],
  ["400", "Fast"],
];

byId("copy").addEventListener("click", () => {
  input("#link").select();
  // The newer clipboard is not offered to a page over plain HTTP.
  if (document.execCommand("copy")) toast("The link is copied.");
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
    setting("Time for a turn", room.clock ?? "off", "clock", CLOCKS),
    setting("Speed of bots", room.pace, "pace", PACES),
    setting("Hints", room.hints ? "on" : "off", "hints", [
      ["off", "Off"],
      ["on", "On"],
    ]),
    setting("Newcomers", room.locked ? "lock" : "unlock", "", [
      ["unlock", "Welcome"],
      ["lock", "Locked out"],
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
  if (room.you && room.rematch.includes(room.you))
    return h("small", {}, "The others must agree to start over.");
  if (room.rematch.length > 0 && ownSeat(room) >= 0) {
    return button({ class: "primary" }, () => send("rematch"), "Agree to start over");
  }
  const ask = async () =>
    (await confirmed(["End this match, and deal a new one?"], "Start over")) && send("rematch");
  return isHost(room) && button({}, ask, "Start over");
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
      return [h("p", {}, room.cannot_deal), button(attributes, () => this.#deal(), "Start the game")];
    }
    if (state.phase !== "setup")
      return [button({ class: "primary", "data-key": "back" }, this.#close, "Back to the game")];
    const waiting = h("p", {}, prompt, " Waiting for ", named(room.host), " to start…");
    return [waiting, !room.you && takeASeat(room, this.#send)];
  }

  async #deal() {
    const command = this.#latest().state.phase === "setup" ? "start" : "rematch";
    if (areValid("game") && (await this.#send(command))) this.#close();
  }

  async #leave() {
    if (!this.#latest().room.you) await this.#send("quit");
    else if (await confirmed(["Leave the room, and give up your seat?"], "Leave")) await this.#send("leave");
  }
}
