// An online game and its review in Firefox, behind Caddy with TLS, set up as docs/web.md says.
//
// `just proxy` runs it. It needs `caddy`, and Debian's `firefox-esr` or the one in FIREFOX.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
// Playwright drives only its own builds of Firefox.
import puppeteer from "puppeteer-core";
import { WIPE_OUT } from "./games.js";
import { discs, REPOSITORY, scratch, serve } from "./harness.js";

const NAME = "club.example";
const TIMEOUT = 120_000;
const DOCS = readFileSync(join(REPOSITORY, "docs/web.md"), "utf8");

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The documented site, on loopback alone and with a certificate from Caddy's own authority. */
async function caddy(t, server) {
  let child;
  t.after(() => child.kill() && once(child, "exit"));
  const [directory, port] = [scratch(t), await freePort()];
  const site = DOCS.match(/```caddyfile\n(.*?)```/s)[1].replace(":1876", `:${server.port}`);
  const options = [
    "admin off",
    "default_bind 127.0.0.1",
    `https_port ${port}`,
    "auto_https disable_redirects",
    "local_certs",
    "skip_install_trust",
    "log {\nlevel ERROR\n}",
  ];
  writeFileSync(join(directory, "Caddyfile"), `{\n${options.join("\n")}\n}\n${site}`);
  const env = { PATH: process.env.PATH, HOME: directory };
  child = spawn("caddy", ["run"], { cwd: directory, env, stdio: ["ignore", "ignore", "inherit"] });
  await once(child, "spawn");

  /** The status of a GET from the loopback address `from`. The certificate must be good. */
  const ask = async (path, from, headers = {}) => {
    const ca = readFileSync(join(directory, ".local/share/caddy/pki/authorities/local/root.crt"));
    const to = { host: "127.0.0.1", port, path, localAddress: from, servername: NAME, ca };
    const sent = request({ ...to, headers: { host: `${NAME}:${port}`, ...headers } }).end();
    const [response] = await once(sent, "response");
    return response.resume().statusCode;
  };
  while ((await ask("/", "127.0.0.1").catch(() => 0)) !== 200) {
    assert.equal(child.exitCode, null, "Caddy has ended");
    await sleep(100, null, { signal: t.signal });
  }
  return { url: `https://${NAME}:${port}`, ask };
}

function serveAsDocumented(t, ...more) {
  const flags = DOCS.match(/^montano serve (--name \S+ --proxy \S+)$/m)[1].split(" ");
  return serve(t, ...flags, ...more);
}

/** The element that has `text` in it, once there is one. */
function find(page, selector, text = "") {
  const first = (wanted, words) =>
    [...document.querySelectorAll(wanted)].find((each) => each.textContent.includes(words));
  return page.waitForFunction(first, { polling: 100 }, selector, text);
}

async function click(page, selector, text) {
  await page.bringToFront();
  await (await find(page, selector, text)).click();
}

test("two people play online in Firefox through the proxy, and review their game", async (t) => {
  const server = await serveAsDocumented(t);
  const { url } = await caddy(t, server);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    acceptInsecureCerts: true,
    defaultViewport: { width: 1280, height: 800 },
    timeout: TIMEOUT,
    // Every name leads to loopback, so Firefox reaches nothing else.
    extraPrefsFirefox: { "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0 },
  });
  t.after(() => browser.close());
  const faults = [];
  const open = async (address) => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(TIMEOUT);
    // Firefox counts the sockets that fail while the server is down among a page's errors.
    page.on("pageerror", ({ message }) => message.includes("wss://") || faults.push(message));
    await page.goto(address);
    return page;
  };

  const black = await open(`${url}/?mode=online`);
  await click(black, "button", "Create the game");
  const link = await (await find(black, "input[readonly]")).evaluate((field) => field.value);
  assert(link.startsWith(`${url}/games/`), link);
  const white = await open(link);
  await click(white, "button", "Play as White");
  await find(black, ".status", "Your move");

  const { frames } = await server.api("/api/positions", { moves: WIPE_OUT });
  for (const [ply, { last }] of frames.slice(1).entries()) {
    if (ply === 4) {
      await server.kill();
      await find(white, "#offline:not([hidden])");
      await server.start();
    }
    await click({ black, white }[frames[ply].turn], `.legal[data-square=${last}]`);
    for (const page of [black, white]) await find(page, `.last[data-square=${last}]`);
  }
  for (const page of [black, white]) {
    await find(page, ".result h2");
    assert.equal(await discs(page), frames.at(-1).board);
  }

  await click(white, "a", "Review the game");
  await find(white, ".mistakes li", "8. e3");
  assert.deepEqual(faults, []);
});

test("each visitor behind the proxy has limits of their own, whoever they claim to be", async (t) => {
  const { ask } = await caddy(t, await serveAsDocumented(t, "--rate", 1));
  const answers = [];
  for (let claim = 1; !answers.includes(429) && claim < 250; claim++) {
    answers.push(await ask("/api/server", "127.0.0.2", { "x-forwarded-for": `192.0.2.${claim}` }));
  }
  assert.deepEqual([answers[0], answers.at(-1)], [200, 429]);
  assert.equal(await ask("/api/server", "127.0.0.3"), 200);
});
