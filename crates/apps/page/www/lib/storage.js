// What the browser remembers. Where it refuses to, the page remembers until it closes.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {Store} [store]
 * @returns {T}
 */
export function recall(key, otherwise, store = "localStorage") {
  try {
    const text = fallback.get(store + key) ?? window[store].getItem(`montano.${key}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Store} [store]
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value, store = "localStorage") {
  const text = JSON.stringify(value);
  try {
    window[store].setItem(`montano.${key}`, text);
    fallback.delete(store + key);
    return true;
  } catch {
    fallback.set(store + key, text);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  remember(key, null);
  try {
    for (const store of [localStorage, sessionStorage]) store.removeItem(`montano.${key}`);
  } catch {
    // It was in memory only.
  }
}

/** What follows `prefix` in the keys that the browser keeps. @param {string} prefix */
export function keysAfter(prefix) {
  const start = `montano.${prefix}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

/** Asks the browser not to clear the site's data when its disk fills up. */
export const persist = () => void navigator.storage?.persist?.().catch(() => {});
