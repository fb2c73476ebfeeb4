// The page's sentences, in the user's language. `crates/apps/messages` has the catalogue.

import { recall } from "./storage.js";

/** @import { Leaf } from "./dom.js" */
/** @import { Message } from "./types.js" */

/**
 * @typedef {string | { value: string } | { message: string }
 *   | { select: string, variants: Record<string, Part[]>, default: string }} Part
 */
/** @typedef {Record<string, Part[]>} Catalogue */
/** @typedef {Record<string, Leaf | Leaf[]>} Values */

/** Each language's code, and its name for itself. */
export const LANGUAGES = { en: "English", ja: "日本語", ko: "한국어", fr: "Français" };

const wanted = [recall("language", ""), ...navigator.languages].map(
  (tag) => `${tag}`.split("-")[0],
);
/** The one that the user has chosen, or else the browser's. */
export const language = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** @param {string} code @returns {Promise<Catalogue>} */
const load = async (code) => (await import(`../messages/${code}.js`)).default;
const [own, english] = await Promise.all([load(language), load("en")]);
const [plurals, numbers] = [new Intl.PluralRules(language), new Intl.NumberFormat(language)];

/** @param {Catalogue} catalogue @param {Part[]} pattern @param {Values} values @returns {Leaf[]} */
function resolve(catalogue, pattern, values) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    if ("message" in part) return resolve(catalogue, catalogue[part.message], values);
    const value = values["value" in part ? part.value : part.select];
    if ("value" in part) return typeof value === "number" ? numbers.format(value) : value;
    const keys = [String(value), typeof value === "number" ? plurals.select(value) : ""];
    const key = keys.find((each) => Object.hasOwn(part.variants, each)) ?? part.default;
    return resolve(catalogue, part.variants[key], values);
  });
}

/** A sentence whose values may be elements, as children for an element.
 * @param {string} id @param {Values} [values] */
export function parts(id, values = {}) {
  if (!own[id]) throw new Error(`there is no message ${id}`);
  return resolve(own, own[id], values);
}

/** A sentence. @param {string} id @param {Values} [values] */
export const t = (id, values) => parts(id, values).join("");

/** What the host says as a kind and its values. @param {Message} message */
export const said = ({ kind, values }) => t(kind, values);

/** @param {string} id */
export const hasMessage = (id) => Object.hasOwn(own, id);

/** A pattern that matches a message's English text, and captures its values. @param {Part[]} pattern */
function matcher(pattern) {
  const source = pattern.map((part) => {
    if (typeof part === "string") return part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return "value" in part ? `(?<${part.value}>.+)` : "(?!)";
  });
  return new RegExp(`^${source.join("")}$`, "s");
}

/** An error in the user's language, if the catalogue has it. Errors come as English text, from the
 * routes, the site's worker and the page alike. @param {string} text */
export function translatedError(text) {
  for (const [id, pattern] of Object.entries(english)) {
    const match = id.startsWith("error-") && matcher(pattern).exec(text);
    if (match) return t(id, match.groups);
  }
  return null;
}
