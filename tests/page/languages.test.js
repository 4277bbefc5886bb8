// The page in other languages. With SHOTS=folder, the narrow screens are also pictured there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { DESKTOP, Evening, PHONE, launch, shows, tap, type, until } from "./browser.js";
import { CODE, journal, tokenOf } from "./server.js";
import { MORE_TABLES, TABLES, seats } from "./tables.js";

const browser = await launch();
after(() => browser.close());

/** A message of one line, as the catalogue has it. */
function message(tag, id, file = "page") {
  const source = readFileSync(new URL(`../../languages/${tag}/${file}.ftl`, import.meta.url), "utf8");
  return source.match(new RegExp(`^${id} *= *(.+)$`, "m"))[1];
}

/** The page has its words by the time that it names their language. */
function speaks(page, tag) {
  return page.locator(`html[lang="${tag}"] main > section:not([hidden])`).waitFor();
}

/** The parts that are wider than the screen, and the buttons that are too small for their words. */
function overflows() {
  const isTooWide = (part) => part.scrollWidth > part.clientWidth + 1;
  const spills = (button) => {
    const words = document.createRange();
    words.selectNodeContents(button);
    const [inner, outer] = [words, button].map((part) => part.getBoundingClientRect());
    const isOutside = inner.left < outer.left - 1 || inner.right > outer.right + 1;
    return (inner.width > 0 && isOutside) || outer.left < 0 || outer.right > innerWidth;
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.clientWidth > 0);
  return [
    ...all("html, body, #bar, main > section, .scroll, .box, .foot, #prompt").filter(isTooWide),
    ...all("#prompt").filter((part) => part.scrollHeight > part.clientHeight + 1),
    // The deck's label is meant to stand out from it, and a seat cuts its words short.
    ...all("button:not(#deck, .seat, #seats *, #hand *)").filter(spills),
  ].map((part) => part.outerHTML.slice(0, 120));
}

test("people at one table read different languages", async (t) => {
  const script = "players Ann Bob; hand Ann = r5, g1, g2; hand Bob = r7, b1, b2; dealer Bob; top = r9; start";
  const evening = await Evening.begin(t, browser, journal(["Ann", "Bob"], script, null));
  const ann = await evening.seat("Ann", { ...PHONE, locale: "es-MX" });
  const bob = await evening.seat("Bob");
  await Promise.all([speaks(ann, "es"), speaks(bob, "en")]);
  await shows(ann, "#status", message("es", "page-your-turn"));
  await shows(ann, "#draw", message("es", "page-draw"));
  await shows(ann, "#discards", message("es", "color-title-red", "cards"));
  await shows(bob, "#status", "Ann's turn");
  await shows(bob, "#draw", "Draw");

  await tap(ann, ann.locator("#hand .playable"));
  await evening.made("Ann: play red 5");
  await evening.settle(ann, bob);
  const news = async (page) => (await page.locator("#news").textContent()).split("\n").at(-1);
  assert.match(await news(bob), /Red/i);
  assert.doesNotMatch(await news(ann), /Red|plays/i);
});

test("a language that is picked is remembered, and the seat is kept", async (t) => {
  const evening = await Evening.begin(t, browser);
  const page = await evening.open("", { ...PHONE, locale: "fi" });
  await speaks(page, "en");
  await page
    .locator("#door-language select")
    .selectOption({ label: message("de", "language-name", "cards") });
  await speaks(page, "de");
  await page.reload();
  await shows(page, "#welcome", message("de", "page-welcome"));

  await page.locator("#name").fill("Ann");
  await tap(page, message("de", "page-open-room"));
  await page.locator("#room-language select").selectOption("fr");
  await speaks(page, "fr");
  await shows(page, "#lobby-title", message("fr", "page-players"));
  await shows(page, "#seats li:has-text('Ann')", message("fr", "page-note-you"));
});

for (const tag of ["de", "ru", "zh-CN"]) {
  const device = { ...PHONE, viewport: { width: 320, height: 640 }, locale: tag };

  async function check(page, screen) {
    await speaks(page, tag);
    await page.waitForFunction(() => !document.querySelector(".settling"));
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${tag}-${screen}.png` });
    assert.deepEqual(await page.evaluate(overflows), [], screen);
  }

  test(`${tag}: the way in fits 320 px`, async (t) => {
    const [evening, ann] = await Evening.arranged(t, browser, ["Ann"], seats(4), { device });
    const stranger = await evening.open("", device);
    await shows(stranger, "#play-bots", message(tag, "page-play-bots"));
    await check(stranger, "home");
    await check(await evening.open(`#${CODE}`, device), "invited");
    await ann.locator("#family-rules select").first().waitFor();
    await check(ann, "lobby");
    await ann.locator("#leave").scrollIntoViewIfNeeded();
    await check(ann, "settings");
  });

  test(`${tag}: the tables fit 320 px`, async (t) => {
    for (const screen of ["four", "penalty", "colour", "match-over-ten"]) {
      const script = TABLES[screen] ?? MORE_TABLES[screen];
      const evening = await Evening.begin(t, browser, journal(["Ann"], script, null, { pace: 60_000 }));
      const ann = await evening.seat("Ann", device);
      await evening.settle(ann);
      await check(ann, screen);
    }
  });
}

