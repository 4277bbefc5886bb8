// The end of a round: everyone's cards and the scores.

/** @import { Send } from "./connection.js" */
/** @import { Choices, FinalHand, PlayerState, Push } from "./protocol.js" */
import { cardPicture, sorted } from "./cards.js";
import { button, h, redraw } from "./dom.js";
import { isHost } from "./lobby.js";
import { openReview } from "./review.js";
import { once } from "./taps.js";

/** @param {Push} push */
function headline({ state, cues, room }) {
  const isFinal = state.phase === "match-over";
  const winner = isFinal ? state.champion : cues.result?.winner;
  const prize = isFinal ? "the match" : `round ${state.round}`;
  if (!winner) return [`No one wins ${prize}`];
  if (cues.partners.includes(winner)) return [`Your team wins ${prize}!`];
  return winner === room.you ? [`You win ${prize}!`] : [h("bdi", {}, winner), ` wins ${prize}`];
}

/** @param {Choices | null} choices */
function goal(choices) {
  const value = (/** @type {string} */ name) =>
    choices?.options.find((option) => option.name === name)?.value ?? "0";
  const limits = [
    value("target") !== "0" && `${value("target")} points`,
    value("rounds") !== "0" && `${value("rounds")} rounds`,
  ];
  const end = limits.filter(Boolean).join(" or ");
  return end && `Playing to ${end}${value("scoring") === "winner" ? "." : "; a low score is best."}`;
}

/**
 * @param {PlayerState} player
 * @param {FinalHand} hand
 * @param {Push} push
 */
function row({ name, score }, hand, { state, cues }) {
  const place = (state.places?.indexOf(name) ?? -1) + 1;
  const notes = [
    place > 0 && `Place ${place}`,
    hand.knocked_out && "Knocked out",
    !hand.in_match && "Out of the match",
  ];
  const pictures = sorted(hand.cards).map((card) => cardPicture(card, { side: state.side, isSmall: true }));
  const note = notes.filter(Boolean).join(", ") || (name === cues.result?.winner && "Went out");
  return h(
    "tr",
    { class: name === (state.champion ?? cues.result?.winner) && "winner" },
    h("th", { scope: "row" }, h("bdi", {}, name)),
    h("td", {}, h("div", { class: "held" }, ...pictures, note && h("small", {}, note))),
    h("td", {}, hand.points === null ? "" : String(hand.points)),
    h("td", {}, h("b", {}, String(score))),
  );
}

/**
 * @param {Push} push
 * @param {Choices | null} choices
 * @param {{ send: Send, openLobby: () => void }} controls
 */
export function drawResult(push, choices, { send, openLobby }) {
  const { state, cues, room } = push;
  const isFinal = state.phase === "match-over";
  const hands = cues.result?.hands ?? [];
  redraw("scores", [state, hands, goal(choices)], () => {
    const headings = ["Player", "Cards left", "Worth", "Score"].map((text) =>
      h("th", { scope: "col" }, text),
    );
    const rows = hands.map((hand, index) => row(state.players[index], hand, push));
    const table = h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
    return [
      h(
        "div",
        { class: "box" },
        h("h2", {}, ...headline(push)),
        !isFinal && h("p", {}, goal(choices)),
        table,
      ),
    ];
  });
  redraw("result-foot", [isFinal, room.you, room.host], () => {
    const next = once(() => send(isFinal ? "rematch" : "next"));
    const review =
      room.you &&
      button(
        { class: "quiet" },
        once(() => openReview(send)),
        "Review",
      );
    if (!isHost(room)) {
      // The server lets any player deal once the host has kept them waiting.
      const nudge = !isFinal && room.you && button({ class: "quiet" }, next, "Deal");
      return [h("p", {}, "Waiting for ", h("bdi", {}, room.host), " to deal…"), nudge, review];
    }
    return [
      button({ class: "primary" }, next, isFinal ? "Play again" : "Next round"),
      isFinal && button({}, openLobby, "Other rules"),
      review,
    ];
  });
}
