// The static site's games: a pause, a resignation, and the list of them all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkAccess, PHONE, play, press, REPOSITORY, status, visit } from "./harness.js";
import { call, drop, HOME, host } from "./static-host.js";

test("a game is paused, resigned by either side, listed with all others and deleted", async (t) => {
  const page = await visit(t, await host(t), HOME, PHONE);
  const [black, white] = [{ type: "person" }, { type: "person" }];
  for (let count = 0; count < 7; count++) {
    await call(page, "lib/games.js", "startGame", { black, white, clock: { seconds: 600 } });
  }
  await play(page, "f5");
  await press(page, "Pause");
  await status(page, "Paused");
  await page.reload();
  await press(page, "Resume");
  await status(page, "White to move");
  await press(page, "Resign");
  await press(page, "Black resigns");
  await status(page, "White wins by resignation");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "All your games" }).click();
  const cards = page.locator(".game-list .game-card");
  await cards.getByText("White wins by resignation").waitFor();
  assert.equal(await cards.count(), 7);
  await checkAccess(page);
  await page.getByRole("button", { name: "Delete the game" }).first().click();
  await press(page, "Delete");
  await page.getByText("The game is deleted").waitFor();
  await page.reload();
  await cards.first().waitFor();
  assert.deepEqual([await cards.count(), await cards.getByText("resignation").count()], [6, 0]);
});

test("a game whose flag falls while no page shows it is listed as lost", async (t) => {
  const page = await visit(t, await host(t), `${HOME}#/lessons`);
  const people = { black: { type: "person" }, white: { type: "person" }, clock: { seconds: 1 } };
  const { game, token } = await call(page, "lib/api.js", "post", "/api/games", people);
  const path = `/api/games/${game.id}`;
  await call(page, "lib/api.js", "post", `${path}/moves`, { move: "f5", ply: 0 }, { token });
  await page.waitForTimeout(1100);
  await page.goto(`${HOME}#/games`);
  await page.locator(".game-card", { hasText: "on time" }).waitFor();
});

test("a second model of the same name is kept beside the first", async (t) => {
  const page = await visit(t, await host(t), HOME);
  await page.locator(".legal").first().waitFor();
  const fixture = (name) => readFileSync(join(REPOSITORY, "tests/fixtures", name));
  for (const [file, name] of [
    ["v1.model", /best$/],
    ["v2.model", /best \(2\)$/],
    ["v1.model", /best$/],
  ]) {
    await drop(page, "best.model", fixture(file));
    await page.locator("option:checked", { hasText: name }).waitFor({ state: "attached" });
  }
  const { models } = await call(page, "lib/api.js", "get", "/api/opponents");
  assert.equal(models.length, 2);
});
