// A server of its own and a real Chromium for each spec.
//
// MONTANO names the binary and CHROMIUM the browser. With PAGE_FROM_DISK=1 the page's files come
// from the source tree, so that a change to them needs no build.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = process.env.MONTANO ?? join(REPOSITORY, "target/release/montano");
const PAGE = join(REPOSITORY, "crates/apps/page/www");

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

let browser;
after(async () => (await browser)?.close());

function launch() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert(executablePath, "Chromium is not on PATH; set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A directory that goes when the test `t` ends. */
export function scratch(t) {
  const directory = mkdtempSync(join(tmpdir(), "montano-"));
  t.after(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** The output of another command of the binary. */
export const montano = (...args) => execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" });

/** Starts `montano serve` with a new database and further `flags`, until the test `t` ends. */
export async function serve(t, ...flags) {
  let child;
  const server = {
    port: 0,
    async start() {
      const rate = flags.includes("--rate") ? [] : ["--rate", 10000];
      const args = ["--port", server.port, "--database", database, ...rate, ...flags];
      child = spawn(BINARY, ["serve", "--json", ...args], { stdio: ["ignore", "pipe", "inherit"] });
      for await (const line of createInterface({ input: child.stdout })) {
        return Object.assign(server, JSON.parse(line));
      }
      assert.fail("the server did not start");
    },
    /** As a crash would. `start` brings it back on the same port. */
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    /** The JSON answer to a GET, or with a body to a POST. It must succeed. */
    async api(path, body, token) {
      const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
      const init = body ? { method: "POST", body: JSON.stringify(body), headers } : { headers };
      const response = await fetch(server.url + path, init);
      const answer = await response.json();
      assert(response.ok, answer.error);
      return answer;
    },
  };
  t.after(server.kill);
  const database = join(scratch(t), "games.sqlite");
  return server.start();
}

function fromDisk(route) {
  const name = new URL(route.request().url()).pathname.replace("/assets/", "");
  if (name.startsWith("messages/")) return route.fallback();
  if (name !== "all.css") return route.fulfill({ path: join(PAGE, name) });
  const sheets = readdirSync(PAGE, { recursive: true }).filter((file) => file.endsWith(".css"));
  const body = sheets.sort().map((file) => readFileSync(join(PAGE, file), "utf8"));
  return route.fulfill({ contentType: "text/css", body: body.join("") });
}

/**
 * Opens `path` as a new visitor, who shares no storage with any other. `options` are those of a
 * Playwright context. The test fails if the page throws, breaks its policy or asks another host.
 */
export async function visit(t, server, path, options = {}) {
  browser ??= launch();
  const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
  const context = await (await browser).newContext({
    baseURL: server.url,
    ...defaults,
    ...options,
  });
  context.setDefaultTimeout(60_000);
  if (process.env.PAGE_FROM_DISK) await context.route("**/assets/**", fromDisk);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (sent) => sent.url().includes(server.url) || faults.push(sent.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** A square of the board, such as `f5`. */
export const square = (page, name) => page.locator(`.cell[data-square="${name}"]`);

/** Clicks what `selector` finds, once it does. A whole game through locators takes far longer. */
async function click(page, selector) {
  const found = await page.waitForFunction((wanted) => {
    const element = document.querySelector(wanted);
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
    // So soon after a click on the same spot, the page would take it for a double click.
    return box && !document.elementFromPoint(x, y)?.popover && `${x} ${y} ${element.tagName}`;
  }, selector);
  const [x, y, tag] = (await found.jsonValue()).split(" ");
  await page.mouse.click(Number(x), Number(y));
  return tag;
}

/** Plays each square of a transcript as soon as it is offered. */
export async function play(page, transcript) {
  let board = ".felt";
  for (const name of transcript.match(/../g)) {
    const offered = `.legal[data-square="${name}"]`;
    await click(page, `${board} ${offered}`);
    // Until this move shows, the squares on offer are those of the position before it.
    board = `.felt:not(:has(${offered}))`;
  }
}

/** The board as the page shows it: `X`, `O` or `-` for each square. */
export function discs(page) {
  return page.$$eval(".cell", (cells) =>
    cells.map((cell) => ({ black: "X", white: "O" })[cell.dataset.disc] ?? "-").join(""),
  );
}

/** Checks the page as it stands against WCAG A and AA, and that it does not scroll sideways. */
export async function checkAccess(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(faults, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= page.viewportSize().width, `the page is ${width} px wide`);
}

/** Waits until the line under the score says `text`. */
export const status = (page, text) =>
  page.locator(".scoreboard .status", { hasText: text }).waitFor();

/** Presses the button called `name`. */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The game that the page shows, as the server has it. */
export const storedGame = (server, page) => server.api(`/api${new URL(page.url()).pathname}`);

/** Takes the first square that is offered, turn after turn, until the game has its result. */
export async function playOut(page) {
  while ((await click(page, ".legal, .result h2")) !== "H2");
}

/** The file that the browser saves when `action` is done: its name and its bytes. */
export async function download(page, action) {
  const [saved] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}
