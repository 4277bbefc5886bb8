// The room's own screen: who is here, the link, the settings and the deal.

/** @import { Send } from "./connection.js" */
/** @import { Choices, Push, RoomState, SeatState } from "./protocol.js" */
import { button, byId, h, input, redraw, setText } from "./dom.js";
import { selectField } from "./fields.js";
import { drawRules } from "./house-rules.js";
import { toast } from "./notices.js";
import { confirmed } from "./picker.js";
import { label, quoted } from "./words.js";

export const BOT_NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"];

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

/** @param {RoomState} room */
export function isHost({ you, host }) {
  return you !== null && you === host;
}

/**
 * @param {SeatState} seat
 * @param {RoomState} room
 * @param {Send} send
 */
function seatRow({ name, owner, bot }, room, send) {
  const notes = [
    name === room.you && "you",
    name === room.host && "host",
    owner === "away" && "away",
    bot && `${bot} bot`,
  ];
  const remove = async () => {
    if (owner === "bot" || (await confirmed(`Send ${name} out of the room?`, "Send out")))
      send(`kick ${quoted(name)}`);
  };
  const standIn = () => send(`bot ${quoted(name)} hard`);
  return h(
    "li",
    {},
    h("bdi", {}, name),
    h("small", {}, notes.filter(Boolean).join(", ")),
    isHost(room) && owner === "away" && !bot && button({ class: "quiet" }, standIn, "Let a bot play"),
    isHost(room) &&
      name !== room.you &&
      button({ class: "quiet", "aria-label": `Remove ${name}` }, remove, "Remove"),
  );
}

/**
 * @param {string[]} kinds
 * @param {(kind: string) => void} add
 */
function botAdder(kinds, add) {
  const options = kinds.map((kind) => h("option", { value: kind, selected: kind === "easy" }, label(kind)));
  const select = h("select", { "aria-label": "Kind of bot" }, ...options);
  return [select, button({}, () => add(select.value), "Add a bot")];
}

/**
 * @param {RoomState} room
 * @param {Send} send
 */
function settings(room, send) {
  /** @type {(title: string, value: string | number, verb: string, choices: [string, string][]) => Node} */
  const setting = (title, value, verb, choices) =>
    selectField(
      { title, value: String(value), isOpen: isHost(room), choose: (word) => send(`${verb} ${word}`) },
      choices,
    );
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
  if (input("#link").value === link) return;
  input("#link").value = link;
  setText("share-code", code);
  byId("qr").setAttribute("src", `qr.svg?${new URLSearchParams({ link })}`);
}

export class Lobby {
  #send;
  #close;
  /** @type {string[]} */
  #names = [];

  /**
   * @param {Send} send
   * @param {() => void} close Goes back to the game.
   */
  constructor(send, close) {
    this.#send = send;
    this.#close = close;
  }

  /**
   * @param {Push} push
   * @param {Choices | null} choices
   */
  draw({ room, state: { phase } }, choices) {
    const send = this.#send;
    const canDeal = isHost(room) && (phase === "setup" || phase === "match-over");
    const seats = room.seats.filter((seat) => seat.owner !== "gone");
    const kinds = isHost(room) ? choices?.bots : null;
    this.#names = room.seats.map((seat) => seat.name.toLowerCase());
    drawInvitation(room.code);
    redraw("seats", [seats, room.you, room.host], () => seats.map((seat) => seatRow(seat, room, send)));
    redraw("add-bot", [kinds], () => (kinds ? botAdder(kinds, (kind) => this.#addBot(kind)) : []));
    redraw("settings", [room.clock, room.pace, room.hints, room.locked, isHost(room)], () =>
      settings(room, send),
    );
    if (choices) drawRules(room, choices, canDeal, send);
    redraw("lobby-foot", [canDeal, phase === "setup", room.host], () => {
      const deal = () => send(phase === "setup" ? "start" : "rematch");
      if (canDeal) return [button({ class: "primary" }, deal, "Start the game")];
      if (phase === "setup") return [h("p", {}, "Waiting for ", h("bdi", {}, room.host), " to start…")];
      return [button({ class: "primary" }, this.#close, "Back to the game")];
    });
  }

  /** @param {string} kind */
  #addBot(kind) {
    const name = BOT_NAMES.find((name) => !this.#names.includes(name.toLowerCase()));
    if (name) this.#send(`bot ${name} ${quoted(kind)}`);
    else toast("The table is full.");
  }
}
