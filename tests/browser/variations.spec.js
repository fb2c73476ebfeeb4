import assert from "node:assert/strict";
import { test } from "node:test";
import { at, dropFiles, listed, outline } from "./desk.js";
import { WIPE_OUT } from "./games.js";
import { checkAccess, discs, download, play, press, serve, status, visit } from "./harness.js";

const COMMENT = 'Safer: <b>"b3"</b> & {北} 100%\n\n(see [1]) #2';

test("from a game to a commented variation, through its link, to a file and back", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/analysis");
  await page.getByRole("button", { name: "Open a game" }).waitFor();
  const tags = '[Event "Club & co"]\n[Date "2024.05.01"]\n[Black "first"]\n[White "second"]';
  await dropFiles(page, "main", [["game.pgn", `${tags}\n\n${WIPE_OUT} 64-0\n`]]);
  await listed(page, "1, black d3").click();
  await play(page, "e3f4");
  await at(page, "3, black f4");
  await page.getByLabel("Comment", { exact: true }).fill(COMMENT);
  await press(page, "Previous move");
  await play(page, "f5");
  await at(page, "3, black f5");
  await press(page, "Turn the board");
  const tree = `d3 c3 (e3 f4 {${COMMENT}} (f5)) b3 d2 e1 d6 d7 e3 f4`;
  assert.equal(await outline(page), tree);
  const board = await discs(page);
  await checkAccess(page);

  await press(page, "Save");
  const link = await page.getByLabel("Link to this position").inputValue();
  const friend = await visit(t, server, link);
  await at(friend, "3, black f5");
  assert.deepEqual([await outline(friend), await discs(friend)], [tree, board]);
  await page.reload();
  await at(page, "3, black f5");
  assert.deepEqual([await outline(page), await discs(page)], [tree, board]);

  await press(friend, "Save");
  for (const format of ["PGN", "SGF"]) {
    const { name, bytes } = await download(friend, () => press(friend, format));
    assert.equal(name, `first - second.${format.toLowerCase()}`);
    await page.goto("/analysis");
    await page.getByText("No moves yet").waitFor();
    await dropFiles(page, "main", [[name, bytes]]);
    await status(page, "Black wins 64–0");
    assert.equal(await outline(page), tree);
    await page.getByText(/Club & co, 2024.05.01/).waitFor();
  }
});

test("a move in the middle is a side line, which can be promoted, deleted and had back", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await play(page, "f5d6c3d3c4");
  await at(page, "5, black c4");
  await listed(page, "1, black f5").click();
  await play(page, "f6");
  await at(page, "2, white f6");
  assert.equal(await outline(page), "f5 d6 (f6) c3 d3 c4");
  await page.keyboard.press("ArrowUp");
  await at(page, "2, white d6");
  await page.keyboard.press("ArrowDown");

  await press(page, "Promote");
  assert.equal(await outline(page), "f5 f6 (d6 c3 d3 c4)");
  await listed(page, "4, white d3").click();
  await press(page, "Delete");
  assert.equal(await outline(page), "f5 f6 (d6 c3)");
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await outline(page), "f5 d6 (f6) c3 d3 c4");

  await page.getByLabel("Comment", { exact: true }).fill("x".repeat(20_001));
  await page.getByText("may have 20,000 characters").waitFor();
  await page.getByLabel("Comment", { exact: true }).fill("北".repeat(20_000));
  await press(page, "Open a game");
  await press(page, "New board");
  await page.getByText("No moves yet").waitFor();
  await page.goBack();
  await at(page, "2, white f6");
  assert.equal(await outline(page), `f5 d6 (f6 {${"北".repeat(20_000)}}) c3 d3 c4`);
});

test("a turned or mirrored board keeps its squares' names", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  const corner = async () => [
    await page.locator(".cell").first().getAttribute("data-square"),
    ...(await page.locator(".ruler").allTextContents()),
  ];
  await press(page, "Turn the board");
  assert.deepEqual(await corner(), ["a8", "87654321", "abcdefgh"]);
  await press(page, "Mirror the board");
  assert.deepEqual(await corner(), ["a1", "12345678", "abcdefgh"]);
  await press(page, "Turn the board");
  assert.deepEqual(await corner(), ["h1", "hgfedcba", "12345678"]);
  await page.locator(".cell").first().focus();
  for (const key of ["g", "5", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await at(page, "1, black f5");
});

test("a mistake's refutation plays out on the board, and can be kept", async (t) => {
  const page = await visit(t, await serve(t), `/analysis?moves=${WIPE_OUT}&ply=8`);
  const before = async () => {
    await at(page, "8, white e3");
    return discs(page);
  };
  const board = await before();
  await press(page, "Show why");
  await status(page, "Black wins 64–0");
  await page.getByRole("gridcell", { name: /^f4, black.*move 1 of the line/ }).waitFor();
  await press(page, "Back");
  assert.equal(await before(), board);

  await page.getByRole("button", { name: /^Show [a-h]\d$/ }).click();
  await page.getByRole("gridcell", { name: /move 2 of the line/ }).waitFor();
  await checkAccess(page);
  assert.doesNotMatch(await outline(page), /\(/);
  await press(page, "Keep as a side line");
  assert.match(await outline(page), /e3 \((\w\d ){2,}\w\d\) f4$/);

  await press(page, "Review deeper");
  await page.getByText("Deep review").waitFor();
});
