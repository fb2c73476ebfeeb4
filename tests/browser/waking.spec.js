import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { discs, serve, visit } from "./harness.js";

/** Stands between the page and the server. `cut` silences its live connections, and closes none. */
async function network(t, server) {
  const [sockets, live] = [[], []];
  const relay = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    near.once("data", (first) => /^GET \S+\/live /.test(first) && live.push(far));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  const cut = () => {
    assert(live.length > 0);
    for (const far of live.splice(0)) far.unpipe();
  };
  return { url: `http://127.0.0.1:${relay.address().port}`, cut };
}

const person = { type: "person" };

test("a page that slept on a dead connection catches up, however it wakes", async (t) => {
  const server = await serve(t);
  const { game, token } = await server.api("/api/games", { black: person, white: person });
  const way = await network(t, server);
  const page = await visit(t, way, "/");
  await page.clock.install();
  await page.goto(`/games/${game.id}`);
  let ply = 0;
  const move = (name) =>
    server.api(`/api/games/${game.id}/moves`, { move: name, ply: ply++ }, token);
  const shows = (name) => page.locator(`.last[data-square=${name}]`).waitFor();
  await page.locator(".cell").first().waitFor();
  await move("f5");
  await shows("f5");

  const wakings = {
    d6: () => page.clock.fastForward("10:00"),
    c3: () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    d3: () => page.evaluate(() => dispatchEvent(new Event("online"))),
  };
  for (const [name, wake] of Object.entries(wakings)) {
    way.cut();
    const { frame } = await move(name);
    assert.notEqual(await discs(page), frame.board);
    await wake();
    await shows(name);
    assert.equal(await discs(page), frame.board);
  }
});

test("a page whose game is deleted says so, and does not blame the connection", async (t) => {
  const server = await serve(t);
  const { game, token } = await server.api("/api/games", { black: person, white: person });
  const page = await visit(t, server, `/games/${game.id}`);
  await page.locator(".cell").first().waitFor();
  const headers = { authorization: `Bearer ${token}` };
  assert((await fetch(`${server.url}/api/games/${game.id}`, { method: "DELETE", headers })).ok);
  await page.getByText("That has been deleted").waitFor();
  assert(await page.getByText("The connection is lost").isHidden());
});
