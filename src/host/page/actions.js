// The buttons above the hand. Each has a place of its own, so that a late tap on one never lands on another.

/** @import { Push } from "./protocol.js" */
import { colorAnswer } from "./choose-play.js";
import { button, byId, redraw, setText } from "./dom.js";
import { isOwnTurn } from "./members.js";
import { settle } from "./taps.js";
import { say } from "./words.js";

/**
 * @param {string} id
 * @param {boolean} isOffered
 */
function offer(id, isOffered) {
  byId(id).classList.toggle("absent", !isOffered);
}

/**
 * @param {Push} push
 * @param {boolean} isCalling Whether UNO is to be called with the next play.
 * @param {(command: string) => void} move
 */
export function drawActions(push, isCalling, move) {
  const { state, cues, room } = push;
  const colors = state.legal.filter((command) => command.startsWith("color "));
  offer("call", cues.call_due || cues.moves.includes("uno"));
  byId("call").ariaPressed = String(isCalling);
  offer("catch", cues.moves.includes("catch"));
  offer("hint", isOwnTurn(push));
  byId("hint").hidden = !room.hints;

  const isRebuilt = redraw("moves", colors, () =>
    colors.length > 0 ? colors.map((command) => colorButton(command, move)) : usualButtons(move),
  );
  if (isRebuilt) settle(byId("moves"));
  if (colors.length > 0) return;

  const count = isOwnTurn(push) ? state.pending : 0;
  setText("draw", count > 0 ? say("page-draw-count", { count }) : say("page-draw"));
  offer("pass", cues.challenge === null);
  offer("challenge", cues.challenge !== null);
  for (const open of /** @type {const} */ (["draw", "pass"])) {
    byId(open).toggleAttribute("disabled", !cues.moves.includes(open));
    byId(open).classList.toggle("primary", cues.moves.includes(open) && cues.plays.length === 0);
  }
}

/** @param {(command: string) => void} move */
function usualButtons(move) {
  return [
    button({ id: "draw" }, () => move("draw")),
    button({ id: "pass" }, () => move("pass"), say("page-pass")),
    button({ id: "challenge" }, () => move("challenge four"), say("page-challenge")),
  ];
}

/**
 * @param {string} command
 * @param {(command: string) => void} move
 */
function colorButton(command, move) {
  const { face, look } = colorAnswer(command.replace("color ", ""));
  return button({ class: look }, () => move(command), ...face);
}
