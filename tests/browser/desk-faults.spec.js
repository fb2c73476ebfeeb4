import assert from "node:assert/strict";
import { test } from "node:test";
import { at, checkInView, dropFiles, listed, outline } from "./desk.js";
import { DRAWN, WIPE_OUT } from "./games.js";
import { checkAccess, discs, PHONE, play, press, serve, square, status, visit } from "./harness.js";

const pgn = (black, moves) => `[Black "${black}"]\n[White "other"]\n\n${moves} *\n\n`;
const retry = (page) => page.locator(".mistakes li", { hasText: "8. e3" }).getByText("Try again");

async function paste(page, text) {
  await press(page, "Open a game");
  await page.getByLabel("Paste a game").fill(text);
  await press(page, "Analyse");
}

test("a reload keeps the move, the recorded result, the event and the date", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  // White is wiped out, but Black's flag has fallen.
  const board = `8 ${"-".repeat(27)}O*------*O${"-".repeat(27)} *`;
  const nodes = WIPE_OUT.replace(/../g, (move, at) => `${at % 4 ? "W" : "B"}[${move}]`);
  const tags = "PC[GGS/os]EV[Open]DT[2003.12.15_13:24:03.MST]PB[first]PW[second]RE[-64.00:t]TY[8]";
  await paste(page, `(;GM[Othello]${tags}BO[${board}]${nodes};)`);
  await status(page, "White wins on time");
  await listed(page, "5, black e1").click();
  const [shown, details] = [await discs(page), await page.locator(".details").textContent()];
  assert.match(details, /2003.12.15/);
  await page.reload();
  await at(page, "5, black e1");
  assert.deepEqual(
    [await discs(page), await page.locator(".details").textContent()],
    [shown, details],
  );
  await press(page, "Last position");
  await status(page, "White wins on time");
});

test("hints go on until every move is exact, and a line plays out to the end", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await paste(page, "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X;");
  await page.getByText(/Every move is proved · .* nodes/).waitFor();
  await page.getByRole("gridcell", { name: /^c7, .*exactly \+36/ }).waitFor();
  assert.equal(await page.getByRole("gridcell", { name: /exactly/ }).count(), 10);
  await checkAccess(page);
  await page
    .getByRole("button", { name: /line of c7/ })
    .locator("[data-shown]")
    .last()
    .click();
  await status(page, "Black wins 50–14");
});

test("a file dropped on the dialog is read, and its list stays", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await press(page, "Open a game");
  await dropFiles(page, "dialog textarea", [["a.pgn", pgn("one", "f5") + pgn("two", "f5f6")]]);
  await page.getByLabel("2 games found").selectOption({ index: 1 });
  await page.mouse.click(2, 2);
  await press(page, "Analyse");
  await page.locator(".seat.black", { hasText: "two" }).waitFor();
  assert.equal(await outline(page), "f5 f6");

  await press(page, "Open a game");
  assert.equal(await page.getByLabel("2 games found").inputValue(), "1");
  await page.getByLabel("2 games found").selectOption({ index: 0 });
  await press(page, "Open");
  await page.locator(".seat.black", { hasText: "one" }).waitFor();
});

test("a second try gets its verdict after a hasty reply, and after a failed request", async (t) => {
  const page = await visit(t, await serve(t), `/analysis?moves=${WIPE_OUT}`);
  await retry(page).click();
  const guess = async (index) => {
    const move = page.locator(".legal:not([data-square=e3])").nth(index);
    await play(page, await move.getAttribute("data-square"));
    await page.locator(".verdict", { hasText: /Checking|could not be checked/ }).waitFor();
  };
  const judged = () => page.locator(".verdict", { hasText: /Yes:|No:|Better, but/ }).waitFor();
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/api/review?*", (route) => held.then(() => route.continue()));
  await guess(0);
  await page.locator(".legal").first().click();
  await at(page, "9, black");
  release();
  await press(page, "Previous move");
  await judged();

  await press(page, "Previous move");
  await page.route("**/api/review?*", (route) => route.abort());
  await guess(1);
  await page.getByText("The server does not answer.").waitFor();
  await page.unrouteAll();
  await press(page, "Check again");
  await judged();
});

test("the editor keeps its work, and refuses a board with no play above the dialog", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await press(page, "Set up");
  const editor = page.getByRole("dialog");
  await press(page, "Clear");
  await press(page, "Analyse");
  await editor.getByRole("alert").getByText("needs discs of both colours").waitFor();
  await checkInView(page, "dialog .toast");
  await square(editor, "a1").click();
  await page.mouse.click(2, 2);
  await page.getByRole("radio", { name: "White" }).first().check();
  await square(editor, "h8").click();
  await press(page, "Analyse");
  await editor.getByText("Neither side has a move").waitFor();
  await square(editor, "b1").click();
  await press(page, "Analyse");
  await editor.waitFor({ state: "detached" });
  await status(page, "Black to move");
  assert.equal(await discs(page), `XO${"-".repeat(61)}O`);
});

test("Play on offers the opponent that was last chosen there", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await press(page, "Play on");
  await page.getByLabel("Opponent").selectOption("level:1");
  await press(page, "Start the game");
  await status(page, "Your move");
  await page.goto("/analysis");
  await press(page, "Play on");
  assert.equal(await page.getByLabel("Opponent").inputValue(), "level:1");
});

test("on a phone either way up, hints are readable and the board is with its controls", async (t) => {
  const server = await serve(t);
  const name = "W".repeat(300);
  const address = `/analysis?moves=${WIPE_OUT}&black=${name}&white=${name}&event=${name}`;
  const page = await visit(t, server, address, PHONE);
  for (const [width, height] of [
    [390, 780],
    [375, 600],
    [844, 390],
    [667, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await retry(page).click();
    await page.getByText("Find a better move").waitFor();
    await checkInView(page, ".board", ".steps", ".verdict");
    await press(page, "Back to the game");
    await checkAccess(page);
  }
  await page.goto(`/analysis?moves=${DRAWN.slice(0, 4)}`);
  await press(page, "Hints on the board");
  await checkInView(page, ".board", ".steps");
  await page.locator(".mark.hint > span").first().waitFor();
  const sizes = await page.$$eval(".mark.hint > span", (all) =>
    all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
  );
  assert(Math.min(...sizes) >= 13, `${sizes}`);
});

test("a bad address gets plain words and a way on", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  for (const [query, words, way, moves] of [
    ["moves=f5d6a1", /Move 3.*a1/, "Open the first 2 moves", "f5 d6"],
    ["moves=f5d6#line=1.a1", /side line.*a1/, "Open the game without its side lines", "f5 d6"],
    ["moves=f5#note=9.text", /position 9/, "Open the game without its side lines", "f5"],
    ["rules=go", /rules that Montano does not know/, "Open an empty board", ""],
    ["moves=f5&result=much", /not a number of discs/, "Open an empty board", ""],
    [`start=${"-".repeat(64)}+X`, /no discs/, "Open an empty board", ""],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/analysis?${query}`);
    await page.getByText(words).waitFor();
    await page.getByRole("link", { name: way }).click();
    await page.locator(".moves").waitFor();
    assert.equal(await outline(page), moves);
  }
  await page.goto("/analysis?moves=f5&ply=70&given=-1&view=x");
  await at(page, "1, black f5");
});
