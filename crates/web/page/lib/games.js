// Starting games, and the seats that this browser holds.

import { local, post } from "./api.js";
import { go } from "./router.js";
import { recall, remember } from "./storage.js";
import { field, textInput } from "./widgets.js";

/** @import { Player, Rules, TimeControl } from "./types.js" */

/** @typedef {Pick<Player, "type"> & Partial<Player>} NewPlayer */
/**
 * @typedef {object} NewGame
 * @property {NewPlayer} black
 * @property {NewPlayer} white
 * @property {boolean} [lot]
 * @property {Rules} [rules]
 * @property {string | null} [start]
 * @property {string} [moves]
 * @property {string} [opening]
 * @property {TimeControl | null} [clock]
 * @property {boolean} [public]
 * @property {number} [pace]
 */

const MOST_RECENT = 30;

/** @returns {string[]} */
const seatedGames = () => recall("games", []);

/**
 * Starts a game and shows it.
 * @param {NewGame} request
 * @param {string} [move] The user's first.
 */
export async function startGame(request, move) {
  const { game, token } = await post("/api/games", request);
  if (token) keepSeat(game.id, token);
  if (move) await post(`/api/games/${game.id}/moves`, { move, ply: game.given }, { token });
  await go(`/games/${game.id}`);
}

/**
 * The tab keeps its own copy, so two tabs of one browser can hold the two seats of a game.
 * @param {string} id
 * @param {string} token
 */
export function keepSeat(id, token) {
  if (local) return;
  remember(`seat.${id}`, token);
  remember(`seat.${id}`, token, "sessionStorage");
  const others = seatedGames().filter((each) => each !== id);
  remember("games", [id, ...others].slice(0, MOST_RECENT));
}

/** @param {string} id @returns {string | null} */
export function seatToken(id) {
  // On the static site every seat is the user's.
  if (local) return "local";
  return recall(`seat.${id}`, recall(`seat.${id}`, null), "sessionStorage");
}

/** The games that this browser took a seat in, the latest first.
 * @returns {Promise<string[]>} */
export const recentGames = async () => local?.ask({ kind: "recentGames" }) ?? seatedGames();

/** The person at this browser. @returns {NewPlayer} */
export const me = () => ({ type: "person", name: recall("name", "") });

/** The box for that person's name. */
export function nameField() {
  return field(
    "Your name",
    textInput(recall("name", ""), (name) => remember("name", name)),
  );
}
