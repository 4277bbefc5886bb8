// Wording: the messages of `languages/*/page.ftl` for people, and quoting for the server.

/** @typedef {string | { name: string, variants?: Record<string, Part[]>, otherwise: string }} Part */
/** @typedef {Record<string, string | number | Node>} Values */
/** @typedef {{ tag: string, languages: [tag: string, name: string][], messages: Record<string, Part[]> }} Words */

/** @type {Words["messages"]} */
let messages = {};
let plurals = new Intl.PluralRules("en");

/**
 * Nothing can be said before this, and so no module says anything as it loads.
 * @param {Words} words
 */
export function learn(words) {
  messages = words.messages;
  plurals = new Intl.PluralRules(words.tag);
}

/**
 * @param {Part[]} parts
 * @param {Values} values
 * @returns {(string | Node)[]}
 */
function format(parts, values) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return part;
    const { name, variants, otherwise } = part;
    const value = values[name];
    if (!variants) return value instanceof Node ? value : String(value);
    const plural = typeof value === "number" ? variants[plurals.select(value)] : undefined;
    return format(variants[String(value)] ?? plural ?? variants[otherwise], values);
  });
}

/**
 * A message among whose values are elements, such as a name.
 * @param {string} id
 * @param {Values} values
 */
export function phrase(id, values) {
  return format(messages[id], values);
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  return phrase(id, values).join("");
}

/**
 * The reader's word for a name of the protocol, or else that name, as for a card of the players' own.
 * @param {"page-kind" | "page-level" | "page-set" | "color-title"} group
 * @param {string} name
 */
export function wordFor(group, name) {
  return `${group}-${name}` in messages ? say(`${group}-${name}`) : name;
}

/**
 * Those of `items` that there are, with commas between them.
 * @param {unknown[]} items
 */
export function listed(items) {
  return items.filter(Boolean).join(say("list-separator"));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Any text as one argument of a command.
 * @param {string} text
 */
export function quoted(text) {
  return `"${text.replace(/[“”„]/g, '"').replace(/["\\]/g, "\\$&")}"`;
}
