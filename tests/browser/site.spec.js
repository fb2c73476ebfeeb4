// The static site, as visitors use it.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DRAWN, WIPE_OUT } from "./games.js";
import {
  checkAccess,
  discs,
  download,
  montano,
  PHONE,
  play,
  playOut,
  press,
  REPOSITORY,
  scratch,
  serve,
  square,
  status,
  visit,
} from "./harness.js";
import { call, drop, HOME, host, inPlay, SITE } from "./static-host.js";

const MODEL = readFileSync(join(REPOSITORY, "tests/fixtures/v2.model"));
const PERSON = { type: "person" };
const answered = (page, moves) =>
  page
    .locator(".moves button")
    .nth(moves - 1)
    .waitFor();

test("the first move is answered after at most 3 MB, and the full model follows", async (t) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  // What the page asks for in the background comes only after the first move.
  const isFullModel = (name) => name.endsWith(".model") && statSync(join(SITE, name)).size > 1e6;
  const pass = async (name, bytes) => {
    if (isFullModel(name) || name === "offline.js") await released;
    return bytes;
  };
  const site = await host(t, { pass });
  const page = await visit(t, site, HOME);
  await play(page, "f5");
  await answered(page, 2);
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes in ${site.sent.length} files`);
  assert(bytes <= 3e6, `${bytes} bytes`);
  await inPlay(page, "Small model");

  release();
  await inPlay(page, "Full model");
  await page.reload();
  await inPlay(page, "Full model");
  // The small one, the full one, and that for free placement: each once.
  assert.equal(site.sent.filter(({ name }) => name.endsWith(".model")).length, 3);
});

test("a whole game is played, kept, reviewed and saved, with nothing that needs a server", async (t) => {
  const page = await visit(t, await host(t), HOME);
  await page.getByRole("radio", { name: "10", exact: true }).check();
  assert.deepEqual(await page.locator("nav a").allTextContents(), [
    "Play",
    "Lessons",
    "Practice",
    "Analysis",
    "Library",
  ]);
  assert.equal(await page.getByRole("radio", { name: "Online" }).count(), 0);
  await checkAccess(page);
  await page.getByText("More options").click();
  await page.getByLabel("Computer's pace").selectOption("0");
  await play(page, "f5");
  await answered(page, 2);
  await press(page, "Undo");
  await page.getByText("No moves yet").waitFor();
  await press(page, "Hints");
  await page.getByText("Best is").waitFor();
  await press(page, "Hints");
  await playOut(page);
  await page.getByRole("heading", { name: /Montano level 10 wins/ }).waitFor();
  assert(await page.getByRole("button", { name: "Share" }).isHidden());

  const last = await discs(page);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.reload();
  await page.locator(".game-card").click();
  await page.locator(".result h2").waitFor();
  assert.equal(await discs(page), last);

  await press(page, "Kifu");
  const picture = await download(page, () => press(page, "PNG"));
  assert.match(picture.name, /^game-\w+\.png$/);
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");
  const file = await download(page, () => press(page, "Download"));
  assert.match(file.bytes.toString(), /\[White "Montano level 10"\]/);
  await press(page, "Close");
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.getByRole("img", { name: /margin after each move/ }).waitFor();
  await page.locator(".mistakes li").first().waitFor();
  await page.goBack();
  await page.locator(".result h2").waitFor();
});

test("a lesson is solved, and a classic game begun, on a phone", async (t) => {
  const page = await visit(t, await host(t), `${HOME}#/lessons/corners/3`, PHONE);
  await square(page, "b5").tap();
  await page.getByText("After b5, White can take h8.").waitFor();
  await press(page, "Try again");
  await square(page, "c8").tap();
  await page.getByText("Right.").waitFor();
  await checkAccess(page);

  await page.getByRole("link", { name: "Play", exact: true }).tap();
  await page.getByRole("radio", { name: "Classic (1876)" }).check();
  await press(page, "Start the game");
  await status(page, "Your move: fill the centre first");
  await page.goto(`${HOME}#/online`);
  await page.getByText("There is no such page.").waitFor();
});

test("a dropped game file is reviewed, and its address holds it", async (t) => {
  const page = await visit(t, await host(t), `${HOME}#/analysis`);
  await page.getByRole("button", { name: "Open a game" }).waitFor();
  await drop(page, "game.txt", Buffer.from(`${WIPE_OUT}\r\n`));
  await page.locator(".mistakes li", { hasText: "8. e3" }).waitFor();
  await page.reload();
  await page.getByText("Lets Black flip every disc with f4.").first().waitFor();
});

