// This browser's library: its files as they are stored, and the one catalogue of them.

import { unlessOff } from "../lib/failed-read.js";
import { persist } from "../lib/storage.js";
import { Catalogue } from "./catalogue.js";
import { answerTo, NAME, transact, troubleOf } from "./database.js";
import { FORMAT } from "./volume.js";

/** @import { GameFile, Holding } from "./catalogue.js" */

const NEWER = "the library here was made by a newer Montano, and has been left as it is";

/** Files that could not be stored, which last as long as this tab. @type {Map<string, Holding>} */
export const unkept = new Map();
/** @type {Promise<Catalogue> | null} */
let loaded = null;

const news = new EventTarget();
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = () => {
  loaded = null;
  news.dispatchEvent(new Event("change"));
};

function announce() {
  otherTabs.postMessage(null);
  news.dispatchEvent(new Event("change"));
}

/** Calls `look` after each change, in this tab or another.
 * @param {() => unknown} look @param {AbortSignal} signal */
export function watchLibrary(look, signal) {
  news.addEventListener("change", () => look(), { signal });
}

/** @param {string} id A file's. */
const volumesOf = (id) => IDBKeyRange.bound([id], [id, Infinity]);

async function load() {
  const stored = await transact("readonly", async ({ files, volumes }) => {
    /** @param {GameFile} file @returns {Promise<Holding>} */
    const hold = async (file) => ({
      file,
      volumes: await answerTo(volumes.getAll(volumesOf(file.id))),
    });
    return Promise.all((await answerTo(files.getAll())).map(hold));
  }).catch((error) => {
    if (error?.name === "VersionError") throw new Error(NEWER);
    return unlessOff(/** @type {Holding[]} */ ([]))(error);
  });
  const catalogue = new Catalogue();
  for (const holding of [...stored, ...unkept.values()].sort(
    (a, b) => a.file.added - b.file.added,
  )) {
    if (holding.volumes.some(({ format }) => format !== FORMAT)) throw new Error(NEWER);
    catalogue.add(holding);
  }
  return catalogue;
}

/** The catalogue as it is now. */
export function openLibrary() {
  loaded ??= load().catch((error) => {
    loaded = null;
    throw error;
  });
  return loaded;
}

/** Adds a file. Returns why it could not be stored, if it could not. @param {Holding} holding */
export async function keep(holding) {
  const [catalogue, { file }] = [await openLibrary(), holding];
  const trouble = await transact("readwrite", ({ files, volumes }) => {
    files.put(file, file.id);
    for (const [index, volume] of holding.volumes.entries()) volumes.put(volume, [file.id, index]);
  }).then(() => "", troubleOf);
  if (trouble) unkept.set(file.id, holding);
  else persist();
  catalogue.add(holding);
  if (catalogue !== (await loaded)) loaded = null;
  announce();
  return trouble;
}

/** Stores files whose `names` have changed. @param {GameFile[]} changed */
export async function rename(changed) {
  const kept = changed.filter(({ id }) => !unkept.has(id));
  try {
    if (kept.length > 0)
      await transact("readwrite", ({ files }) => kept.map((file) => files.put(file, file.id)));
  } finally {
    loaded = null;
    announce();
  }
}

/** Takes files out. With the last of them go the names and the reviews. @param {string[]} ids */
export async function remove(ids) {
  const kept = ids.filter((id) => !unkept.delete(id));
  if (kept.length > 0) {
    await transact("readwrite", async ({ files, volumes, names, reviews }) => {
      for (const id of kept) {
        files.delete(id);
        volumes.delete(volumesOf(id));
      }
      if ((await answerTo(files.count())) === 0)
        for (const shelf of [names, reviews]) shelf.clear();
    });
  }
  loaded = null;
  announce();
}