const PSEUDO = { ...DESKTOP, locale: "en-XA", reducedMotion: "no-preference" };

/** The plain words that can be read or heard, less commands, the room's link and the names of languages. */
function plainWords() {
  const isTyped = (line) => line.startsWith("> ");
  const languages = [...document.querySelectorAll("[id$='-language'] option")].map((it) => it.textContent);
  const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((part) => part.getAttribute(name)),
  );
  const lines = [...document.body.innerText.split("\n"), ...labels];
  const prose = lines.filter((line) => !isTyped(line) && !languages.includes(line)).join(" ");
  return prose.replace(/`[^`]*`/g, "").match(/\b[A-Z]?[a-z]{2,}\b/g) ?? [];
}

const KEPT = "official Official drawn ask off same any twos up Di Zed".split(" ");

/** Players, rule sets, options and bots keep the names that the `script` gives them. */
async function assertNoEnglish(page, screen, script = "") {
  await speaks(page, "en-XA");
  const naming = script.split(";").filter((line) => /^ *(players|rules|set|bot) /.test(line));
  const names = [...naming.flatMap((line) => line.trim().split(/\W/).slice(1)), ...KEPT];
  const english = (await page.evaluate(plainWords)).filter((word) => !names.includes(word));
  assert.deepEqual(english, [], screen);
}

test("no English shows in any event or refusal", async (t) => {
  const tour = readFileSync(new URL("../../scripts/languages/tour.uno", import.meta.url), "utf8");
  for (const part of tour.split("\nreset\n")) {
    const lines = part.split("\n").filter((line) => /^[^#]/.test(line));
    const start = lines.findIndex((line) => /^(!|start)/.test(line));
    const setUp = lines.splice(0, start).join(";");
    const evening = await Evening.begin(t, browser, journal(["Ann", "Bob", "Cy"], setUp, null));
    const ann = await evening.seat("Ann", PSEUDO);
    const others = {};
    for (const name of ["Bob", "Cy"]) others[name] = await evening.client(`back ${tokenOf(name)}`);
    await evening.settle(ann);
    for (const line of lines) {
      const [, isRefused, name = "Ann", command] = line.match(/^(! \S+ )?(?:(\w+): )?(.*)/);
      const before = evening.server.journal();
      if (command.startsWith("join ")) await evening.client(command.replace(" ", ` ${CODE} `));
      else if (name !== "Ann") assert((await others[name](command)).ok, line);
      else await type(ann, command);
      if (isRefused) await shows(ann, "#entries .answer:last-child", /^(?!> ).*[ⓐ-ⓩ]/);
      else await until(() => evening.server.journal() !== before);
      await evening.settle(ann);
      await assertNoEnglish(ann, line, setUp);
    }
    await ann.close();
  }
});

test("no English shows at any kind of table", async (t) => {
  for (const [screen, script] of Object.entries({ ...TABLES, ...MORE_TABLES })) {
    await t.test(screen, async (t) => {
      const evening = await Evening.begin(t, browser, journal(["Ann"], script, null, { pace: 60_000 }));
      const ann = await evening.seat("Ann", { ...PHONE, locale: "en-XA" });
      await evening.settle(ann);
      await assertNoEnglish(ann, screen, script);
    });
  }
});

test("no English shows on the screens around the table", async (t) => {
  const stranger = await (await Evening.begin(t, browser)).open("", PSEUDO);
  await tap(stranger, stranger.locator("#practice button"));
  await stranger.locator("#sheet select").first().waitFor();
  await assertNoEnglish(stranger, "practice");
  await stranger.reload();
  await stranger.locator("#name").fill("Ann");
  await stranger.locator("#code").fill("AAAAAA");
  await tap(stranger, stranger.locator("#join"));
  await shows(stranger, "#door-message", "AAAAAA");
  await assertNoEnglish(stranger, "door");

  // The table, what to tap there, and what that brings up.
  const screens = {
    lobby: [seats(4), ["#more-title", "#own-cards summary"], "#box-editor button"],
    player: [seats(4), ["#seats button"], "#picker[open]"],
    picker: [TABLES.four, ["#hand button:last-of-type"], "#picker[open]"],
    review: [TABLES["round-over"], ["[data-key=review]"], "#sheet li"],
  };
  for (const [screen, [script, taps, result]] of Object.entries(screens)) {
    const evening = await Evening.begin(t, browser, journal(["Ann"], script, null, { pace: 60_000 }));
    const ann = await evening.seat("Ann", PSEUDO);
    for (const target of taps) await tap(ann, ann.locator(target).first());
    await ann.locator(result).first().waitFor();
    await assertNoEnglish(ann, screen, script);
  }
});
