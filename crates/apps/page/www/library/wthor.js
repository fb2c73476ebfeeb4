// WTHOR's games have numbers for players and events. Its files of names may come before the games,
// with them or after them.

import { unlessOff } from "../lib/failed-read.js";
import { postWithRetries } from "../lib/retry.js";
import { answerTo, transact } from "./database.js";

/** @import { Catalogue, GameFile } from "./catalogue.js" */
/** @import { Volume } from "./volume.js" */

const KINDS = /** @type {const} */ ([
  ["players", "jou"],
  ["events", "trn"],
]);

/** The lists that came in this tab, by their files' names. @type {Map<string, string[]>} */
const lists = new Map();

/** What a file has the names of, if it is such a file. @param {File} file */
export function kindOfNames({ name }) {
  return KINDS.find(([, extension]) => name.toLowerCase().endsWith(`.${extension}`))?.[0];
}

/** Reads and keeps a file of names, and returns their number.
 * @param {File} file @param {string} encoding @param {AbortSignal} [signal] */
export async function addNames(file, encoding, signal) {
  const path = /** @type {const} */ (
    `/api/library/names/${kindOfNames(file)}?${new URLSearchParams({ encoding })}`
  );
  const { names } = await postWithRetries(path, file, signal);
  const key = file.name.toLowerCase();
  lists.set(key, names);
  // Games take a copy of the names that they use, so little is lost without this.
  await transact("readwrite", (shelves) => shelves.names.put(names, key)).catch(() => {});
  return names.filter(Boolean).length;
}

/** As beside a file on disk: the list of its own name, or else `WTHOR` or `WTH`.
 * @param {GameFile} file @param {string} extension @returns {Promise<string[]>} */
async function listFor(file, extension) {
  for (const stem of [file.name.toLowerCase().replace(/\.[^.]*$/, ""), "wthor", "wth"]) {
    const key = `${stem}.${extension}`;
    const stored = () => transact("readonly", ({ names }) => answerTo(names.get(key)));
    const list = lists.get(key) ?? (await stored().catch(unlessOff(null)));
    if (list) return list;
  }
  return [];
}

/**
 * Gives `file` the names that it lacks, as far as there are any. Says whether it got some, and
 * whether a player is still a number.
 * @param {GameFile} file
 * @param {Volume[]} volumes
 */
export async function fillNames(file, volumes) {
  const found = { isChanged: false, isNumbered: false };
  if (!file.names) return found;
  for (const [kind, extension] of KINDS) {
    const [known, list] = [file.names[kind], await listFor(file, extension)];
    for (const number of volumes.flatMap((volume) => volume[kind])) {
      if (!number || number in known) continue;
      const name = list[Number(number.slice(1))];
      if (name !== undefined) [known[number], found.isChanged] = [name, true];
      else found.isNumbered ||= kind === "players";
    }
  }
  return found;
}

/** Fills in the names of a whole library, and returns the files that got some.
 * @param {Catalogue} catalogue */
export async function fillAllNames(catalogue) {
  const changed = [];
  for (const { file, volumes } of [...catalogue.files.values()]) {
    if ((await fillNames(file, volumes)).isChanged) changed.push(file);
  }
  return changed;
}
