// The page in Debian's WebKit, which Playwright cannot drive. These tests speak WebDriver to it instead.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Evening, until } from "./browser.js";
import { CODE, journal, tokenOf } from "./server.js";
import { TABLES, faultsOfLayout } from "./tables.js";

/** Longer than the page takes for a double tap, in milliseconds. */
const BETWEEN_TAPS = 750;

const vacant = createServer().listen(0, "127.0.0.1");
await once(vacant, "listening");
const { port } = vacant.address();
vacant.close();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });

async function ask(path, body, method = body ? "POST" : "GET") {
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await answer.json();
  assert(answer.ok, `${path}: ${value?.error} ${value?.message}`);
  return value;
}

await until(() => ask("/status").catch(() => false));
const session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
after(() => ask(session, undefined, "DELETE").finally(() => driver.kill()));

const run = (script, ...args) =>
  ask(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });

/** The first element in view that matches `selector` and has `text`, once the page stands still. */
async function find(selector, text = "") {
  const look = (selector, text) =>
    !document.querySelector(".settling") &&
    [...document.querySelectorAll(selector)].find(
      (one) => one.checkVisibility() && one.textContent.includes(text),
    );
  let found;
  await until(
    async () => (found = await run(look, selector, text)),
    () => `${selector} ${text}`,
  );
  return `${session}/element/${Object.values(found)[0]}`;
}

async function tap(selector, text) {
  await sleep(BETWEEN_TAPS);
  await ask(`${await find(selector, text)}/click`, {});
}

const card = (name) => `#hand button:has([aria-label="${name}"])`;

/** Opens the room, in the seat of `you` if that is given, in a window as near to 360 by 640 pixels as WebKit allows. */
async function visit(evening, you) {
  await ask(`${session}/url`, { url: evening.server.link });
  const place = JSON.stringify({ room: CODE, token: tokenOf(you ?? ""), you });
  if (you) await run((place) => sessionStorage.setItem("uno.1.place", place), place);
  const [width, height] = await run(() => [outerWidth - innerWidth + 360, outerHeight - innerHeight + 640]);
  await ask(`${session}/window/rect`, { width, height });
  await ask(`${session}/url`, { url: `${evening.server.link}#${CODE}` });
}

test("a guest joins by the link, and plays a round through a reload and a restart", async (t) => {
  const script = "players Bob; hand Bob = r5, b1, b2; top = r9; deck stack w4, g1, b7";
  const room = journal(["Bob"], `set hand-size 3; set target 0; ${script}`, null);
  const evening = await Evening.begin(t, null, room);
  const bob = await evening.client(`back ${tokenOf("Bob")}`);
  await visit(evening);
  await ask(`${await find("#name")}/value`, { text: "Ann" });
  await tap("#join");
  await find("#seats", "Ann");
  await bob("start");
  await bob("r5");
  await tap(card("Wild draw 4"));
  await tap("#picker button", "Green");
  await evening.made("Ann: play wild +4 green");
  await bob("draw");

  await ask(`${session}/refresh`, {});
  await tap("#call");
  await evening.made("Ann: uno");
  await evening.server.kill();
  await find("#connection", "Connecting");
  await evening.server.run();
  await find("body:not(.lost)");
  await tap(card("Green 1"));
  await evening.made("Ann: play green 1");
  await (
    await evening.client(`back ${tokenOf("Bob")}`)
  )("b1");
  await tap(card("Blue 7"));
  await find("#headline", "You win the match!");
});

test("one tap plays against bots", async (t) => {
  const evening = await Evening.begin(t, null);
  await ask(`${session}/url`, { url: evening.server.link });
  await tap("#play-bots");
  await find("#status", "Your turn");
});

test("every table fits", async (t) => {
  for (const [screen, script] of Object.entries(TABLES)) {
    await visit(await Evening.begin(t, null, journal(["Ann"], script, null, { pace: 60_000 })), "Ann");
    await find("#table, #result");
    if (process.env.SHOTS)
      writeFileSync(
        `${process.env.SHOTS}/webkit-${screen}.png`,
        await ask(`${session}/screenshot`),
        "base64",
      );
    if (screen !== "round-over") assert.deepEqual(await run(faultsOfLayout), [], screen);
  }
});
