// What a push that has just come calls for besides its picture: a sound, or a word to the reader.

/** @import { Push } from "./protocol.js" */
import { isHost, isOwnTurn, ownSeat } from "./members.js";
import { toast } from "./notices.js";
import { cue } from "./sound.js";

/** @param {Push} push */
export function alertTo({ events, room, state }) {
  for (const event of events) {
    if (event.type === "played") cue("card");
    if (event.type === "uno") cue("uno");
    if (event.type === "clock-warning" && event.player === room.you) cue("hurry");
    if (event.type === "host-changed" && isHost(room)) toast("You are the host now.");
    if (event.type === "queued" && isHost(room) && state.turn && room.free_seats > 0) {
      toast(`${event.player} is in the next deal. Under Room you can deal them in now.`);
    }
    if (event.type === "rematch-asked" && ownSeat(room) >= 0 && !room.rematch.includes(room.you ?? "")) {
      toast(`${event.player} wants to start over. You can agree under Room.`);
    }
  }
}

/**
 * @param {Push} push
 * @param {Push | null} before The push that was drawn last.
 */
export function alertToTurn(push, before) {
  if (isOwnTurn(push) && !(before && isOwnTurn(before))) cue("turn");
}
