// Every screen fits, and passes axe. With SHOTS=folder, each is also pictured there, and with more kinds of table.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Evening, PHONE, SIDEWAYS, assertAccessible, launch, shows, tap } from "./browser.js";
import { CODE, journal } from "./server.js";
import { LONG, MORE_TABLES, TABLES, faultsOfLayout, seats } from "./tables.js";

const browser = await launch();
after(() => browser.close());

const DEVICES = {
  phone: PHONE,
  sideways: { ...SIDEWAYS, colorScheme: "dark" },
  desktop: DESKTOP,
};

for (const [size, device] of Object.entries(DEVICES)) {
  async function check(page, screen) {
    await page.waitForFunction(() => !document.querySelector(".settling"));
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${size}-${screen}.png` });
    if (
      await page.locator("body:not(:has(dialog[open], #side.open)) #table:not([hidden], .no-cards)").count()
    ) {
      assert.deepEqual(await page.evaluate(faultsOfLayout), [], screen);
    }
    await assertAccessible(page, screen);
  }

  test(`${size}: the way in`, async (t) => {
    const script = `set jump-in on; ${seats(4)}; join Bob`;
    const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], script, {
      device,
      clock: 60,
    });
    const stranger = await evening.open("", device);
    await check(stranger, "home");
    await tap(stranger, stranger.locator("#practice button"));
    await stranger.getByLabel("Bots", { exact: true }).waitFor();
    await check(stranger, "practice");
    await check(await evening.open(`#${CODE}`, device), "invited");
    await bob.getByLabel("Jump in with").scrollIntoViewIfNeeded();
    await check(bob, "guest-lobby");
    await check(ann, "host-lobby");
    await ann.getByLabel("Jump in with").scrollIntoViewIfNeeded();
    await check(ann, "house-rules");
    await tap(ann, ann.locator("#seats button", { hasText: "Bob" }));
    await check(ann, "manage");
  });

  /** The screens that are a tap away from a table. */
  const BEYOND = {
    async four(ann) {
      await tap(ann, "Wild");
      await check(ann, "picker");
      await tap(ann, "Cancel");
      if (device === DESKTOP) return;
      await tap(ann, "Chat");
      await check(ann, "log");
    },
    async penalty(ann) {
      await tap(ann, "Challenge");
      await shows(ann, "#sheet-title", "A bluff!");
      assert.equal(await ann.locator("#sheet .card").count(), 7);
      await check(ann, "challenged");
    },
    async "flip-ten"(ann) {
      await tap(ann, ann.locator(`[data-player="${LONG}"]`));
      assert.equal(await ann.locator("#sheet .card").count(), 7);
      await check(ann, "backs");
    },
    async "round-over"(ann) {
      await tap(ann, "Review");
      await shows(ann, "#sheet li", "After drawing, your chance fell");
      await check(ann, "review");
    },
    async two(ann, evening) {
      const watcher = await evening.open(`#${CODE}`, device);
      await tap(watcher, "Just watch");
      await watcher.locator("#table").waitFor();
      await check(watcher, "watching");
    },
    async "match-over-ten"(ann) {
      await tap(ann, "Other rules");
      await check(ann, "lobby-ten");
    },
  };

  test(`${size}: the tables`, async (t) => {
    for (const [screen, script] of Object.entries({ ...TABLES, ...(process.env.SHOTS && MORE_TABLES) })) {
      const evening = await Evening.begin(t, browser, journal(["Ann"], script, null, { pace: 60_000 }));
      const ann = await evening.seat("Ann", device);
      await evening.settle(ann);
      await check(ann, screen);
      await BEYOND[screen]?.(ann, evening);
    }
  });
}
