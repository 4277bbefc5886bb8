// The players round the table. The reader sits at the bottom, and forward play runs clockwise from there.

/** @import { PlayerState, Push, SeatState } from "./protocol.js" */
import { cardBack, cardPicture, otherSide, sorted } from "./cards.js";
import { button, byId, h, named, redraw } from "./dom.js";
import { ownSeat } from "./members.js";
import { showSheet, spread } from "./sheet.js";
import { say } from "./words.js";

/** @typedef {PlayerState & SeatState & { hasCalled: boolean }} Player */

/** The most cards that a fan shows. */
const FAN = 7;

/**
 * What is most worth knowing of a player comes first, since a small seat has room for little.
 * @param {Player} player
 * @param {Push} push
 */
function tags({ name, cards, out, score, owner, bot, hasCalled }, { state, cues }) {
  const place = (state.places?.indexOf(name) ?? -1) + 1;
  const words = [
    out && (place ? say("page-tag-place", { place }) : say("page-tag-out")),
    bot && owner !== "bot" && say("page-tag-bot-plays"),
    owner === "away" && say("page-tag-away"),
    cues.partners.includes(name) && say("page-tag-partner"),
    score > 0 && say("page-points-short", { count: score }),
    owner === "bot" && say("page-tag-bot"),
  ];
  return [
    state.turn === name && h("span", { class: "unseen" }, say("page-on-turn")),
    state.turn === name && h("span", { class: "tag clock", role: "timer" }),
    state.exposed === name && h("span", { class: "tag exposed" }, say("page-tag-no-call")),
    cards === 1 && hasCalled && h("span", { class: "tag called" }, say("page-tag-called")),
    ...words.map((word) => word && h("span", { class: "tag" }, word)),
  ];
}

/**
 * @param {Player} player
 * @param {Push} push
 */
function held({ cards, backs }, { state }) {
  const back = (/** @type {string} */ card) =>
    cardPicture(card, { side: otherSide(state.side), isSmall: true });
  const pictures = backs ? sorted(backs).map(back) : Array.from({ length: Math.min(cards, FAN) }, cardBack);
  return h(
    "span",
    { class: backs ? "fan backs" : "fan" },
    ...pictures.map((picture) => h("span", {}, picture)),
  );
}

/**
 * All that a small seat may have had to cut short.
 * @param {Player} player
 * @param {Push} push
 */
function showInFull({ name, cards, score, backs }, { state }) {
  const facts = say("page-seat-facts", { cards, points: score });
  const words = backs ? say("page-seat-backs", { facts }) : facts;
  showSheet([named(name)], h("p", {}, words), backs && spread(backs, otherSide(state.side)));
}

/**
 * @param {Player} player
 * @param {Push} push
 */
function seat(player, push) {
  const { name, cards, out } = player;
  const looks = ["seat", push.state.turn === name && "on-turn", out && "out", cards === 1 && "last-card"];
  return button(
    { class: looks.filter(Boolean).join(" "), "data-player": name, "data-key": name },
    () => showInFull(player, push),
    named(name),
    h(
      "b",
      { class: "count" },
      String(cards),
      h("span", { class: "unseen" }, ` ${say("page-after-count", { count: cards })}`),
    ),
    !player.hand && held(player, push),
    h("span", { class: "tags" }, ...tags(player, push)),
  );
}

/**
 * @param {Push} push
 * @param {string[]} callers
 */
export function drawSeats(push, callers) {
  const { state, room } = push;
  const all = state.players.map((player, index) => {
    return { ...player, ...room.seats[index], hasCalled: callers.includes(player.name) };
  });
  const own = Math.max(ownSeat(room), 0);
  const [near, ...others] = [...all.slice(own), ...all.slice(0, own)].filter(({ owner }) => owner !== "gone");
  const aSide = Math.floor(others.length / 3);
  const sides = {
    near: near ? [near] : [],
    left: others.slice(0, aSide),
    far: others.slice(aSide, others.length - aSide),
    right: others.slice(others.length - aSide),
  };
  byId("ring").classList.toggle("crowded", aSide > 1);
  redraw("ring", [all, state.turn, state.exposed, state.side, own], () =>
    Object.entries(sides).map(([side, players]) =>
      h("div", { class: side }, ...players.map((player) => seat(player, push))),
    ),
  );
  const isForward = state.direction === "forward";
  byId("rim").classList.toggle("reversed", !isForward);
  byId("rim").ariaLabel = say(isForward ? "page-clockwise" : "page-anticlockwise");
}
