// The worker that stands in for the server. The routes are Rust's; this gives them storage and time.

import { book, models } from "../site.js";
import { Store } from "./store.js";

/** @import { Ask, State, ToPage, ToWorker } from "../messages.js" */

const MAX_MODEL_BYTES = 64 << 20;
const MAX_BOOK_BYTES = 256 << 20;
/** Where a book that the user has dropped is kept. */
const OWN_BOOK = "own book";
/** The routes that have nothing to say without the book. */
const NEEDS_BOOK = /^\/api\/(explorer|repertoire|practice\/(book|openings))/;
const MAX_MODEL_NAME_LEN = 40;
const APP = new URL("../..", import.meta.url);
const FOLDER = new URL("..", APP);
/** Two sites on one host keep their games apart. */
const NAME = `montano ${FOLDER.pathname}`;

/** @param {ToPage} message */
const tell = (message) => postMessage(message);
const store = new Store(NAME, (storage) => tell({ state: { storage } }));

/** Has an event, named by its id, for each game that this tab or another has changed. */
const changes = new EventTarget();
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = ({ data: id }) => changes.dispatchEvent(new Event(id));

/** `crates/apps/browser/src/shell.rs` has the other end. */
const shell = {
  /** @param {number} milliseconds */
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  /** @param {string} id */
  loadGame: async (id) => (await store.get("games", id))?.state,
  /** @param {string} id @param {number} version @param {string} state */
  async saveGame(id, version, state) {
    const game = { version, state, changed: Date.now() };
    const isSaved = await store.put("games", id, game, (old) => !old || old.version < version);
    if (isSaved) otherTabs.postMessage(id);
    changes.dispatchEvent(new Event(id));
    return isSaved;
  },
  modelNames: () => store.keys("models"),
  /** @param {string} name */
  loadModel: (name) => store.get("models", name),
};

/** @param {URL} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/** One of the site's models, or its book, from the network. @param {string} name */
async function download(name) {
  return new Uint8Array(await (await fetched(new URL(name, FOLDER))).arrayBuffer());
}

async function loadWasm() {
  const [bindings, { body }] = await Promise.all([
    import(new URL("montano.js", APP).href),
    fetched(new URL("montano.packed", APP)),
  ]);
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  await bindings.default({ module_or_path: new Response(unpacked, { headers }) });
  return bindings;
}

/** Keeps a model file that has proved sound, in place of any other.
 * @param {string} name @param {Uint8Array} bytes */
async function keep(name, bytes) {
  if (!(await store.put("files", name, bytes))) return;
  for (const other of await store.keys("files")) {
    if (![name, models.freePlacement, book.file, OWN_BOOK].includes(other))
      await store.remove("files", other);
  }
}

/** @type {State["model"]} */
let inPlay = "none";
/** @param {State["model"]} model */
function announce(model) {
  if (model !== "loading") setTimeout(() => needBook().catch(() => {}));
  inPlay = model;
  tell({ state: { model } });
}

/** Starts with the main model if it is at hand, or else with the small one. */
async function start() {
  const kept = await store.keys("files");
  const name = kept.includes(models.main) ? models.main : (models.starter ?? models.main);
  const stored = await store.get("files", name);
  const [wasm, bytes] = await Promise.all([loadWasm(), stored ?? download(name)]);
  const site = new wasm.Site(shell, bytes);
  if (!stored) await keep(name, bytes);
  if (name !== models.main) loadMain(site);
  else {
    await addFreePlacement(site).catch(() => {});
    announce("main");
  }
  return { wasm, site };
}

/** Gives the main model its specialist for free placement, if it has one. @param {any} site */
async function addFreePlacement(site) {
  const name = models.freePlacement;
  if (!name) return;
  const stored = await store.get("files", name);
  const bytes = stored ?? (await download(name));
  site.setFreePlacementModel(bytes);
  if (!stored) await store.put("files", name, bytes);
}

/** @param {any} site */
async function loadMain(site) {
  announce("loading");
  try {
    const bytes = await download(models.main);
    site.setModel(bytes);
    await keep(models.main, bytes);
    await addFreePlacement(site);
    announce("main");
  } catch {
    announce("failed");
  }
}

const started = start().catch((error) => {
  throw new Error(
    `the engine could not be loaded (${error.message}). Check the connection, and reload`,
  );
});

/** The user's own book, or else the site's. It comes after the models, so that the first move does not wait. */
async function loadBook() {
  const { site } = await started;
  const own = await store.get("files", OWN_BOOK);
  const stored = own?.bytes ?? (await store.get("files", book.file));
  const [bytes, name] = [stored ?? (await download(book.file)), own?.name ?? book.name];
  const positions = site.setBook(bytes, name === null);
  if (!stored) await store.put("files", book.file, bytes);
  tell({ state: { book: { name, positions, isOwn: Boolean(own) } } });
}

