// Each kind of decision, on an arranged table.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Evening, PHONE, SIDEWAYS, launch, shows, tap } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** Ann is on turn. Cy has a seat and no page. */
function table(t, script, options) {
  const [rules, hands] = script.includes("|") ? script.split("|") : ["rules official", script];
  return Evening.arranged(
    t,
    browser,
    ["Ann", "Bob", "Cy"],
    `${rules}; players Ann Bob Cy; ${hands}; start`,
    options,
  );
}

test("a wild asks for its colour, and a bluff can be challenged", async (t) => {
  const [evening, ann, bob] = await table(t, "hand Ann = w4, r1, r2; top = r9");
  await tap(ann, "Wild draw 4");
  await tap(ann, "Cancel");
  await tap(ann, "Wild draw 4");
  await tap(ann, "Blue");
  await shows(bob, "#prompt", "if Ann held any red, they draw instead; if not, you draw 6");
  await shows(bob, "#facts", /Blue.*\+4/);
  await tap(bob, "Challenge");
  await evening.made("Ann: play wild +4 blue", "Bob: challenge four");
});

test("a card that does not fit is not sent, and a drawn one may be kept", async (t) => {
  const [evening, ann, bob] = await table(
    t,
    "hand Ann = g1, b2; hand Bob = b3; hand Cy = b4; top = r9; deck stack r3",
  );
  await tap(ann, "Green 1");
  await shows(ann, "#toast", "Not that one");
  await tap(bob, bob.locator("#deck"));
  await shows(bob, "#toast", "Wait for your turn");
  await tap(ann, ann.locator("#deck"));
  await tap(ann, "Pass");
  await evening.made("Ann: draw", "Ann: pass");
  assert.equal(evening.server.moves().length, 2);
});

test("UNO is called with a play or late, and can be caught", async (t) => {
  const [evening, ann, bob, cy] = await table(
    t,
    "hand Ann = r1, r2; hand Bob = r3, r4; hand Cy = r5, r6; top = r9",
  );
  await tap(ann, "UNO!");
  await tap(ann, "Red 1");
  await evening.made("Ann: play red 1 uno");
  await evening.settle(bob);
  await tap(bob, "Red 3");
  await shows(bob, "#prompt", "Quick, tap UNO!");
  await tap(bob, "UNO!");
  await evening.made("Bob: uno");
  await evening.settle(cy);
  await tap(cy, "Red 5");
  await tap(bob, "Catch!");
  await shows(ann, '[data-player="Cy"] .count', "3");
});

test("a seven asks with whom to swap, and its twin jumps in", async (t) => {
  const hands = "hand Ann = r7, r+2, b1; hand Bob = g+2, y1, y2; hand Cy = r7, g4, g5, g6; top = r9";
  const [evening, ann] = await table(t, `rules party | ${hands}`);
  await tap(ann, "Red 7");
  await tap(ann, "Cy 4 cards");
  await shows(ann, "#prompt", "You can jump in!");
  await tap(ann, "Red 7");
  await tap(ann, "Bob 3 cards");
  await evening.made("Ann: play red 7 swap Cy", "Ann: play red 7 swap Bob");
});

test("a stack is passed on or drawn", async (t) => {
  const hands = "hand Ann = r+2, b1, b2; hand Bob = g+2, y1, y2; hand Cy = g4, g5; top = r9";
  const [evening, ann, bob, cy] = await table(t, `set stacking same | ${hands}`);
  await tap(ann, "Red draw 2");
  await shows(bob, "#prompt", "Draw 2 cards, or pass them on");
  await tap(bob, "Green draw 2");
  await tap(cy, "Draw 4");
  await evening.made("Bob: play green +2", "Cy: draw");
});

test("several cards of one number go together", async (t) => {
  const [evening, ann] = await table(t, "set multiples on | hand Ann = r5, g5, b5, y1, y2; top = r9");
  await tap(ann, "Red 5");
  await tap(ann, "Yes, one more");
  await shows(ann, "#prompt", "Now tap the next card");
  await tap(ann, "Green 5");
  await tap(ann, "No, that's all");
  await evening.made("Ann: play red 5 and", "Ann: play green 5");
});

test("a roulette's victim names the colour", async (t) => {
  const [evening, ann, bob] = await table(t, "rules no-mercy | hand Ann = roulette, r1, r2; top = r9");
  await tap(ann, "Wild roulette");
  await shows(bob, "#prompt", "that you must draw until");
  await tap(bob, "Green");
  await evening.made("Bob: color green");
});

