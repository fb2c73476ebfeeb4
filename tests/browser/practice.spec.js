// Practice, on the server and on the static site.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WIPE_OUT } from "./games.js";
import {
  checkAccess,
  discs,
  download,
  montano,
  PHONE,
  play,
  press,
  scratch,
  serve,
  visit,
} from "./harness.js";
import { call, HOME, host } from "./static-host.js";

const DAY = 86_400_000;
const says = (page, text) => page.locator(".practice .notice", { hasText: text }).waitFor();
const asks = (page, text) => page.locator(".practice:has(.legal)", { hasText: text }).waitFor();
const standing = (page) => page.locator(".practice-card .badge").allTextContents();
const home = async (page) => {
  await page.locator(".top").getByRole("link", { name: "Practice" }).click();
  await page.getByRole("heading", { name: "Endgames", level: 2 }).waitFor();
};
const handOver = (page, items) => call(page, "lib/practice.js", "practise", items);

/** The command's puzzle for the position that the page asks about. */
async function solved(t, page) {
  await asks(page, "to play");
  const mover = (await page.locator(".board").getAttribute("data-turn")) === "black" ? "X" : "O";
  const file = join(scratch(t), "position.obf");
  writeFileSync(file, `${await discs(page)} ${mover}\n`);
  return JSON.parse(montano("analyze", file, "--exact", "20", "--json"));
}

for (const form of ["server", "static site"]) {
  test(`on the ${form}, a missed endgame comes back until it is learned`, async (t) => {
    const [site, root] = form === "server" ? [await serve(t), ""] : [await host(t), `${HOME}#`];
    const page = await visit(t, site, `${root}/practice`, { serviceWorkers: "block" });
    await page.getByRole("radio", { name: "Easy" }).check();
    await checkAccess(page);
    await press(page, "Solve endgames");
    const { moves, score } = await solved(t, page);
    await asks(page, score > 0 ? "to play and win" : "to play and draw");

    const wrong = moves.at(-1);
    await play(page, wrong.move);
    await says(page, `Not quite. ${wrong.move} loses ${score - wrong.score} discs.`);
    await press(page, "Try again");
    await play(page, moves[0].move);
    await says(page, `Right. ${moves[0].move} leads to exactly`);
    await checkAccess(page);
    await home(page);
    await page.getByText("The next comes back in 10 minutes.").waitFor();

    let now = Date.now();
    for (const wait of ["1 day", "3 days", "7 days", "21 days", "60 days", null]) {
      now += 61 * DAY;
      await page.clock.setFixedTime(now);
      await home(page);
      await page.getByRole("link", { name: "Solve 1 puzzle" }).click();
      await play(page, moves[0].move);
      await page.getByText(wait ? `It comes back in ${wait}.` : "You have learned").waitFor();
      await press(page, "Next");
    }
    await page.reload();
    await page.getByText("None is due.").waitFor();
    assert.deepEqual(await standing(page), ["0 due", "0 later", "1 learned"]);
  });
}

test("an endgame survives a reload, and is played out to its score on a phone", async (t) => {
  const page = await visit(t, await serve(t), "/practice/endgame?empties=6", PHONE);
  const { move, score } = await solved(t, page);
  const [board, side] = [await discs(page), await page.locator(".board").getAttribute("data-turn")];
  await page.reload();
  await asks(page, "to play");
  assert.equal(await discs(page), board);

  await play(page, move);
  await press(page, "Play it out");
  const over = page.getByText("Played out.");
  for (;;) {
    await over.or(page.locator(".legal")).first().waitFor();
    if (await over.isVisible()) break;
    await play(page, (await solved(t, page)).move);
  }
  const [own, other, empty] = [...(side === "black" ? "XO-" : "OX-")];
  const end = [...(await discs(page))];
  const count = (disc) => end.filter((each) => each === disc).length;
  assert.equal(count(own) - count(other) + (score > 0 ? count(empty) : 0), score);
  await checkAccess(page);
  await home(page);
  assert.deepEqual(await standing(page), []);
});

test("a move that is as good counts as right, and a position is kept once", async (t) => {
  const page = await visit(t, await serve(t), "/practice", { colorScheme: "dark" });
  const source = "<img src=x> ".repeat(30);
  // One position in two orientations. Both d6 and f6 are sound there.
  const items = [
    { moves: "f5", played: "f4", source },
    { moves: "e6", played: "d6" },
  ];
  await handOver(page, items);
  await handOver(page, items);
  await asks(page, "1 of 2 · <img src=x>");
  await checkAccess(page);
  await play(page, "f6");
  await says(page, /Right.*As good: d6/);
  await page.getByText(/In the game, f4 lost about/).waitFor();
  await press(page, "Next");
  await asks(page, "2 of 2");
  await press(page, "Show me");
  await says(page, "Best is");
  await checkAccess(page);
  await press(page, "Next");
  await page.getByText("None is due.").waitFor();
  assert.deepEqual(await standing(page), ["0 due", "1 later", "0 learned"]);
});

test("the mistakes of a reviewed game become puzzles", async (t) => {
  const page = await visit(t, await serve(t), `/analysis?moves=${WIPE_OUT}`);
  await press(page, "Practise these mistakes");
  await asks(page, /1 of \d/);
  await press(page, "Show me");
  await page.getByText(/In the game, \w\d lost/).waitFor();
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.waitForURL(/analysis\?moves=/);
});

