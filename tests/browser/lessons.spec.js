import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAccess, discs, PHONE, play, serve, square, visit } from "./harness.js";

const feedback = (page, text) =>
  page.locator(".lesson-result .notice", { hasText: text }).waitFor();

test("a learner works through every lesson, and the list remembers it", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/lessons");
  await page.getByRole("link", { name: /The rules/ }).waitFor();
  await checkAccess(page);
  await page.getByRole("link", { name: /The rules/ }).click();
  const { lessons } = await server.api("/api/lessons");
  for (const { id } of lessons) {
    for (const step of (await server.api(`/api/lessons/${id}`)).steps) {
      await page.getByText(step.text).waitFor();
      assert.equal(await discs(page), step.frame.board);
      if (step.task) {
        await square(page, step.answers[0]).click();
        await feedback(page, "Right.");
      }
      await page.locator(".lesson-onward .primary").click();
    }
  }
  await page.waitForURL(`${server.url}/`);
  await page.goto("/lessons");
  await page.getByText("Done").first().waitFor();
  assert.equal(await page.getByText("Done").count(), lessons.length);
});

test("a wrong answer is explained on the board, and can be tried again", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/lessons/corners/3", { ...PHONE, colorScheme: "dark" });
  await square(page, "a1").tap();
  await feedback(page, "a1 traps no disc");
  const start = await discs(page);
  await square(page, "b5").tap();
  await feedback(page, "After b5, White can take h8.");
  assert.equal(await square(page, "h8").getAttribute("aria-label"), "h8, empty, marked");
  await checkAccess(page);

  await page.getByRole("button", { name: "Try again" }).tap();
  assert.equal(await discs(page), start);
  await page.getByRole("button", { name: "Show me" }).tap();
  await feedback(page, "After c8, White can reach no corner.");
  // Being shown is not solving.
  assert.equal(await page.getByRole("link", { name: "Skip" }).count(), 1);
});

test("the right square counts straight after a wrong one", async (t) => {
  const page = await visit(t, await serve(t), "/lessons/corners/3");
  await square(page, "b5").click();
  await feedback(page, "After b5, White can take h8.");
  await square(page, "c8").click();
  await feedback(page, "Right.");
});

test("a step without a task is a live board, under its own rules", async (t) => {
  const server = await serve(t);
  const page = await visit(t, server, "/lessons/rules/6");
  await play(page, "d4d5e4e5d6");
  await page.locator(".cell.last[data-square=d6]").waitFor();
  assert.equal((await discs(page)).slice(24, 48), "---OO------OX------O----");
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await discs(page), "-".repeat(64));

  await page.goto("/lessons/counting/1");
  await play(page, "c8d8");
  await feedback(page, "Black wins 33–31.");
  await page.goto("/lessons/counting/9");
  await page.getByText("The lesson has no such step.").waitFor();
});
