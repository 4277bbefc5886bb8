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
 * A message of the server without the marks that set commands apart.
 * @param {string} text
 */
export function plain(text) {
  return text.replaceAll("`", "");
}

/**
 * A refusal as a sentence, without the command that it advises.
 * @param {string} message
 */
export function sentence(message) {
  const cause = plain(message.replace(/; [^;]*`[^;]*$/, ""));
  return capital(cause) + (/[.?!]$/.test(cause) ? "" : ".");
}

/**
 * Any text as one argument of a command.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.replace(/[“”„]/g, '"').replace(/["\\]/g, "\\$&")}"`;
}
