// What players do besides moving: second clicks, lost answers, offers, pauses and their list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { seated } from "./games.js";
import { checkAccess, PHONE, play, press, serve, status, storedGame, visit } from "./harness.js";

const offered = (page, name) => page.getByRole("button", { name, exact: true });
const seconds = async (page, side) => {
  const [minutes, rest] = (await page.locator(`.seat.${side} .clock`).textContent()).split(":");
  return 60 * minutes + Number(rest);
};

/** A game whose White seat is free: its address, and that of Black's seat. */
async function invitation(server, request) {
  const players = { black: { type: "person", name: "Host" }, white: { type: "open" } };
  const own = await seated(server, { ...players, ...request });
  return [own.split("#")[0], own];
}

test("a guest whose answer is lost has the seat, by itself, by a retry or by a reload", async (t) => {
  const server = await serve(t);
  const guest = await visit(t, server, "/online");
  let isLost;
  await guest.route("**/seat", async (route) => {
    if (route.request().method() !== "POST" || !isLost) return route.continue();
    isLost = false;
    await route.fetch();
    await route.abort();
  });
  const recoveries = [() => {}, () => press(guest, "Play as White"), () => guest.reload()];
  for (const [index, recover] of recoveries.entries()) {
    // From here on, no live update comes to the rescue.
    if (index === 1) await guest.routeWebSocket(/live/, () => {});
    const [link] = await invitation(server, { moves: "f5", clock: { seconds: 600 } });
    await guest.goto(link);
    isLost = true;
    await press(guest, "Play as White");
    await guest.getByText("The server does not answer").waitFor();
    await recover();
    await play(guest, "d6");
    await status(guest, "Black to move");
  }
});

test("a game that is called off as a guest sits down is lost by nobody", async (t) => {
  const server = await serve(t);
  const [link, own] = await invitation(server);
  const [host, guest] = [await visit(t, server, own), await visit(t, server, link, PHONE)];
  await host.route("**/cancel", async (route) => {
    await press(guest, "Play as White");
    await status(guest, "Black to move");
    await route.continue();
  });
  await press(host, "Call the game off");
  await guest.getByText("Host called the game off").waitFor();
  await status(host, "The game was called off");
  assert.equal((await storedGame(server, host)).result, null);
  await checkAccess(guest);
});

test("a draw is offered and agreed, and the rematch has the colours swapped", async (t) => {
  const server = await serve(t);
  const [link, own] = await invitation(server, { clock: { seconds: 600 } });
  const [host, guest] = [await visit(t, server, own), await visit(t, server, link, PHONE)];
  await guest.getByLabel("Your name").fill("Guest");
  await press(guest, "Play as White");
  await play(host, "f5");
  assert.equal(await offered(host, "Pause").count(), 0);
  await press(host, "Offer a draw");
  await guest.getByText("Host offers a draw").waitFor();
  await checkAccess(guest);
  await press(guest, "Decline");
  await host.getByText("Guest declines the draw").waitFor();
  assert(await offered(host, "Offer a draw").isDisabled());
  await press(guest, "Offer a draw");
  await press(host, "Accept");
  await status(guest, "Draw by agreement");

  await press(guest, "Rematch");
  await host.getByText("Guest offers a rematch").waitFor();
  await press(host, "Accept");
  await play(guest, "d3");
  await status(host, "Your move");
  const { id, players, clock } = await storedGame(server, host);
  assert.deepEqual(
    [players.black.name, clock.running, link.includes(id)],
    ["Guest", "white", false],
  );
  await host.goto(link);
  await press(host, "Go to the rematch");
  await play(host, "c3");
});

test("at one screen, a pause stops the clock, undo gains no time, and either side resigns", async (t) => {
  const server = await serve(t);
  const clock = { seconds: 600, increment: 300 };
  const page = await visit(t, server, await seated(server, { clock }), PHONE);
  await play(page, "f5d6");
  for (let turn = 0; turn < 2; turn++) {
    await play(page, "c3");
    await status(page, "White to move");
    await press(page, "Undo");
    await status(page, "Black to move");
    assert((await seconds(page, "black")) <= 900);
  }

  await press(page, "Pause");
  await status(page, "Paused");
  const left = await seconds(page, "black");
  await checkAccess(page);
  await sleep(1100);
  await page.reload();
  await status(page, "Paused");
  assert.deepEqual([await seconds(page, "black"), await page.locator(".legal").count()], [left, 0]);
  await press(page, "Resume");
  await status(page, "Black to move");
  assert.equal((await storedGame(server, page)).clock.running, "black");

  // The second half of a double click neither answers the question nor closes it.
  await offered(page, "Resign").dblclick();
  await checkAccess(page);
  await press(page, "White resigns");
  await status(page, "Black wins by resignation");
});

test("a double tap on Start makes no move on the new board", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, await seated(server), PHONE);
  const cell = await page.locator('.legal[data-square="e6"]').boundingBox();
  const [x, y] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("radio", { name: "Two players" }).check();
  // As on a screen of the height at which Start lies over a legal square.
  await offered(page, "Start the game").evaluate((button, top) => {
    Object.assign(button.style, { position: "fixed", insetInline: "20px", top: `${top}px` });
  }, y - 25);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(x, y);
  await status(page, "Black to move");
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
  await play(page, "d3");
  await status(page, "White to move");
  assert.equal((await storedGame(server, page)).moves, "d3");
});

test("Play again draws the lot again", async (t) => {
  const server = await serve(t);
  const white = { type: "computer", id: "level:1" };
  const page = await visit(t, server, await seated(server, { white, lot: true }));
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  const before = page.url();
  await press(page, "Play again");
  await page.waitForURL((url) => url.href !== before);
  assert.equal((await storedGame(server, page)).lot, true);
});

test("the list has all of one's games, and deletes one", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/games", PHONE);
  await page.getByText("You have no games yet").waitFor();
  const seats = [];
  for (let number = 0; number < 33; number++) {
    const black = { type: "person", name: `Player ${number}` };
    seats.unshift((await seated(server, { black })).match(/(\w+)#seat=(\w+)/).slice(1));
  }
  // As the first release left it: a list of the latest 30, and every seat.
  await page.evaluate(
    (seats) => {
      for (const [id, token] of seats) localStorage[`montano.seat.${id}`] = JSON.stringify(token);
      localStorage["montano.games"] = JSON.stringify(seats.slice(0, 30).map(([id]) => id));
    },
    [["expired", "none"], ...seats],
  );
  await page.goto("/");
  await page.getByRole("link", { name: "All your games" }).click();
  await press(page, "Show more");
  await page.getByText("Player 0").waitFor();
  assert.equal(await page.locator(".game-card").count(), 33);
  await checkAccess(page);

  await offered(page, "Delete the game").first().click();
  await page.getByText("Player 32 against White").waitFor();
  await press(page, "Delete");
  await page.getByText("The game is deleted").waitFor();
  assert.equal(await page.locator(".game-card").count(), 32);
  await assert.rejects(server.api(`/api/games/${seats[0][0]}`), /no such game/);
});
