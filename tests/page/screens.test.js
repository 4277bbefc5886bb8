// Every screen passes axe. With SHOTS=folder, each is also pictured there.

import { after, test } from "node:test";

import { DESKTOP, Evening, PHONE, SIDEWAYS, assertAccessible, launch, shows, tap } from "./browser.js";
import { CODE, journal } from "./server.js";

const browser = await launch();
after(() => browser.close());

const DEVICES = {
  phone: PHONE,
  sideways: { ...SIDEWAYS, colorScheme: "dark" },
  desktop: DESKTOP,
};
const SEATS = "players Ann Bob Ada Ben; bot Bob easy; bot Ada easy; bot Ben hard";
const MANY = "A B C D E F G H"
  .split(" ")
  .map((name) => `join Bot${name}; bot Bot${name} easy`)
  .join(";");
const THIRTY = Array.from({ length: 30 }, (_, index) => "rgby"[index % 4] + ((index % 9) + 1));
const TABLES = {
  official: `${SEATS}; hand Ann = r5, rs, y6, g+2, g9, br, w; hand Ben = g5, y1; hand Ada = g3, b3, b4, r8; score Bob = 120; dealer Bob; top = g8; start; Ada: g3; Ben: g5 uno`,
  penalty: `set stacking any; set extra-wilds both; ${SEATS}; hand Ben = w4, y1; hand Ann = r+2, wild swap, wild shuffle, w4, b0; dealer Ada; top = g5; start; Ben: w4 red`,
  "no-mercy": `rules no-mercy; ${SEATS}; hand Ann = r+4, rsa, gda, b7, y0, wr4, w6, w10, roulette; top = r5; start`,
  "flip-light": `rules flip; ${SEATS}; hand Ann = red flip, r+1, g5, ys, b2, wild +2, w; top = r5; start`,
  "flip-dark": `rules flip; ${SEATS}; hand Ben = red flip, r1, r2; dealer Ada; top = r5; start; Ben: red flip`,
  crowd: `join Ann; join Bob; bot Bob easy; ${MANY}; hand Ann = ${THIRTY}; top = r0; start`,
  "round-over": `${SEATS}; hand Ann = rs, r5; hand Bob = y1; hand Ada = b1; hand Ben = r1; top = r9; deck stack g2, g3, g4; start; Ann: draw; Bob: draw; Ada: draw; Ben: r1`,
  "match-over": `rules no-mercy; set target 0; ${SEATS}; hand Ann = r5; top = r9; start; Ann: r5`,
};

for (const [size, device] of Object.entries(DEVICES)) {
  async function check(page, screen) {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${size}-${screen}.png` });
    await assertAccessible(page, screen);
  }

  test(`${size}: the way in`, async (t) => {
    const [evening, ann, bob] = await Evening.arranged(
      t,
      browser,
      ["Ann", "Bob"],
      `set jump-in on; ${SEATS}`,
      { device, clock: 60 },
    );
    await check(await evening.open("", device), "home");
    await check(await evening.open(`#${CODE}`, device), "invited");
    await shows(bob, "#rule-set", "Jump in: on");
    await check(bob, "guest-lobby");
    await check(ann, "host-lobby");
    await tap(ann, ann.getByText("House rules"));
    await ann.getByLabel("Drawn").scrollIntoViewIfNeeded();
    await check(ann, "house-rules");
  });

  test(`${size}: the tables`, async (t) => {
    for (const [screen, script] of Object.entries(TABLES)) {
      const evening = await Evening.begin(
        t,
        browser,
        journal(["Ann"], script, screen === "penalty" ? 3600 : null),
      );
      const ann = await evening.seat("Ann", device);
      await evening.settle(ann);
      await check(ann, screen);
      if (screen === "round-over") {
        await tap(ann, "Review");
        await shows(ann, "#review li", "Draw cost");
        await check(ann, "review");
      }
      if (screen !== "official") continue;
      await tap(ann, "Wild");
      await check(ann, "picker");
      await tap(ann, "Cancel");
      if (device === DESKTOP) continue;
      await tap(ann, "Chat");
      await check(ann, "log");
    }
  });
}
