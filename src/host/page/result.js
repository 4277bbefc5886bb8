// The end of a round: why it ended, everyone's cards, and the scores.

/** @import { Send } from "./connection.js" */
/** @import { Choices, FinalHand, PlayerState, Push } from "./protocol.js" */
import { cardPicture, sorted } from "./cards.js";
import { button, byId, h, named, redraw } from "./dom.js";
import { isHost, ownSeat } from "./members.js";
import { takeASeat } from "./people.js";
import { settle } from "./taps.js";
import { listed, phrase, say } from "./words.js";

/**
 * Who has won what there was to win: the match if it is over, and otherwise the round.
 * @param {Push} push
 */
function winnerOf({ state, cues }) {
  return state.phase === "match-over" ? state.champion : (cues.result?.winner ?? null);
}

/**
 * Whether the reader or their team has won, and by play.
 * @param {Push} push
 */
export function isOwnWin(push) {
  const { room, cues } = push;
  const side = [room.seats[ownSeat(room)]?.name, ...cues.partners];
  return side.includes(winnerOf(push) ?? "") && cues.result?.ending !== "others-left";
}

/** @param {Push} push */
function headline(push) {
  const { state, cues, room } = push;
  const winner = winnerOf(push);
  const prize = state.phase === "match-over" ? "match" : "round";
  const values = { name: named(winner), round: state.round ?? 0 };
  const own = cues.partners.length > 0 ? `page-team-wins-${prize}` : `page-you-win-${prize}`;
  if (!winner) return phrase(`page-no-one-wins-${prize}`, values);
  if (isOwnWin(push)) return phrase(own, values);
  if (winner === room.seats[ownSeat(room)]?.name) return [say("page-last-at-table")];
  return phrase(`page-wins-${prize}`, values);
}

/** @param {Push} push */
function cause({ cues }) {
  const ending = cues.result?.ending ?? "went-out";
  return ending === "went-out" ? "" : say(`page-ending-${ending}`);
}

/**
 * @param {Choices | null} choices
 * @param {string} name
 */
function optionOf(choices, name) {
  return choices?.options.find((option) => option.name === name)?.value;
}

/** @param {Choices | null} choices */
function goal(choices) {
  const [points, rounds] = ["target", "rounds"].map((name) => Number(optionOf(choices, name) ?? 0));
  const values = { points, rounds, best: optionOf(choices, "scoring") === "winner" ? "high" : "low" };
  if (points) return say(rounds ? "page-goal-both" : "page-goal-points", values);
  return rounds ? say("page-goal-rounds", values) : "";
}

/**
 * @param {PlayerState & { result: FinalHand, hasLeft: boolean }} player
 * @param {Push} push
 */
function row({ name, score, result, hasLeft }, push) {
  const { state, cues } = push;
  const place = (state.places?.indexOf(name) ?? -1) + 1;
  const notes = [
    place > 0 && say("page-place", { place }),
    name === cues.result?.winner && !place && !hasLeft && result.cards.length === 0 && say("page-went-out"),
    result.knocked_out && say("page-knocked-out"),
    hasLeft ? say("page-left") : !result.in_match && say("page-out-of-match"),
    result.points && say("page-points-short", { count: result.points }),
  ];
  const pictures = sorted(result.cards).map((card) => cardPicture(card, { side: state.side, isSmall: true }));
  const note = h("small", {}, listed(notes));
  return h(
    "tr",
    { class: name === winnerOf(push) && "winner" },
    h("th", { scope: "row" }, named(name), h("div", { class: "held" }, ...pictures, note)),
    h("td", { class: "gain" }, result.gain > 0 && `+${result.gain}`),
    h("td", {}, h("b", {}, String(score))),
  );
}

/**
 * The best first. Those who left are shown only if they have a score, or the match ended for it.
 * @param {Push} push
 * @param {Choices | null} choices
 */
function scores(push, choices) {
  const { state, cues, room } = push;
  const players = (cues.result?.hands ?? []).map((result, index) => {
    return { ...state.players[index], result, hasLeft: room.seats[index].owner === "gone" };
  });
  const isForALeaver = cues.result?.ending === "others-left" || cues.result?.ending === "abandoned";
  const sign = (optionOf(choices, "scoring") ?? "winner") === "winner" ? -1 : 1;
  const shown = players.filter(({ hasLeft, score }) => !hasLeft || score > 0 || isForALeaver);
  shown.sort((one, other) => +one.hasLeft - +other.hasLeft || sign * (one.score - other.score));
  const headings = ["player", "round", "total"].map((name) =>
    h("th", { scope: "col" }, say(`page-column-${name}`)),
  );
  const rows = shown.map((player) => row(player, push));
  return h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
}

/** @param {Push["room"]} room */
function isAlone({ seats, waiting }) {
  return (
    waiting.length === 0 && seats.filter(({ owner }) => owner !== "bot" && owner !== "gone").length === 1
  );
}

/** @param {Push} push */
function whoWaits({ room, prompt }) {
  if (prompt || room.waiting.length === 0) return prompt && h("p", { class: "waiting" }, prompt);
  const names = room.waiting.flatMap((name, index) => [index > 0 && say("list-separator"), named(name)]);
  return h(
    "p",
    { class: "waiting" },
    ...phrase("page-waiting-for-seats", { names: h("span", {}, ...names) }),
  );
}

/**
 * @param {Push} push
 * @param {{ send: Send, openLobby: () => void }} controls
 */
function foot({ state, room, cues }, { send, openLobby }) {
  const isFinal = state.phase === "match-over";
  const own = cues.result?.hands[ownSeat(room)];
  const wasDealtIn = own && (own.in_match || own.cards.length > 0);
  const review = button(
    { class: "quiet", "data-key": "review", disabled: !wasDealtIn },
    async () => (await import("./review.js")).openReview(send, isAlone(room)),
    say("page-review"),
  );
  const waiting = h("p", {}, ...phrase("page-waiting-to-deal", { name: named(room.host) }));
  if (!room.you) return [takeASeat(room, send)];
  if (!isHost(room) && !room.deal_open) return [waiting, review];
  const attributes = { class: "primary", "data-key": "deal" };
  if (!isFinal) return [button(attributes, () => send("next"), say("page-next-round")), review];
  if (room.cannot_deal) return [button(attributes, openLobby, say("page-go-to-room")), review];
  return [
    button(attributes, () => send("rematch"), say("page-play-again")),
    button({ "data-key": "rules" }, openLobby, say("page-other-rules")),
    review,
  ];
}

/**
 * @param {Push} push
 * @param {Choices | null} choices
 * @param {{ send: Send, openLobby: () => void }} controls
 */
export function drawResult(push, choices, controls) {
  const { state, cues, room } = push;
  const next = state.phase === "match-over" ? isHost(room) && room.cannot_deal : goal(choices);
  const words = [cause(push), next].filter(Boolean).join(" ");
  redraw("headline", [winnerOf(push), state.phase, state.round, room.you, cues.result?.ending], () =>
    headline(push),
  );
  redraw("outcome", [state, cues, room, words], () => [
    h("p", {}, words),
    whoWaits(push),
    scores(push, choices),
  ]);
  const facts = [
    state.phase,
    room.you,
    room.host,
    room.deal_open,
    room.cannot_deal,
    room.locked,
    isAlone(room),
  ];
  if (redraw("result-foot", facts, () => foot(push, controls))) settle(byId("result-foot"));
}
