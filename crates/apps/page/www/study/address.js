// The address of an analysis. Its query holds the game, and its fragment the side lines and the
// comments, which therefore reach no server's log and meet no limit on headers.

import { RULES } from "../lib/words.js";

/** @import { Subject } from "../lib/api.js" */
/** @import { Result, Rules } from "../lib/types.js" */

/**
 * What an address holds besides the game.
 * @typedef {object} Place
 * @property {number} [ply] The position on the board, by its number. Without one, the game's last.
 * @property {number} [view] How the board is turned.
 * @property {string | null} [list] The library's search that the game is from.
 * @property {string | number | null} [nth] Its place in that.
 */

export const MAX_TAG_LEN = 200;
const ENDINGS = ["normal", "resignation", "timeout", "agreement", "forfeit"];

/** @param {unknown[][]} entries Keys and values. Those without a value are left out. */
function encoded(entries) {
  const given = entries.filter(([, value]) => value || value === 0);
  return String(new URLSearchParams(given.map(([key, value]) => [`${key}`, `${value}`])));
}

/** A server takes only so long a query. @param {string | null} [text] */
const clipped = (text) => text && [...text].slice(0, MAX_TAG_LEN).join("");

/** @param {Subject} subject @returns {[string, unknown][]} */
function gameEntries({ game, rules, start, moves, given, black, white, event, date, result }) {
  if (game) return [["game", game]];
  return Object.entries({
    rules: rules !== "othello" && rules,
    start,
    moves,
    given: given || null,
    black: clipped(black),
    white: clipped(white),
    event: clipped(event),
    date: clipped(date),
    result: result && (result.margin ?? result.winner ?? 0),
    ending: result?.ending !== "normal" && result?.ending,
  });
}

/** A number and a text, as in `12.f6e6`. @param {string} entry @returns {[number, string]} */
function numbered(entry) {
  const [, number, text] = /^(\d{1,6})\.(.*)$/s.exec(entry) ?? [];
  if (!number) throw new Error("a side line or a comment does not say where it belongs");
  return [Number(number), text];
}

/**
 * The address that opens `subject` on the analysis desk.
 * @param {Subject} subject
 * @param {Place} [place]
 */
export function addressOf(subject, { ply, view, list, nth } = {}) {
  const { moves = "", variations = [], comments = [] } = subject;
  const isAside = variations.length > 0 && (ply ?? 0) > moves.length / 2;
  const place = Object.entries({ ply: !isAside && ply, view: view || null, list, nth });
  const query = encoded([...gameEntries(subject), ...place]);
  const notes = encoded([
    ["at", isAside && ply],
    ...variations.map(({ from, moves }) => ["line", `${from}.${moves}`]),
    ...comments.map(({ at, text }) => ["note", `${at}.${text}`]),
  ]);
  return `/analysis${query && `?${query}`}${notes && `#${notes}`}`;
}

/** A count, if that is what the text is. @param {string | null} text */
const count = (text) => (/^\d{1,6}$/.test(text ?? "") ? Number(text) : undefined);

/** @param {URLSearchParams} query @returns {Result | null} */
function resultIn(query) {
  const [text, ending] = [query.get("result")?.trim(), query.get("ending") ?? "normal"];
  if (!text) return null;
  if (!ENDINGS.includes(ending)) throw new Error("it names an unknown way for a game to end");
  if (text === "black" || text === "white") {
    return { winner: text, margin: null, score: null, ending };
  }
  if (!/^[-+]?\d{1,3}(\.\d+)?$/.test(text)) throw new Error("its result is not a number of discs");
  return { winner: null, margin: Number(text), score: null, ending };
}

/** The game in an address, if that does not name a stored one. Only the server can tell whether
 * its moves are legal. @param {URLSearchParams} query @returns {Subject} */
export function gameIn(query) {
  const rules = query.get("rules") ?? "othello";
  if (!Object.hasOwn(RULES, rules)) throw new Error("it names rules that Montano does not know");
  const [start, black, white, event, date] = ["start", "black", "white", "event", "date"].map(
    (key) => query.get(key) || null,
  );
  const [moves, given] = [query.get("moves")?.toLowerCase() ?? "", count(query.get("given")) ?? 0];
  const tags = { black, white, event, date, result: resultIn(query) };
  return { rules: /** @type {Rules} */ (rules), start, moves, given, ...tags };
}

/** The side lines and comments in an address. @param {URL} url @returns {Subject} */
export function notesIn({ hash }) {
  const all = (/** @type {string} */ key) =>
    new URLSearchParams(hash.slice(1)).getAll(key).map(numbered);
  return {
    variations: all("line").map(([from, moves]) => ({ from, moves: moves.toLowerCase() })),
    comments: all("note").map(([at, text]) => ({ at, text })),
  };
}

/** @param {URL} url @returns {Place} */
export function placeIn({ searchParams: query, hash }) {
  const ply = count(new URLSearchParams(hash.slice(1)).get("at") ?? query.get("ply"));
  const view = (count(query.get("view")) ?? 0) % 8;
  return { ply, view, list: query.get("list"), nth: query.get("nth") };
}
