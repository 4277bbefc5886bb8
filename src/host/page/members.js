// What a push says of the reader.

/** @import { Push, RoomState } from "./protocol.js" */

/** @param {RoomState} room */
export function isHost({ you, host }) {
  return you !== null && you === host;
}

/**
 * -1 for a watcher, and for someone who waits, though one who left may have had their name.
 * @param {RoomState} room
 */
export function ownSeat({ seats, you }) {
  return seats.findIndex(({ name, owner }) => name === you && owner !== "gone");
}

/** @param {RoomState} room */
export function isPlayedByABot(room) {
  return Boolean(room.seats[ownSeat(room)]?.bot);
}

/** @param {Push} push */
export function isOwnTurn({ room, state }) {
  return state.turn !== null && state.turn === room.seats[ownSeat(room)]?.name && !isPlayedByABot(room);
}

/** @param {Push} push */
export function isBetweenMatches({ state }) {
  return state.phase === "setup" || state.phase === "match-over";
}
