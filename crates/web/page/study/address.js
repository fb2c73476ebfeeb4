// The address of an analysis. Its query holds the game, and its fragment the side lines and the
// comments, which therefore reach no server's log and meet no limit on headers.

/** @import { Subject } from "../lib/api.js" */

/**
 * What an address holds besides the game.
 * @typedef {object} Place
 * @property {number} [ply] The position on the board, by its number. Without one, the game's last.
 * @property {number} [view] How the board is turned.
 * @property {string | null} [list] The library's search that the game is from.
 * @property {string | number | null} [nth] Its place in that.
 */

/** @param {[string, unknown][]} entries Those without a value are left out. */
function encoded(entries) {
  const given = entries.filter(([, value]) => value || value === 0);
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}

/** @param {Subject} subject @returns {[string, unknown][]} */
function gameEntries({ game, rules, start, moves, given, black, white, event, date, result }) {
  if (game) return [["game", game]];
  return Object.entries({
    rules: rules !== "othello" && rules,
    start,
    moves,
    given: given || null,
    black,
    white,
    event,
    date,
    result: result && (result.margin ?? result.winner ?? 0),
    ending: result?.ending !== "normal" && result?.ending,
  });
}

/**
 * The address that opens `subject` on the analysis desk.
 * @param {Subject} subject
 * @param {Place} [place]
 */
export function addressOf(subject, { ply, view, list, nth } = {}) {
  const place = Object.entries({ ply, view: view || null, list, nth });
  const query = encoded([...gameEntries(subject), ...place]);
  return `/analysis${query && `?${query}`}`;
}
