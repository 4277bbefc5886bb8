// The player's own cards, and the questions that narrow a tapped card down to one play.

/** @import { OpenPlay, Push } from "./protocol.js" */
/** @import { Answer } from "./picker.js" */
import { cardPicture, colorMark, parts, sorted } from "./cards.js";
import { button, byId, h, redraw } from "./dom.js";
import { pick } from "./picker.js";
import { capital, plural } from "./words.js";

/** With more cards than this, they are drawn smaller. */
const ROOMY = 14;

// One stop for Tab would hide the playable cards, so those are the stops, and the arrows reach all.
byId("hand").addEventListener("keydown", ({ key, target }) => {
  const card = /** @type {Element} */ (target);
  const next = { ArrowLeft: card.previousElementSibling, ArrowRight: card.nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
});

/**
 * @param {Push} push
 * @param {(card: string) => void} tap
 */
export function drawHand({ state, cues, room }, tap) {
  const own = state.players.find((player) => player.name === room.you);
  const cards = sorted(own?.hand ?? []);
  const playable = cards.map((card) => cues.plays.some((play) => play.card === card));
  byId("hand").style.setProperty("--count", String(Math.max(cards.length, 1)));
  byId("hand").classList.toggle("many", cards.length > ROOMY);
  byId("hand").classList.toggle("deciding", state.turn === room.you);
  redraw("hand", [cards, playable, state.side], () =>
    cards.map((card, index) => {
      const attributes = {
        class: playable[index] && "playable",
        "data-key": `${card} ${index - cards.indexOf(card)}`,

        "aria-disabled": String(!playable[index]),
        tabindex: playable[index] || index === 0 ? 0 : -1,
      };
      return button(attributes, () => tap(card), cardPicture(card, { side: state.side }));
    }),
  );
}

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
    question,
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
  plays = await narrow(plays, "swap", "Swap hands with whom?", (name) => ({
    face: name ? [h("bdi", {}, name), h("small", {}, plural(cardsOf(name), "card"))] : ["No one"],
  }));
  return plays[0];
}
