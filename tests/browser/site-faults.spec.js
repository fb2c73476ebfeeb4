// The static site when the browser, the host or its publisher does the unexpected.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  checkAccess,
  discs,
  play,
  playOut,
  REPOSITORY,
  scratch,
  status,
  visit,
} from "./harness.js";
import { appOf, call, HOME, host, inPlay, SITE } from "./static-host.js";

const MODEL = join(REPOSITORY, "tests/fixtures/v2.model");
const PEOPLE = { black: { type: "person" }, white: { type: "person" } };
const warning = (page, text) => page.locator(".storage-warning", { hasText: text });
const makeSite = (...args) =>
  spawnSync(join(REPOSITORY, "scripts/site"), args, { encoding: "utf8" });

test("a browser without SIMD is told to update, and keeps its games", async (t) => {
  const page = await visit(t, await host(t), HOME);
  await play(page, "f5");
  await page.waitForURL(/games/);
  await status(page, "Your move");
  const older = await page.context().newPage();
  await older.addInitScript(() => {
    const validate = WebAssembly.validate;
    // 0x7b is the type of a vector.
    WebAssembly.validate = (bytes) => !bytes.includes(0x7b) && validate(bytes);
  });
  await older.goto(page.url());
  await older.getByText(/no WebAssembly SIMD.*Update the browser/).waitFor();
  await page.reload();
  await status(page, "Your move");
});

test("with storage full a game goes on, and is stored once there is room", async (t) => {
  const site = await host(t);
  const page = await visit(t, site, "/");
  const devtools = await page.context().newCDPSession(page);
  const allow = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize });
  await allow(1);
  await page.goto(HOME);
  await call(page, "lib/games.js", "startGame", PEOPLE);
  await play(page, "f5d6");
  await warning(page, /storage is full.*Kifu saves a game/).waitFor();
  await checkAccess(page);

  await allow(1e9);
  await play(page, "c3");
  await warning(page, "full").waitFor({ state: "detached" });
  await status(page, "White to move");
  const board = await discs(page);
  await page.reload();
  await status(page, "White to move");
  assert.equal(await discs(page), board);
});

test("with storage turned off a whole game is played, and the page says what to do", async (t) => {
  const deny = (names) => {
    for (const name of names) {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperty(globalThis, name, { get });
    }
  };
  const pass = (name, bytes) =>
    name.endsWith("/store.js") ? `${bytes}(${deny})(["indexedDB"]);` : bytes;
  const page = await visit(t, await host(t, { pass }), "/", { serviceWorkers: "block" });
  await page.addInitScript(deny, ["localStorage", "sessionStorage"]);
  await page.goto(HOME);
  await warning(page, /turned off.*Allow this site to keep data/).waitFor();
  const white = { type: "computer", id: "level:1" };
  await call(page, "lib/games.js", "startGame", { ...PEOPLE, white, pace: 0 });
  await playOut(page);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.locator(".game-card").waitFor();
});

test("a full model that comes damaged leaves the small one playing, and is not kept", async (t) => {
  let isDamaged = true;
  const pass = (name, bytes) =>
    isDamaged && name.endsWith(".model") && bytes.length > 1e6 ? bytes.subarray(0, 1e6) : bytes;
  const page = await visit(t, await host(t, { pass }), HOME);
  await page.getByTitle(/could not be loaded. Reload/).waitFor();
  await play(page, "f5");
  await status(page, "Your move");
  isDamaged = false;
  await page.reload();
  await inPlay(page, "Full model");
});

test("a new version with an embedded model takes over whole, and keeps the games", async (t) => {
  const folder = scratch(t);
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, "CNAME"), "club.example");
  const site = await host(t, { folder });
  const page = await visit(t, site, HOME);
  await play(page, "f5");
  await page.waitForURL(/games/);
  await status(page, "Your move");
  await inPlay(page, "Full model");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [game, old] = [page.url(), appOf(folder)];

  const made = makeSite("--out", folder, "--model", MODEL);
  assert.equal(made.status, 0, made.stderr);
  assert(!existsSync(join(folder, old)) && existsSync(join(folder, "CNAME")));
  const versions = (tab) =>
    tab.evaluate(() => {
      const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
      return [...new Set(loaded.join().match(/app-\w+/g))];
    });

  const fresh = await page.context().newPage();
  await fresh.goto(game);
  await inPlay(fresh, "v2");
  await status(fresh, "Your move");
  assert.deepEqual(await versions(fresh), [appOf(folder)]);
  await fresh.evaluate(async () => {
    const changed = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    if (installing || waiting) await changed;
  });
  // The tab that was open goes on with its own files, which the host no longer has.
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: /The rules/ }).waitFor();
  assert.deepEqual(await versions(page), [old]);

  site.stop();
  await page.reload();
  await inPlay(page, "v2");
  assert.deepEqual(await versions(page), [appOf(folder)]);
});

test("the site is not made of a damaged model, or over someone else's page", (t) => {
  const folder = scratch(t);
  const [torn, index] = [join(folder, "torn.model"), join(folder, "index.html")];
  writeFileSync(torn, readFileSync(MODEL).subarray(0, 1000));
  const damaged = makeSite("--out", folder, "--model", torn);
  assert.match(damaged.stderr, /torn.model: the file is truncated/);
  assert(damaged.status === 1 && !existsSync(index));

  writeFileSync(index, "mine");
  const taken = makeSite("--out", folder);
  assert.match(taken.stderr, /index.html: already exists/);
  assert.deepEqual([taken.status, readFileSync(index, "utf8")], [1, "mine"]);
});
