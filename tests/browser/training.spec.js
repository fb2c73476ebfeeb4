import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkAccess, PHONE, play, REPOSITORY, scratch, serve, visit } from "./harness.js";

const FIXTURES = join(REPOSITORY, "tests/fixtures");
const FIRST = JSON.parse(readFileSync(join(FIXTURES, "v1.metrics.jsonl"), "utf8"));

/** Makes `run` hold this many generations, each 100 Elo above the last. */
function grow(run, generations, isRated = true) {
  mkdirSync(join(run, "models"), { recursive: true });
  const lines = Array.from({ length: generations }, (_, index) => {
    const [generation, elo] = [index + 1, 100 * (index + 1)];
    const name = `${String(generation).padStart(5, "0")}.model`;
    copyFileSync(join(FIXTURES, "v1.model"), join(run, "models", name));
    const line = {
      ...FIRST,
      generation,
      best: generation,
      elo,
      elo_low: elo - 50,
      elo_high: elo + 50,
      ...(isRated && { rating: 500 + elo, rating_low: 450 + elo, rating_high: 550 + elo }),
      total_seconds: 60 * generation,
    };
    return `${JSON.stringify(line)}\n`;
  });
  writeFileSync(join(run, "metrics.jsonl"), lines.join(""));
}

test("the plots follow a run as it goes, and any generation can be played", async (t) => {
  const run = scratch(t);
  const page = await visit(t, await serve(t, "--run", run), "/training");
  await page.getByText("No generation has finished yet.").waitFor();
  const strength = page.locator(".plot", { hasText: "Strength" });
  for (const generations of [1, 4]) {
    grow(run, generations);
    await strength.getByText(`Rating ${500 + 100 * generations}`).waitFor();
    for (const line of await page.locator(".plot polyline").all()) {
      assert.equal((await line.getAttribute("points")).split(" ").length, generations);
    }
  }
  assert.equal(await page.locator(".plot polyline").count(), 5);
  await page
    .getByText(`Games ${Math.round(FIRST.games / FIRST.selfplay_seconds).toLocaleString("en")}`)
    .waitFor();
  await strength.locator(".plot-canvas").hover();
  await strength.getByText("Rating 700").waitFor();
  assert.deepEqual(
    await strength.locator(".mark").allTextContents(),
    [1, 2, 3, 4].map((level) => `Level ${level}`),
  );
  await checkAccess(page);

  await page.getByLabel("Play a generation").selectOption("3");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("button", { name: /Start/ }).click();
  await page.waitForURL(/\/games\//);
  await page.getByText("Generation 3").first().waitFor();
  await play(page, "f5");
  await page.locator(".cell.last[data-disc=white]").waitFor();
});

test("several runs share the plots, by their training time", async (t) => {
  const [short, long, empty] = ["short", "<i>long", "empty"].map((name) => join(scratch(t), name));
  grow(short, 2);
  grow(long, 4);
  mkdirSync(empty);
  const server = await serve(t, "--run", short, "--run", long, "--run", empty);
  const page = await visit(t, server, "/training");
  const strength = page.locator(".plot", { hasText: "Strength" });
  for (const reading of ["short 700", "<i>long 900", "empty –"]) {
    await strength.getByText(reading).waitFor();
  }
  const lines = await strength.locator("polyline").all();
  const [first, second] = await Promise.all(lines.map((line) => line.getAttribute("points")));
  assert.ok(second.startsWith(first) && second.split(" ").length === 4);
  grow(long, 5);
  await strength.getByText("<i>long 1,000").waitFor();
  await checkAccess(page);
});

test("a phone shows a run without ratings, and a damaged line as text", async (t) => {
  const run = scratch(t);
  grow(run, 3, false);
  writeFileSync(join(run, "metrics.jsonl"), '{"format":"<b>next</b>"}\n', { flag: "a" });
  const options = { ...PHONE, colorScheme: "dark" };
  const page = await visit(t, await serve(t, "--run", run), "/training", options);
  await page.getByText("metrics.jsonl: line 4: the format is <b>next</b>").waitFor();
  await page.getByText("Elo +300").waitFor();
  await checkAccess(page);
  const link = page.getByRole("link", { name: "Play generation 2" });
  assert.equal(await link.getAttribute("href"), "/?opponent=generation:2");
});