/** @type {Promise<void> | null} */
let bookLoading = null;
/** A download that has failed is tried again when the book is next needed. */
function needBook() {
  bookLoading ??= loadBook().catch((error) => {
    bookLoading = null;
    throw new Error(`the opening book could not be loaded (${error.message})`);
  });
  return bookLoading;
}

/** Takes the user's own book, or without a file goes back to the site's. @param {File | null} file */
async function setBook(file) {
  if (file && file.size > MAX_BOOK_BYTES) {
    throw new Error(
      `a book may have at most ${MAX_BOOK_BYTES >> 20} MiB in a browser; montano openings cut makes a smaller one`,
    );
  }
  await bookLoading?.catch(() => {});
  if (file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      (await started).site.setBook(bytes, false);
    } catch (error) {
      throw new Error(`${file.name}: ${error instanceof Error ? error.message : error}`);
    }
    await store.put("files", OWN_BOOK, { name: file.name, bytes });
  } else await store.remove("files", OWN_BOOK);
  bookLoading = null;
  await needBook();
}

/** @param {AbortSignal} signal */
function abortOf(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(null);
    signal.addEventListener("abort", resolve);
  });
}

/** @param {Omit<Extract<Ask, { kind: "request" }>, "kind">} request @param {AbortSignal} signal */
async function answer({ method, path, headers, body: blob }, signal) {
  const [{ site }, bytes] = await Promise.all([started, blob.arrayBuffer()]);
  if (NEEDS_BOOK.test(path)) await needBook();
  const reply = await site.answer(method, path, headers, new Uint8Array(bytes), abortOf(signal));
  if (!reply) return null;
  const { status, kind, disposition, body } = reply;
  reply.free();
  return { status, kind, disposition, body };
}

/**
 * Sends the game now and after each change. While a page looks at it, its computer moves and its
 * flags fall.
 * @param {string} id
 * @param {(game: unknown) => void} send
 * @param {AbortSignal} signal
 */
async function follow(id, send, signal) {
  const { site } = await started;
  let turn = new AbortController();
  const look = async () => {
    turn.abort();
    turn = new AbortController();
    const current = turn.signal;
    const request = { method: "GET", path: `/api/games/${id}`, headers: [], body: new Blob() };
    const reply = await answer(request, current);
    if (reply?.status === 200) send(JSON.parse(new TextDecoder().decode(reply.body)));
    await site.advance(id, abortOf(current));
  };
  changes.addEventListener(id, look, { signal });
  look();
  await abortOf(signal);
  turn.abort();
}

/** Returns its name. @param {File} file */
async function addModel(file) {
  if (file.size > MAX_MODEL_BYTES) {
    throw new Error(
      `the file ${file.name} has more than ${MAX_MODEL_BYTES >> 20} MiB, which is too much for a ` +
        "browser. Use a smaller network, or play it with montano serve",
    );
  }
  const [{ wasm }, buffer] = await Promise.all([started, file.arrayBuffer()]);
  const bytes = new Uint8Array(buffer);
  try {
    wasm.checkModel(bytes);
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new Error(
      `cannot play ${file.name}: ${cause}. Use a whole .model file that Montano wrote`,
    );
  }
  const stem = [...file.name.replace(/\.model$/i, "")].slice(0, MAX_MODEL_NAME_LEN).join("");
  // Running games name their model, so another of the same name must not take its place.
  for (let copy = 1; ; copy++) {
    const name = `${stem.trim() || "model"}${copy > 1 ? ` (${copy})` : ""}`;
    const known = (await store.get("models", name))?.bytes;
    if (!known) await store.put("models", name, { bytes, added: Date.now() });
    else if (known.length !== bytes.length || bytes.some((byte, at) => byte !== known[at]))
      continue;
    return name;
  }
}

/** @param {Ask} ask @param {(value: unknown) => void} send @param {AbortSignal} signal */
async function perform(ask, send, signal) {
  switch (ask.kind) {
    case "request":
      return send(await answer(ask, signal));
    case "follow":
      return follow(ask.game, send, signal);
    case "recentGames":
      return send((await store.keys("games")).reverse());
    case "removeGame":
      return send(await store.remove("games", ask.game));
    case "addModel":
      return send(await addModel(ask.file));
    case "removeModel":
      return send(await store.remove("models", ask.name));
    case "setBook":
      return send(await setBook(ask.file));
    case "online":
      needBook().catch(() => {});
      return send(inPlay === "failed" && (await loadMain((await started).site)));
  }
}

/** @type {Map<number, AbortController>} */
const running = new Map();
addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  const { id } = data;
  if (data.kind === "abort") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    await perform(data, (value) => tell({ id, value }), controller.signal);
  } catch (error) {
    tell({ id, error: error instanceof Error ? error.message : String(error) });
  }
  running.delete(id);
});
