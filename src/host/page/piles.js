// The middle of the table: the deck, the top card, the colour in force and the cards at stake.

/** @import { Push } from "./protocol.js" */
import { cardBack, cardPicture, colorMark, colorName, otherSide } from "./cards.js";
import { button, h, redraw } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {Push} push
 * @param {string | null} under The card that the top one covers.
 * @param {() => void} draw
 */
export function drawPiles({ state, cues }, under, draw) {
  const { top, color, side, deck, deck_back: back, pending } = state;
  const canDraw = cues.moves.includes("draw");
  const unseen = (/** @type {string} */ text) => h("span", { class: "unseen" }, text);

  redraw("piles", [top, under, color, side, deck, back, pending, canDraw], () => [
    button(
      { id: "deck", "data-key": "deck", "aria-disabled": String(!canDraw) },
      draw,
      back ? cardPicture(back, { side: otherSide(side) }) : cardBack(),
      h("span", { class: "label" }, say("page-deck", { count: deck })),
    ),
    h(
      "div",
      { id: "discards", class: color, role: "group", "aria-label": say("page-top-card") },
      under && h("div", { class: "under", "aria-hidden": "true" }, cardPicture(under, { side })),
      top && h("div", { id: "top" }, cardPicture(top, { side })),
      color &&
        h(
          "p",
          { class: `label swatch ${color}` },
          colorMark(color),
          unseen(`${say("page-color-in-force")} `),
          colorName(color),
        ),
      pending > 0 && h("p", { id: "stake" }, `+${pending}`, unseen(` ${say("page-after-stake")}`)),
    ),
  ]);
}
