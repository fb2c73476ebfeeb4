// Opponents that fit the user: by a handicap, by following their results, or by a player's openings.

import { SQUARES } from "../board/board.js";
import { openLibrary } from "../library/library.js";
import { get } from "./api.js";
import { recall, remember } from "./storage.js";

/** @import { Side } from "./types.js" */

/** In the order in which a handicap gives them. */
const CORNERS = ["a1", "h8", "h1", "a8"];
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;
const TOP_LEVEL = 10;
/** The routes' limits for a player who is imitated. */
const [MAX_LINES, MAX_MOVES] = [200, 20];

/** The start of Othello with so many corners for `side`. @param {Side} side @param {number} count */
export function handicapStart(side, count) {
  const [given, disc] = [CORNERS.slice(0, count), side === "black" ? "X" : "O"];
  return `${SQUARES.map((square, at) => (given.includes(square) ? disc : START[at])).join("")} X`;
}

/** The last game whose level followed the user's results.
 * @returns {{ game: string, level: number, side: Side } | null} */
const lastGame = () => recall("ladder", null);

/** One level up from the last such game if the user won it, and one down if they lost. */
export async function nextLevel() {
  const last = lastGame();
  if (!last) return null;
  const winner = (await get(`/api/games/${last.game}`).catch(() => null))?.result?.winner;
  const step = !winner ? 0 : winner === last.side ? 1 : -1;
  return Math.min(Math.max(last.level + step, 1), TOP_LEVEL);
}

/** @param {string} game @param {number} level @param {Side} side The user's. */
export const noteLadderGame = (game, level, side) => remember("ladder", { game, level, side });

/** How the latest games began in which the library's `player` had `side`.
 * @param {string} player @param {Side} side */
export async function openingsOf(player, side) {
  const catalogue = await openLibrary();
  const games = catalogue.search({ player, side }).slice(0, MAX_LINES);
  const usual = games
    .map((game) => catalogue.record(game))
    .filter((game) => !game.start && game.rules === "othello");
  if (usual.length === 0) throw new Error(`the library has no game of ${player} with that colour`);
  return usual.map((game) => game.moves.slice(0, 2 * MAX_MOVES));
}
