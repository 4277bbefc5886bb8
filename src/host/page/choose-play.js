// The questions that narrow a tapped card down to one play.

/** @import { OpenPlay, Push } from "./protocol.js" */
/** @import { Answer } from "./picker.js" */
import { colorMark, colorName, kindName, parts } from "./cards.js";
import { h, named } from "./dom.js";
import { pick } from "./picker.js";
import { say } from "./words.js";

/**
 * @param {string} color
 * @returns {Omit<Answer<unknown>, "value">}
 */
export function colorAnswer(color) {
  return { face: [colorMark(color), colorName(color)], look: `swatch ${color}` };
}

/**
 * Those of `plays` that agree with the player's answer. Nothing is asked if they do not differ in `part`.
 * @template {"color" | "swap" | "more"} Part
 * @param {OpenPlay[]} plays
 * @param {Part} part
 * @param {string} question
 * @param {(value: OpenPlay[Part]) => Omit<Answer<unknown>, "value">} show
 */
async function narrow(plays, part, question, show) {
  const values = [...new Set(plays.map((play) => play[part]))];
  if (values.length < 2) return plays;
  const chosen = await pick(
    [question],
    values.map((value) => ({ value, ...show(value) })),
  );
  return plays.filter((play) => play[part] === chosen);
}

/**
 * @param {Push} push
 * @param {string} card
 * @returns {Promise<OpenPlay | undefined>} Undefined if the player backs out.
 */
export async function choosePlay({ state, cues }, card) {
  const cardsOf = (/** @type {string | null} */ name) =>
    state.players.find((player) => player.name === name)?.cards ?? 0;
  let plays = cues.plays.filter((play) => play.card === card);
  const kind = kindName(parts(card).symbol);
  plays = await narrow(plays, "more", say("page-ask-more", { kind }), (more) => ({
    face: [more ? say("page-one-more") : say("page-no-more")],
  }));
  plays = await narrow(plays, "color", say("page-ask-color"), (color) => colorAnswer(color ?? ""));
  const whom = say(plays[0]?.aims ? "page-ask-who-draws" : "page-ask-swap");
  plays = await narrow(plays, "swap", whom, (name) => ({
    face: name
      ? [named(name), h("small", {}, say("page-cards", { count: cardsOf(name) }))]
      : [say("page-no-one")],
  }));
  return plays[0];
}
