// Opponents that fit the user.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dropFiles } from "./desk.js";
import { discs, play, press, serve, status, storedGame, visit } from "./harness.js";

async function options(page) {
  await page.getByText("More options").click();
  await page.getByLabel("Computer's pace").selectOption("At once");
}

async function start(page) {
  await press(page, "Start the game");
  await page.waitForURL(/games/);
  await status(page, "Your move");
}

test("a handicap gives corners, and hints give a chance to win and a graph", async (t) => {
  const page = await visit(t, await serve(t), "/");
  await options(page);
  await page.getByLabel("Handicap").selectOption("2");
  await start(page);
  const board = await discs(page);
  assert.deepEqual([board[0], board[7], board[56], board[63]], ["X", "-", "-", "X"]);
  await press(page, "Hints");
  await page.getByText(/chance to win/i).waitFor();
  await play(page, "f5");
  await page.locator(".graph").waitFor();
});

test("the level follows the user's results", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await options(page);
  await page.getByLabel("Follow my results").check();
  await start(page);
  assert.equal((await storedGame(server, page)).players.white.id, "level:4");
  await play(page, "f5");
  await page.getByRole("button", { name: /^2, white/ }).waitFor();
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  const lost = page.url();
  await press(page, "Play again");
  await page.waitForURL((url) => url.href !== lost);
  assert.equal((await storedGame(server, page)).players.white.id, "level:3");
});

test("the computer opens as a player of the library does, in any orientation", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/library");
  const game = { black: "North", white: "South", moves: "f5f6c4g5e6c5" };
  await dropFiles(page, "main h1", [["one.jsonl", JSON.stringify(game)]]);
  await page.getByText("South").first().waitFor();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await options(page);
  await page.getByLabel("Opens as this player").fill("South");
  await start(page);
  await play(page, "e6d3f5");
  await page.getByRole("button", { name: /^6, white/ }).waitFor();
  assert.equal((await storedGame(server, page)).moves, "e6f6d3e7f5e3");
});
