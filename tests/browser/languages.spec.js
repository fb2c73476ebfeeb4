import assert from "node:assert/strict";
import { test } from "node:test";
import { DRAWN, seated } from "./games.js";
import { checkAccess, PHONE, play, playOut, press, serve, visit } from "./harness.js";
import { HOME, host } from "./static-host.js";

/** Words of four Latin letters or more, which a Japanese page has only in names. */
const english = async (page) =>
  (await page.locator("body").innerText()).match(/\b(?!Montano|English|Fran)[A-Za-z]{4,}\b/g);

test("a Japanese visitor plays a game, reviews it and follows a reason to its lesson", async (t) => {
  const page = await visit(t, await serve(t), "/", { ...PHONE, locale: "ja-JP" });
  await page.getByRole("radio", { name: "1", exact: true }).check();
  assert.equal(await page.locator("html").getAttribute("lang"), "ja");
  assert.equal(await english(page), null);
  await page.getByText("詳細設定").click();
  await page.getByLabel("コンピューターの速さ").selectOption("0");
  await press(page, "対局開始");
  await page.waitForURL(/games/);
  await playOut(page);
  assert.equal(await english(page), null);

  await page.getByText("対局を検討").click();
  await page.locator(".mistakes .look").first().waitFor({ timeout: 240_000 });
  await page.locator(".mistakes .look", { hasText: "隅" }).first().click();
  assert.equal(await english(page), null);
  await checkAccess(page);
  await page.getByRole("link", { name: "レッスンを見る" }).click();
  await page.waitForURL(/lessons/);
  await page.locator(".cell").first().waitFor();
  assert.equal(await english(page), null);
});

test("the static site's switch overrules the browser, and lasts", async (t) => {
  const page = await visit(t, await host(t), HOME, { locale: "ko-KR" });
  await page.locator("html[lang=ko] .language").selectOption("fr");
  await page.getByRole("heading", { name: "Jouer au Reversi" }).waitFor();
  await play(page, "f5");
  await page.waitForURL(/games/);
  await page.reload();
  await page.locator("html[lang=fr] .scoreboard").waitFor();
});

for (const locale of ["en", "ja", "ko", "fr"]) {
  test(`every section fits a phone in ${locale}`, async (t) => {
    const server = await serve(t);
    const page = await visit(t, server, "/", { ...PHONE, locale });
    assert((await page.locator(".board").boundingBox()).y < 200);
    for (const link of await page.locator("nav a:visible").all()) {
      const { x, width } = await link.boundingBox();
      assert(x >= 0 && x + width <= PHONE.viewport.width, await link.innerText());
    }
    const game = await seated(server, { moves: DRAWN.slice(0, 60) });
    const sections = ["online", "lessons", "practice", "analysis", "library", "tournaments"];
    for (const path of [...sections.map((name) => `/${name}`), game]) {
      await page.goto(path);
      await page.locator("main :is(h1, .board)").first().waitFor();
      await checkAccess(page);
    }
  });
}
