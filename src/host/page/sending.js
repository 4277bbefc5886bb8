// Sending a command, and telling the player if it does not go through.

/** @import { Connection, Send } from "./connection.js" */
import { showConnection, toast } from "./notices.js";
import { say } from "./words.js";

// All in milliseconds.
const UNEASY = 2000;
/** After this long the wire is taken for dead, and another is tried. */
const PATIENCE = 6000;
/** A hint or a review may have to queue. */
export const LONG_PATIENCE = 120_000;

/**
 * @param {Connection} connection
 * @param {() => number | undefined} shown Gives the number of the push on the screen.
 * @returns {Send}
 */
export function sender(connection, shown) {
  return async (command, { isRace = false, isSlow = false } = {}) => {
    const warn = () => showConnection(say("page-not-through"));
    const timer = isSlow ? undefined : setTimeout(warn, UNEASY);
    const seq = isRace ? undefined : shown();
    const reply = await connection.ask(command, { seq, patience: isSlow ? LONG_PATIENCE : PATIENCE });
    clearTimeout(timer);
    if (reply) showConnection("");
    else toast(say("page-offline-sent"));
    if (reply?.error) toast(reply.error.code === "stale" ? say("page-stale") : (reply.text ?? ""));
    return reply?.ok ? reply : null;
  };
}
