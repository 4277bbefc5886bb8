// Pages in Chromium, used by touch as a person would.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { CODE, Server, journal, tokenOf } from "./server.js";

const AXE = readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
/** It only keeps a failure from hanging. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 340 } };
export const DESKTOP = { viewport: { width: 1280, height: 760 }, hasTouch: true };

export function launch() {
  // The shell alone opens a page in less time.
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic"],
  });
}

/** A server and its pages, which end with the test. Any error in a page, or request elsewhere, fails it. */
export class Evening {
  #contexts = [];
  #faults = [];

  static async begin(test, browser, room) {
    const evening = new Evening();
    evening.browser = browser;
    evening.server = await Server.start(room);
    test.after(() => evening.#end());
    return evening;
  }

  /** An evening whose room has been set up by `script`, with a page for each of `people`. */
  static async arranged(test, browser, people, script, { device, clock = null } = {}) {
    const evening = await Evening.begin(test, browser, journal(people, script, clock));
    const pages = [];
    for (const you of people) pages.push(await evening.seat(you, device));
    await evening.settle(...pages);
    return [evening, ...pages];
  }

  async #end() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.server.close();
    assert.deepEqual(this.#faults, []);
  }

  async context(device = PHONE) {
    const context = await this.browser.newContext(device);
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => this.#faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content Security|Trusted/.test(message.text()) && this.#faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().startsWith("http://127.0.0.1:") || this.#faults.push(request.url()),
    );
    this.#contexts.push(context);
    return context;
  }

  async open(hash = "", device = PHONE) {
    const page = await (await this.context(device)).newPage();
    await page.goto(this.server.link + hash);
    return page;
  }

  async seat(you, device) {
    const page = await (await this.context(device)).newPage();
    const place = JSON.stringify({ room: CODE, token: tokenOf(you), you });
    await page.addInitScript((place) => (sessionStorage["uno.1.place"] ??= place), place);
    await page.goto(`${this.server.link}#${CODE}`);
    await page.locator("#bar").waitFor();
    return page;
  }

  /** Waits until each page shows the room as it is. */
  async settle(...pages) {
    const code = new URL(pages[0].url()).hash.slice(1);
    const seq = Number(this.server.journal(code).match(/^[^]*^#@ (\d+)/m)[1]);
    for (const page of pages)
      await page.waitForFunction((seq) => Number(document.body.dataset.seq) >= seq, seq);
  }

  /** Waits until the room has recorded `expected` as its last moves. */
  async made(...expected) {
    const last = () => this.server.moves().slice(-expected.length);
    await until(() => String(last()) === String(expected), last);
  }
}

export async function until(isDone, describe = () => "") {
  for (const began = Date.now(); !(await isDone()); await sleep(20)) {
    assert(Date.now() - began < PATIENCE, `it never happened: ${describe()}`);
  }
}

/** Taps a locator, or the button of that name, once the last tap is too long ago to make a double one. */
export async function tap(page, target) {
  const scope = page.locator((await page.locator("#picker[open]").count()) ? "#picker" : "body");
  const control =
    typeof target === "string" ? scope.getByRole("button", { name: target, exact: true }).first() : target;
  await control.waitFor();
  await page.locator("body:not(.tapped)").waitFor();
  await control.scrollIntoViewIfNeeded();
  // The corner is the part of a card that others never cover.
  await control.tap({
    position: { x: 14, y: 14 },
    force: (await control.getAttribute("aria-disabled")) === "true",
  });
}

export function shows(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await tap(page, "Join");
}

export async function assertAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 120)}`),
    [],
  );
}
