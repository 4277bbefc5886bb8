// Nothing moves under a finger: a second tap, or a late one, does no harm.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Evening, MOVING, launch, pointOn, shows, stopTime, tap, tapAt, type } from "./browser.js";
import { CODE, journal, tokenOf } from "./server.js";

const browser = await launch();
after(() => browser.close());

/** Ann has a page, and each of `others` a function that sends a line. */
async function table(t, others, script) {
  const people = ["Ann", ...others];
  const evening = await Evening.begin(t, browser, journal(people, script, null));
  const clients = await Promise.all(others.map((name) => evening.client(`back ${tokenOf(name)}`)));
  const ann = await evening.seat("Ann", MOVING);
  await evening.settle(ann);
  return [evening, ann, ...clients];
}

/** Taps where Ann last aimed, and checks that the room hears no move of hers for it. */
async function assertHarmless(evening, ann, point) {
  const before = evening.server.moves().length;
  await tapAt(ann, point);
  // The page sends its lines in order, so this is recorded after any that the tap sent.
  const mark = `mark ${before} ${point.x}`;
  await type(ann, `say ${mark}`);
  await shows(ann, "#log", mark, "attached");
  assert.deepEqual(evening.server.moves().slice(before), []);
}

test("a second tap on a Skip plays nothing, at once or much later", async (t) => {
  const [evening, ann] = await table(
    t,
    ["Bob"],
    "players Ann Bob; hand Ann = r1, r2, rs, rs, r+2, g5, g6; top = r9; start",
  );
  const skip = ann.getByRole("button", { name: "Red skip" }).first();
  const point = await pointOn(ann, skip);
  await skip.evaluate((card) => (card.click(), card.click()));
  await shows(ann, ".near", "6 cards");
  await ann.waitForTimeout(1200);
  await assertHarmless(evening, ann, point);
  assert.deepEqual(evening.server.moves(), ["Ann: play red skip"]);
});

test("a late tap on Catch! or UNO!, and a second on Draw, land on nothing", async (t) => {
  const script =
    "players Ann Bob; hand Ann = r1, g2; hand Bob = r3, r4; dealer Ann; top = r9; deck stack r8; start; Bob: r3";
  const [evening, ann, bob] = await table(t, ["Bob"], script);
  const [catching, calling, drawing] = [
    await pointOn(ann, "Catch!"),
    await pointOn(ann, "UNO!"),
    await pointOn(ann, "Draw"),
  ];
  await bob("uno");
  await evening.settle(ann);
  await assertHarmless(evening, ann, catching);
  await tap(ann, "Draw");
  await shows(ann, "#prompt", "The new card fits");
  await assertHarmless(evening, ann, calling);
  await assertHarmless(evening, ann, drawing);
});

test("the second tap on a colour does not reach what the question had covered", async (t) => {
  const [evening, ann] = await table(
    t,
    ["Bob"],
    "set four free; players Ann Bob; hand Ann = w4, r1, r2; top = r9; start",
  );
  const deck = await ann.locator("#deck").boundingBox();
  await tap(ann, "Wild draw 4");
  const blue = await ann.getByRole("button", { name: "Blue", exact: true }).boundingBox();
  const point = { x: deck.x + deck.width / 2, y: Math.max(deck.y, blue.y) + 5 };
  await stopTime(ann);
  await tapAt(ann, point);
  await evening.made("Ann: play wild +4 blue");
  await shows(ann, ".near", "2 cards");
  assert(await ann.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y).closest("#deck")), point));
  await assertHarmless(evening, ann, point);
});

test("a tap that was aimed before the cards moved plays nothing", async (t) => {
  const script =
    "players Ann Bob Cy; hand Ann = r1, r2, r3; hand Bob = r7, r8, r9; hand Cy = g1; dealer Ann; top = r9; set seven-zero on; start";
  const [evening, ann, bob, cy] = await table(t, ["Bob", "Cy"], script);
  const point = await pointOn(ann, "Red 2");
  await ann.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await stopTime(ann);
  await bob("r7 swap Ann");
  await cy("draw");
  await cy("pass");
  await shows(ann, "#prompt", "Your turn");
  await assertHarmless(evening, ann, point);
});

test("in the lobby nothing moves when a bot is added or someone comes", async (t) => {
  const [evening, ann] = await table(t, [], "join Ann");
  const places = () =>
    ann
      .locator("#lobby :is(#add-bot, #copy, #leave, select)")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  await ann.getByLabel("Jump in with").waitFor();
  const point = await pointOn(ann, "Add a bot");
  const before = await places();
  await tapAt(ann, point);
  await shows(ann, "#seats", "Ada");
  await tapAt(ann, point);
  await shows(ann, "#seats", "Ben");
  await evening.client(`join ${CODE} Bob`);
  await shows(ann, "#seats", "Bob");
  assert.deepEqual(await places(), before);
  assert.deepEqual(await ann.locator("#seats bdi").allTextContents(), ["Ann", "Ada", "Ben", "Bob"]);
});

test("a question stays while others act, and one that is overtaken is only withdrawn", async (t) => {
  const hands = "hand Ann = w, w, r1; hand Bob = r3, r4; hand Cy = r3, g1, g2";
  const script = `set jump-in on; players Ann Cy Bob; ${hands}; dealer Cy; top = r9; start; Bob: r3`;
  const [evening, ann, bob, cy] = await table(t, ["Bob", "Cy"], script);
  await tap(ann, "Wild");
  await bob("uno");
  await evening.settle(ann);
  await shows(ann, "#picker[open]", "Which colour?");
  const point = await pointOn(ann, "Blue");
  await cy("r3");
  await shows(ann, "#picker[open]", "Too late");
  await assertHarmless(evening, ann, point);
  await tap(ann, "Cancel");
  await bob("r4");
  await ann.locator("#result").waitFor();
});

test("a review stays open when the next round is dealt, and says whose turn it is", async (t) => {
  const script =
    "players Bob Ann; hand Bob = r1; hand Ann = g1; dealer Ann; top = r9; set first-card number; start; Bob: r1";
  const [, ann, bob] = await table(t, ["Bob"], script);
  await type(ann, "host Bob");
  await shows(ann, "#result-foot", "Waiting for Bob");
  await tap(ann, "Review");
  await shows(ann, "#sheet", "Your chance");
  await bob("next");
  await shows(ann, "#sheet[open]", "Your turn!");
});
