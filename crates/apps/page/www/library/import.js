// Adding files to the library. The routes read each in pieces, and it is stored whole or not at all.

import { postWithRetries } from "../lib/retry.js";
import { go } from "../lib/router.js";
import { messageOf } from "../lib/toast.js";
import { keep, openLibrary, rename } from "./library.js";
import { sizeOf, unpack } from "./volume.js";
import { addNames, fillAllNames, fillNames, kindOfNames } from "./wthor.js";

/** @import { Rules } from "../lib/types.js" */
/** @import { GameFile } from "./catalogue.js" */
/** @import { Volume } from "./volume.js" */

/**
 * @typedef {object} Options
 * @property {Rules} [rules] For formats that do not say.
 * @property {string} [encoding]
 * @property {AbortSignal} [signal]
 * @property {(name: string, share: number) => void} [onProgress] The file, and the share of all bytes.
 */
/**
 * What became of one file.
 * @typedef {object} Outcome
 * @property {string} name
 * @property {number} [names] Those in a file of names.
 * @property {number} fresh The games that are new.
 * @property {number} known Those that the library had.
 * @property {number} damaged
 * @property {string[]} faults
 * @property {string[]} remarks
 * @property {string} failure Why nothing came in.
 * @property {string[]} holders The library's files that have its games.
 */

export const MAX_GAMES = 500_000;
const MAX_BYTES = 512 << 20;
const PIECE = 1 << 20;
const MAX_FAULTS = 100;

/** @param {File} source @param {number} room The most games.
 * @param {Options} options @param {(bytes: number) => void} onRead */
async function read(source, room, { rules = "othello", encoding = "", signal }, onRead) {
  if (source.size > MAX_BYTES) throw new Error(`a file may have at most ${MAX_BYTES >> 20} MiB`);
  if (/\.(zip|gz|7z|rar)$/i.test(source.name))
    throw new Error("unpack it first, and add its files");
  const added = Date.now();
  const id = added.toString(36) + Math.random().toString(36).slice(2, 6);
  /** @type {GameFile} */
  const file = { id, name: source.name, added, damaged: 0, faults: [], names: null };
  /** @type {Volume[]} */
  const volumes = [];
  /** @type {Set<string>} */
  const remarks = new Set();
  let [head, from, games, lines, total] = [new Blob(), 0, 0, 0, 0];
  for (;;) {
    const end = from + PIECE - head.size;
    const piece = new Blob([head, source.slice(from, end)]);
    const about = {
      rules,
      encoding,
      more: `${end < source.size}`,
      games: `${games}`,
      lines: `${lines}`,
    };
    const reading = await postWithRetries(
      `/api/library/read?${new URLSearchParams(about)}`,
      piece,
      signal,
    );
    const volume = unpack(reading.volume);
    volumes.push(volume);
    total += sizeOf(volume);
    if (total > room) {
      throw new Error(
        `a library holds ${MAX_GAMES.toLocaleString("en")} games; remove some files first`,
      );
    }
    if (reading.numbered) file.names ??= { players: {}, events: {} };
    file.damaged += reading.damaged;
    file.faults = [...file.faults, ...reading.faults].slice(0, MAX_FAULTS);
    for (const remark of reading.remarks) if (remarks.size < 10) remarks.add(remark);
    if (reading.stop && (total === 0 || reading.stop.includes("--encoding")))
      throw new Error(reading.stop);
    if (reading.stop) remarks.add(`the rest of the file was left out: ${reading.stop}`);
    if (!reading.rest) return { file, volumes, total, remarks: [...remarks] };
    from += reading.rest.from - head.size;
    head = piece.slice(0, reading.rest.head);
    ({ games, lines } = reading.rest);
    onRead(from);
  }
}

/** @param {File} source @param {Options} options @param {(bytes: number) => void} onRead
 * @returns {Promise<Partial<Outcome>>} */
async function addGames(source, options, onRead) {
  const held = [...(await openLibrary()).files.values()].map(({ games }) => games.length);
  const room = held.reduce((left, games) => left - games, MAX_GAMES);
  const { file, volumes, total, remarks } = await read(source, room, options, onRead);
  if (total + file.damaged === 0) throw new Error("it has no games");
  if ((await fillNames(file, volumes)).isNumbered) {
    remarks.push(
      "players have numbers for names until you add WTHOR.JOU, and WTHOR.TRN for events",
    );
  }
  const catalogue = await openLibrary();
  const { fresh, holders } = catalogue.compare({ file, volumes });
  // A file keeps its games even if others have them, since those may be removed.
  const isHere = [...catalogue.files.values()].some(
    (other) => fresh === 0 && other.file.name === file.name && other.games.length === total,
  );
  const trouble = !isHere && (await keep({ file, volumes }));
  if (trouble)
    remarks.push(
      trouble === "full"
        ? `this browser's storage is full, so these games last only as long as this tab`
        : `this browser's storage is turned off, so these games last only as long as this tab`,
    );
  const { damaged, faults } = file;
  return {
    fresh,
    known: total - fresh,
    damaged,
    faults,
    remarks,
    holders: fresh > 0 ? [file.id] : holders,
  };
}

/** @param {File} source @param {Options} options @returns {Promise<Partial<Outcome>>} */
async function addList(source, { encoding = "", signal }) {
  if (source.size > PIECE) throw new Error(`a file of names may have at most ${PIECE >> 20} MiB`);
  const names = await addNames(source, encoding, signal);
  const changed = await fillAllNames(await openLibrary());
  if (changed.length > 0) await rename(changed);
  return { names, holders: changed.map(({ id }) => id) };
}

/** @param {File[]} files @param {Options} options */
async function addInTurn(files, options) {
  const rank = (/** @type {File} */ file) => (kindOfNames(file) ? 0 : 1);
  const sorted = [...files].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  const all = files.reduce((bytes, file) => bytes + file.size, 1);
  /** @type {Outcome[]} */
  const outcomes = [];
  let done = 0;
  for (const file of sorted) {
    const onRead = (bytes = 0) => options.onProgress?.(file.name, (done + bytes) / all);
    onRead();
    const adding = kindOfNames(file) ? addList(file, options) : addGames(file, options, onRead);
    const outcome = await adding.catch((error) => ({ failure: messageOf(error) }));
    if (options.signal?.aborted && "failure" in outcome) break;
    const nothing = {
      fresh: 0,
      known: 0,
      damaged: 0,
      faults: [],
      remarks: [],
      failure: "",
      holders: [],
    };
    outcomes.push({ name: file.name, ...nothing, ...outcome });
    done += file.size;
  }
  return outcomes;
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** Adds files, after any that are being added. If it is stopped, those that are done stay.
 * @param {File[]} files @param {Options} [options] */
export function addFiles(files, options = {}) {
  const adding = last.then(() => addInTurn(files, options));
  last = adding.catch(() => {});
  return adding;
}

/** Files that another view has left for the library's. @type {{ files: File[], options: Options }[]} */
export const handedOver = [];

/** Shows the library, which adds the files and lists their games.
 * @param {File[]} files @param {Pick<Options, "rules" | "encoding">} [options] */
export function handOver(files, options = {}) {
  handedOver.push({ files: [...files], options });
  return go("/library");
}
