// The middle of the table: the deck, the top card, the colour in force, the direction and the cards at stake.

/** @import { Push } from "./protocol.js" */
import { cardBack, cardPicture, colorMark, otherSide } from "./cards.js";
import { button, h, redraw } from "./dom.js";
import { capital } from "./words.js";

/**
 * @param {Push} push
 * @param {string | null} under The card that the top one covers.
 * @param {() => void} draw
 */
export function drawPiles({ state, cues }, under, draw) {
  const { top, color, side, deck, deck_back: back, direction, pending } = state;
  const canDraw = cues.moves.includes("draw");
  const isForward = direction === "forward";

  redraw("piles", [top, under, color, side, deck, back, direction, pending, canDraw], () => [
    button(
      { id: "deck", "data-key": "deck", "aria-disabled": String(!canDraw) },
      draw,
      back ? cardPicture(back, { side: otherSide(side) }) : cardBack(),
      h("span", { class: "count" }, `Deck ${deck}`),
    ),
    h(
      "div",
      { id: "discards", class: color, role: "group", "aria-label": "Top card" },
      under && h("div", { class: "under", "aria-hidden": "true" }, cardPicture(under, { side })),
      top && h("div", { id: "top" }, cardPicture(top, { side })),
    ),
    h(
      "div",
      { id: "facts" },
      color &&
        h(
          "p",
          { class: `swatch ${color}` },
          colorMark(color),
          h("span", { class: "unseen" }, "Colour: "),
          capital(color),
        ),
      h(
        "p",
        {
          id: "direction",
          role: "img",
          "aria-label": isForward ? "Play runs forward" : "Play runs backward",
        },
        isForward ? "↻" : "↺",
      ),
      pending > 0 &&
        h("p", { id: "stake" }, `+${pending}`, h("span", { class: "unseen" }, " cards at stake")),
    ),
  ]);
}
