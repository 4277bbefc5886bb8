// Drawing a card from its name, such as "red 5" or "wild +4".

import { COLORS, SHAPES, SIGNS } from "./art.js";
import { svg } from "./dom.js";
import { capital, say, wordFor } from "./words.js";

/** @typedef {"light" | "dark"} Side */

/** Where a wild has its four shapes. */
const QUARTERS = ["19 33", "41 33", "19 57", "41 57"];
const CORNERS = ["46 14", "46 76", "14 76", "30 76"];

/** @param {string} card */
export function parts(card) {
  const [color, ...symbol] = card.split(" ");
  return { color, symbol: symbol.join(" ") };
}

/** @param {string} color */
export function colorName(color) {
  return wordFor("color-title", color);
}

/** @param {string} kind Such as "skip", "+2" or "wild swap". */
export function kindName(kind) {
  return kind.replace(/\S+/g, (word) => (word === "wild" ? colorName(word) : wordFor("page-kind", word)));
}

/**
 * @param {string} card
 * @returns {string} "Red skip all" for "red skip-all".
 */
function spoken(card) {
  const { color, symbol } = parts(card);
  const kind = kindName(symbol)
    .replace("-", " ")
    .replace("+color", say("page-spoken-draw-color"))
    .replace(/\+(\d+)/, (_, count) => say("page-spoken-draw", { count: Number(count) }));
  return kind ? say("card-name", { color: colorName(color), kind }) : colorName(color);
}

/**
 * By colour, and within a colour as the server has them.
 * @param {string[]} cards
 */
export function sorted(cards) {
  const order = [...COLORS.light, ...COLORS.dark, "wild"];
  return [...cards].sort((one, other) => order.indexOf(parts(one).color) - order.indexOf(parts(other).color));
}

/**
 * @param {string} color
 * @param {string} kind
 * @param {string} transform
 */
function shape(color, kind, transform) {
  return svg("path", { d: SHAPES.get(color), class: `${kind} ${color}`, transform });
}

/**
 * A colour's shape by itself.
 * @param {string} color
 */
export function colorMark(color) {
  return svg(
    "svg",
    { viewBox: "-12 -12 24 24", class: "mark", "aria-hidden": "true" },
    shape(color, "pip", ""),
  );
}

/**
 * A card of the players' own has the start of its name for a sign, and the whole as a caption.
 * @param {string} symbol
 * @returns {{ path?: string, text?: string, caption?: string }}
 */
function lookOf(symbol) {
  const isOwn = /^\p{L}./u.test(symbol);
  const own = { text: capital([...symbol].slice(0, 2).join("")), caption: symbol.toUpperCase() };
  const known = SIGNS.get(symbol);
  if (known) return { ...known, caption: known.caption && say(known.caption) };
  return isOwn ? own : {};
}

/**
 * @param {string} symbol
 * @param {string} transform
 */
function sign(symbol, transform) {
  const { path, text = symbol } = lookOf(symbol);
  if (path) return svg("path", { d: path, class: "sign", transform });
  const size = [24, 19, 14][Math.min(text.length, 3) - 1];
  const isAmbiguous = text === "6" || text === "9";
  return svg(
    "g",
    { transform },
    svg("text", { y: size * 0.36, "font-size": size }, text),
    isAmbiguous && svg("rect", { x: -5, y: 10.5, width: 10, height: 1.6, class: "ink" }),
  );
}

/**
 * @param {string} symbol
 * @param {string[]} colors
 */
function wildFace(symbol, colors) {
  if (!symbol) {
    const pips = colors.map((color, index) => shape(color, "pip", `translate(${QUARTERS[index]})`));
    return [...pips, sign(say("page-sign-wild"), "translate(13 13) scale(.55)")];
  }
  const pips = colors.map((color, index) => shape(color, "pip", `translate(${CORNERS[index]}) scale(.6)`));
  return [...pips, sign(symbol, "translate(30 43) scale(1.45)"), sign(symbol, "translate(14 14) scale(.68)")];
}

/**
 * @param {string} color
 * @param {string} symbol
 */
function coloredFace(color, symbol) {
  return [
    shape(color, "shade", "translate(32 55) scale(2.2)"),
    sign(symbol, "translate(32 55) scale(1.3)"),
    sign(symbol, "translate(14 14.5) scale(.76)"),
    shape(color, "ink", "translate(12 32) scale(.46)"),
  ];
}

/**
 * A card so small that only its sign and its shape can be told.
 * @param {string} color
 * @param {string} symbol
 */
function smallFace(color, symbol) {
  return [
    sign(symbol || say("page-sign-wild"), "translate(30 32) scale(2.1)"),
    SHAPES.has(color) && shape(color, "ink", "translate(30 71) scale(1.2)"),
  ];
}

/**
 * @param {string} card
 * @param {{ side?: Side, isSmall?: boolean }} [look] The side says which colours a wild shows.
 */
export function cardPicture(card, { side = "light", isSmall = false } = {}) {
  const { color, symbol } = parts(card);
  const caption = !isSmall && lookOf(symbol).caption;
  const squeezed = caption && caption.length > 8 ? { textLength: 50, lengthAdjust: "spacingAndGlyphs" } : {};
  const isWild = !SHAPES.has(color);
  const face = isSmall
    ? smallFace(color, symbol)
    : isWild
      ? wildFace(symbol, COLORS[side])
      : coloredFace(color, symbol);
  return svg(
    "svg",
    {
      viewBox: "0 0 60 90",
      class: `card ${isWild ? "wild" : color} ${side}`,
      role: "img",
      "aria-label": spoken(card),
    },
    svg("rect", { x: 1.5, y: 1.5, width: 57, height: 87, rx: 7, class: "paper" }),
    ...face,
    caption && svg("text", { x: 30, y: isWild ? 66 : 83, "font-size": 8.5, ...squeezed }, caption),
  );
}

/** The back of a card that has only one face. */
export function cardBack() {
  const pips = COLORS.light.map((color, index) =>
    shape(color, "ink", `translate(${QUARTERS[index]}) scale(.75)`),
  );
  return svg(
    "svg",
    { viewBox: "0 0 60 90", class: "card back", "aria-hidden": "true" },
    svg("rect", { x: 1.5, y: 1.5, width: 57, height: 87, rx: 7, class: "paper" }),
    svg("rect", { x: 7, y: 7, width: 46, height: 76, rx: 3, class: "frame" }),
    ...pips,
  );
}

/** @param {Side | undefined} side */
export function otherSide(side) {
  return side === "dark" ? "light" : "dark";
}
