// The static site's games: a pause, a resignation, and the list of them all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccess, PHONE, play, press, status, visit } from "./harness.js";
import { call, HOME, host } from "./static-host.js";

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
