// The rule set and the house rules, as the server lists and labels them.

/** @import { Send } from "./connection.js" */
/** @import { Field } from "./fields.js" */
/** @import { Choices, OptionChoice, Push, RoomState } from "./protocol.js" */
import { byId, setText } from "./dom.js";
import { drawFields } from "./fields.js";
import { toast } from "./notices.js";
import { say } from "./words.js";

const TARGETS = [0, 100, 250, 500, 1000];

/**
 * @param {OptionChoice} option
 * @param {Send} send
 * @returns {Field}
 */
function optionField({ name, title, value, values, labels, range }, send) {
  const choose = (/** @type {string} */ chosen) => send(`set ${name} ${chosen}`);
  if (range) return { title, value, choose, range };
  return { title, value, choose, choices: values.map(([word], index) => [word, labels[index]]) };
}

/**
 * @param {Choices} choices
 * @returns {[string, string][]}
 */
export function ruleSets({ sets }) {
  return sets.map(({ name, title }) => [name, title]);
}

/**
 * @param {RoomState} room
 * @param {Choices} choices
 * @param {boolean} isOpen
 * @param {Send} send
 */
export function drawRules({ rules }, choices, isOpen, send) {
  const { sets, options } = choices;
  const others = options.filter(({ family }) => !family);
  const fields = (/** @type {OptionChoice[]} */ some) => some.map((option) => optionField(option, send));
  /** @type {Field} */
  const set = {
    title: say("page-rules"),
    value: String(rules.set),
    choose: (name) => send(`rules ${name}`),
    choices: ruleSets(choices),
    note: sets.find(({ name }) => name === rules.set)?.about,
  };
  /** @type {Field} */
  const length = {
    title: say("page-match"),
    value: options.find(({ name }) => name === "target")?.value ?? "",
    choose: (points) => send(`set target ${points}`),
    choices: TARGETS.map((points) => [
      String(points),
      points ? say("page-match-points", { count: points }) : say("page-match-one-round"),
    ]),
  };
  setText("card-help", choices.cards);
  drawFields("rule-set", [set, length], isOpen);
  drawFields("family-rules", fields(options.filter(({ family }) => family)), isOpen);
  drawFields("other-rules", fields(others), isOpen);
  const editor = /** @type {HTMLDetailsElement} */ (byId("own-cards"));
  editor.hidden = !isOpen || choices.kinds.length === 0;
  editor.ontoggle = async () => (await import("./box-editor.js")).drawBoxEditor(choices, send);
  if (editor.open && !editor.hidden) editor.dispatchEvent(new Event("toggle"));
  // Every room has `drawn ask`, and the length of the match is shown above.
  const changed = others.filter(({ name, value }) => name in rules && name !== "target" && value !== "ask");
  const count = changed.length;
  setText("more-title", count > 0 ? say("page-more-rules-changed", { count }) : say("page-more-rules"));
}

/**
 * Says which house rules a new rule set has replaced, if any.
 * @param {Push} push
 * @param {Choices | null} choices
 */
export function tellOfDroppedRules({ events }, choices) {
  const [event] = events;
  const dropped = event?.type === "rules-chosen" ? event.dropped : [];
  const titles = choices?.options
    .filter(({ name }) => dropped.includes(name))
    .map(({ title }) => say("page-quoted", { text: title }));
  if (events.some(({ type }) => type === "box-dropped")) toast(say("page-box-dropped"));
  else if (titles?.length) {
    const all = titles.reduce((most, last) => say("list-and", { most, last }));
    toast(say("page-rules-dropped", { titles: all }));
  }
}
