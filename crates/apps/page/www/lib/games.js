// Starting games, and the seats that this browser holds.

import { ApiError, get, local, post } from "./api.js";
import { t } from "./messages.js";
import { go } from "./router.js";
import { forget, keysAfter, persist, recall, remember } from "./storage.js";
import { field, textInput } from "./widgets.js";

/** @import { Game, Player, Rules, TimeControl } from "./types.js" */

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
 * @property {string[]} [imitates]
 */

/** A seat may have been kept for a game that is not on the list. @returns {string[]} */
const seatedGames = () => [...new Set([...recall("games", []), ...keysAfter("seat.")])];

/**
 * Starts a game and shows it.
 * @param {NewGame} request
 * @param {string} [move] The user's first.
 * @param {(id: string) => void} [onMade]
 */
export async function startGame(request, move, onMade) {
  const { game, token } = await post("/api/games", request);
  if (token) keepSeat(game.id, token);
  onMade?.(game.id);
  if (move) await post(`/api/games/${game.id}/moves`, { move, ply: game.given }, { token });
  await go(`/games/${game.id}`);
}

/**
 * The tab keeps its own copy, so two tabs of one browser can hold the two seats of a game.
 * @param {string} id
 * @param {string} token
 */
export function keepSeat(id, token) {
  persist();
  if (local) return;
  remember(`seat.${id}`, token);
  remember(`seat.${id}`, token, "sessionStorage");
  const others = seatedGames().filter((each) => each !== id);
  remember("games", [id, ...others]);
}

/** @param {string} id */
export function forgetGame(id) {
  for (const kind of ["seat", "claim", "event"]) forget(`${kind}.${id}`);
  if (!local) remember(`deleted.${id}`, true);
  const others = seatedGames().filter((each) => each !== id);
  remember("games", others);
}

/** The token that this browser has asked for a game's free seat with, if it has.
 * @param {string} id @returns {string | null} */
export const claimOn = (id) => recall(`claim.${id}`, null);

/** That token, kept before it is sent, so that no answer is needed to find the seat again.
 * @param {string} id */
export function claim(id) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(20))];
  const token = claimOn(id) ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(`claim.${id}`, token);
  return token;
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

/** Keeps the seat in a game's successor, which may have been made after the user left.
 * @param {Game} game @returns {string[]} Its id, if it is new to this browser. */
function takeUpNext({ id, next }) {
  const token = seatToken(id);
  if (!next || !token || seatToken(next) || recall(`deleted.${next}`, false)) return [];
  keepSeat(next, token);
  return [next];
}

/**
 * Loads up to `count` games, whose ids it takes off the front of `ids`. A missing or damaged one
 * is passed over. Its seat is kept, since the server may only have another database open.
 * @param {string[]} ids
 * @param {number} count
 * @param {AbortSignal} signal
 */
export async function loadGames(ids, count, signal) {
  /** @param {string} id @returns {Promise<Game[]>} */
  const load = (id) =>
    get(`/api/games/${id}`, { signal }).then(
      (game) => [game],
      (error) => {
        if (error instanceof ApiError && [404, 500].includes(error.status)) return [];
        throw error;
      },
    );
  /** @type {Game[]} */
  const games = [];
  while (games.length < count && ids.length > 0) {
    const batch = ids.slice(0, count - games.length);
    games.push(...(await Promise.all(batch.map(load))).flat());
    ids.splice(0, batch.length);
    ids.unshift(...games.flatMap(takeUpNext));
  }
  return games;
}

/** The person at this browser. @returns {NewPlayer} */
export const me = () => ({ type: "person", name: recall("name", "") });

/** The box for that person's name. */
export function nameField() {
  return field(
    t("page-your-name"),
    textInput(recall("name", ""), (name) => remember("name", name)),
  );
}
