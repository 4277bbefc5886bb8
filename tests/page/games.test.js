// Whole games between two pages and a terminal client.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, describe, test } from "node:test";

import { Evening, PHONE, SIDEWAYS, joinAs, launch, shows, tap, until } from "./browser.js";
import { UNO } from "./server.js";

const browser = await launch();
after(() => browser.close());

const GAMES = {
  classic: { "Hand size": "2" },
  official: { "Extra wilds": "both", Multiples: "on", Stacking: "any", Deflect: "on", Drawn: "ask" },
  simple: {},
  party: { Places: "on", "Hand size": "1" },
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
  else await field.fill(value).then(() => field.blur());
  await host.locator(`body:not([data-seq="${seq}"])`).waitFor();
  await host.locator("#house-rules:not([aria-busy='true'])").waitFor();
}

describe("a match by touch alone", { concurrency: 3 }, () => {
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

      await tap(ann, ann.getByText("House rules"));
      const choices = { "Time for a turn": "off", Rules: set, "Hand size": "3", Target: "0", ...options };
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
          "#scores h2",
          name === champion ? "You win the match!" : `${champion} wins the match`,
        );
      }
      await until(() => terminal.includes("The match is over"));
      await tap(ann, "Play again");
      await bob.locator("#table").waitFor();
    });
  }
});

test("one tap plays against bots, with hints", async (t) => {
  const evening = await Evening.begin(t, browser);
  const page = await evening.open();
  await tap(page, "Play against bots");
  await shows(page, "#prompt", "Your turn");
  assert.equal(await page.locator("#opponents .seat").count(), 3);
  await tap(page, "Hint");
  await shows(page, "#toast", "Try: ");
});
