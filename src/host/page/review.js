// The review of a round, in a dialog: the reader's chance move by move, a lesson, and the moves that mattered.

/** @import { Send } from "./connection.js" */
/** @import { Mistake, Praise, Review } from "./protocol.js" */
import { cardPicture, colorMark, colorName, sorted } from "./cards.js";
import { button, h, svg } from "./dom.js";
import { closeSheet, isShown, showSheet } from "./sheet.js";
import { listed, say } from "./words.js";

// The chart's size, and the room around its line, in its own units.
const WIDTH = 300;
const HEIGHT = 120;
const LEFT = 36;
const EDGE = 10;

/** @param {number} chance */
const percent = (chance) => say("page-percent", { number: Math.round(chance * 100) });

/** @param {Review} review */
function chart({ start, chart, result, mistakes, praise }) {
  const chances = [start, ...chart.map((point) => point.chance), result ?? start];
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - LEFT - EDGE) * index) / (chances.length - 1);
  const y = (/** @type {number} */ chance) => HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * chance;
  const rules = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { x1: LEFT, x2: WIDTH - EDGE, y1: y(chance), y2: y(chance) }),
    svg("text", { x: LEFT / 2 - 2, y: y(chance) }, percent(chance)),
  ]);
  const mark = (/** @type {number} */ place, /** @type {string} */ sign, /** @type {string} */ look) => {
    const [cx, cy] = [x(place + 1), y(chances[place + 1])];
    return svg("g", { class: look }, svg("circle", { cx, cy, r: 8 }), svg("text", { x: cx, y: cy }, sign));
  };
  const marks = mistakes.map(({ place }, index) => mark(place, String(index + 1), "mark"));
  if (praise) marks.push(mark(praise.place, "★", "mark good"));
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": listed(chances.map(percent)),
    },
    ...rules,
    svg("polyline", { points: chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ") }),
    ...marks,
  );
}

/** @param {Mistake | Praise} marked */
function described({ top, color, side, hand, text }) {
  const picture = (/** @type {string} */ card) => cardPicture(card, { side, isSmall: true });
  const named = color && top.startsWith("wild");
  return [
    h(
      "div",
      { class: "held" },
      h("small", {}, say("page-review-top")),
      picture(top),
      named && h("span", { class: `label swatch ${color}` }, colorMark(color), colorName(color)),
      h("small", {}, say("page-review-hand")),
      ...sorted(hand).map(picture),
    ),
    h("p", {}, text),
  ];
}

/**
 * @param {Send} send
 * @param {boolean} isAlone Whether the reader plays only against bots, and so may take the match back.
 */
export async function openReview(send, isAlone) {
  const waiting = showSheet([say("page-reviewing")]);
  const reply = await send("review", { isSlow: true });
  if (!isShown(waiting)) return;
  if (!reply) return closeSheet();
  const { review } = /** @type {{ review: Review }} */ (reply.data);
  const retry = (/** @type {number} */ number) => {
    closeSheet();
    return send(`retry ${number}`);
  };
  const item = (/** @type {Mistake} */ mistake, /** @type {number} */ index) =>
    h("li", {}, ...described(mistake), isAlone && button({}, () => retry(index + 1), say("page-retry")));
  showSheet(
    [review.lesson],
    h("small", {}, say(`page-chance-${review.stake}`)),
    chart(review),
    h(
      "ol",
      {},
      ...review.mistakes.map(item),
      review.praise && h("li", { class: "good" }, ...described(review.praise)),
    ),
    review.summary && h("p", {}, review.summary),
  );
}
