// What is shown over every screen of a room: its title, and whose turn it is.

/** @import { Push } from "./protocol.js" */
import { byId, setText } from "./dom.js";
import { isOwnTurn, isPlayedByABot, ownSeat } from "./members.js";
import { say } from "./words.js";

/** @param {Push} push */
function whoseTurn(push) {
  if (!push.state.turn) return "";
  if (isPlayedByABot(push.room)) return say("page-bot-plays-for-you");
  return isOwnTurn(push) ? say("page-your-turn") : say("page-their-turn", { name: push.state.turn });
}

/** @param {Push} push */
export function drawBar(push) {
  const { room, state } = push;
  const title = [
    room.code,
    state.round && say("page-round", { round: state.round }),
    !room.you && say("page-watching"),
  ];
  const isAsked = room.rematch.length > 0 && ownSeat(room) >= 0 && !room.rematch.includes(room.you ?? "");
  setText("title", title.filter(Boolean).join(" · "));
  document.querySelectorAll(".whose-turn").forEach((place) => (place.textContent = whoseTurn(push)));
  document.body.classList.toggle("on-turn", isOwnTurn(push));
  document.title = isOwnTurn(push) ? `${say("page-your-turn")} · uno` : `${room.code} · uno`;
  byId("show-lobby").classList.toggle("absent", state.phase === "setup");
  byId("show-lobby").classList.toggle("unread", isAsked);
}
