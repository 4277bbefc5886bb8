// Getting in, getting back, and being sent out.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Evening, joinAs, launch, shows, tap } from "./browser.js";
import { CODE, tokenOf } from "./server.js";

const browser = await launch();
after(() => browser.close());

const DEALT = "players Ann Bob; hand Ann = r1, r2, r3, r4; hand Bob = r5, r6, r7, r8; top = r9; start";

test("a reload, a cut and a killed server all lead back to the seat", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  const { server } = evening;
  await ann.reload();
  await ann.locator("#table").waitFor();
  await tap(ann, "Red 1");
  await evening.made("Ann: play red 1");

  const reconnected = Promise.all([ann, bob].map((page) => page.waitForEvent("websocket")));
  server.cut();
  await reconnected;
  await bob.locator("body:not(.lost)").waitFor();
  await evening.settle(bob);
  await tap(bob, "Red 5");
  await evening.made("Bob: play red 5");

  await evening.settle(ann);
  await server.kill();
  await shows(ann, "#connection", "Connecting");
  await tap(ann, "Red 2");
  await shows(ann, "#toast", "no connection");
  await server.run();
  await ann.locator("body:not(.lost)").waitFor();
  await tap(ann, "Red 3");
  await evening.made("Bob: play red 5", "Ann: play red 3");
  await shows(bob, "#news", "Ann plays Red 3");
  assert.equal(await bob.locator("#log p").filter({ hasText: "Ann plays Red 1" }).count(), 1);
  assert(!ann.url().includes(tokenOf("Ann").slice(6)));
});

test("the others see who is away, and their clock", async (t) => {
  const [, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT, { clock: 3600 });
  await ann.close();
  await shows(bob, '[data-player="Ann"]', "away");
  await shows(bob, '[data-player="Ann"] [role="timer"]', /^3\d\d\d s$/);
});

test("a phone that wakes with a dead socket connects again", async (t) => {
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  const reconnected = ann.waitForEvent("websocket");
  await ann.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = () => (WebSocket.prototype.send = send);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reconnected;
  await ann.locator("body:not(.lost)").waitFor();
  await tap(ann, "Red 1");
  await evening.made("Ann: play red 1");
});

test("two tabs are two players, and a new tab can carry on for one", async (t) => {
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann"], "join Ann");
  const context = await evening.context();
  const [bob, cy, later] = [await context.newPage(), await context.newPage(), await context.newPage()];
  for (const [page, name] of [
    [bob, "Bob"],
    [cy, "Cy"],
  ]) {
    await page.goto(`http://${evening.server.web}/#${CODE.toLowerCase()}`);
    await joinAs(page, name);
    await shows(ann, "#seats", name);
  }
  await bob.reload();
  await shows(bob, "#seats li", /Bob.*you/);
  await shows(cy, "#seats li", /Cy.*you/);
  await later.goto(cy.url());
  await tap(later, "Carry on as Cy");
  await shows(later, "#seats li", /Cy.*you/);
  await shows(cy, "#door-message", "played from another screen");
});

test("a wrong code, a taken name, a full room and a kick are each told plainly", async (t) => {
  const bots = ["A", "B", "C", "D"].map((name) => `join ${name}; bot ${name} easy`).join(";");
  const [evening, ann, bob] = await Evening.arranged(
    t,
    browser,
    ["Ann", "Bob"],
    `rules no-mercy; join Ann; join Bob; ${bots}`,
  );
  const cy = await evening.open();
  await cy.getByLabel("Or enter a room's code").fill("nope");
  await joinAs(cy, "Cy");
  await shows(cy, "#door-message", "There is no room nope");
  await cy.getByLabel("Or enter a room's code").fill(` ${evening.server.link}#${CODE} `);
  await joinAs(cy, "bob");
  await shows(cy, "#door-message", "Someone here has that name");
  await tap(ann, "Start the game");
  await ann.locator("#table").waitFor();
  await joinAs(cy, "Cy");
  await shows(cy, "#door-message", "full");

  await tap(ann, "Room");
  await tap(ann, "Remove Bob");
  await tap(ann, "Send out");
  await shows(bob, "#door-message", "The host has sent you out of the room.");
  await bob.goto(`${evening.server.link}#${CODE}`);
  await tap(bob, "Just watch");
  await shows(bob, "#title", "watching");
  assert.equal(await bob.locator("#hand button").count(), 0);
});

test("markup in names and chat stays text", async (t) => {
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann"], "join Ann; hand Ann = r1; top = r9", {
    device: DESKTOP,
  });
  const name = `<img src=x onerror="alert(1)"> \\'`;
  const eve = await evening.open(`#${CODE}`, DESKTOP);
  await joinAs(eve, name);
  await shows(ann, "#seats", name);
  await tap(ann, "Start the game");
  await shows(ann, "#opponents", name);
  await eve.getByLabel("Chat", { exact: true }).fill("<b>hi</b><script>alert(2)</script>");
  await tap(eve, "Say");
  await shows(ann, "#log", `<${name}> <b>hi</b><script>alert(2)</script>`);
  await tap(ann, "Red 1");
  await shows(ann, "#scores", name);
  assert.equal(await ann.locator("img:not(#qr), #log b, body script").count(), 0);
});

test("the page is small, and has a strict policy", async (t) => {
  const [, ann] = await Evening.arranged(t, browser, ["Ann"], "join Ann");
  const response = await ann.reload();
  await ann.waitForFunction(() => document.getElementById("qr").naturalWidth > 0);
  const sizes = await ann.evaluate(() => performance.getEntries().map((entry) => entry.decodedBodySize ?? 0));
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert(bytes > 50_000 && bytes < 150_000, `${bytes}`);
  assert.match(response.headers()["content-security-policy"], /^default-src 'none'; (?!.*unsafe)/);
});
