// One file with all that this browser holds for the site. `docs/formats.md` has its layout.

import { answerTo, NAME, openDatabase } from "../library/database.js";
import { isStatic } from "./address.js";
import { h } from "./dom.js";
import { t } from "./messages.js";
import { keysAfter, recall, remember } from "./storage.js";
import { messageOf } from "./toast.js";
import { button, dialog } from "./widgets.js";

const FORMAT = "montano-browser/1";
const ARRAYS = { Uint8Array, Uint32Array };

/** @typedef {{ database: "library" | "site", shelf: string, key: IDBValidKey, value: any }} Row */

/** Each database, with the shelves that hold the user's own work. */
const DATABASES = {
  library: { open: openDatabase, shelves: ["files", "volumes", "names", "reviews"] },
  site: {
    // The site's worker has made it.
    open: () => answerTo(indexedDB.open(NAME.replace("library ", ""))),
    shelves: isStatic ? ["games", "models"] : [],
  },
};

/** Arrays of numbers as Base64. @param {string} _key @param {any} value */
function packed(_key, value) {
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return { $array: value.constructor.name, base64: btoa(letters) };
}

/** @param {string} _key @param {any} value */
function unpacked(_key, value) {
  if (!value?.$array) return value;
  const bytes = Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
  return new ARRAYS[/** @type {keyof typeof ARRAYS} */ (value.$array)](bytes.buffer);
}

async function save() {
  const settings = Object.fromEntries(keysAfter("").map((key) => [key, recall(key, null)]));
  const lines = [JSON.stringify({ format: FORMAT, settings })];
  for (const [database, { open, shelves }] of Object.entries(DATABASES)) {
    if (shelves.length === 0) continue;
    const connection = await open();
    const transaction = connection.transaction(shelves);
    connection.close();
    for (const shelf of shelves) {
      const all = transaction.objectStore(shelf);
      const [keys, values] = await Promise.all([
        answerTo(all.getAllKeys()),
        answerTo(all.getAll()),
      ]);
      for (const [at, key] of keys.entries()) {
        lines.push("\n", JSON.stringify({ database, shelf, key, value: values[at] }, packed));
      }
    }
  }
  const stream = new Blob(lines).stream().pipeThrough(new CompressionStream("gzip"));
  const href = URL.createObjectURL(await new Response(stream).blob());
  h("a", { href, download: "montano-browser.jsonl.gz" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<{ settings: Record<string, unknown>, rows: Row[] }>} */
async function read(file) {
  const parse = async () => {
    const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
    const lines = (await new Response(stream).text()).split("\n");
    return lines.map((line) => JSON.parse(line, unpacked));
  };
  const [head, ...rows] = await parse().catch(() => []);
  if (head?.format === FORMAT) return { settings: head.settings, rows };
  throw new Error(
    `${file.name} is not a whole file that this Montano saves, so nothing has changed`,
  );
}

/** What is here, with what only the file has: whole settings, items of lists, or their tokens.
 * @param {unknown} here @param {unknown} saved */
function merged(here, saved) {
  if (!Array.isArray(here) || !Array.isArray(saved)) return here ?? saved;
  const identity = (/** @type {any} */ item) =>
    item?.id ?? (item?.moves === undefined ? item : `${item.rules} ${item.start} ${item.moves}`);
  const items = new Map(here.map((item) => [identity(item), item]));
  for (const item of saved) {
    const known = items.get(identity(item));
    items.set(identity(item), typeof known === "object" ? { ...item, ...known } : item);
  }
  return [...items.values()];
}

/** Adds a file's contents to what is here, and replaces only a game by a later state of itself.
 * @param {File} file */
async function restore(file) {
  const { settings, rows } = await read(file);
  for (const [database, { open, shelves }] of Object.entries(DATABASES)) {
    if (shelves.length === 0) continue;
    const connection = await open();
    const transaction = connection.transaction(shelves, "readwrite", { durability: "strict" });
    connection.close();
    for (const { shelf, key, value } of rows.filter((row) => row.database === database)) {
      const all = transaction.objectStore(shelf);
      const reading = all.get(key);
      reading.onsuccess = () => {
        if (!reading.result || reading.result.version < value.version) all.put(value, key);
      };
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
  for (const [key, saved] of Object.entries(settings)) {
    if (!remember(key, merged(recall(key, null), saved))) {
      throw new Error("this browser's storage is full or off, so not all has been restored");
    }
  }
  location.reload();
}

function show() {
  const fault = h("p", { class: "notice bad", role: "alert" });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    fault.textContent = file ? await restore(file).then(() => "", messageOf) : "";
    picker.value = "";
  });
  const text = isStatic ? t("page-your-games-models") : t("page-your-seats-in");
  const secret = t("page-whoever-has-file");
  dialog(
    t("page-save-or-restore"),
    h("p", null, text),
    !isStatic && h("p", { class: "muted" }, secret),
    fault,
    h(
      "div",
      { class: "row end" },
      button(t("page-restore-from-file"), () => picker.click(), { icon: "upload" }),
      button(t("page-save-file"), save, { icon: "download", kind: "primary" }),
    ),
    picker,
  );
}

export const backupButton = () => button(t("page-save-or-restore"), show, { icon: "download" });
