// Tables that are hard to fit on a screen, and a check that one does.

export const LONG = "Bartholomew-Maximilian-Featherstonehaugh";
const NAMES = ["Ann", LONG, "Ada", "Ben", "Cleo", "Devendra", "Eli", "Fay", "Wolfgang", "Hal"];

/** Ann, and bots for the rest of `count` seats. */
export function seats(count) {
  const names = NAMES.slice(0, count);
  return [`players ${names.join(" ")}`, ...names.slice(1).map((name) => `bot ${name} easy`)].join(";");
}

const cards = (count) => Array.from({ length: count }, (_, index) => "rgby"[index % 4] + ((index % 9) + 1));
const SOME = "r5, rs, y6, g+2, g9, br, w";
export const TABLES = {
  four: `${seats(4)}; hand Ann = ${SOME}; hand Ben = g5, y1; hand Ada = g3, b3, b4, r8; score Ada = 120; dealer ${LONG}; top = g8; start; Ada: g3; Ben: g5 uno`,
  ten: `${seats(10)}; hand Ann = ${cards(25)}; hand Hal = r0, w; score Eli = 340; dealer Wolfgang; top = b0; start; Hal: w red`,
  penalty: `set stacking any; set extra-wilds both; ${seats(2)}; hand ${LONG} = w4, g1, g2, y1, b+2, bs, y9, w; hand Ann = r+2, wild swap, wild shuffle, w4, b0; dealer Ann; top = g5; start; ${LONG}: w4 red`,
  "flip-ten": `rules flip; ${seats(10)}; top = r5; start`,
  "round-over": `${seats(4)}; hand Ann = rs, r5; hand ${LONG} = y1; hand Ada = b1; hand Ben = r1; top = r9; deck stack g2, g3, g4; start; Ann: draw; ${LONG}: draw; Ada: draw; Ben: r1`,
};
export const MORE_TABLES = {
  two: `${seats(2)}; hand Ann = g1, b2; top = r9; deck stack r3; start; Ann: draw`,
  "no-mercy": `rules no-mercy; ${seats(6)}; hand Ann = r+4, rsa, gda, b7, y0, wr4, w6, w10, roulette; top = r5; start`,
  colour: `${seats(4)}; top = wild; start`,
  "flip-light": `rules flip; ${seats(4)}; hand Ann = red flip, r+1, g5, ys, b2, wild +2, w; top = r5; start`,
  "flip-dark": `rules flip; ${seats(2)}; hand Ann = red flip, r1, r2, g3; hand ${LONG} = ${cards(12)}; top = r5; start; Ann: red flip`,
  "match-over-ten": `set target 0; ${seats(10)}; hand Ann = r5; top = r9; start; Ann: r5`,
  "others-left": `${seats(2)}; start; ${LONG}: leave`,
};

/** What is wrong with the table's layout: parts that are out of sight or covered, and cards too small to touch. */
export function faultsOfLayout() {
  const faults = [];
  const isTopmost = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  for (const part of document.querySelectorAll(
    "#table :is(.seat, #deck, #top, #actions button:not(.absent))",
  )) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const isSeen = [left + 4, right - 4].every((x) => isTopmost(part, x, middle));
    if (!isSeen || top < 0 || bottom > innerHeight) faults.push(part.outerHTML.slice(0, 80));
  }
  for (const card of document.querySelectorAll("#hand button")) {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    const canBeTouched = [3, 22].every((step) => isTopmost(card, left + step, top + step + 2));
    if (!canBeTouched || left < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(card.innerHTML.slice(0, 120));
  }
  for (const part of document.querySelectorAll("#table, #hand, #prompt")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${part.id} scrolls`);
  }
  return faults;
}
