// The players around the table, and the clock of the one on turn.

/** @import { PlayerState, Push, SeatState } from "./protocol.js" */
import { cardBack, cardPicture, otherSide, sorted } from "./cards.js";
import { h, redraw } from "./dom.js";
import { plural } from "./words.js";

/** The most cards that a fan shows. */
const FAN = 7;
/** With this few seconds left, the clock is urgent. */
const URGENT = 10;

/** When the turn runs out, as a time of `performance.now`. */
let deadline = /** @type {number | null} */ (null);

/** @param {number | null} seconds What the latest push gave. */
export function setClock(seconds) {
  deadline = seconds === null ? null : performance.now() + 1000 * seconds;
}

function tick() {
  const clock = document.querySelector(".clock");
  const seconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  if (!clock) return;
  clock.textContent = seconds === null ? "" : `${seconds} s`;
  clock.classList.toggle("urgent", seconds !== null && seconds <= URGENT);
}

setInterval(tick, 500);

/**
 * @param {PlayerState} player
 * @param {SeatState} seat
 * @param {Push} push
 */
function tags({ name, cards, out }, { owner, bot }, { state, cues }) {
  const place = (state.places?.indexOf(name) ?? -1) + 1;
  const words = [
    owner === "away" && "away",
    bot && owner !== "bot" && "a bot plays",
    cues.partners.includes(name) && "partner",
    out && (place ? `place ${place}` : "out"),
  ];
  return [
    cards === 1 && !out && h("span", { class: "tag last" }, state.exposed === name ? "no call!" : "UNO"),
    owner === "bot" && h("span", { class: "tag bot" }, "bot"),
    ...words.map((word) => word && h("span", { class: "tag" }, word)),
    state.turn === name && h("span", { class: "unseen" }, "on turn"),
    state.turn === name && h("span", { class: "tag clock", role: "timer" }),
  ];
}

/**
 * @param {PlayerState} player
 * @param {Push} push
 */
function held({ cards, backs }, { state }) {
  const count = h(
    "b",
    { class: "count" },
    String(cards),
    h("span", { class: "unseen" }, cards === 1 ? " card" : " cards"),
  );
  if (!backs)
    return h("div", { class: "held fan" }, ...Array.from({ length: Math.min(cards, FAN) }, cardBack), count);
  const pictures = sorted(backs).map((card) =>
    cardPicture(card, { side: otherSide(state.side), isSmall: true }),
  );
  return h(
    "div",
    { class: "held backs" },
    count,
    h("span", { class: "unseen" }, "with these backs:"),
    ...pictures,
  );
}

/**
 * @param {PlayerState} player
 * @param {Push} push
 */
function attributes({ name, out }, { state }) {
  return { class: `seat${state.turn === name ? " on-turn" : ""}${out ? " out" : ""}`, "data-player": name };
}

/** @param {Push} push */
export function drawSeats(push) {
  const { state, room } = push;
  const all = state.players.map((player, index) => ({ player, seat: room.seats[index] }));
  const own = all.findIndex(({ seat }) => seat.name === room.you);
  const others = [...all.slice(own + 1), ...all.slice(0, Math.max(own, 0))].filter(
    ({ seat }) => seat.owner !== "gone",
  );
  const facts = [all, state.turn, state.exposed, state.side, room.you];
  redraw("opponents", facts, () =>
    others.map(({ player, seat }) =>
      h(
        "li",
        attributes(player, push),
        h("bdi", {}, player.name),
        held(player, push),
        h(
          "div",
          { class: "tags" },
          ...tags(player, seat, push),
          player.score > 0 && h("span", { class: "tag" }, `${player.score} pts`),
        ),
      ),
    ),
  );
  redraw("own-seat", facts, () => {
    if (own < 0) return [];
    const { player, seat } = all[own];
    const counts = [plural(player.cards, "card"), player.score > 0 && `${player.score} pts`];
    return [
      h(
        "div",
        attributes(player, push),
        h("bdi", {}, player.name),
        ...counts.map((text) => text && h("span", { class: "tag" }, text)),
        ...tags(player, seat, push),
      ),
    ];
  });
  document.querySelector("#opponents .on-turn")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  tick();
}
