// What a review shows of a mistake, and the ways through the mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { at, listed, outline } from "./desk.js";
import { play, press, serve, square, visit } from "./harness.js";

/** Both sides err often, and Black's last move gives White a corner. */
const MISTAKES = "e6f6g6c5c3f3f4e3e2g4b5d6c4a5h4h6d7d3g3f2c6b3a3b6c7a2";

async function reviewed(t, moves) {
  const server = await serve(t);
  const page = await visit(t, server, `/analysis?moves=${moves}&ply=0`);
  await page.getByText("Standard review").waitFor();
  return { server, page };
}

test("each bar of the graph is as high as its move's loss", async (t) => {
  const { page } = await reviewed(t, MISTAKES);
  const heights = await page.$$eval(".graph rect:is(.black, .white)", (bars) =>
    bars.map((bar) => bar.getBoundingClientRect().height),
  );
  const rows = await page.locator(".mistakes .look").allInnerTexts();
  const scales = rows.map((row) => {
    const [, number, loss] = /^(\d+)\..*?−([\d.]+)/s.exec(row);
    return heights[number - 1] / loss;
  });
  assert(rows.length >= 4 && Math.max(...heights) > 25, `${heights}`);
  assert(Math.max(...scales) < 1.05 * Math.min(...scales), `${scales}`);
  assert((await page.locator(".graph").boundingBox()).height > 140);
});

test("a reason marks its squares and leads to its lesson", async (t) => {
  const { page } = await reviewed(t, MISTAKES);
  await listed(page, "26, white a2").click();
  await page.locator(".verdict").getByText("Gives Black the corner a1 at once.").waitFor();
  assert.match(await square(page, "a1").getAttribute("aria-label"), /marked/);
  await page.getByRole("link", { name: "See the lesson" }).click();
  await page.waitForURL(/lessons\/corners\/3/);
});

test("the tour visits every mistake, and the list comes back after a second try", async (t) => {
  const { page } = await reviewed(t, MISTAKES);
  await page.getByRole("button", { name: /^All \d+ mistakes/ }).click();
  const names = await page.locator(".mistakes .look b").allInnerTexts();
  const numbers = names.map((name) => Number.parseInt(name, 10)).sort((a, b) => a - b);
  for (const [index, number] of numbers.entries()) {
    await press(page, index ? "Next mistake" : "First mistake");
    await at(page, `${number},`);
  }
  await listed(page, "5,").click();
  await page.locator(".mistakes li").first().getByText("Try again").click();
  await page.locator(".mistakes").waitFor({ state: "hidden" });
  await page.keyboard.press("ArrowRight");
  await page.locator(".mistakes").waitFor();
});

test("a closed set-up and a deleted line can be had back", async (t) => {
  const page = await visit(t, await serve(t), "/analysis?moves=f5d6c3d3");
  const corner = square(page.getByRole("dialog"), "a1");
  await press(page, "Set up");
  await corner.click();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "Set up");
  assert.equal(await corner.getAttribute("data-disc"), "black");
  await page.keyboard.press("Escape");

  await listed(page, "2, white d6").click();
  await page.getByRole("button", { name: /^Delete/ }).click();
  await play(page, "f6");
  await at(page, "2, white f6");
  await press(page, "Undo");
  await listed(page, "4, white d3").waitFor();
  assert.equal(await outline(page), "f5 d6 (f6) c3 d3");
});
