// A club evening that does not go to plan: late players, second clicks, and decisions taken back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT } from "./games.js";
import { checkAccess, download, PHONE, play, press, serve, status, visit } from "./harness.js";

const tab = (page, name) => page.getByRole("radio", { name }).check();
const confirm = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

/** A tournament that the test also steers through the routes. */
async function club(server, names, terms) {
  const players = names.map((name) => ({ type: "person", name }));
  const { id, token } = await server.api("/api/tournaments", { name: "Club", players, ...terms });
  const api = `/api/tournaments/${id}`;
  const links = () => server.api(`${api}/links`, null, token);
  const keys = (await links()).players;
  return {
    api,
    view: () => server.api(api),
    organiser: `/tournaments/${id}#key=${token}`,
    player: (number) => `/tournaments/${id}#key=${keys[number]}`,
    change: (change, details) => server.api(`${api}/changes`, { change, ...details }, token),
    /** Black's and White's seats in a game. */
    seats: async (game) => (await links()).seats.filter(({ number }) => number === game),
  };
}

const seatLink = ({ game, token }) => `/games/${game}#seat=${token}`;

/** Plays a transcript without passes through the routes. */
async function move(server, seats, transcript) {
  for (const [ply, square] of transcript.match(/../g).entries()) {
    const { game, token } = seats[ply % 2];
    await server.api(`/api/games/${game}/moves`, { move: square, ply }, token);
  }
}

test("clocks wait for both players, and the organiser deals with those who are absent", async (t) => {
  const server = await serve(t);
  const names = ["A", "B", "C", "D", "E", "F"].map((letter) => `Player ${letter}`);
  const event = await club(server, names, { online: true, clock: { seconds: 600 } });
  await event.change("pair", { round: 1 });
  const page = await visit(t, server, event.organiser, PHONE);
  const row = (number) => page.locator(".event-games li").nth(number - 1);
  const [black, white] = await event.seats(1);

  const first = await visit(t, server, seatLink(black));
  await status(first, `Clocks wait for ${names[white.player]}`);
  await play(first, "f5");
  await row(1).getByText(`Absent: ${names[white.player]}. The clock waits.`).waitFor();
  await checkAccess(page);
  const clock = async ({ game }) => (await server.api(`/api/games/${game}`)).clock;
  assert.deepEqual(
    [(await clock(white)).running, (await clock(white)).left.white],
    [null, 600_000],
  );
  const second = await visit(t, server, event.player(white.player));
  await second.getByText("Your opponent is waiting").waitFor();
  await second.locator(".event-own a").click();
  await row(1).getByText("Absent").waitFor({ state: "detached" });
  assert.equal((await clock(white)).running, "white");

  await row(2).getByRole("button", { name: "Start the clock" }).click();
  await row(2).getByText("The clock is running").waitFor();
  assert.equal((await clock((await event.seats(2))[0])).running, "black");
  for (const [number, loser] of [
    [2, names[(await event.seats(2))[1].player]],
    [3, "Both"],
  ]) {
    await row(number).getByRole("button", { name: "Forfeit" }).click();
    await tab(page, loser);
    await checkAccess(page);
    await confirm(page, "Give the forfeit");
    await row(number).getByText("by forfeit").waitFor();
  }
  assert.deepEqual(await page.locator(".event-result b").allInnerTexts(), ["64–0", "0–0"]);
  await first.goto(seatLink((await event.seats(3))[0]));
  await first.getByText("Both players lose this game by forfeit").waitFor();

  await event.change("rename", { player: white.player, name: "Renamed" });
  await second.locator(".seat.white .name", { hasText: "Renamed" }).waitFor();
});

test("a double click pairs one round and withdraws once, and the page says who sits out", async (t) => {
  const server = await serve(t);
  const event = await club(server, ["North", "East", "South", "West", "Centre"]);
  const page = await visit(t, server, event.organiser);
  /** The second click comes only once the first has had its effect. */
  const doubleClick = async (name, effect) => {
    await page.getByRole("button", { name }).first().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await effect.waitFor();
    }
  };
  await press(page, "Pair round 1");
  await page.getByText("Sitting out: North").waitFor();
  await doubleClick("Pair round 2", page.getByRole("heading", { name: "Round 2" }));
  await tab(page, "Players");
  await doubleClick("Withdraw", page.getByText("Withdrawn"));
  await page.getByLabel("New player").fill("Late");
  await press(page, "Enter");
  await page.getByRole("listitem").getByText("Late").waitFor();
  const { rounds, players } = await event.view();
  assert.deepEqual([rounds.length, players[0].withdrawn], [2, true]);

  await page.goto(event.player(rounds[1].sitting_out[0]));
  for (const game of [1, 2]) await event.change("score", { game, result: "33-31" });
  await page.getByText("You sit out this round").waitFor();
});

