import assert from "node:assert/strict";
import { test } from "node:test";
import { DRAWN } from "./games.js";
import {
  checkAccess,
  discs,
  download,
  PHONE,
  play,
  press,
  serve,
  square,
  status,
  storedGame,
  visit,
} from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("two browsers play a whole game before a spectator, across a crash", async (t) => {
  const server = await serve(t);
  const black = await visit(t, server, "/?mode=online");
  await black.getByLabel("Your name").fill(MARKUP);
  await press(black, "Create the game");
  const link = await black.getByLabel("Link to this game").inputValue();

  const white = await visit(t, server, link, PHONE);
  await white.getByLabel("Your name").fill("Guest");
  await press(white, "Play as White");
  await status(black, "Your move");
  const spectator = await visit(t, server, "/online");
  const card = spectator.getByRole("region", { name: "Being played" }).getByText(MARKUP);
  await card.waitFor();
  await checkAccess(spectator);
  await card.click();
  await status(spectator, "Black to move");
  await square(spectator, "d3").click();
  const pages = [black, white, spectator];
  for (const page of pages) {
    assert.equal(await page.locator(".seat.black .name").textContent(), MARKUP);
    assert.equal(await page.getByRole("button", { name: /Hints|Undo/ }).count(), 0);
  }

  const { frames } = await server.api("/api/positions", { moves: DRAWN });
  const advance = async (from, to) => {
    for (const [ply, { turn }] of [...frames.entries()].slice(from, to)) {
      await play({ black, white }[turn], frames[ply + 1].last);
    }
    for (const page of pages) {
      await page.locator(`.last[data-square=${frames[to].last}]`).waitFor();
      assert.equal(await discs(page), frames[to].board);
    }
  };
  await advance(0, 20);
  await server.kill();
  await spectator.getByText("The connection is lost").waitFor();
  await play(black, frames[21].last);
  await black.getByText("The server does not answer").waitFor();
  await server.start();
  await advance(20, 30);
  await white.reload();
  await advance(30, 60);
  for (const page of pages) await status(page, "Draw 32–32");
  assert.equal((await storedGame(server, black)).moves, DRAWN);

  await press(spectator, "First position");
  await status(spectator, "Looking back at the start");
  await press(spectator, "Kifu");
  const { bytes } = await download(spectator, () => press(spectator, "Download"));
  assert(bytes.includes(`[Black "${MARKUP}"]`), bytes.toString());
});

test("a game between two computers is watched to its end", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/?mode=watch");
  await page.getByText("More options").click();
  await page.getByLabel("Computer's pace").selectOption("At once");
  await press(page, "Start watching");
  await page.getByRole("link", { name: "Review the game" }).waitFor();
  assert.equal(await discs(page), (await storedGame(server, page)).frame.board);
  await page.getByRole("link", { name: "Online" }).click();
  await page.getByRole("region", { name: "Finished" }).getByRole("link").waitFor();

  await page.goto("/games/none");
  await page.getByText("There is no such game.").waitFor();
});
