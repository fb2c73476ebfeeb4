// What the browser keeps, in IndexedDB. What it refuses stays in memory, and is tried again.

import { unlessOff } from "../../lib/failed-read.js";

/** @import { State } from "../messages.js" */
/** @typedef {"games" | "models" | "files"} Shelf */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** What a failed read gives. The site's own files can be fetched again.
 * @template T @param {Shelf} shelf @param {T} nothing */
const instead = (shelf, nothing) => (shelf === "files" ? () => nothing : unlessOff(nothing));

export class Store {
  /** @type {Record<Shelf, Map<string, any>>} */
  #unsaved = { games: new Map(), models: new Map(), files: new Map() };
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #name;
  #onTrouble;

  /**
   * @param {string} name
   * @param {(trouble: State["storage"]) => void} onTrouble Is told whether the user's work is kept.
   */
  constructor(name, onTrouble) {
    this.#name = name;
    this.#onTrouble = onTrouble;
    this.#open().catch(() => onTrouble("off"));
  }

  async #open() {
    const connect = async () => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("games").createIndex("changed", "changed");
        request.result.createObjectStore("models");
        request.result.createObjectStore("files");
      };
      const database = await settled(request);
      // A phone closes it under a page that sleeps, and a later release may need it for itself.
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = undefined;
      };
      return database;
    };
    this.#database ??= connect();
    return this.#database.catch((error) => {
      this.#database = undefined;
      throw error;
    });
  }

  /**
   * What `work` gives, once its changes are stored.
   * @template T
   * @param {Shelf} shelf
   * @param {IDBTransactionMode} mode
   * @param {(shelf: IDBObjectStore) => Promise<T>} work
   */
  async #use(shelf, mode, work) {
    const transaction = (await this.#open()).transaction(shelf, mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(shelf)), committed]))[0];
  }

  /** @param {Shelf} shelf @param {string} key @returns {Promise<any>} */
  async get(shelf, key) {
    const stored = () => this.#use(shelf, "readonly", (all) => settled(all.get(key)));
    return this.#unsaved[shelf].get(key) ?? stored().catch(instead(shelf, undefined));
  }

  /** The keys in order; for games, the last changed last. @param {Shelf} shelf */
  async keys(shelf) {
    const stored = await this.#use(shelf, "readonly", (all) =>
      settled((shelf === "games" ? all.index("changed") : all).getAllKeys()),
    ).catch(instead(shelf, []));
    const unsaved = this.#unsaved[shelf];
    return [...stored.map(String).filter((key) => !unsaved.has(key)), ...unsaved.keys()];
  }

  /**
   * Keeps `value`, unless it `follows` something other than what is there.
   * @param {Shelf} shelf
   * @param {string} key
   * @param {unknown} value
   * @param {(before: any) => boolean} [follows]
   */
  async put(shelf, key, value, follows) {
    const unsaved = this.#unsaved[shelf];
    try {
      const isPut = await this.#use(shelf, "readwrite", async (all) => {
        if (follows && !follows(unsaved.get(key) ?? (await settled(all.get(key))))) return false;
        await settled(all.put(value, key));
        return true;
      });
      if (!isPut) return false;
      unsaved.delete(key);
      await this.#catchUp();
    } catch (error) {
      // The site's own files can be fetched again.
      if (shelf === "files") return false;
      unsaved.delete(key);
      unsaved.set(key, value);
      this.#report(error);
    }
    return true;
  }

  /** @param {Shelf} shelf @param {string} key */
  async remove(shelf, key) {
    this.#unsaved[shelf].delete(key);
    await this.#use(shelf, "readwrite", (all) => settled(all.delete(key))).catch(() => {});
    await this.#catchUp();
  }

  /** Stores what was refused before. */
  async #catchUp() {
    try {
      for (const shelf of /** @type {const} */ (["games", "models"])) {
        const unsaved = this.#unsaved[shelf];
        for (const [key, value] of unsaved) {
          await this.#use(shelf, "readwrite", (all) => settled(all.put(value, key)));
          if (unsaved.get(key) === value) unsaved.delete(key);
        }
      }
      await this.#open();
      this.#onTrouble(null);
    } catch (error) {
      this.#report(error);
    }
  }

  /** @param {any} error */
  #report(error) {
    this.#onTrouble(error?.name === "QuotaExceededError" ? "full" : "off");
  }
}
