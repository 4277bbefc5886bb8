// Getting in, getting back, and being sent out.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Evening, joinAs, launch, lock, pointOn, shows, tap, until } from "./browser.js";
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

  const { sockets } = server;
  server.cut();
  await until(() => server.sockets >= sockets + 2);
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

test("a phone that is locked and woken catches up, though its socket has died", async (t) => {
  const [evening, ann, bob] = await Evening.arranged(t, browser, ["Ann", "Bob"], DEALT);
  await tap(ann, "Red 1");
  await shows(bob, "#prompt", "Your turn");
  const wake = await lock(ann);
  evening.server.silence(0);
  await tap(bob, "Red 5");
  await evening.made("Bob: play red 5");
  await wake();
  await shows(ann, "#prompt", "Your turn");
  await tap(ann, "Red 2");
  await evening.made("Ann: play red 2");
  assert.doesNotMatch(
    await bob.locator("#log").textContent(),
    /Ann is away[^]*Ann plays Red 1[^]*Ann is away/,
  );
  assert.equal(await ann.locator("#log p").filter({ hasText: "Ann plays Red 1" }).count(), 1);
});

test("a move that does not go through is said not to, and can be made again", async (t) => {
  const [evening, ann] = await Evening.arranged(
    t,
    browser,
    ["Ann"],
    DEALT.replace("start", "bot Bob easy; start"),
  );
  await pointOn(ann, "Red 1");
  await ann.clock.install();
  await ann.clock.pauseAt(Date.now() + 3_600_000);
  evening.server.silence(0);
  await ann.getByRole("button", { name: "Red 1" }).evaluate((card) => card.click());
  await ann.clock.runFor(2999);
  assert.equal(await ann.locator("#connection").textContent(), "That has not gone through yet…");
  await ann.clock.runFor(4000);
  await ann.clock.resume();
  await ann.locator("body:not(.lost)").waitFor();
  await tap(ann, "Red 1");
  await until(() => evening.server.moves()[0] === "Ann: play red 1");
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
  await tap(later, later.getByRole("button", { name: "Carry on as Cy" }));
  await shows(later, "#seats li", /Cy.*you/);
  await shows(cy, "#door-message", "played from another screen");
});

test("a wrong code, a taken name, a full room, a kick and a lock each give the next step", async (t) => {
  const bots = [..."ABCDEFGH"].map((name) => `join ${name}; bot ${name} easy`).join(";");
  const [evening, ann, bob] = await Evening.arranged(
    t,
    browser,
    ["Ann", "Bob"],
    `join Ann; join Bob; ${bots}`,
  );
  const cy = await evening.open();
  await cy.getByLabel("Or enter a room's code").fill("nope");
  await joinAs(cy, "Cy");
  await shows(cy, "#door-message", "No room has the code NOPE. Check it with the host.");
  await cy.getByLabel("Or enter a room's code").fill(`Come to ${evening.server.link}#${CODE}. See you!`);
  await joinAs(cy, "bob");
  await shows(cy, "#door-message", "Someone here has that name. Choose another.");
  await joinAs(cy, "Cy");
  await shows(cy, "#door-message", "Ask the host to remove someone, or just watch.");
  assert(await ann.getByRole("button", { name: "Add a bot" }).isDisabled());

  await tap(ann, ann.locator("#seats button", { hasText: "Bob" }));
  await tap(ann, "Send out");
  await tap(ann, "Lock it");
  await shows(bob, "#door-message", "The host has sent you out of the room. You can start");
  await until(() => evening.server.journal().includes('"on":true'));
  await joinAs(cy, "Cy");
  await shows(cy, "#door-message", "Ask them to unlock it, or just watch.");
  await tap(cy, "Just watch");
  await shows(cy, "#lobby-foot", "You are watching. The host has locked the room.");
});

test("markup in names and chat stays text", async (t) => {
  const [evening, ann] = await Evening.arranged(t, browser, ["Ann"], "join Ann; hand Ann = r1; top = r9", {
    device: DESKTOP,
  });
  const name = `<img src=x onerror="alert(1)"> \\'\`a\``;
  const eve = await evening.open(`#${CODE}`, DESKTOP);
  await joinAs(eve, name);
  await shows(ann, "#seats", name);
  await tap(ann, "Start the game");
  await shows(ann, "#ring", name);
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
  await ann.locator("#qr[src]").evaluate((image) => image.decode());
  const sizes = await ann.evaluate(() => performance.getEntries().map((entry) => entry.encodedBodySize ?? 0));
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert(bytes > 30_000 && bytes < 150_000, `${bytes}`);
  assert.match(response.headers()["content-security-policy"], /^default-src 'none'; (?!.*unsafe)/);
});
