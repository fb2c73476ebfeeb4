// Games as the library keeps them. `service/src/library` packs them, and `docs/formats.md` has the layout.

/** @import { Volume as Sent } from "../lib/types.js" */

/**
 * @typedef {Omit<Sent, "games" | "moves" | "keys">
 *   & { games: Uint32Array, moves: Uint8Array, keys: Uint32Array }} Volume
 */

export const FORMAT = "montano-library/1";

/** The numbers in a game's row, and where each is. */
export const ROW = 8;
export const [LINE, BLACK, WHITE, EVENT, DATE, RESULT, START, PLIES] = Array(ROW).keys();

/** @param {string} text Base64. */
function bytesOf(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {Sent} sent @returns {Volume} */
export function unpack(sent) {
  const numbers = (/** @type {string} */ text) => new Uint32Array(bytesOf(text).buffer);
  const { games, moves, keys } = sent;
  return { ...sent, games: numbers(games), moves: bytesOf(moves), keys: numbers(keys) };
}

/** The number of games. @param {Volume} volume */
export const sizeOf = (volume) => volume.games.length / ROW;

/** @param {Uint8Array} squares */
export function transcript(squares) {
  return Array.from(squares, (square) => `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`).join("");
}
