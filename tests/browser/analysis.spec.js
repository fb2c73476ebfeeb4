import assert from "node:assert/strict";
import { test } from "node:test";
import { DRAWN, WIPE_OUT } from "./games.js";
import { checkAccess, discs, PHONE, play, press, serve, square, status, visit } from "./harness.js";

test("a pasted game is reviewed, and its worst mistake is tried again", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/analysis");
  await press(page, "Open a game");
  await page.getByLabel("Paste a game").fill("f5 a1");
  await press(page, "Analyse");
  await page.locator("dialog .notice.bad", { hasText: "a1" }).waitFor();
  await page.getByLabel("Paste a game").fill(`${DRAWN}\r\n${WIPE_OUT.toUpperCase()}\r\n`);
  await press(page, "Analyse");
  await page.getByLabel("2 games found").selectOption({ index: 1 });
  await press(page, "Open");
  await page.getByRole("img", { name: /margin after each move/ }).waitFor();
  await press(page, "First mistake");
  await page.getByRole("gridcell", { name: /was better/ }).waitFor();
  await checkAccess(page);
  const bars = await page.$$eval(".graph rect:is(.black, .white)", (all) =>
    all.map((bar) => bar.getBBox().height),
  );
  assert.ok(Math.min(...bars) === 0 && Math.max(...bars) > 20, `${bars}`);

  await page.locator(".mistakes li", { hasText: "8. e3" }).getByText("Try again").click();
  await page.getByText("Find a better move for White.").waitFor();
  await play(page, "e3");
  await page.getByText("No: e3 loses").waitFor();
  await press(page, "Try another");
  await press(page, "Show me");
  await page.getByText(/The better move was ..\./).waitFor();

  const tried = await discs(page);
  await page.locator(".verdict").getByRole("button", { name: "Play on" }).click();
  await page.getByRole("radio", { name: "Black" }).check();
  await press(page, "Start the game");
  await status(page, "Your move");
  assert.equal(await discs(page), tried);
});

test("a position that is set up by hand gets exact hints and overlays", async (t) => {
  const server = await serve(t);
  const start = `XXO-OOOO${"O".repeat(48)}OOOOOOO- X`;
  const page = await visit(t, server, `/analysis?start=${start}`, PHONE);
  await press(page, "Set up");
  await page.getByRole("radio", { name: "White" }).first().check();
  await square(page.getByRole("dialog"), "g8").tap();
  await press(page, "Analyse");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByText("Best is").waitFor();
  await page.reload();
  for (const name of ["Stable", "Mobility", "Parity"]) await press(page, name);

  const labelled = (name) => page.getByRole("gridcell", { name }).waitFor();
  await labelled(/^a1, black, stable$/);
  await labelled(/^d1, empty, legal move, .*exactly .*open to black, odd region of 1$/);
  await labelled(/^h8, empty, legal move, .*exactly .*even region of 2$/);
  await checkAccess(page);
});

test("a file is read again when its encoding is changed, and pasted text is not", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/analysis");
  await press(page, "Open a game");
  const buffer = Buffer.from(`black,white,moves\n\x96\x6b,b,${DRAWN}\na,b,f5\n`, "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await page.getByText("Line 2 is not valid UTF-8").waitFor();
  await page.getByLabel("Encoding of a file").selectOption("shift_jis");
  await page.getByRole("option", { name: /北 – b/ }).waitFor({ state: "attached" });
  await checkAccess(page);

  await page.getByLabel("Paste a game").fill(`・${WIPE_OUT}\n黒: 南`);
  await press(page, "Analyse");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByText("南").first().waitFor();
});
