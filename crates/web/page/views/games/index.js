// A stored game: playing it, watching it, or replaying it.

import { here, setAddress } from "../../lib/address.js";
import { followGame, get, Refusal } from "../../lib/api.js";
import { fill } from "../../lib/dom.js";
import { keepSeat, seatToken } from "../../lib/games.js";
import { toast } from "../../lib/toast.js";
import { showKifu } from "../../study/kifu.js";
import { Table } from "./table.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Game, Side } from "../../lib/types.js" */

/**
 * The seat that the link gives, or else the one that this browser holds.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<{ token: string | null, sides: Side[] }>}
 */
async function findSeat(id, signal) {
  const linked = new URLSearchParams(here().hash.slice(1)).get("seat");
  for (const token of [linked, seatToken(id)]) {
    if (!token) continue;
    try {
      const { sides } = await get(`/api/games/${id}/seat`, {
        token: encodeURIComponent(token),
        signal,
      });
      keepSeat(id, token);
      return { token, sides };
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      if (token === linked) toast("This link holds no seat in the game.", "bad");
    }
  }
  return { token: null, sides: [] };
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { path: [id], query, signal }) {
  /** @type {Game} */
  const game = await get(`/api/games/${id}`, { signal });
  const seat = await findSeat(id, signal);
  // The address is for passing on, so the token must not stay in it.
  setAddress(here().pathname);

  const table = new Table(game, seat, signal);
  fill(main, table.element);
  table.draw();
  followGame(id, (next) => table.update(next), signal);
  if (query.has("kifu")) await showKifu({ game: id }, game.moves);
}
