// Who is in the room, and what the host can do about each. There are always ten places, so that nothing below
// them moves when someone comes or goes.

/** @import { Send } from "./connection.js" */
/** @import { Choices, Push, RoomState, SeatState } from "./protocol.js" */
import { button, byId, h, named, redraw } from "./dom.js";
import { isHost } from "./members.js";
import { lastName } from "./memory.js";
import { askName, confirmed, pick } from "./picker.js";
import { capital, listed, phrase, quoted, say, wordFor } from "./words.js";

/** @typedef {Omit<SeatState, "owner"> & { owner: SeatState["owner"] | "waiting" }} Person */

const PLACES = 10;
const BOT_NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"];
/** The kinds of bot that are for experiments, and no opponents for an evening. */
const EXPERIMENTS = ["random", "basic", "simple"];
/** The milliseconds away after which a room lets a bot have a seat. */
const LONG_AWAY = 61_000;

/** @type {Map<string, number>} When this page learnt that each was away. */
const awaySince = new Map();

/** @param {string[]} taken */
export function freeBotNames(taken) {
  return BOT_NAMES.filter((name) => !taken.some((other) => other.toLowerCase() === name.toLowerCase()));
}

/**
 * @param {Choices} choices
 * @returns {[string, string][]}
 */
export function botLevels({ bots }) {
  return bots
    .filter((kind) => !EXPERIMENTS.includes(kind))
    .map((kind) => [kind, capital(wordFor("page-level", kind))]);
}

/** @param {RoomState} room */
export function noteWhoIsAway({ seats }) {
  for (const { name, owner } of seats) {
    if (owner !== "away") awaySince.delete(name);
    else if (!awaySince.has(name)) awaySince.set(name, performance.now());
  }
}

/**
 * @param {RoomState} room
 * @returns {Person[]}
 */
function peopleOf({ seats, waiting }) {
  const waiter = (/** @type {string} */ name) =>
    /** @type {Person} */ ({ name, owner: "waiting", bot: null });
  return [...seats.filter(({ owner }) => owner !== "gone"), ...waiting.map(waiter)];
}

/**
 * A watcher's way to a seat, or why there is none.
 * @param {RoomState} room
 * @param {Send} send
 */
export function takeASeat(room, send) {
  if (room.locked) return h("p", {}, say("page-watching-locked"));
  if (peopleOf(room).length >= PLACES) return h("p", {}, say("page-watching-full"));
  const join = async () => {
    const name = await askName(lastName());
    if (name) await send(`join ${quoted(name)}`);
  };
  return button({ class: "primary" }, join, say("page-take-seat"));
}

/**
 * @param {Person} person
 * @param {RoomState} room
 * @param {Send} send
 */
async function sendOut({ name, owner }, room, send) {
  if (!(await send(`kick ${quoted(name)}`)) || owner === "bot" || room.locked) return;
  if (await confirmed(phrase("page-ask-lock", { name: named(name) }), say("page-lock"))) await send("lock");
}

/**
 * Asks the host what is to be done with `person`, among the things that the room would allow.
 * @param {Person} person
 * @param {Push} push
 * @param {Send} send
 */
async function manage(person, { room, state }, send) {
  const { name, owner, bot } = person;
  const command =
    (/** @type {string} */ verb, rest = "") =>
    () =>
      send(`${verb} ${quoted(name)} ${rest}`);
  const isLongAway = performance.now() - (awaySince.get(name) ?? Infinity) >= LONG_AWAY;
  /** @type {[isOpen: boolean, words: string, act: () => Promise<unknown>][]} */
  const deeds = [
    [owner === "waiting" && state.turn !== null && room.free_seats > 0, say("page-admit"), command("admit")],
    [owner === "away" && !bot && isLongAway, say("page-let-bot-play"), command("bot", "hard")],
    [owner === "present" && !room.absent_host, say("page-make-host"), command("host")],
    [
      name !== room.absent_host,
      owner === "bot" ? say("page-remove-bot") : say("page-send-out"),
      () => sendOut(person, room, send),
    ],
  ];
  const answers = deeds.filter(([isOpen]) => isOpen).map(([, words, act]) => ({ value: act, face: [words] }));
  const act = await pick(
    answers.length > 0 ? [named(name)] : phrase("page-host-keeps-seat", { name: named(name) }),
    answers,
  );
  await act?.();
}

/**
 * @param {Person} person
 * @param {RoomState} room
 * @param {() => void} tap
 */
function place({ name, owner, bot }, room, tap) {
  const notes = [
    name === room.you && say("page-note-you"),
    name === (room.absent_host ?? room.host) && say("page-note-host"),
    room.absent_host && name === room.host && say("page-note-acting-host"),
    (owner === "away" || owner === "waiting") && say(`page-note-${owner}`),
    bot && say("page-note-bot", { level: wordFor("page-level", bot) }),
  ];
  const content = [named(name), h("small", {}, listed(notes))];
  const isManaged = isHost(room) && name !== room.you;
  return h("li", {}, isManaged ? button({ "data-key": name }, tap, ...content) : h("div", {}, ...content));
}

/**
 * @param {() => Push} latest
 * @param {Choices | null} choices
 * @param {Send} send
 */
export function drawPeople(latest, choices, send) {
  const { room } = latest();
  const people = peopleOf(room);
  redraw("seats", [people, room.you, room.host, room.absent_host], () => [
    ...people.map((person) => place(person, room, () => manage(person, latest(), send))),
    ...Array.from({ length: PLACES - people.length }, () =>
      h("li", { class: "free", "aria-hidden": "true" }),
    ),
  ]);
  const levels = choices && isHost(room) ? botLevels(choices) : [];
  byId("add-bot").hidden = !isHost(room);
  redraw("add-bot", levels, () => {
    const options = levels.map(([value, text]) => h("option", { value }, text));
    const select = h("select", { "aria-label": say("page-bot-kind") }, ...options);
    const add = () => {
      const [name] = freeBotNames(peopleOf(latest().room).map(({ name }) => name));
      send(`bot ${name} ${quoted(select.value)}`);
    };
    return [select, button({}, add, say("page-add-bot"))];
  });
  const isFull = room.free_seats <= room.waiting.length;
  byId("add-bot").lastElementChild?.toggleAttribute("disabled", isFull || levels.length === 0);
}