test("a dropped model plays, also after a reload, and a bad one is refused with advice", async (t) => {
  const page = await visit(t, await host(t), HOME);
  await inPlay(page, "Full model");
  for (const [contents, words] of [
    [MODEL.subarray(0, 1000), /bad.model: the file is truncated. Use a whole/],
    [Buffer.from("f5d6"), /bad.model: not a Montano model/],
    [(64 << 20) + 1, /more than 64 MiB.*smaller network/],
  ]) {
    await drop(page, "bad.model", contents);
    await page.getByRole("dialog").getByText(words).waitFor();
  }
  await checkAccess(page);

  await drop(page, "<b>mine & #1.model", MODEL);
  await page.locator("option:checked", { hasText: "<b>mine & #1" }).waitFor({ state: "attached" });
  await play(page, "f5");
  await answered(page, 2);
  await page.reload();
  await page.locator(".seat.white").getByText("<b>mine & #1").waitFor();
  await page.locator(".legal").first().click();
  await answered(page, 4);

  await press(page, "Full model");
  await press(page, "Remove");
  await page.getByRole("button", { name: "Remove" }).waitFor({ state: "detached" });
  await press(page, "Close");
  await page.locator(".legal").first().click();
  await status(page, "drop its file here");
});

test("after one visit it can be installed, and plays with the network off", async (t) => {
  const site = await host(t);
  const page = await visit(t, site, HOME);
  await play(page, "f5");
  await answered(page, 2);
  await inPlay(page, "Full model");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const board = await discs(page);

  site.stop();
  await page.context().setOffline(true);
  await page.reload();
  await inPlay(page, "Full model");
  await status(page, "Your move");
  assert.equal(await discs(page), board);
  await page.locator(".legal").first().click();
  await answered(page, 4);
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: /The rules/ }).waitFor();

  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  const width = await page.evaluate(
    async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width,
    icons[0].src,
  );
  assert.deepEqual([errors, display, width], [[], "standalone", 512]);
});

test("two tabs show one game, and a flag falls", async (t) => {
  const page = await visit(t, await host(t), HOME);
  const game = { black: PERSON, white: { type: "computer", id: "level:1" }, pace: 0 };
  await call(page, "lib/games.js", "startGame", game);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await play(other, "f5");
  await Promise.all([page, other].map((tab) => answered(tab, 2)));
  await page.locator(".legal").first().click();
  await Promise.all([page, other].map((tab) => answered(tab, 4)));
  assert.equal(await discs(page), await discs(other));

  await call(page, "lib/games.js", "startGame", { ...game, clock: { seconds: 1 } }, "f5");
  await status(page, "White wins on time");
});

test("the worker answers and refuses as the server does", async (t) => {
  const pages = [await visit(t, await serve(t), "/"), await visit(t, await host(t), HOME)];
  await inPlay(pages[1], "Full model");
  for (const request of [
    ["get", "/api/lessons/counting"],
    ["get", "/api/games/none"],
    ["post", "/api/positions", { moves: DRAWN }],
    ["post", "/api/positions", { moves: "f5a1" }],
    ["post", "/api/overlays", { moves: DRAWN, ply: 50 }],
    ["post", "/api/review?from=50", { moves: DRAWN }],
    ["post", "/api/games", { black: PERSON, white: { type: "computer", id: "gtp:false" } }],
  ]) {
    const [served, local] = await Promise.all(
      pages.map((page) =>
        call(page, "lib/api.js", ...request).catch(({ message }) => message.split("\n")[0]),
      ),
    );
    assert.deepEqual(local, served);
  }
});

test("WebAssembly gives the native build's moves and scores", async (t) => {
  const page = await visit(t, await host(t), HOME);
  const lines = [1, 9, 20, 30, 36, 42, 46, 52].map((plies) => DRAWN.slice(0, 2 * plies));
  const file = join(scratch(t), "lines.txt");
  writeFileSync(file, lines.join("\n"));
  const flags = ["--sims", "5000", "--seed", "7", "--threads", "1", "--json"];
  const native = montano("analyze", file, ...flags)
    .trim()
    .split("\n");

  const [kernel, ...inBrowser] = await page.evaluate(async (lines) => {
    const load = (name) => import(new URL(name, document.querySelector("script").src));
    const [wasm, { models }] = await Promise.all([load("montano.js"), load("local/site.js")]);
    await wasm.default();
    const model = new Uint8Array(await (await fetch(models.main)).arrayBuffer());
    const engine = new wasm.Engine(model, "montano:sims=5000,seed=7");
    return [wasm.kernel(), ...lines.map((line) => engine.analyze(wasm.position(line)))];
  }, lines);
  const untimed = (json) => ({ ...JSON.parse(json), seconds: 0 });
  assert.equal(kernel, "simd128");
  assert.deepEqual(inBrowser.map(untimed), native.map(untimed));
});

test("a dropped book takes the place of the built-in one until it is removed", async (t) => {
  const page = await visit(t, await host(t), `${HOME}#/analysis?moves=f5`);
  const value = (text) => page.locator(".explorer tr", { hasText: "d6" }).getByText(text).waitFor();
  await press(page, "Openings");
  await page.locator(".explorer table").waitFor();
  const book = readFileSync(join(REPOSITORY, "tests/fixtures/v1.book"));
  await drop(page, "cut.book", book.subarray(0, 50));
  await page.getByText(/cut\.book: the file is truncated/i).waitFor();
  await press(page, "Close");
  await drop(page, "mine.book", book);
  await page.getByText("The opening book is mine.book").waitFor();
  await page.reload();
  await value("+1.9");
  await page.locator(".models-button").click();
  await press(page, "Remove");
  await page.getByText("The opening book is Montano's own").waitFor();
});
