// The questions that narrow a tapped card down to one play.

/** @import { OpenPlay, Push } from "./protocol.js" */
/** @import { Answer } from "./picker.js" */
import { colorMark, parts } from "./cards.js";
import { h, named } from "./dom.js";
import { pick } from "./picker.js";
import { capital, plural } from "./words.js";

/**
 * @param {string} color
 * @returns {Omit<Answer<unknown>, "value">}
 */
export function colorAnswer(color) {
  return { face: [colorMark(color), capital(color)], look: `swatch ${color}` };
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
  plays = await narrow(plays, "more", `Play another ${parts(card).symbol} with it?`, (more) => ({
    face: [more ? "Yes, one more" : "No, that's all"],
  }));
  plays = await narrow(plays, "color", "Which colour?", (color) => colorAnswer(color ?? ""));
  plays = await narrow(plays, "swap", plays[0]?.aims ? "Who draws?" : "Swap hands with whom?", (name) => ({
    face: name ? [named(name), h("small", {}, plural(cardsOf(name), "card"))] : ["No one"],
  }));
  return plays[0];
}
