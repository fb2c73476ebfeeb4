// The library's IndexedDB. Each change is one transaction, so one that fails changes nothing.

import { isStatic } from "../lib/address.js";

/** @typedef {"files" | "volumes" | "names" | "reviews"} Shelf */
/** @typedef {Record<Shelf, IDBObjectStore>} Shelves */

/** @type {Shelf[]} */
const SHELVES = ["files", "volumes", "names", "reviews"];
/** Two static sites on one host keep their libraries apart. */
export const NAME = `montano library ${isStatic ? new URL(".", location.href).pathname : "/"}`;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

export function openDatabase() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => SHELVES.map((name) => opening.result.createObjectStore(name));
  return answerTo(opening);
}

/**
 * What `work` gives, once its changes are stored. The connection lasts no longer, since a phone
 * closes those of a page that sleeps.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelves: Shelves) => T | Promise<T>} work
 */
export async function transact(mode, work) {
  const database = await openDatabase();
  const transaction = database.transaction(SHELVES, mode, { durability: "strict" });
  database.close();
  const shelves = Object.fromEntries(SHELVES.map((name) => [name, transaction.objectStore(name)]));
  const attempt = async () => {
    try {
      return await work(/** @type {Shelves} */ (shelves));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([attempt(), stored]))[0];
}

/** Why something was not stored. @param {unknown} error */
export const troubleOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
