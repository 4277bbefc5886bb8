// Cards of the players' own.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Evening, assertAccessible, launch, retype, shows, tap, until } from "./browser.js";

const browser = await launch();
after(() => browser.close());

test("the host makes a card, and everyone can read what it does", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], "join Ann; join Bob");
  await tap(ann, ann.getByText("Cards of your own"));
  await ann.getByLabel("Name of the card").fill("Red");
  await tap(ann, "Put it in the box");
  await shows(ann, "#toast", "means something else in a command");
  await retype(ann.getByLabel("Name of the card"), "Big Gift");
  await retype(ann.getByLabel("What it does: N"), "3");
  await ann.getByLabel("Second effect", { exact: true }).selectOption({ label: "You go again." });
  await tap(ann, "Put it in the box");
  await shows(ann, "#kind-fields small", "Others draw 3, then again");
  await retype(ann.getByLabel("Copies", { exact: true }), "4");
  await ann.keyboard.press("Tab");
  await until(() => evening.server.journal().includes("copies wild big-gift = 4\n"));
  await shows(bob, "#card-help", /wild big-gift +Everyone else draws 3. You go again./, "attached");
  assert(await bob.locator("#own-cards").isHidden());
  if (process.env.SHOTS) await ann.screenshot({ path: `${process.env.SHOTS}/phone-editor.png` });
  await assertAccessible(ann, "editor");
  await ann.getByLabel("Rules", { exact: true }).selectOption("Flip");
  await shows(ann, "#toast", "Your changes to the cards are dropped.");
  await ann.locator("#own-cards").waitFor({ state: "hidden" });
});

test("an own card shows its name, and asks whom it is aimed at", async (t) => {
  const box = "define wild dart = target draws 3; define thunderstorm = reverse; define wild 嵐 = again";
  const hands = "hand Ann = wild dart, red thunderstorm, wild 嵐, g1; hand Cy = g2, g3; top = r9";
  const script = `${box}; players Ann Bob Cy; ${hands}; start`;
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob", "Cy"], script);
  await shows(ann, "#hand", "THUNDERSTORM");
  if (process.env.SHOTS) await ann.screenshot({ path: `${process.env.SHOTS}/phone-own-cards.png` });
  await tap(ann, "Wild dart");
  await tap(ann, "Blue");
  await shows(ann, "#picker", "Who draws?");
  await tap(ann, "Cy 2 cards");
  await evening.made("Ann: play wild dart blue at Cy");
  await shows(bob, "#discards", "DART");
  await shows(bob, '[data-player="Cy"] .count', "5");
});