test("a finished event keeps its winner, at random if need be, and asks before it reopens", async (t) => {
  const server = await serve(t);
  const names = ["W".repeat(40), "M".repeat(40)];
  const event = await club(server, names, { format: "swiss" });
  await event.change("pair", { round: 1 });
  const { table } = await event.change("score", { game: 1, result: "32-32" });
  const [first, second] = table.standings.map((row) => row.name);
  const page = await visit(t, server, event.organiser, PHONE);
  const verdict = `${first} comes first at random, level on every tie-break with ${second}.`;
  await page.getByText(verdict).waitFor();
  const legend = await page.locator("ul.event-legend").innerText();
  for (const rule of [
    "points, then BQ, then discs, then at random",
    "A bye is",
    "a missed round",
  ]) {
    assert(legend.includes(rule), legend);
  }
  // Beside the longest names, a phone still shows the remark and the points.
  for (const cell of await page.locator("tbody th small, tbody td:nth-child(3)").all()) {
    const { x, width } = await cell.boundingBox();
    assert(x + width < PHONE.viewport.width);
  }
  assert.equal(await page.locator("tbody").getByText("at random").count(), 2);
  await checkAccess(page);
  await tab(page, "Pairings");
  await checkAccess(page);

  await tab(page, "Players");
  await page.getByRole("button", { name: "Withdraw" }).first().click();
  await page.getByText("Left, with no game missed").waitFor();
  await page.getByLabel("New player").fill("Late");
  await press(page, "Enter");
  await page.getByText("The tournament is over. Bringing in Late").waitFor();
  await checkAccess(page);
  await confirm(page, "Not now");
  assert.deepEqual((await event.view()).table, table);
  await press(page, "Enter");
  await confirm(page, "Enter anyway");
  await page.getByText("Round 1 of 3").waitFor();

  await press(page, "Delete the tournament");
  await confirm(page, "Delete");
  await page.getByText("Those that you hold, play in or follow").waitFor();
  await assert.rejects(event.view(), /no such tournament/);
});

test("a game is corrected, cleared and taken back, and its players are told each time", async (t) => {
  const server = await serve(t);
  const event = await club(server, ["North", "South"], { online: true });
  await event.change("pair", { round: 1 });
  const seats = await event.seats(1);
  const page = await visit(t, server, event.organiser);
  const player = await visit(t, server, seatLink(seats[0]), PHONE);
  await move(server, seats, WIPE_OUT);
  await status(player, "Black wins 64–0");

  await press(page, "Correct");
  await page.getByLabel("Result", { exact: true }).fill("0-64 forfeit");
  await confirm(page, "Save");
  await status(player, "White wins by forfeit");
  await player.getByRole("heading", { name: "South wins by forfeit" }).waitFor();
  await press(player, "Kifu");
  const kifu = await download(player, () => press(player, "SVG"));
  assert(kifu.bytes.includes("0-64 by forfeit"));
  await player.keyboard.press("Escape");
  await press(page, "Correct");
  assert.equal(await page.getByLabel("Result", { exact: true }).inputValue(), "0-64 forfeit");

  await confirm(page, "Clear the result");
  await page.getByText("their game of 9 moves and its result, 0-64 forfeit").waitFor();
  await page.getByLabel("Reason").fill("<b>wrong</b> seats");
  await checkAccess(page);
  await confirm(page, "Clear the game");
  await player.getByText("The organiser cleared this game: <b>wrong</b> seats").waitFor();
  await checkAccess(player);
  await press(player, "Go to the new game");
  await play(player, "f5");
  await status(player, "White to move");

  await press(page, "Take back");
  await page.getByRole("dialog").getByText("North against South, 1 move").waitFor();
  await confirm(page, "Take back");
  await player.getByText("The organiser took back round 1.").waitFor();
  await player.goto(event.player(0));
  await player.getByText("A game of yours no longer counts").waitFor();
  const aside = page.getByRole("region", { name: "Games that no longer count" });
  await aside.getByText("1 move").waitFor();
  await checkAccess(page);
  await aside.getByRole("link").last().click();
  await page.getByRole("button", { name: "9, black f4" }).waitFor();
});

