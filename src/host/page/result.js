// The end of a round: why it ended, everyone's cards, and the scores.

/** @import { Send } from "./connection.js" */
/** @import { Choices, FinalHand, PlayerState, Push } from "./protocol.js" */
import { cardPicture, sorted } from "./cards.js";
import { button, byId, h, named, redraw } from "./dom.js";
import { isHost, ownSeat } from "./members.js";
import { takeASeat } from "./people.js";
import { settle } from "./taps.js";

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
  const prize = state.phase === "match-over" ? "the match" : `round ${state.round}`;
  if (!winner) return [`No one wins ${prize}`];
  if (isOwnWin(push)) return [cues.partners.length > 0 ? `Your team wins ${prize}!` : `You win ${prize}!`];
  if (winner === room.seats[ownSeat(room)]?.name) return ["You are the last one at the table"];
  return [named(winner), ` wins ${prize}`];
}

/** @param {Push} push */
function cause({ cues }) {
  return {
    "went-out": "",
    "last-in": "Everyone else was out of the round.",
    blocked: "The round could not go on.",
    "others-left": "The match is over because the others left.",
    abandoned: "The match ended when a player was sent out.",
  }[cues.result?.ending ?? "went-out"];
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
  const [target, rounds] = ["target", "rounds"].map((name) => Number(optionOf(choices, name) ?? 0));
  const end = [target && `${target} points`, rounds && `${rounds} rounds`].filter(Boolean).join(" or ");
  return (
    end && `Playing to ${end}${optionOf(choices, "scoring") === "winner" ? "." : "; a low score is best."}`
  );
}

/**
 * @param {PlayerState & { result: FinalHand, hasLeft: boolean }} player
 * @param {Push} push
 */
function row({ name, score, result, hasLeft }, push) {
  const { state, cues } = push;
  const place = (state.places?.indexOf(name) ?? -1) + 1;
  const notes = [
    place > 0 && `Place ${place}`,
    name === cues.result?.winner && !place && !hasLeft && result.cards.length === 0 && "Went out",
    result.knocked_out && "Knocked out",
    hasLeft ? "Left" : !result.in_match && "Out of the match",
    result.points && `${result.points} pts`,
  ];
  const pictures = sorted(result.cards).map((card) => cardPicture(card, { side: state.side, isSmall: true }));
  const note = h("small", {}, notes.filter(Boolean).join(", "));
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
  const headings = ["Player", "Round", "Total"].map((text) => h("th", { scope: "col" }, text));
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
  const names = room.waiting.flatMap((name, index) => [index > 0 && ", ", named(name)]);
  return h("p", { class: "waiting" }, "Waiting to be dealt in: ", ...names);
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
    "Review",
  );
  const waiting = h("p", {}, "Waiting for ", named(room.host), " to deal…");
  if (!room.you) return [takeASeat(room, send)];
  if (!isHost(room) && !room.deal_open) return [waiting, review];
  const attributes = { class: "primary", "data-key": "deal" };
  if (!isFinal) return [button(attributes, () => send("next"), "Next round"), review];
  if (room.cannot_deal) return [button(attributes, openLobby, "Go to the room"), review];
  return [
    button(attributes, () => send("rematch"), "Play again"),
    button({ "data-key": "rules" }, openLobby, "Other rules"),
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
