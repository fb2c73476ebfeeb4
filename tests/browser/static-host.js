// A web host that knows nothing of Montano: files below a sub-path, with no compression or caching.
//
// SITE names the folder that `just site` has made.

import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { REPOSITORY } from "./harness.js";

export const SITE = process.env.SITE ?? join(REPOSITORY, "target/site");
export const HOME = "/club/reversi/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The directory of a site's page and WebAssembly. */
export const appOf = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

/**
 * Serves `folder` until the test `t` ends. `pass` is given each file's name and bytes, and may hold
 * them back or return others. `sent` lists what went out.
 */
export async function host(t, { folder = SITE, pass = (_name, bytes) => bytes } = {}) {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.startsWith(HOME) && (pathname.slice(HOME.length) || "index.html");
    const stored = name && (await readFile(join(folder, name)).catch(() => null));
    const bytes = stored && (await pass(name, stored));
    if (!bytes) return response.writeHead(404).end();
    sent.push({ name, bytes: bytes.length });
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, sent, stop };
}

/** Waits until the page says that this model is playing. */
export const inPlay = (page, label) =>
  page.getByRole("button", { name: label, exact: true }).waitFor();

/** Calls a function that one of the page's modules exports. */
export function call(page, module, name, ...args) {
  return page.evaluate(
    async ([module, name, args]) => {
      const { src } = document.querySelector("script");
      return (await import(new URL(module, src)))[name](...args);
    },
    [module, name, args],
  );
}

/** Drops a file on the page: these bytes, or so many zeros. */
export async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, contents]) => {
      const isSize = typeof contents === "number";
      const bytes = isSize
        ? new Uint8Array(contents)
        : Uint8Array.from(atob(contents), (letter) => letter.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], name));
      return transfer;
    },
    [name, typeof contents === "number" ? contents : contents.toString("base64")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
