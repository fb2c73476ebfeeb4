// Tournaments, as an organiser, a player and a follower see them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkAccess, download, montano, PHONE, play, scratch, serve, visit } from "./harness.js";

const WIPE_OUT = "d3c3b3d2e1d6d7e3f4";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const tab = (page, name) => page.getByRole("radio", { name }).check();
const column = (page, number) => page.locator(`tbody tr > :nth-child(${number})`).allInnerTexts();

async function create(t, server, names, adjust) {
  const page = await visit(t, server, "/tournaments");
  await page.getByLabel("Name", { exact: true }).fill("Club <b>evening</b>");
  await page.getByLabel("Players", { exact: true }).fill(`${names.join("\n")}\n\n`);
  await adjust(page);
  await checkAccess(page);
  await press(page, "Create the tournament");
  await page.getByRole("heading", { name: "Club <b>evening</b>" }).waitFor();
  return page;
}

/** Types results down the list, as the focus moves on by itself. */
async function type(page, ...results) {
  await page.getByLabel("Result of").first().focus();
  for (const result of results) {
    const waiting = await page.getByLabel("Result of").count();
    await page.locator(".event-games input:focus").fill(result);
    await page.keyboard.press("Enter");
    if (result === "31-31") await press(page, "Count it as 32–32");
    await page
      .getByLabel("Result of")
      .nth(waiting - 1)
      .waitFor({ state: "detached" });
  }
}

test("an evening on real boards, followed on a phone across a restart", async (t) => {
  const server = await serve(t);
  const names = ["North", "East", "South", "<i>West</i>", "中央"];
  const page = await create(t, server, names, (form) => form.getByLabel("Rounds").fill("2"));
  const follower = await visit(t, server, page.url(), { ...PHONE, colorScheme: "dark" });

  await press(page, "Pair round 1");
  await follower.getByText("Bye:").waitFor();
  assert.equal(await follower.locator("main input[type=text], .event-tools button").count(), 0);
  await page.getByLabel("Result of").first().fill("40-30");
  await page.keyboard.press("Enter");
  await page.getByText("13 to 64 discs").waitFor();
  await checkAccess(page);
  await type(page, "33-31", "31-31");

  await server.kill();
  await server.start();
  await press(page, "Correct");
  await page.getByLabel("Result", { exact: true }).fill("0-13");
  await page.keyboard.press("Enter");
  await press(page, "Count it as 0–64");
  await follower.getByText("0–64").waitFor();
  await checkAccess(follower);

  await tab(page, "Players");
  await press(page, "Withdraw");
  await page.getByLabel("New player").fill("Late");
  await press(page, "Enter");
  await page.getByRole("listitem").getByText("Late").waitFor();
  await checkAccess(page);
  await tab(page, "Pairings");
  await press(page, "Pair round 2");
  await page.getByRole("heading", { name: "Round 2" }).waitFor();
  const seated = await page.getByRole("region", { name: "Pairings" }).innerText();
  assert(seated.includes("Late") && !seated.includes("North"));
  await type(page, "64-0 forfeit", "20-44");

  await follower.getByText(/wins the tournament|comes first at random/).waitFor();
  await tab(follower, "Table");
  const { table } = await server.api(`/api${new URL(page.url()).pathname}`);
  const rows = table.standings.map(({ name, withdrawn, by_lot }) => {
    const remarks = [withdrawn && "left", by_lot && "at random"].filter(Boolean);
    return `${name} ${remarks.join(", ")}`.trim();
  });
  assert.deepEqual(await follower.locator("tbody th").allTextContents(), rows);
  assert.deepEqual(
    await column(follower, 5),
    table.standings.map((row) => String(row.discs)),
  );
  await checkAccess(follower);

  await press(follower, "Download");
  const [file] = await Promise.all([follower.waitForEvent("download"), press(follower, "Journal")]);
  assert.deepEqual(JSON.parse(montano("tournament", "--show", await file.path(), "--json")), table);
});

test("two players go from their own links to their seats, and the game opens as kifu", async (t) => {
  const server = await serve(t);
  const page = await create(t, server, ["North", "South"], (form) => tab(form, "Online"));
  await tab(page, "Players");
  const players = [];
  for (const name of ["North", "South"]) {
    await page.getByRole("listitem").filter({ hasText: name }).getByText("Link").click();
    players.push(await visit(t, server, await page.getByLabel(`For ${name}`).inputValue(), PHONE));
    await page.keyboard.press("Escape");
  }
  await players[0].getByText("Your next game").waitFor();
  assert.equal(players[0].url(), page.url());
  await tab(page, "Pairings");
  await press(page, "Pair round 1");

  const own = players[0].getByRole("region", { name: "Your games" });
  await own.getByRole("link").waitFor();
  await checkAccess(players[0]);
  if ((await own.innerText()).includes("White")) players.reverse();
  for (const player of players) await player.locator(".event-own a").click();
  await tab(page, "Table");
  for (const [ply, name] of WIPE_OUT.match(/../g).entries()) await play(players[ply % 2], name);

  await page.getByRole("button", { name: "Kifu of 64–0 as black" }).click();
  assert.equal(await page.getByLabel("Moves").inputValue(), WIPE_OUT);
  assert(await page.locator("img.kifu").evaluate((image) => image.decode().then(() => true)));
  await page.keyboard.press("Escape");
  await press(page, "Download");
  await page.getByLabel("played online").selectOption("transcript");
  const { bytes } = await download(page, () => press(page, "Games"));
  assert.equal(String(bytes).trim(), WIPE_OUT);
  await players[1].getByRole("link", { name: /^Club/ }).first().click();
  await players[1].getByText("You finished in place 2").waitFor();
});

test("the organiser's link works elsewhere, and a person plays a computer", async (t) => {
  const server = await serve(t);
  const first = await create(t, server, ["North"], async (form) => {
    await form.getByLabel("Computer players").selectOption("strategy:flips");
    await press(form, "Add");
  });
  await press(first, "Share");
  const page = await visit(t, server, await first.getByLabel("Organiser's link").inputValue());
  await press(page, "Pair round 1");
  await press(page, "Links");
  const player = await visit(t, server, await page.getByLabel("Seat of North").inputValue());
  await player.locator(".cell.legal").first().click({ force: true });
  await press(player, "Resign");
  await player.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await first.keyboard.press("Escape");
  await first.getByText("by resignation").waitFor();
  await first.getByText("Flips strategy wins the tournament").waitFor();
});

test("the command's HTML table opens each game's kifu from its cell", async (t) => {
  const directory = scratch(t);
  montano("tournament", "</script>=flips", "random", "--games", "6", "--out", directory);
  const games = readFileSync(join(directory, "games.jsonl"), "utf8").trim().split("\n");
  const page = await visit(t, { url: "file://" }, `file://${join(directory, "table.html")}`, PHONE);
  await page.locator("summary").first().click();
  await checkAccess(page);
  await page.getByTitle("Game 5:").first().click();
  const { moves } = JSON.parse(games[4]);
  assert.equal(await page.locator("dialog code").innerText(), moves);
  const texts = await page.locator("dialog svg text").allTextContents();
  assert(texts.includes(String(moves.length / 2)) && texts.join().includes("</script>"));
});
