import assert from "node:assert/strict";
import { test } from "node:test";
import { seated, WHITE_MUST_PASS } from "./games.js";
import {
  checkAccess,
  discs,
  download,
  PHONE,
  play,
  playOut,
  press,
  serve,
  square,
  status,
  storedGame,
  visit,
} from "./harness.js";

const NARROWEST = { width: 320, height: 640 };

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const felt = (page) =>
  page.locator(".board").evaluate((board) => getComputedStyle(board).getPropertyValue("--felt"));

async function startAtOnce(page) {
  await page.getByText("More options").click();
  await page.getByLabel("Computer's pace").selectOption("At once");
  await press(page, "Start the game");
  await page.waitForURL(/games/);
}

test("a whole game against the agent, with the coach, undo and its kifu", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/");
  await choose(page, "1");
  await page.getByLabel("Your name").fill("First player");
  await checkAccess(page);
  await startAtOnce(page);

  await square(page, "a1").click();
  await page.getByText("a1 is not a legal move").waitFor();
  await play(page, "f5");
  await page.getByRole("button", { name: /^2, white/ }).waitFor();
  const answered = await discs(page);
  await press(page, "Undo");
  await page.getByText("No moves yet").waitFor();
  await press(page, "Redo");
  await page.getByRole("button", { name: /^2, white/ }).waitFor();
  assert.equal(await discs(page), answered);

  await press(page, "Hints");
  await page.getByText("Best is").waitFor();
  assert.equal(await page.locator(".legal .hint").count(), await page.locator(".legal").count());
  await checkAccess(page);
  await press(page, "Hints");
  await page.reload();
  await playOut(page);

  const { frame, result, moves, players } = await storedGame(server, page);
  assert.deepEqual([players.black.name, players.white.id], ["First player", "level:1"]);
  assert.equal(await discs(page), frame.board);
  await status(page, `${Math.max(result.score.black, result.score.white)}–`);
  await press(page, "Kifu");
  const svg = await download(page, () => press(page, "SVG"));
  assert.match(svg.bytes.toString(), new RegExp(`Kifu: ${moves}<.*First player`, "s"));
  const png = await download(page, () => press(page, "PNG"));
  assert.match(png.name, /^game-\w+\.png$/);
  assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
  assert(await page.$eval(".kifu", (picture) => picture.naturalWidth > 0));
});

test("a whole classic game on a phone, from the empty board", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/", { ...PHONE, viewport: NARROWEST, colorScheme: "dark" });
  const green = await felt(page);
  await choose(page, "Classic (1876)");
  await choose(page, "White");
  await page.getByLabel(/^Opponent/).selectOption("Corners");
  await checkAccess(page);
  await startAtOnce(page);

  await status(page, "fill the centre first");
  assert.equal(await discs(page), "-".repeat(64));
  assert.notEqual(await felt(page), green);
  await square(page, "d4").tap();
  await page.locator(".seat.white", { hasText: "31 in hand" }).waitFor();
  await checkAccess(page);
  await playOut(page);
  const game = await storedGame(server, page);
  assert.deepEqual([game.rules, game.status], ["classic", "finished"]);
  assert.equal(await discs(page), game.frame.board);
});

test("two people play free placement by keyboard alone", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/?mode=local");
  await choose(page, "Classic (1876)");
  await page.getByLabel("Free placement").check();
  await page.getByLabel("Your name").press("Enter");
  await status(page, "White to move");

  const turns = [
    ["Tab", "Enter"],
    ["ArrowDown", "Space"],
    ["e", "4", "Enter"],
    ["5", "Enter"],
  ];
  for (const [ply, keys] of [...turns, ["c", "3", "Enter"]].entries()) {
    for (const key of keys) await page.keyboard.press(key);
    await page.getByRole("button", { name: new RegExp(`^${ply + 1}, `) }).waitFor();
  }
  assert.equal((await storedGame(server, page)).moves, "d4d5e4e5c3");
  assert.equal(await square(page, "c3").getAttribute("aria-label"), "c3, white, last move");
  assert.equal(await square(page, "b2").getAttribute("aria-label"), "b2, empty, legal move");
  await page.keyboard.press("Control+z");
  await page.getByRole("gridcell", { name: "c3, empty" }).waitFor();
});

test("flips turn, a pass is announced, and earlier moves can be looked at", async (t) => {
  const server = await serve(t);
  const address = await seated(server, { moves: WHITE_MUST_PASS.slice(0, -2) });
  const page = await visit(t, server, address, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.motions = [];
    addEventListener("animationstart", (event) => motions.push(event.animationName));
  });
  await play(page, "h3");
  await status(page, "White has no move and passes. Black to move");
  await page.waitForFunction(() =>
    ["turn-black", "appear"].every((name) => motions.includes(name)),
  );
  assert(!page.url().includes("seat"));

  await page.getByRole("button", { name: "5, black c4" }).click();
  await status(page, "Looking back at move 5");
  assert.equal(await page.locator(".stage-name").textContent(), "OpeningTiger");
  assert.equal(await page.locator(".legal").count(), 0);
  await page.keyboard.press("End");
  await press(page, "Resign");
  await press(page, "Black resigns");
  await status(page, "White wins by resignation");
  await press(page, "Play again");
  await status(page, "Black to move");
});

test("a clock runs out, and the theme is remembered", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, await seated(server, { clock: { seconds: 1 } }));
  await play(page, "f5");
  await status(page, "Black wins on time");
  assert.equal(await page.locator(".seat.white .clock").textContent(), "0:00");
  await press(page, "Switch to the dark theme");
  await page.goto("/");
  await page.getByRole("link", { name: /Black wins on time/ }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("a newcomer's move on the first page's board starts the game", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/");
  await play(page, "c4");
  await page.getByRole("button", { name: /^2, white/ }).waitFor();
  assert.match((await storedGame(server, page)).moves, /^c4..$/);
});
