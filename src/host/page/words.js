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

/**
 * A command of a hint or a review as words: "play wild +4 red" is "play wild +4, naming red".
 * @param {string} command
 */
export function inWords(command) {
  return command
    .replace(/^challenge uno$/, "catch")
    .replace(/^challenge four$/, "challenge")
    .replace(/^color /, "name ")
    .replace(/^(play wild.*?) (red|yellow|blue|green|pink|teal|orange|purple)\b/, "$1, naming $2")
    .replace(/(\d|naming \w+) swap /, "$1, swapping with ")
    .replace(/ and$/, " and another")
    .replace(/ uno$/, ", calling UNO");
}
