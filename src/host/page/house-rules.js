// The rule set and the house rules, as the server lists and explains them.

/** @import { Send } from "./connection.js" */
/** @import { Choices, OptionChoice, RoomState } from "./protocol.js" */
import { h, redraw } from "./dom.js";
import { numberField, selectField } from "./fields.js";
import { label } from "./words.js";

/**
 * @param {OptionChoice} option
 * @param {boolean} isOpen
 * @param {Send} send
 */
function optionField({ name, help, value, values, range }, isOpen, send) {
  const meaning = values.find(([word]) => word === value)?.[1] ?? "";
  const choose = (/** @type {string} */ chosen) => send(`set ${name} ${chosen}`);
  const field = { title: label(name), value, isOpen, choose, help: `${help} ${meaning}` };
  return range
    ? numberField(field, range)
    : selectField(
        field,
        values.map(([word]) => [word, label(word)]),
      );
}

/**
 * @param {RoomState} room
 * @param {Choices} choices
 * @param {boolean} isOpen
 * @param {Send} send
 */
export function drawRules({ rules }, { sets, options }, isOpen, send) {
  const { set, ...changes } = rules;
  const changed = Object.entries(changes).map(([name, value]) => `${label(name)}: ${value}`);
  redraw("rule-set", [rules, isOpen], () => {
    const help = sets.find(({ name }) => name === set)?.help;
    const choose = (/** @type {string} */ chosen) => send(`rules ${chosen}`);
    return [
      selectField(
        { title: "Rules", value: String(set), isOpen, choose, help },
        sets.map(({ name }) => [name, label(name)]),
      ),
      changed.length > 0 && h("ul", { class: "chips" }, ...changed.map((text) => h("li", {}, text))),
    ];
  });
  redraw("house-rules", [options, isOpen], () => options.map((option) => optionField(option, isOpen, send)));
}
