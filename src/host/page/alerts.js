// What a push that has just come calls for besides its picture: a sound, or a word to the reader.

/** @import { Push } from "./protocol.js" */
import { isHost, isOwnTurn, ownSeat } from "./members.js";
import { toast } from "./notices.js";
import { cue } from "./sound.js";
import { say } from "./words.js";

/** @param {Push} push */
export function alertTo({ events, room, state }) {
  for (const event of events) {
    if (event.type === "played") cue("card");
    if (event.type === "uno") cue("uno");
    if (event.type === "clock-warning" && event.player === room.you) cue("hurry");
    if (event.type === "host-changed" && isHost(room)) toast(say("page-now-host"));
    if (event.type === "queued" && isHost(room) && state.turn && room.free_seats > 0) {
      toast(say("page-queued", { name: event.player }));
    }
    if (event.type === "rematch-asked" && ownSeat(room) >= 0 && !room.rematch.includes(room.you ?? "")) {
      toast(say("page-rematch-asked", { name: event.player }));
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
