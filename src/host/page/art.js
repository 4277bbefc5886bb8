// The shapes and signs on the cards. Each path is centred on the origin, and about 20 units across.

/** Each colour has a shape, so that no one needs to tell them apart by hue. */
export const SHAPES = new Map([
  ["red", "M0 9C-4 6-10 2-10-3.5A5.2 5.2 0 0 1 0-5.5 5.2 5.2 0 0 1 10-3.5C10 2 4 6 0 9Z"],
  ["yellow", "M0-10.5 3.4-4 10.5-2.8 5.4 2.3 6.5 9.5 0 6.2-6.5 9.5-5.4 2.3-10.5-2.8-3.4-4Z"],
  ["green", "M0-10 10.5 8H-10.5Z"],
  ["blue", "M0-11C3-6.5 8-2.5 8 2.3A8 7.7 0 0 1-8 2.3C-8-2.5-3-6.5 0-11Z"],
  ["pink", "M-5-5A5 5 0 0 1 5-5 5 5 0 0 1 5 5 5 5 0 0 1-5 5 5 5 0 0 1-5-5Z"],
  ["teal", "M-8-8H8V8H-8Z"],
  ["orange", "M-9 0A9 9 0 0 1 9 0 9 9 0 0 1-9 0Z"],
  ["purple", "M0-11 10 0 0 11-10 0Z"],
]);

/** In the order in which a hand is sorted. */
export const COLORS = {
  light: ["red", "yellow", "blue", "green"],
  dark: ["pink", "teal", "orange", "purple"],
};

const RING = "M-8 0A8 8 0 0 1 8 0 8 8 0 0 1-8 0";
const BARRED = `${RING}M-5.5 5.5 5.5-5.5`;
const ARROWS = "M-8-4.5H8M4-8.5 8-4.5 4-0.5M8 4.5H-8M-4 0.5-8 4.5-4 8.5";

/**
 * What stands for a symbol: a stroked `path` or a `text`, with the message `caption` below it.
 * Any other symbol is its own text.
 * @type {Map<string, { path?: string, text?: string, caption?: string }>}
 */
export const SIGNS = new Map([
  ["skip", { path: BARRED }],
  ["skip-all", { path: `${BARRED}M-5.5-5.5 5.5 5.5`, caption: "page-caption-skip-all" }],
  ["reverse", { path: ARROWS }],
  ["reverse +4", { text: "+4", caption: "page-caption-reverse" }],
  ["discard-all", { path: "M0-9V3M-5-2 0 3 5-2M-8 8H8", caption: "page-caption-discard-all" }],
  ["flip", { path: "M-7 8V-1A6 6 0 0 1 5-1V7M1 3 5 7.5 9 3", caption: "page-caption-flip" }],
  ["roulette", { path: `${RING}H8M0-8V8`, caption: "page-caption-roulette" }],
  ["swap", { path: ARROWS, caption: "page-caption-swap" }],
  ["shuffle", { path: "M-8-6 7 6M-8 6 7-6M2-7H8V-1M2 7H8V1", caption: "page-caption-shuffle" }],
  ["+color", { text: "+?", caption: "page-caption-color" }],
]);
