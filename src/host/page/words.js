// Small pieces of wording, for people and for the server.

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A name of the language as a label: "no-mercy" is "No mercy".
 * @param {string} name
 */
export function label(name) {
  return capital(name.replaceAll("-", " "));
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Any text as one argument of a command.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.replace(/[“”„]/g, '"').replace(/["\\]/g, "\\$&")}"`;
}
