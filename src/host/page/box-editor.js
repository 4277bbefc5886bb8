// The host's editor for the box: cards of their own, and the copies and points of any kind.

/** @import { Send } from "./connection.js" */
/** @import { Field } from "./fields.js" */
/** @import { Choices, KindFacts } from "./protocol.js" */
import { colorName, kindName } from "./cards.js";
import { button, byId, h, input, redraw } from "./dom.js";
import { drawFields } from "./fields.js";
import { toast } from "./notices.js";
import { capital, say } from "./words.js";

const STEPS = ["page-box-effect-1", "page-box-effect-2", "page-box-effect-3", "page-box-effect-4"];

/** The kind whose copies and points are shown. */
let chosen = "wild";

/**
 * @param {string} title
 * @param {number} step
 * @param {Choices["effects"]} effects
 */
function effectRow(title, step, effects) {
  const options = effects.map(([value, words]) => h("option", { value }, words));
  const none = step > 0 && h("option", { value: "" }, say("page-box-and-then"));
  const select = h("select", { "aria-label": title }, none, ...options);
  const count = h("input", {
    type: "number",
    "aria-label": say("page-box-effect-number", { effect: title }),
    value: 2,
    inputmode: "numeric",
  });
  const showCount = () => count.classList.toggle("absent", !select.value.includes("N"));
  select.addEventListener("change", showCount);
  showCount();
  return h("div", { class: "row effect" }, select, count);
}

/** @param {Send} send */
async function define(send) {
  const word = input("#card-name").value.trim().replaceAll(/\s+/g, "-");
  if (!/^[^#=]+$/.test(word)) return toast(say("page-box-need-name"));
  const effects = [...byId("box-editor").querySelectorAll(".effect")].map((row) => {
    const [select, count] = /** @type {HTMLInputElement[]} */ ([...row.children]);
    return select.value.replace("N", String(Math.abs(Math.trunc(Number(count.value)))));
  });
  const kind = `${input("#card-colors").value}${word}`.toLowerCase();
  const before = chosen;
  chosen = kind;
  if (await send(`define ${kind} = ${effects.filter(Boolean).join(" then ")}`))
    toast(say("page-box-added", { card: word }));
  else chosen = before;
}

/**
 * @param {Choices} choices
 * @param {Send} send
 */
function form({ effects }, send) {
  const colors = [
    h("option", { value: "wild " }, colorName("wild")),
    h("option", { value: "" }, say("page-box-each-color")),
  ];
  const name = h("input", {
    id: "card-name",
    "aria-label": say("page-box-name"),
    placeholder: say("page-box-name-hint"),
  });
  return [
    h(
      "div",
      { class: "row" },
      name,
      h("select", { id: "card-colors", "aria-label": say("page-box-colors") }, ...colors),
    ),
    ...STEPS.map((id, step) => effectRow(say(id), step, effects)),
    button({}, () => define(send), say("page-box-put")),
    h("small", {}, say("page-box-how-to-change")),
    h("div", { id: "kind-fields" }),
  ];
}

/**
 * @param {Choices} choices
 * @param {Send} send
 */
export function drawBoxEditor(choices, send) {
  const { kinds } = choices;
  const { kind, copies, points, effects } = kinds.find((facts) => facts.kind === chosen) ?? kinds[0];
  /** @type {(title: string, value: number, verb: string, most: number) => Field} */
  const number = (title, value, verb, most) => {
    return { title, value: String(value), range: [0, most], choose: (n) => send(`${verb} ${kind} = ${n}`) };
  };
  /** @type {Field} */
  const which = {
    title: say("page-box-card"),
    value: kind,
    choices: kinds.map((/** @type {KindFacts} */ facts) => [facts.kind, capital(kindName(facts.kind))]),
    note:
      effects.length > 0
        ? capital(effects.reduce((first, next) => say("page-box-then", { first, next })))
        : say("page-box-no-effect"),
    choose: async (other) => {
      chosen = other;
      drawBoxEditor(choices, send);
      return true;
    },
  };
  const each = kind.split(" ")[0] === "wild" ? say("page-box-copies") : say("page-box-copies-each");
  redraw("box-editor", choices.effects, () => form(choices, send));
  drawFields(
    "kind-fields",
    [which, number(each, copies, "copies", 255), number(say("page-box-points"), points, "points", 1000)],
    true,
  );
}
