// The review of a round, in a dialog: the reader's chance move by move, the costliest moves, and the luck.

/** @import { Send } from "./connection.js" */
/** @import { Mistake, Review } from "./protocol.js" */
import { cardPicture, sorted } from "./cards.js";
import { h, svg } from "./dom.js";
import { closeSheet, isShown, showSheet } from "./sheet.js";
import { capital, inWords, plural } from "./words.js";

// The chart's size, and the room around its line, in its own units.
const WIDTH = 300;
const HEIGHT = 120;
const LEFT = 36;
const EDGE = 10;

/** @param {number} chance */
const percent = (chance) => `${Math.round(chance * 100)}%`;
/** @param {number} chance */
const points = (chance) => (chance * 100).toFixed(1);

/** @param {Review} review */
function chart({ start, chart, result, mistakes }) {
  const chances = [start, ...chart.map((point) => point.chance), result ?? start];
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - LEFT - EDGE) * index) / (chances.length - 1);
  const y = (/** @type {number} */ chance) => HEIGHT - EDGE - (HEIGHT - 2 * EDGE) * chance;
  const rules = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { x1: LEFT, x2: WIDTH - EDGE, y1: y(chance), y2: y(chance) }),
    svg("text", { x: LEFT / 2 - 2, y: y(chance) }, percent(chance)),
  ]);
  const marks = mistakes.map(({ place }, index) => {
    const [cx, cy] = [x(place + 1), y(chances[place + 1])];
    const number = svg("text", { x: cx, y: cy }, String(index + 1));
    return svg("g", { class: "mark" }, svg("circle", { cx, cy, r: 8 }), number);
  });
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": chances.map(percent).join(", "),
    },
    ...rules,
    svg("polyline", { points: chances.map((chance, index) => `${x(index)},${y(chance)}`).join(" ") }),
    ...marks,
  );
}

/** @param {Mistake} mistake */
function costlyMove({ top, side, hand, move, better, loss, margin, reason }) {
  const picture = (/** @type {string} */ card) => cardPicture(card, { side, isSmall: true });
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, capital(inWords(move))), ` cost ${points(loss)} ± ${points(margin)} points.`),
    h("p", {}, "Better was to ", h("b", {}, inWords(better)), `: ${reason}.`),
    h(
      "div",
      { class: "held" },
      h("small", {}, "On"),
      picture(top),
      h("small", {}, "with"),
      ...sorted(hand).map(picture),
    ),
  );
}

/** @param {Review} review */
function verdict({ choices, loss, luck, mistakes }) {
  const isClean = choices > 0 && mistakes.length === 0;
  const cost = `${plural(choices, "choice")} cost about ${plural(Math.round(loss * 100), "point")} in all.`;
  const size = plural(Math.round(Math.abs(luck ?? 0) * 100), "point");
  return [
    isClean && "No move was clearly wrong.",
    choices > 0 ? cost : "There was no choice to make.",
    (luck ?? 0) < 0 ? `Bad luck took ${size}.` : `Good luck gave ${size}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Send} send */
export async function openReview(send) {
  const waiting = showSheet(["Looking at your moves…"]);
  const reply = await send("review", { isSlow: true });
  if (!isShown(waiting)) return;
  if (!reply) return closeSheet();
  const { review } = /** @type {{ review: Review }} */ (reply.data);
  showSheet(
    [`Your chance to win the ${review.stake}`],
    chart(review),
    h("ol", {}, ...review.mistakes.map(costlyMove)),
    h("p", {}, verdict(review)),
  );
}
