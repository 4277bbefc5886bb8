// The game against bots: its rules and its strength are remembered, so that one tap starts it.

/** @import { Connection } from "./connection.js" */
/** @import { Choices } from "./protocol.js" */
import { button, byId, h } from "./dom.js";
import { drawFields } from "./fields.js";
import { ruleSets } from "./house-rules.js";
import { keepPractice, lastPractice } from "./memory.js";
import { toast } from "./notices.js";
import { botLevels, freeBotNames } from "./people.js";
import { showSheet } from "./sheet.js";
import { askOutside } from "./wire.js";
import { say, wordFor } from "./words.js";

const OPPONENTS = 3;

export const practice = lastPractice();

export function drawPractice() {
  const set = wordFor("page-set", practice.set);
  const summary = say("page-practice", { set, level: wordFor("page-level", practice.level) });
  byId("practice").replaceChildren(button({ class: "quiet" }, choose, summary));
}

async function choose() {
  const reply = await askOutside("options");
  if (!reply?.ok) return toast(say("page-unreachable"));
  const choices = /** @type {Choices} */ (reply.data);
  const setter = (/** @type {"set" | "level"} */ part) => async (/** @type {string} */ value) => {
    practice[part] = value;
    keepPractice(practice);
    drawPractice();
    draw();
    return true;
  };
  const draw = () => {
    const note = choices.sets.find(({ name }) => name === practice.set)?.about;
    const set = {
      title: say("page-rules"),
      value: practice.set,
      choose: setter("set"),
      choices: ruleSets(choices),
      note,
    };
    const level = {
      title: say("page-practice-bots"),
      value: practice.level,
      choose: setter("level"),
      choices: botLevels(choices),
    };
    drawFields("practice-fields", [set, level], true);
  };
  showSheet([say("page-practice-title")], h("div", { id: "practice-fields" }));
  draw();
}

/**
 * Fills a room that `name` has just opened, and deals.
 * @param {Connection} connection
 * @param {string} name
 */
export async function dealPractice(connection, name) {
  const bots = freeBotNames([name]).slice(0, OPPONENTS);
  const commands = ["hints on", ...bots.map((bot) => `bot ${bot} ${practice.level}`), "start"];
  const replies = await Promise.all(commands.map((command) => connection.ask(command)));
  const refusal = replies.find((reply) => reply?.error);
  if (refusal) toast(refusal.text ?? "");
}
