// The library, the explorer and the report on a player, on the server and on the static site.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { dropFiles } from "./desk.js";
import { DRAWN, WIPE_OUT } from "./games.js";
import {
  checkAccess,
  discs,
  montano,
  PHONE,
  play,
  press,
  REPOSITORY,
  scratch,
  serve,
  status,
  storedGame,
  visit,
} from "./harness.js";
import { HOME, host } from "./static-host.js";

const DATA = process.env.MONTANO_DATA ?? join(REPOSITORY, "../shared/data");
const ADA = "Adèle Fox";

/** The game mirrored in the diagonal from a1 to h8. */
const mirrored = (moves) =>
  moves.replace(/(.)(.)/g, (_, column, row) => "abcdefgh"[row - 1] + (column.charCodeAt(0) - 96));
const jsonl = (games) => games.map((game) => `${JSON.stringify(game)}\n`).join("");

/** Three WTHOR years with their names. Adèle is wiped out in the same way in each. */
function archive(t) {
  const folder = scratch(t);
  const years = {
    2021: [
      { black: "Bo <b>&</b>", white: ADA, moves: WIPE_OUT },
      { black: "Cy", white: "Bo <b>&</b>", moves: DRAWN },
    ],
    2022: [{ black: "Cy", white: ADA, moves: mirrored(WIPE_OUT) }],
    2023: [
      { black: "Di", white: ADA, moves: WIPE_OUT },
      { black: ADA, white: "Di", moves: "f5d6c3d3c4f4" },
    ],
  };
  for (const [date, games] of Object.entries(years)) {
    const source = join(scratch(t), "games.jsonl");
    writeFileSync(source, jsonl(games.map((game) => ({ ...game, date, event: `Open ${date}` }))));
    montano("convert", source, "--out", join(folder, `club_${date}.wtb`));
  }
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]),
  );
}

/** Drops files on the page, all at once. */
const drop = (page, files) => dropFiles(page, "main h1", Object.entries(files));

const says = (page, text) => page.getByText(text).first().waitFor();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const cells = (rows) =>
  rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
const explored = async (page, games) => {
  await says(page, new RegExp(`^${games} games? with this position`));
  return cells(page.locator(".explorer tbody tr"));
};

for (const form of ["server", "static site"]) {
  test(`on the ${form}, a dropped archive leads to a player's recurring errors and a puzzle`, async (t) => {
    const [site, root] = form === "server" ? [await serve(t), ""] : [await host(t), `${HOME}#`];
    const options = { serviceWorkers: "block", ...(form === "server" ? {} : PHONE) };
    const page = await visit(t, site, `${root}/library`, options);
    await heading(page, "Drop game files here");
    await checkAccess(page);
    await drop(page, archive(t));
    await says(page, "Added 5 games.");
    await page.reload();
    await heading(page, "5 games");
    await says(page, "Bo <b>&</b>");
    await page.getByLabel("Player").fill("fox ADELE");
    await heading(page, "4 games");
    await checkAccess(page);

    await follow(page, `Report on ${ADA}`);
    await says(page, "All 4 games reviewed.");
    const table = (name) => cells(page.getByRole("region", { name }).locator("tbody tr"));
    assert.deepEqual(
      (await table("Over time")).map((row) => [row[0], row[3]]),
      [
        ["2021", "1"],
        ["2022", "1"],
        ["2023", "2"],
      ],
    );
    assert.deepEqual(
      (await table("Results by opening")).map((row) => [row[0], row[2], row[3]]),
      [
        ["Tiger", "1", "50%"],
        ["Diagonal", "3", "0%"],
      ],
    );
    const [opening, midgame] = await table("By phase");
    assert(Number(opening[2]) > 40 && midgame[2] === "0.0", `${opening}; ${midgame}`);
    await checkAccess(page);

    // A reload finds the reviews.
    await page.route("**/api/review*", (route) => route.abort());
    await page.reload();
    await says(page, "All 4 games reviewed.");
    await page.unrouteAll();
    const worst = page.locator(".repeated li").first();
    assert.match(await worst.textContent(), /^8\. e3.*In 3 games as White/);
    await worst.getByRole("link", { name: "3 games" }).click();
    await heading(page, "3 games");
    await page.goBack();
    await worst.getByRole("link", { name: /^8\. e3/ }).click();
    await status(page, "Black to move");
    assert.equal((await discs(page)).replaceAll("-", "").length, 12);
    await page.goBack();

    const better = /better: (..)/.exec(await worst.textContent())[1];
    await press(page, "Practise these moves");
    await says(page, `Di – ${ADA}, Open 2023, 2023`);
    await play(page, better);
    await page.locator(".practice .notice", { hasText: "Right." }).waitFor();

    const stranger = await visit(t, site, `${root}/library`, options);
    await heading(stranger, "Drop game files here");
  });
}

