// Each kind of decision, on an arranged table.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Evening, IS_FIREFOX, PHONE, launch, shows, tap } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const labels = (cards) => cards.evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));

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
  await shows(bob, "#prompt", "if they held any Red, they draw instead; if not, you draw 6");
  await shows(bob, "#discards", /Blue.*\+4/);
  await tap(bob, "Challenge");
  await evening.made("Ann: play wild +4 blue", "Bob: challenge four");
  await shows(bob, "#sheet-title", "A bluff! Ann held these");
  assert.deepEqual(await labels(bob.locator("#sheet .card")), ["Red 1", "Red 2"]);
  assert.equal(await ann.locator("dialog[open]").count(), 0);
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
  await ann.locator("#hand .drawn").waitFor();
  assert.deepEqual(await labels(ann.locator("#hand .drawn .card")), ["Red 3"]);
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
  await evening.made("Ann: uno", "Ann: play red 1");
  await evening.settle(bob);
  await tap(bob, "Red 3");
  await shows(bob, "#prompt", "Quick, tap UNO!");
  await tap(bob, "UNO!");
  await evening.made("Bob: uno");
  await evening.settle(cy);
  await tap(cy, "Red 5");
  await shows(ann, '[data-player="Cy"]', "no call!");
  assert.deepEqual(await ann.locator(".seat:has(.called) bdi").allTextContents(), ["Ann", "Bob"]);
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
  const backs = await labels(ann.locator('[data-player="Bob"] .card'));
  assert.equal(await bob.locator(".near .card").count(), 0);
  await tap(ann, "Red flip");
  await evening.made("Ann: play red flip");
  await evening.settle(bob);
  assert.equal(backs.length, 7);
  assert.deepEqual(await labels(bob.locator("#hand .card")), backs);
});

test("a call outlasts a reload and a typed play, and one that was never made is not shown", async (t) => {
  const hands = "hand Ann = r1, r2; hand Bob = r3, r4; hand Cy = r5, r6, r7; top = r9";
  const [evening, ann, bob, cy] = await table(t, hands, { device: DESKTOP });
  await tap(ann, "UNO!");
  await evening.made("Ann: uno");
  await ann.reload();
  await ann.locator('#call[aria-pressed="true"]').waitFor();
  await ann.getByLabel("Command").fill("r1");
  await ann.keyboard.press("Enter");
  await shows(bob, "#prompt", "Your turn");
  await tap(bob, "Red 3");
  await shows(cy, "#prompt", "Your turn");
  await tap(cy, "Red 5");
  await shows(ann, "#prompt", "Your turn");
  assert.deepEqual(await ann.locator(".seat:has(.called) bdi").allTextContents(), ["Ann"]);
});

test("a jump-in can go with the call", async (t) => {
  const hands = "hand Ann = r5, r1, r2; hand Bob = g1; hand Cy = r5, r6; top = r9";
  const [evening, ann, , cy] = await table(t, `rules party | ${hands}`);
  await tap(ann, "Red 5");
  await tap(cy, "UNO!");
  await tap(cy, "Red 5");
  await evening.made("Cy: play red 5 uno");
});

test("the keyboard alone plays a wild, and the command line takes the language", async (t) => {
  const [evening, ann, bob] = await table(t, "hand Ann = g1, w, b2; top = r9", { device: DESKTOP });
  await ann.bringToFront();
  const focused = () =>
    ann.evaluate(() => document.activeElement.firstElementChild?.getAttribute("aria-label"));
  for (let presses = 0; (await focused()) !== "Blue 2"; presses++) {
    assert(presses < 10);
    await ann.keyboard.press("Tab");
  }
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await ann.keyboard.press(key);
  await ann.locator("#picker[open]").waitFor();
  for (const key of ["Tab", "Enter"]) await ann.keyboard.press(key);
  await evening.made("Ann: play wild yellow");
  await shows(bob, "#spoken", "Ann plays Wild");
  await bob.getByLabel("Command").fill("pick up");
  await bob.keyboard.press("Enter");
  await evening.made("Bob: draw");
  await bob.getByLabel("Command").fill("deck show");
  await bob.keyboard.press("Enter");
  await shows(bob, "#log", "in a room; `help commands` lists");
  await bob.getByLabel("Command").fill("help");
  await bob.keyboard.press("Enter");
  await shows(bob, "#log", "All commands");
  await bob.getByLabel("Command").fill("say hi");
  await bob.keyboard.press("Enter");
  await shows(bob, "#log .chat", "hi");
  const last = bob.locator("#log p").last().filter({ hasText: "Bob" });
  const [entry, log] = [await last.boundingBox(), await bob.locator("#log").boundingBox()];
  assert(entry.y >= log.y && entry.y + entry.height <= log.y + log.height, "the log follows its end");
});

test(
  "a card moves only for those who want motion",
  { skip: IS_FIREFOX && "it cannot be told to reduce motion" },
  async (t) => {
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
      await shows(ann, ".near", "2 cards");
      assert.equal(await ann.evaluate(() => Boolean(window.hasMoved)), reducedMotion !== "reduce");
    }
  },
);

test("a turn is cued by sound and vibration, until that is turned off for good", async (t) => {
  const script = "players Ann Bob; hand Ann = r1, r2, r3, r4; hand Bob = r5, r6, r7, r8; top = r9; start";
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], script);
  const cuesOfATurn = async (anns, bobs) => {
    await ann.evaluate(() => {
      window.cues = new Set();
      navigator.vibrate = () => window.cues.add("vibration");
      // A machine with no loudspeaker never starts a real context.
      Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
      OscillatorNode.prototype.start = () => window.cues.add("sound");
      OscillatorNode.prototype.stop = () => {};
    });
    await tap(ann, anns);
    await shows(bob, "#prompt", "Your turn");
    await shows(ann, "#prompt", "Bob's turn");
    await ann.evaluate(() => window.cues.clear());
    await tap(bob, bobs);
    await shows(ann, "#prompt", "Your turn");
    return ann.evaluate(() => [...window.cues].sort());
  };
  assert.deepEqual(await cuesOfATurn("Red 1", "Red 5"), ["sound", "vibration"]);
  await tap(ann, "Sound and vibration");
  await ann.reload();
  await ann.locator("#table").waitFor();
  await evening.settle(ann, bob);
  assert.deepEqual(await cuesOfATurn("Red 2", "Red 6"), []);
});

test("someone who plays alone can try a marked move again", async (t) => {
  const script =
    "join Ann; join Bob; bot Bob hard; hand Ann = green skip, green 9; hand Bob = g2; dealer Bob; top = wild green; " +
    "start; Ann: g9 uno; Bob: g2";
  const [, ann] = await Evening.arranged(t, browser, ["Ann"], script);
  await tap(ann, "Review");
  await shows(ann, "#sheet li", "Playing Green Skip was better");
  await shows(ann, "#sheet li .swatch", "Green");
  if (process.env.SHOTS) await ann.screenshot({ path: `${process.env.SHOTS}/phone-retry.png` });
  await tap(ann, "Try it again");
  await shows(ann, "#status", "Your turn");
  assert.equal(await ann.locator("#hand .playable").count(), 2);
  assert.doesNotMatch(await ann.locator("#entries").textContent(), /Green 2/);
});
