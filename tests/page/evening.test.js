// The evening around the rounds: arrivals, the host's choices, and what the screens say of it all.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Evening, MOVING, joinAs, launch, retype, shows, tap, type, until } from "./browser.js";
import { CODE, journal, tokenOf } from "./server.js";

const browser = await launch();
after(() => browser.close());

const DEALT = "players Ann Bob; hand Ann = r1, r2, r3, r4; hand Bob = r5, r6, r7, r8; top = r9; start";
const LAST_CARD = "players Ann Bob; hand Ann = r1; hand Bob = g5, gs; top = r9; start";

const focused = (page) => page.evaluate(() => document.activeElement.id);
const rows = (page) => page.locator("#scores tbody tr").allInnerTexts();

test("a win shows each gain, and someone who comes at the final scores is in the next match", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(
    t,
    browser,
    ["Ann", "Bob"],
    `set target 0; ${LAST_CARD}`,
    { device: MOVING },
  );
  // It soon falls, and a slow machine might not look in time.
  await ann.evaluate(() => {
    const look = () => (window.hadConfetti ||= document.querySelector(".confetti") !== null);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await tap(ann, "Red 1");
  await shows(ann, "#headline", "You win the match!");
  await ann.waitForFunction(() => window.hadConfetti);
  assert.match((await rows(ann))[0], /^Ann\s+Went out\s+\+25\s+25$/);
  assert.equal(await focused(ann), "headline");
  const cy = await evening.open(`#${CODE}`);
  await joinAs(cy, "Cy");
  await shows(cy, "#scores", "You are in the next deal.");
  await shows(bob, "#scores", "Waiting to be dealt in: Cy");
  assert.equal(await bob.locator("#result-foot .primary, .confetti").count(), 0);
  await tap(ann, "Play again");
  await cy.locator("#hand button").first().waitFor();
  assert.equal(await focused(cy), "prompt");
});

test("the scores say why a round ended, when no one went out", async (t) => {
  const knockedOut =
    "set mercy 3; players Ann Bob; hand Ann = g1, g2; hand Bob = b1, b2; top = r9; start; Ann: draw";
  const [, , bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], knockedOut);
  await shows(bob, "#scores", "Everyone else was out of the round.");
  assert.doesNotMatch((await rows(bob)).join(), /Went out/);

  const [evening, ann, other] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  await tap(other, "Room");
  await tap(other, "Leave the room");
  await tap(other, "Leave");
  await shows(ann, "#scores", "The match is over because the others left.");
  assert.match((await rows(ann))[1], /^Bob\s+Left/);
  await shows(ann, "#scores", "Invite a friend, or add a bot.");
  await evening.client(`join ${CODE} Bob`);
  await tap(ann, "Play again");
  await ann.locator("#table").waitFor();
});

test("a watcher takes a seat, the host deals them in, and a reload keeps it", async (t) => {
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  await evening.client(`join ${CODE} Cy`);
  const di = await evening.open(`#${CODE}`);
  await tap(di, "Just watch");
  await di.locator("#chat input:disabled").waitFor({ state: "attached" });
  await tap(di, "Take a seat");
  await di.locator("#picker input").fill("Di");
  await tap(di, "Join");
  await shows(di, "#prompt", "You are in the next deal.");
  await tap(ann, "Room");
  await shows(ann, "#status", "Your turn!");
  await tap(ann, ann.locator("#seats button", { hasText: "Di" }));
  await tap(ann, "Deal in now");
  await shows(di, ".near", /Di.*7 cards/);
  await di.reload();
  await shows(di, ".near", /Di.*7 cards/);
});

test("starting over takes everyone's word, and hosting can be passed on", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  await tap(ann, "Room");
  await tap(ann, "Start over");
  await tap(ann, "Start over");
  await shows(bob, "#toast", "Ann wants to start over");
  await tap(bob, "Room");
  await tap(bob, "Agree to start over");
  await until(() => evening.server.journal().includes("reseated"));
  await tap(ann, ann.locator("#seats button", { hasText: "Bob" }));
  await tap(ann, "Make host");
  await shows(bob, "#seats li", /Bob.*you, host/);
});

test("one for whom a bot plays is told so, and a tap takes the seat back and plays nothing", async (t) => {
  const evening = await Evening.begin(t, browser, journal(["Ann", "Bob"], DEALT, null, { pace: 60_000 }));
  const ann = await evening.seat("Ann");
  await evening.client(`back ${tokenOf("Bob")}`);
  await type(ann, "clock 1");
  await shows(ann, "#log", "A turn may take 1 second", "attached");
  // The new clock starts with the next turn, and from then on both let it run out.
  await tap(ann, "Red 1");
  await shows(ann, "#prompt", "A bot is playing for you.");
  await shows(ann, "#status", "A bot plays for you");
  await tap(ann, ann.locator("#take-back span"));
  await until(() => evening.server.journal().includes("human Ann"));
  assert.deepEqual(
    evening.server.moves().filter((move) => move.startsWith("Ann: play")),
    ["Ann: play red 1"],
  );
});

test("the house rules come in everyday words, outlast a change of rules, and a bad number stops the deal", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], "join Ann; join Bob");
  await ann.getByLabel("Pass on a +2 or +4").selectOption({ label: "Either on either" });
  assert.equal(await ann.locator("#family-rules .field").count(), 5);
  await ann.getByLabel("Rules", { exact: true }).selectOption("Flip");
  await shows(bob, "#rule-set small", "light side");
  assert.equal(await bob.getByLabel("Pass on a +2 or +4").inputValue(), "any");
  await ann.getByLabel("Rules", { exact: true }).selectOption("No Mercy");
  await shows(ann, "#toast", "their own setting for “Pass on a +2 or +4 with another”");
  await ann.locator('#game[aria-busy="false"]').waitFor();

  await tap(ann, ann.getByText("More house rules"));
  await retype(ann.getByLabel("Cards dealt to each"), "99");
  await tap(ann, "Start the game");
  await shows(ann, "#toast", "Cards dealt to each: type a whole number from 1 to 20.");
  await retype(ann.getByLabel("Cards dealt to each"), "3");
  await tap(ann, "Start the game");
  await bob.locator("#table").waitFor();
  assert.match(evening.server.journal(), /set hand-size 3\n[^]*\nstart\n/);
  assert.doesNotMatch(await ann.locator("#lobby").textContent(), /`/);
});

test("Back closes a panel and then leads to the door, which offers every seat", async (t) => {
  const evening = await Evening.begin(t, browser);
  const page = await evening.open();
  await page.getByLabel("Your name").fill("Ann");
  await tap(page, "Open a room for friends");
  await shows(page, "#lobby-foot", "Invite a friend, or add a bot.");
  assert(await page.getByRole("button", { name: "Start the game" }).isDisabled());
  const code = await page.locator("#share-code").textContent();
  await page.evaluate(() => history.back());
  await tap(page, "Play against bots");
  await page.locator("#table").waitFor();
  await tap(page, "Chat");
  assert.equal(await focused(page), "log");
  await page.evaluate(() => history.back());
  await page.locator("#table").waitFor();
  await page.evaluate(() => history.back());
  await page.locator("#door").waitFor();
  assert.equal(await focused(page), "welcome");
  assert.equal(await page.getByRole("button", { name: "Carry on as Ann" }).count(), 2);
  await tap(page, page.getByRole("button", { name: code }));
  await shows(page, "#title", code);
});