test("the explorer counts games in any orientation, and the desk steps through them", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/analysis");
  await drop(page, archive(t));
  await heading(page, "5 games");
  await follow(page, "Analysis");
  await page.getByRole("button", { name: "Openings", exact: true }).click();
  await explored(page, 5);
  await page.locator(".explorer").getByRole("button", { name: "f5", exact: true }).click();
  await page.locator(".explorer td", { hasText: /^Diagonal$/ }).waitFor();
  const rows = await explored(page, 5);
  assert.deepEqual(
    rows.map(([move, name, , , games, score]) => [move, name, games, score]),
    [
      ["f6", "Diagonal", "3", "0%"],
      ["d6", "Perpendicular", "2", "50%"],
      ["f4", "Parallel", "", ""],
    ],
  );
  assert(
    rows.every((row) => /^[+−]?\d+\.\d$/.test(row[2])),
    `the book has ${rows}`,
  );
  await checkAccess(page);
  await page.getByLabel("Games of").fill("adele");
  await explored(page, 4);
  await page.getByLabel("Playing").selectOption("White");
  await explored(page, 3);

  await follow(page, "3 games with this position");
  await heading(page, "3 games");
  await page.locator(".game-row").first().click();
  await says(page, "Game 1 of 3");
  await follow(page, "Next game");
  await says(page, "Game 2 of 3");
  await page.reload();
  await says(page, "Game 2 of 3");
  assert.equal(new URL(page.url()).searchParams.get("moves"), mirrored(WIPE_OUT));
  assert.equal((await discs(page)).replaceAll("-", "").length, 5);
  await checkAccess(page);
  await follow(page, "Game 2 of 3");
  await press(page, "Any position");
  await page.getByLabel("Years").fill("2022-");
  await heading(page, "2 games");
  await page.getByLabel("Event").fill("2022");
  await heading(page, "1 game");
  await page.getByRole("combobox", { name: "Opening", exact: true }).selectOption("Tiger");
  await says(page, "No game fits this search.");
});

test("damaged games are named, names may come later, and nothing is added twice", async (t) => {
  const page = await visit(t, await serve(t), "/library", PHONE);
  const { "club_2021.wtb": year, "club_2021.JOU": players } = archive(t);
  const text = `${DRAWN}\nf5a1\n${DRAWN}\n`;
  await drop(page, { "WTH_2021.wtb": year, "mine.txt": text, "photo.png": "\x89PNG\0\0" });
  await says(page, "Added 4 games. Left out 1 damaged game.");
  await says(page, /Line 2, game 2: move 2: a1 is illegal/);
  await says(page, /photo\.png: .*neither text/);
  await says(page, "until you add WTHOR.JOU");
  await checkAccess(page);
  await drop(page, { "WTHOR.JOU": players });
  await says(page, ADA);

  await drop(page, { "WTH_2021.wtb": year, "copy.txt": text.replaceAll("\n", "\r\n") });
  await says(page, "Added no games. 4 were here already.");
  await drop(page, { "more.txt": `${mirrored(DRAWN)}\n${WIPE_OUT}\n` });
  await says(page, "Added 1 game. 1 was here already.");
  const other = await page.context().newPage();
  await other.goto("/library");
  await says(other, "5 games from 4 files");
  await press(page, "Files");
  await checkAccess(page);
  await press(page, "Remove mine.txt");
  await press(page, "Remove");
  await says(other, "5 games from 3 files");
  await press(page, "Remove copy.txt");
  await press(page, "Remove");
  await says(other, "4 games from 2 files");
});

test("a full store keeps what it had, and the new games last as long as the tab", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/lessons");
  // Chromium remembers for a while how much room it found, so the limit comes before any write.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 300_000 });
  await page.goto("/library");
  await drop(page, { "first.txt": DRAWN });
  await says(page, "Added 1 game.");
  const games = Array.from({ length: 8000 }, (_, number) => ({
    black: `P${number}`,
    moves: DRAWN,
  }));
  await drop(page, { "large.jsonl": jsonl(games) });
  await says(page, "storage is full, so these games last only as long as this tab");
  await heading(page, "8,001 games");
  await page.getByLabel("Player").fill("P7999");
  await heading(page, "1 game");
  await page.goto("/library");
  await says(page, "1 game from 1 file");
});

test("a report can be stopped, and goes on where it was", async (t) => {
  const page = await visit(t, await serve(t), "/library");
  await drop(page, archive(t));
  await heading(page, "5 games");
  let asked = 0;
  await page.route("**/api/review*", (route) => (++asked === 2 ? null : route.continue()));
  await page.goto("/library/report?player=fox");
  await says(page, "1 of 4 games reviewed.");
  await press(page, "Stop");
  await page.reload();
  // That review also serves the game of 2021, which has the same moves.
  await says(page, "2 of 4 games reviewed.");
  await press(page, "Review the rest");
  await says(page, "All 4 games reviewed.");
  assert(asked <= 5, `${asked} reviews for 4 games, of which one was stopped`);
  await page.goto("/library/report?player=nobody");
  await follow(page, "Go to the library");
});