test("a flip shows the faces that the others had seen as backs", async (t) => {
  const [evening, ann, bob] = await table(t, "rules flip | hand Ann = red flip, r1, g2; top = r9");
  const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));
  const backs = await labels(ann.locator('[data-player="Bob"] .card'));
  assert.equal(await bob.locator("#own-seat .card").count(), 0);
  await tap(ann, "Red flip");
  await evening.made("Ann: play red flip");
  await evening.settle(bob);
  assert.equal(backs.length, 7);
  assert.deepEqual(await labels(bob.locator("#hand .card")), backs);
});

test("a double tap plays once, however fast the server is", async (t) => {
  const script = "players Ann Bob; hand Ann = rs, rs, r2, r1; top = r9; start";
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann", "Bob"], script);
  await ann.clock.install({ time: 0 });
  await ann.clock.pauseAt(3_600_000);
  const skip = ann.getByRole("button", { name: "Red skip" }).first();
  await skip.evaluate((card) => (card.click(), card.click()));
  await evening.made("Ann: play red skip");
  await shows(ann, "#own-seat", "3 cards");
  await skip.evaluate((card) => card.click());
  await ann.clock.resume();
  await tap(ann, "Red 1");
  await evening.made("Ann: play red 1");
  assert.equal(evening.server.moves().length, 2);
});

test("each of thirty cards can be touched, among ten players", async (t) => {
  const colors = ["r", "g", "b", "y"];
  const cards = Array.from({ length: 30 }, (_, index) => colors[index % 4] + ((index % 9) + 1));
  const bots = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
  const script = `players Ann ${bots.join(" ")}; ${bots.map((bot) => `bot ${bot} easy`).join(";")}; hand Ann = ${cards}; top = r0; start`;
  for (const device of [PHONE, SIDEWAYS, DESKTOP]) {
    const [, ann] = await Evening.arranged(t, browser, ["Ann"], script, { device });
    const unreachable = await ann.locator("#hand button, #deck, #actions button").evaluateAll(
      (controls) =>
        controls.filter((control) => {
          control.scrollIntoView({ block: "nearest" });
          const { x, y } = control.getBoundingClientRect();
          // A square of 24 pixels, inside the rounded corner.
          return [4, 28].some((step) => !control.contains(document.elementFromPoint(x + step, y + step)));
        }).length,
    );
    assert.equal(await ann.locator("#hand button").count(), 30);
    assert.equal(unreachable, 0);
    assert(
      await ann
        .locator("#table")
        .evaluate(
          (table) => table.scrollWidth <= table.clientWidth && table.scrollHeight <= table.clientHeight + 1,
        ),
    );
  }
});

test("the keyboard alone plays a wild, and the command line takes the language", async (t) => {
  const [evening, ann, bob] = await table(t, "hand Ann = g1, w, b2; top = r9", { device: DESKTOP });
  const focused = () =>
    ann.evaluate(() => document.activeElement.firstElementChild?.getAttribute("aria-label"));
  for (let presses = 0; (await focused()) !== "Blue 2"; presses++) {
    assert(presses < 10);
    await ann.keyboard.press("Tab");
  }
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await ann.keyboard.press(key);
  await ann.locator("body:not(.tapped) #picker[open]").waitFor();
  for (const key of ["Tab", "Enter"]) await ann.keyboard.press(key);
  await evening.made("Ann: play wild yellow");
  await shows(bob, "#spoken", "Ann plays Wild");
  await bob.getByLabel("Command").fill("pick up");
  await bob.keyboard.press("Enter");
  await evening.made("Bob: draw");
  await bob.getByLabel("Command").fill("deck show");
  await bob.keyboard.press("Enter");
  await shows(bob, "#log", "in a room; `help commands` lists");
});

test("a card moves only for those who want motion", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const [, ann] = await table(t, "hand Ann = r1, r2, r3; top = r9", {
      device: { ...PHONE, reducedMotion },
    });
    await ann.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...motion) {
        window.hasMoved = true;
        return animate.apply(this, motion);
      };
    });
    await tap(ann, "Red 1");
    await shows(ann, "#own-seat", "2 cards");
    assert.equal(await ann.evaluate(() => Boolean(window.hasMoved)), reducedMotion !== "reduce");
  }
});