test("an opening is drilled to the end of the book, and a slip comes back", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/practice", PHONE);
  await page
    .getByRole("combobox", { name: "Opening", exact: true })
    .selectOption({ label: "Tiger" });
  await page.getByRole("radio", { name: "White" }).check();
  await press(page, "Drill the opening");
  await asks(page, "White to play");
  const tiger = await server.api("/api/practice/book", { moves: "f5d6c3d3c4" });
  await play(page, tiger.moves.at(-1).move);
  await says(page, /Not quite.*loses about/);
  await press(page, "Try again");
  await checkAccess(page);

  const over = page.getByText("The book ends here.");
  for (;;) {
    await over.or(page.locator(".legal")).first().waitFor();
    if (await over.isVisible()) break;
    const moves = (await page.locator(".practice-line").textContent()).replaceAll(" ", "");
    await play(page, (await server.api("/api/practice/book", { moves })).move);
  }
  await says(page, /You missed 1 of \d+/);
  await home(page);
  await page.getByRole("link", { name: "Practise ahead" }).click();
  await asks(page, "1 of 1 · Tiger");
  await play(page, tiger.move);
  await page.getByText("It comes back in 10 minutes.").waitFor();
});

test("a failed request is asked again, and bad cards and addresses have a way on", async (t) => {
  const page = await visit(t, await serve(t), "/practice");
  await page.evaluate(() => localStorage.setItem("montano.practice", '[null, {"moves": 3}]'));
  await page.route("**/api/practice/puzzle", (route) => route.abort(), { times: 1 });
  await handOver(page, [{ moves: "f5a1" }, { moves: "f5", played: "f4" }]);
  await page.getByText("This puzzle cannot be set.").waitFor();
  await press(page, "Remove");
  await play(page, "d6");
  await says(page, "The server does not answer.");
  await press(page, "Ask again");
  await says(page, "Right.");

  await page.goto("/practice/endgame?empties=40");
  await says(page, "An endgame has 4 to 16 empty squares.");
  await page.getByRole("link", { name: "Back to Practice" }).click();
  await page.getByText("None is due.").waitFor();
  assert.deepEqual(await standing(page), ["0 due", "1 later", "0 learned"]);
});

test("a full deck or a full store loses nothing that was there", async (t) => {
  const page = await visit(t, await serve(t), "/practice");
  const stored = () => page.evaluate(() => localStorage.getItem("montano.practice"));
  await page.evaluate(() => {
    const card = (_, index) => ({ moves: `f5 ${index}`, streak: 6, due: 1 });
    localStorage.setItem("montano.practice", JSON.stringify(Array.from({ length: 1999 }, card)));
  });
  await handOver(page, [{ moves: "f5" }, { moves: "f5d6" }]);
  await page.getByText("Practice keeps 2,000 puzzles, so 1 new one had no room.").waitFor();
  await asks(page, "1 of 1");
  const before = await stored();
  assert.equal(JSON.parse(before).length, 2000);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await play(page, "f4");
  await page.getByText("storage is full or off").waitFor();
  assert.equal(await stored(), before);
});

test("only an answer that is due counts, and a twin's miss is kept", async (t) => {
  const page = await visit(t, await serve(t), "/practice");
  const practice = (...values) => call(page, "lib/practice.js", ...values);
  const [item, twin] = [{ moves: "f5d6" }, { moves: "e6f4" }];
  for (let times = 0; times < 6; times++) {
    await handOver(page, [item]);
    await practice("noteRight", item);
  }
  await practice("notePosition", item, "same");
  assert.equal((await practice("deck"))[0].streak, 1);
  await practice("noteMiss", twin);
  await practice("notePosition", twin, "same");
  const [kept, ...others] = await practice("deck");
  assert.deepEqual([kept.moves, kept.streak, others], ["f5d6", 0, []]);
  assert(kept.due < Date.now() + DAY / 2);
});

test("a repertoire is marked, shows its gaps, is drilled, and survives its file", async (t) => {
  const page = await visit(t, await serve(t), "/analysis");
  await press(page, "Openings");
  await page.getByLabel("Find an opening").fill("虎定石");
  await page.keyboard.press("Enter");
  await page.waitForURL(/moves=f5d6c3d3c4/);
  await press(page, "Previous move");
  const star = page.getByRole("button", { name: "c4 is in my repertoire" });
  await star.click();
  await star.and(page.locator('[aria-pressed="true"]')).waitFor();
  await checkAccess(page);

  await page.goto("/practice/repertoire?side=black");
  const lines = () => page.locator(".repertoire ol li").allTextContents();
  await page
    .locator(".repertoire-gaps")
    .getByRole("link", { name: "f5 f6", exact: true })
    .waitFor();
  assert.deepEqual(await lines(), ["f5 d6 c3 d3 c4"]);
  await checkAccess(page);
  const saved = join(scratch(t), "saved.pgn");
  writeFileSync(saved, (await download(page, () => press(page, "Save as PGN"))).bytes);

  await page.getByRole("link", { name: "Drill these lines" }).click();
  await play(page, "f5");
  await asks(page, "f5 d6");
  await play(page, "c5");
  await says(page, "c5 is not in your repertoire");
  await press(page, "Try again");
  await play(page, "c3");
  await asks(page, "c3 d3");
  await play(page, "c4");
  await page.getByText("This line comes back.").waitFor();
  await page.goto("/practice/puzzles?all");
  await asks(page, "Find your move");
  await play(page, "c3");
  await says(page, "Right.");

  await page.evaluate(() => localStorage.clear());
  await page.goto("/practice/repertoire?side=black");
  await page.locator(".repertoire input[type=file]").setInputFiles(saved);
  await page.locator(".repertoire-gaps").waitFor();
  assert.deepEqual(await lines(), ["f5 d6 c3 d3 c4"]);
});
