// Saving all that a browser holds, and restoring it in another.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { dropFiles } from "./desk.js";
import { DRAWN } from "./games.js";
import { checkAccess, download, play, press, REPOSITORY, serve, visit } from "./harness.js";
import { call, HOME, host } from "./static-host.js";

const OPTIONS = { serviceWorkers: "block" };
const PEOPLE = { black: { type: "person" }, white: { type: "person" } };

for (const form of ["server", "static site"]) {
  test(`on the ${form}, one file restores games, puzzles and the library`, async (t) => {
    const [site, root] = form === "server" ? [await serve(t), ""] : [await host(t), `${HOME}#`];
    const first = await visit(t, site, `${root}/library`, OPTIONS);
    await first.getByRole("heading", { name: "Drop game files here" }).waitFor();
    await dropFiles(first, "main h1", [["club.txt", DRAWN]]);
    await first.getByRole("heading", { name: "1 game", exact: true }).waitFor();
    await call(first, "lib/practice.js", "noteMiss", { moves: "f5d6" });
    await call(first, "lib/games.js", "startGame", PEOPLE, "f5");
    await first.goto(`${root}/games`);
    await press(first, "Save or restore");
    await checkAccess(first);
    const { name, bytes } = await download(first, () => press(first, "Save to a file"));

    const second = await visit(t, site, `${root}/games`, OPTIONS);
    await press(second, "Save or restore");
    await call(second, "lib/practice.js", "noteMiss", { moves: "f5f6" });
    const choose = (buffer) =>
      second.locator("dialog input").setInputFiles({ name, mimeType: "application/gzip", buffer });
    await choose(bytes.subarray(0, -9));
    await second.getByText("nothing has changed").waitFor();
    await choose(bytes);
    await second.locator(".game-card").click();
    await play(second, "d6");
    await second.locator('.last[data-square="d6"]').waitFor();
    assert.equal((await call(second, "lib/practice.js", "deck")).length, 2);
    await second.goto(`${root}/library`);
    await second.getByRole("heading", { name: "1 game", exact: true }).waitFor();
  });
}

test("a file of version 1 restores whole", async (t) => {
  const page = await visit(t, await serve(t), "/games");
  await press(page, "Save or restore");
  const fixture = join(REPOSITORY, "tests/fixtures/v1.browser.jsonl.gz");
  await Promise.all([
    page.waitForEvent("load"),
    page.locator("dialog input").setInputFiles(fixture),
  ]);
  assert.equal((await call(page, "lib/practice.js", "deck"))[0].moves, "f5d6");
  await page.goto("/library");
  await page.getByRole("heading", { name: "4 games" }).waitFor();
});