test("a library of version 1 opens whole", async (t) => {
  const page = await visit(t, await serve(t), "/library");
  const fixture = (name) => readFileSync(join(REPOSITORY, "tests/fixtures", name), "utf8");
  await heading(page, "Drop game files here");
  await page.evaluate(
    async (volume) => {
      const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const [games, keys] = [volume.games, volume.keys].map(
        (text) => new Uint32Array(bytes(text).buffer),
      );
      const opening = indexedDB.open("montano library /");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const writing = opening.result.transaction(["files", "volumes"], "readwrite");
      const file = { id: "a", name: "old.jsonl", added: 1, damaged: 0, faults: [], names: null };
      writing.objectStore("files").put(file, "a");
      writing
        .objectStore("volumes")
        .put({ ...volume, games, keys, moves: bytes(volume.moves) }, ["a", 0]);
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
    },
    JSON.parse(fixture("v1.library.json")),
  );
  await page.reload();
  await heading(page, "4 games");
  const links = await page.locator(".game-row").evaluateAll((rows) => rows.map((row) => row.href));
  const parts = ["rules", "start", "moves", "given", "black", "white", "event", "date"];
  const written = fixture("v1.library.jsonl").trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    links.map((link) => parts.map((part) => new URL(link).searchParams.get(part))),
    written.map((game) =>
      parts.map((part) => game[part === "start" ? "position" : part]?.toString() ?? null),
    ),
  );
  await page.getByRole("combobox", { name: "Opening", exact: true }).selectOption("Tiger");
  await heading(page, "1 game");
});

test("real years come in with their names, and the explorer agrees with the command", async (t) => {
  if (!existsSync(join(DATA, "wthor"))) {
    assert(!process.env.MONTANO_NO_SKIP, "there are no real games");
    return t.skip("SKIPPED: no real games in MONTANO_DATA");
  }
  const page = await visit(t, await serve(t), "/library");
  const year = join(DATA, "wthor/WTH_2001.wtb");
  const paths = [year, ...["WTHOR.JOU", "WTHOR.TRN"].map((name) => join(DATA, "wthor", name))];
  await drop(page, Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)])));
  await says(page, "Added 5,575 games.");
  const pgn = join(scratch(t), "2001.pgn");
  montano("convert", year, "--out", pgn);
  assert(readFileSync(pgn).length > 2 << 20);
  await drop(page, { "2001.pgn": readFileSync(pgn) });
  await says(page, "Added no games. 5,575 were here already.");

  const moves = "e6f4c3c4d3d6";
  const counts = montano("openings", "explore", year, "--from", moves, "--json")
    .trim()
    .split("\n")
    .map(JSON.parse);
  await page.goto(`/analysis?moves=${moves}`);
  await page.getByRole("button", { name: "Openings", exact: true }).click();
  const rows = (await explored(page, "[\\d,]+")).filter((row) => row[4]);
  assert.deepEqual(
    rows.map((row) => `${row[0]} ${row[4].replace(",", "")} ${row[5]}`).sort(),
    counts.map(({ move, games, score }) => `${move} ${games} ${Math.round(100 * score)}%`).sort(),
  );
});

test("a game starts from a random balanced opening, under either rules", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/?mode=local");
  for (const rules of ["Othello", "Classic (1876)"]) {
    await page.getByRole("radio", { name: rules }).check();
    await page.getByText("More options").click();
    await page.getByLabel("Start from an opening").selectOption("Random, balanced");
    await press(page, "Start the game");
    await page.waitForURL("**/games/*");
    const { moves, given } = await storedGame(server, page);
    assert.deepEqual([moves.length, given], [16, 8]);
    await page.goBack();
  }
});

test("a line that thousands have played is a game for each of them", async (t) => {
  const page = await visit(t, await serve(t), "/library");
  await heading(page, "Drop game files here");
  const year = (date) =>
    Array.from({ length: 3000 }, (_, number) => ({
      black: `Black ${number}`,
      white: `White ${(number * number) % 997}`,
      date,
      moves: DRAWN,
    }));
  await drop(page, { "2021.jsonl": jsonl(year("2021")), "2022.jsonl": jsonl(year("2022")) });
  assert.equal(await page.getByText(/^Added /).textContent(), "Added 6,000 games.");
});

test("each file keeps its games, and one that is not UTF-8 is read again", async (t) => {
  const page = await visit(t, await serve(t), "/library");
  const pgn = Buffer.from(`[Black "Zo\xeb"]\n${WIPE_OUT}`, "latin1");
  await drop(page, { "a.jsonl": jsonl([{ black: "Zoë", moves: WIPE_OUT }]), "b.pgn": pgn });
  await page.getByLabel("Read again in").selectOption("windows-1252");
  await page.getByLabel("Read again in").waitFor({ state: "detached" });
  await page.locator(".notice.good").waitFor();
  await page.getByRole("button", { name: /Files/ }).click();
  await press(page, "Remove a.jsonl");
  await page
    .getByRole("dialog")
    .last()
    .getByRole("button", { name: "Remove", exact: true })
    .click();
  await page.getByRole("link", { name: "a.jsonl" }).waitFor({ state: "detached" });
  await page.reload();
  await heading(page, "1 game");
});

test("a library that cannot be read says so", async (t) => {
  const page = await visit(t, await serve(t), "/library");
  await page.addInitScript(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("The disk failed.", "UnknownError");
    };
  });
  await page.reload();
  await says(page, "cannot be read (The disk failed.)");
});
