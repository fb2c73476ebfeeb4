// On every page: the online games that wait for this browser's player, or run without them.

import { ApiError, get } from "./api.js";
import { fill, h } from "./dom.js";
import { loadGames, recentGames, seatToken } from "./games.js";
import { parts, t } from "./messages.js";
import { recall } from "./storage.js";
import { nameOf, other } from "./words.js";

/** @import { Game, Side } from "./types.js" */

const LOOK_MS = 5000;
/** Only so many of the latest games, and of the latest tournaments, are looked at. */
const LATEST = 6;

/** The games and tournaments that can have no more news. @type {Set<string>} */
const settled = new Set();
/** The side that each token holds. @type {Map<string, Side>} */
const sides = new Map();

const isShown = (/** @type {string} */ id) => location.pathname === `/games/${id}`;

/** The games of a tournament in which its player has a seat, even if they have never opened it.
 * @param {{ id: string, player?: string }} known @returns {Promise<[string, string][]>} */
async function seatsIn({ id, player }) {
  try {
    const token = recall(`player.${id}`, player, "sessionStorage");
    const { seats } = await get(`/api/tournaments/${id}/links`, { token });
    return seats.map(({ game, token }) => [game, token]);
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
    settled.add(id);
    return [];
  }
}

/** A link to a game that wants its player. @param {Game} game @param {string} token */
async function notice({ id, players, frame, clock }, token) {
  const side = sides.get(token + id) ?? (await get(`/api/games/${id}/seat`, { token })).sides[0];
  sides.set(token + id, side);
  const rival = nameOf(players[other(side)], other(side));
  let state = frame.turn === side ? "move" : "running";
  if (clock?.waiting) state = "waiting";
  else if (clock?.running === side) state = "clock";
  const link = h("a", { href: `/games/${id}#seat=${token}` }, t("page-go-board"));
  const words = parts("page-your-game-against", { state, rival: h("bdi", null, rival) });
  return h("p", { class: "notice warn" }, words, " ", link);
}

/** @param {AbortSignal} signal */
async function notices(signal) {
  /** @type {{ id: string, player?: string }[]} */
  const events = recall("tournaments", []);
  const entered = events.filter(({ player }) => player).slice(0, LATEST);
  const seats = await Promise.all(entered.filter(({ id }) => !settled.has(id)).map(seatsIn));
  const tokens = new Map(seats.flat());
  const ids = new Set([...tokens.keys(), ...(await recentGames()).slice(0, LATEST)]);
  const open = [...ids].filter((id) => !settled.has(id) && !isShown(id));
  const games = await loadGames([...open], Infinity, signal);
  const isLive = (/** @type {Game} */ { online, event, status, offer }) =>
    status === "open" || ((online || event) && (status === "running" || offer?.declined === false));
  for (const id of open) {
    if (!games.some((game) => game.id === id && isLive(game))) settled.add(id);
  }
  const running = games.filter(
    (game) => isLive(game) && game.status === "running" && !isShown(game.id),
  );
  return Promise.all(
    running.map((game) => notice(game, tokens.get(game.id) ?? seatToken(game.id) ?? "")),
  );
}

/** @param {HTMLElement} element */
export function startReminder(element) {
  let looking = new AbortController();
  const look = async () => {
    looking.abort();
    looking = new AbortController();
    const { signal } = looking;
    // The view says if the server is lost, and the next look tries again.
    const found = await notices(signal).catch(() => null);
    if (!found || signal.aborted) return;
    // A live region reads out whatever is put into it, even the same again.
    const isSame = found.map((line) => line.outerHTML).join("") === element.innerHTML;
    if (!isSame) fill(element, found);
  };
  setInterval(() => document.hidden || look(), LOOK_MS);
  let shown = "";
  addEventListener("viewchange", () => {
    element.querySelector(`a[href^="${CSS.escape(location.pathname)}#"]`)?.parentElement?.remove();
    // An offer of a rematch may have been made on the page that is left.
    settled.delete(shown.replace("/games/", ""));
    shown = location.pathname;
    look();
  });
}
