// Where the cards of a hand lie, in a tray whose size never depends on them. All is in pixels.

/** The room above the cards, for those that are raised. */
const HEADROOM = 15;
const MARGIN = 5;
const WIDEST = 100;
/** A card is this many times as high as it is wide. */
const SHAPE = 1.5;
/** The share of a card that shows above the next row. */
const SHOWN = 0.55;
/** The least of a card that is left for a finger. */
const TOUCH = 24;
/** With more rows than this the cards get no smaller, and the tray scrolls. */
const MOST_ROWS = 4;

/**
 * The fewest rows, and so the biggest cards, that leave each card readable.
 * @param {number} count
 * @param {number} trayWidth
 * @param {number} trayHeight
 */
export function arrange(count, trayWidth, trayHeight) {
  const space = Math.max(trayHeight - HEADROOM - MARGIN, 0);
  for (let rows = 1; ; rows++) {
    const height = space / (1 + SHOWN * (Math.min(rows, MOST_ROWS) - 1));
    const width = Math.min(WIDEST, trayWidth / 5, height / SHAPE);
    const inRow = Math.ceil(count / rows);
    const step = Math.min(width + MARGIN, (trayWidth - 2 * MARGIN - width) / Math.max(inRow - 1, 1));
    if (step < Math.max(TOUCH, 0.42 * width) && inRow > 1) continue;
    const top = HEADROOM + Math.max(0, space - width * SHAPE * (1 + SHOWN * (rows - 1))) / 2;
    const places = Array.from({ length: count }, (_, index) => {
      const row = Math.floor(index / inRow);
      const length = Math.min(inRow, count - row * inRow);
      const left = (trayWidth - width - step * (length - 1)) / 2;
      return { x: left + step * (index % inRow), y: top + row * SHOWN * SHAPE * width };
    });
    return { width, places };
  }
}
