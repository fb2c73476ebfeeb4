// Which seats of a game are the user's.

import { get, Refusal } from "../../lib/api.js";
import { claimOn, keepSeat, seatToken } from "../../lib/games.js";
import { toast } from "../../lib/toast.js";

/** @import { Side } from "../../lib/types.js" */
/** @typedef {{ token: string | null, sides: Side[] }} Seat */

/**
 * The seat that a link gives, or else the one that this browser holds or has asked for.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {string | null} [linked] The link's token.
 * @returns {Promise<Seat>}
 */
export async function findSeat(id, signal, linked) {
  for (const token of [linked, seatToken(id), claimOn(id)]) {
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
