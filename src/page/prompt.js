// What the player is asked to do, in words.

/** @import { Push } from "./protocol.js" */
import { plural } from "./words.js";

/** @param {Push} push */
function penalty({ state, cues }) {
  const draw = cues.until_color
    ? `Draw until you get ${state.color}`
    : `Draw ${plural(state.pending, "card")}`;
  const stack = cues.plays.length > 0 ? ", or pass them on with a raised card" : "";
  if (!cues.challenge) return `${draw}${stack}.`;
  const { color, cost } = cues.challenge;
  const risk = `${cost}${cues.until_color ? " more" : ""}`;
  return `${draw}${stack}. Or challenge: if ${state.suspect} had any ${color}, they draw; if not, you draw ${risk}.`;
}

/** @param {Push} push */
export function promptFor(push) {
  const { state, cues, room } = push;
  const canPlay = cues.plays.length > 0;
  if (state.turn === null) return "";
  if (state.turn !== room.you) {
    if (state.exposed === room.you && room.you !== null) return "Quick, tap UNO!";
    return canPlay ? "You can jump in!" : `${state.turn}'s turn`;
  }
  switch (state.phase) {
    case "color":
      return cues.until_color ? "Choose a colour. You draw until you get it." : "Choose the colour.";
    case "drawn":
      if (!canPlay) return "The new card doesn't fit.";
      return cues.moves.includes("pass")
        ? "The new card fits! Play it, or pass."
        : "The new card fits. Play it!";
    case "more":
      return "Now tap the next card.";
    case "penalty":
      return penalty(push);
    default:
      if (!canPlay) return "Your turn. No card fits, so draw.";
      return cues.moves.includes("draw")
        ? "Your turn! Tap a raised card, or draw."
        : "Your turn! Tap a raised card.";
  }
}