test("each tab of one browser keeps its own player", async (t) => {
  const server = await serve(t);
  const names = ["North", "South"];
  const event = await club(server, names, { online: true });
  await event.change("pair", { round: 1 });
  const own = (page, name) => page.locator(".event-own h2", { hasText: name }).waitFor();
  const north = await visit(t, server, event.player(0));
  await own(north, "North");
  const south = await north.context().newPage();
  await south.goto(event.player(1));
  await own(south, "South");
  for (const [number, page] of [north, south].entries()) {
    await page.reload();
    await own(page, names[number]);
    await page.locator(".event-own a").click();
    await page.locator(".seat", { hasText: "you" }).getByText(names[number]).waitFor();
  }
  await north.reload();
  await north.locator(".seat", { hasText: "you" }).getByText("North").waitFor();
  await north.getByRole("link", { name: "Club" }).click();
  await own(north, "North");
});

test("a computer that is chosen in the form plays, whether or not Add is pressed", async (t) => {
  const page = await visit(t, await serve(t), "/tournaments");
  await page.getByLabel("Name", { exact: true }).fill("Club");
  await page.getByLabel("Computer players").selectOption("strategy:flips");
  await press(page, "Add");
  await page.getByLabel("Computer players").selectOption("level:2");
  await press(page, "Create the tournament");
  await page.getByText("Entered: Flips strategy, Montano level 2").waitFor();
});

test("a player who has left the board keeps her time, and is called back on every page", async (t) => {
  const server = await serve(t);
  const event = await club(server, ["North", "South"], { online: true, clock: { seconds: 600 } });
  await event.change("pair", { round: 1 });
  const [black, white] = await event.seats(1);
  const game = () => server.api(`/api/games/${white.game}`);
  const page = await visit(t, server, seatLink(white), PHONE);
  await status(page, "Clocks wait for");
  const left = page.waitForResponse((answer) => answer.request().method() === "DELETE");
  await page.locator(".top").getByRole("link", { name: "Lessons" }).click();
  await left;

  await play(await visit(t, server, seatLink(black)), "f5");
  await page.getByText("is waiting for you").waitFor();
  await checkAccess(page);
  assert.equal((await game()).clock.running, null);
  await page.getByRole("link", { name: "Go to the board" }).click();
  await page.waitForFunction(() => !document.querySelector(".reminder p"));
  await play(page, "d6");
  await page.locator('.last[data-square="d6"]').waitFor();
  assert.equal((await game()).clock.running, "black");
});

test("a deleted tournament is gone from its followers' pages", async (t) => {
  const server = await serve(t);
  const event = await club(server, ["North", "South"]);
  const follower = await visit(t, server, event.player(0));
  await follower.getByRole("heading", { name: "Club" }).waitFor();
  const page = await visit(t, server, event.organiser);
  await press(page, "Delete the tournament");
  await confirm(page, "Delete");
  await follower.getByRole("heading", { name: "Nothing here" }).waitFor();
});

/** The organiser's page, on which a result with empty squares has just been sent. */
async function sendShortResult(t) {
  const server = await serve(t);
  const event = await club(server, ["North", "South"], {});
  await event.change("pair", { round: 1 });
  const page = await visit(t, server, event.organiser);
  await page.locator(".event-result input").fill("4-23");
  await page.keyboard.press("Enter");
  return page;
}

test("a result with empty squares is asked about before it counts", async (t) => {
  const page = await sendShortResult(t);
  await confirm(page, "Not now");
  assert.equal(await page.locator(".event-result input").inputValue(), "4-23");
  await page.locator(".event-result input").press("Enter");
  await confirm(page, "Count it as 4–60");
  await page.getByRole("button", { name: "Correct", exact: true }).waitFor();
});

for (const [way, event, dismiss] of [
  ["Not now", "click", (page) => confirm(page, "Not now")],
  ["Close", "click", (page) => confirm(page, "Close")],
  ["Escape", "cancel", (page) => page.keyboard.press("Escape")],
]) {
  test(`a result that is sent again right after ${way} is asked about again`, async (t) => {
    const page = await sendShortResult(t);
    const first = await page.locator("dialog[open]").elementHandle();
    // The second try comes within the same event, before the dialog's `close` event.
    await first.evaluate((dialog, event) => {
      dialog.addEventListener(event, () => document.querySelector(".event-result").requestSubmit());
    }, event);
    await dismiss(page);
    await first.waitForElementState("hidden");
    assert.equal(await page.locator("dialog[open]").count(), 1);
  });
}
