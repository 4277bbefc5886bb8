// Whole games between two pages and a terminal client.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, describe, test } from "node:test";

import {
  Evening,
  IS_FIREFOX,
  PHONE,
  SIDEWAYS,
  joinAs,
  launch,
  retype,
  shows,
  tap,
  until,
} from "./browser.js";
import { UNO } from "./server.js";

const browser = await launch();
after(() => browser.close());

const HAND = "Cards dealt to each";
const GAMES = {
  classic: { [HAND]: "2" },
  official: {
    "Extra wilds": "both",
    "Play cards of one number together": "on",
    "Pass on a +2 or +4 with another": "any",
  },
  simple: {},
  party: { "Play on for second place": "on", [HAND]: "1" },
  "no-mercy": {},
  flip: {},
};

async function moveByTouch(page) {
  await tap(
    page,
    page.locator("#hand .playable").or(page.locator("#actions :is(.primary, .swatch)")).first(),
  );
  while (await page.locator("#picker[open]").count()) await tap(page, page.locator(".answers button").last());
}

/** Sets a field of the lobby, and waits until the page has what the server made of it. */
async function choose(host, title, value) {
  const field = host.getByLabel(title, { exact: true });
  if ((await field.inputValue()) === value) return;
  const seq = await host.locator("body").getAttribute("data-seq");
  if (await field.evaluate((control) => control.tagName === "SELECT")) await field.selectOption(value);
  else await retype(field, value).then(() => field.blur());
  await host.locator(`body:not([data-seq="${seq}"])`).waitFor();
  await host.locator("#game:not([aria-busy='true'])").waitFor();
}

// Firefox gives the keys to whichever page is in front.
describe("a match by touch alone", { concurrency: IS_FIREFOX ? 1 : 3 }, () => {
  for (const [set, options] of Object.entries(GAMES)) {
    test(set, async (t) => {
      const evening = await Evening.begin(t, browser);
      const { server } = evening;
      const ann = await evening.open("", PHONE);
      await ann.getByLabel("Your name").fill("Ann");
      await tap(ann, "Open a room for friends");
      await shows(ann, "#seats", "Ann");
      const link = await ann.getByLabel("The room's link").inputValue();
      const code = link.slice(-6);
      assert.equal(link, `${server.link}#${code}`);

      const bob = await evening.open(`#${code}`, SIDEWAYS);
      await joinAs(bob, "Bob");
      await shows(ann, "#seats", "Bob");
      const cy = spawn(UNO, ["join", `${server.lines}/${code}`, "Cy"], { env: { HOME: server.folder } });
      let terminal = "";
      cy.stdout.on("data", (text) => (terminal += text));
      t.after(() => cy.kill());
      await shows(ann, "#seats", "Cy");

      await tap(ann, ann.getByText("More house rules"));
      const choices = { "Time for a turn": "off", Rules: set, [HAND]: "3", Match: "0", ...options };
      for (const [title, value] of Object.entries(choices)) await choose(ann, title, value);
      await tap(ann, "Start the game");
      await ann.locator("#table").waitFor();

      const pages = { Ann: ann, Bob: bob };
      for (let state = server.state(code); state.turn; state = server.state(code)) {
        const before = server.moves(code).length;
        await evening.settle(ann, bob);
        if (state.turn === "Cy") cy.stdin.write(`${state.legal[0]}\n`);
        else await moveByTouch(pages[state.turn]);
        await until(() => server.moves(code).length > before);
      }
      const { champion } = server.state(code);
      for (const [name, page] of Object.entries(pages)) {
        await shows(
          page,
          "#headline",
          name === champion ? "You win the match!" : `${champion} wins the match`,
        );
      }
      await until(() => terminal.includes("The match is over"));
      await tap(ann, "Play again");
      await bob.locator("#table").waitFor();
    });
  }
});

test("one tap plays against bots, with hints, under the rules and the strength last chosen", async (t) => {
  const evening = await Evening.begin(t, browser);
  const page = await evening.open();
  await tap(page, page.locator("#practice button"));
  await page.getByLabel("Rules", { exact: true }).last().selectOption("Party");
  await page.getByLabel("Bots", { exact: true }).selectOption("Medium");
  await page.reload();
  await tap(page, "Play against bots");
  await shows(page, "#status", "Your turn");
  assert.equal(await page.locator("#ring .seat").count(), 4);
  assert.match(evening.server.journal(new URL(page.url()).hash.slice(1)), /rules party[^]*bot Cleo medium/);
  await tap(page, "Hint");
  await shows(page, "#toast", /^(Play [A-Z]|Draw\.)/);
});
