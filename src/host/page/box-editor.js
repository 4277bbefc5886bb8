// The host's editor for the box: cards of their own, and the copies and points of any kind.

/** @import { Send } from "./connection.js" */
/** @import { Field } from "./fields.js" */
/** @import { Choices, KindFacts } from "./protocol.js" */
import { button, byId, h, input, redraw } from "./dom.js";
import { drawFields } from "./fields.js";
import { toast } from "./notices.js";
import { capital } from "./words.js";

const STEPS = ["What it does", "Second effect", "Third effect", "Fourth effect"];

/** The kind whose copies and points are shown. */
let chosen = "wild";

/**
 * @param {string} title
 * @param {number} step
 * @param {Choices["effects"]} effects
 */
function effectRow(title, step, effects) {
  const options = effects.map(([value, words]) => h("option", { value }, words));
  const none = step > 0 && h("option", { value: "" }, "And then…");
  const select = h("select", { "aria-label": title }, none, ...options);
  const count = h("input", { type: "number", "aria-label": `${title}: N`, value: 2, inputmode: "numeric" });
  const showCount = () => count.classList.toggle("absent", !select.value.includes("N"));
  select.addEventListener("change", showCount);
  showCount();
  return h("div", { class: "row effect" }, select, count);
}

/** @param {Send} send */
async function define(send) {
  const word = input("#card-name").value.trim().replaceAll(/\s+/g, "-");
  if (!/^[^#=]+$/.test(word)) return toast("Give the card a name of letters.");
  const effects = [...byId("box-editor").querySelectorAll(".effect")].map((row) => {
    const [select, count] = /** @type {HTMLInputElement[]} */ ([...row.children]);
    return select.value.replace("N", String(Math.abs(Math.trunc(Number(count.value)))));
  });
  const kind = `${input("#card-colors").value}${word}`.toLowerCase();
  const before = chosen;
  chosen = kind;
  if (await send(`define ${kind} = ${effects.filter(Boolean).join(" then ")}`))
    toast(`“${word}” is in the box.`);
  else chosen = before;
}

/**
 * @param {Choices} choices
 * @param {Send} send
 */
function form({ effects }, send) {
  const colors = [h("option", { value: "wild " }, "Wild"), h("option", { value: "" }, "In each colour")];
  const name = h("input", { id: "card-name", "aria-label": "Name of the card", placeholder: "Its name" });
  return [
    h(
      "div",
      { class: "row" },
      name,
      h("select", { id: "card-colors", "aria-label": "Its colours" }, ...colors),
    ),
    ...STEPS.map((title, step) => effectRow(title, step, effects)),
    button({}, () => define(send), "Put it in the box"),
    h("small", {}, "To change what a card of yours does, put it in again under the same name."),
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
    title: "Card",
    value: kind,
    choices: kinds.map((/** @type {KindFacts} */ facts) => [facts.kind, capital(facts.kind)]),
    note: capital(effects.join(", then ") || "no effect"),
    choose: async (other) => {
      chosen = other;
      drawBoxEditor(choices, send);
      return true;
    },
  };
  const each = kind.split(" ")[0] === "wild" ? "Copies" : "Copies in each colour";
  redraw("box-editor", choices.effects, () => form(choices, send));
  drawFields(
    "kind-fields",
    [which, number(each, copies, "copies", 255), number("Points", points, "points", 1000)],
    true,
  );
}
