// Pages in Chromium, used by touch as a person would. With BROWSER=firefox they are in Firefox, and are clicked.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium, firefox } from "playwright-core";

import { CODE, Server, journal, tokenOf } from "./server.js";

const AXE = readFileSync(new URL("node_modules/axe-core/axe.min.js", import.meta.url), "utf8");
/** It only keeps a failure from hanging. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** The page takes a second tap this soon, and this near the first, for a slip. */
const DOUBLE_TAP = { time: 750, distance: 25 };

export const IS_FIREFOX = process.env.BROWSER === "firefox";
const TOUCH = IS_FIREFOX ? {} : { hasTouch: true, isMobile: true };
export const PHONE = { ...TOUCH, viewport: { width: 360, height: 640 } };
export const MOVING = { ...PHONE, reducedMotion: "no-preference" };
export const SIDEWAYS = { ...TOUCH, viewport: { width: 640, height: 340 } };
export const DESKTOP = { ...TOUCH, viewport: { width: 1280, height: 760 }, isMobile: false };

/** The first of these programs that is on the path. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch() {
  if (IS_FIREFOX) {
    // Otherwise only one window at a time has the focus, and the others' fields tell of no change.
    const firefoxUserPrefs = { "focusmanager.testmode": true };
    const executablePath = onPath("firefox-esr", "firefox");
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  }
  // The shell alone opens a page in less time.
  const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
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
    // Drawing motion takes much of a test's time, so those that are about it ask for it.
    const context = await this.browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(PATIENCE);
    // Firefox counts a server that is down among a page's errors.
    const isOutage = (error) => error.message.includes("establish a connection");
    context.on("weberror", (error) => isOutage(error.error()) || this.#faults.push(error.error().stack));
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
    await page.locator("#door").waitFor();
    return page;
  }

  async seat(you, device) {
    const page = await (await this.context(device)).newPage();
    const place = JSON.stringify({ room: CODE, token: tokenOf(you), you });
    // The blank page that comes first has no storage.
    await page.addInitScript((place) => location.host && (sessionStorage["uno.1.place"] ??= place), place);
    await page.goto(`${this.server.link}#${CODE}`);
    await page.locator("#bar").waitFor();
    return page;
  }

  /** A member with no page. The function sends a line, and gives its reply. */
  async client(entry) {
    const socket = connect(Number(this.server.lines.split(":")[1]), "127.0.0.1").on("error", () => {});
    const waiting = [];
    createInterface(socket).on(
      "line",
      (line) => line.startsWith('{"line"') && waiting.shift()(JSON.parse(line)),
    );
    const send = (line) => new Promise((resolve) => (waiting.push(resolve), socket.write(`${line}\n`)));
    await send("json");
    assert((await send(entry)).ok, entry);
    return send;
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

const lastTaps = new WeakMap();

/** A locator, or the button of that name in any open dialog or else in the page. */
export async function control(page, target) {
  if (typeof target !== "string") return target;
  const scope = page.locator((await page.locator("dialog[open]").count()) ? "dialog[open]" : "body");
  return scope.getByRole("button", { name: target, exact: true }).first();
}

/** A point near the corner, which is the part of a card that others never cover, once nothing moves there. */
export async function pointOn(page, target) {
  const locator = await control(page, target);
  await locator.waitFor();
  await page.waitForFunction(() => !document.querySelector(".settling"));
  await locator.scrollIntoViewIfNeeded();
  const { x, y } = await locator.boundingBox();
  return { x: x + 14, y: y + 14 };
}

/** Taps whatever is at `point`, at once. */
export async function tapAt(page, { x, y }) {
  await (IS_FIREFOX ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  lastTaps.set(page, { x, y, time: Date.now() });
}

/** Taps a control as a careful person would: when it stands still, and not as the second of a double tap. */
export async function tap(page, target) {
  const locator = await control(page, target);
  const { x, y } = await pointOn(page, locator);
  const last = lastTaps.get(page);
  if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.distance) {
    await sleep(last.time + DOUBLE_TAP.time - Date.now());
  }
  const how = { position: { x: 14, y: 14 }, force: (await locator.getAttribute("aria-disabled")) === "true" };
  await (IS_FIREFOX ? locator.click(how) : locator.tap(how));
  lastTaps.set(page, { x, y, time: Date.now() });
}

/** Stops the page's timers, so that whatever follows is within any double tap, however slow the machine is. */
export async function stopTime(page) {
  await page.evaluate(() => {
    const now = performance.now();
    const held = [];
    const { setTimeout } = window;
    performance.now = () => now;
    window.setTimeout = (...timer) => -held.push(timer);
    window.resumeTime = () => {
      delete performance.now;
      window.setTimeout = setTimeout;
      held.forEach((timer) => setTimeout(...timer));
    };
  });
  return () => page.evaluate(() => window.resumeTime());
}

export function shows(page, selector, text, state = "visible") {
  return page.locator(selector).filter({ hasText: text }).first().waitFor({ state });
}

/** Sends a command from the field under the log, whether that is open or not. */
export function type(page, command) {
  return page.locator("#command").evaluate((form, command) => {
    form.querySelector("input").value = command;
    form.requestSubmit();
  }, command);
}

/** Types over what a field holds. After `fill`, Firefox would tell of no change. */
export async function retype(field, text) {
  await field.page().bringToFront();
  await field.press("Control+a");
  await field.pressSequentially(text);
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

/** Hides and freezes a page, as a phone's lock does. The function that it gives wakes it. */
export async function lock(page) {
  const show = (isShown) =>
    page.evaluate((isShown) => {
      Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isShown);
  await show(false);
  // Firefox cannot be told to freeze a page.
  const devTools = IS_FIREFOX ? null : await page.context().newCDPSession(page);
  await devTools?.send("Page.setWebLifecycleState", { state: "frozen" });
  return async () => {
    await devTools?.send("Page.setWebLifecycleState", { state: "active" });
    await show(true);
  };
}
