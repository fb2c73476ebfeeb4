// Which seats of a game are the user's.

import { ApiError, get } from "../../lib/api.js";
import { claimOn, keepSeat, seatToken } from "../../lib/games.js";
import { t } from "../../lib/messages.js";
import { recall } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";

/** @import { Side } from "../../lib/types.js" */
/** @typedef {{ token: string | null, sides: Side[] }} Seat */

/**
 * The seat that a link gives, or else the one that this browser holds or has asked for.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {string | null} [linked] The link's token.
 * @param {boolean} [isWatching] Whether to leave alone a seat that only another tab holds.
 * @returns {Promise<Seat>}
 */
export async function findSeat(id, signal, linked, isWatching) {
  const held = isWatching
    ? [recall(`seat.${id}`, null, "sessionStorage")]
    : [seatToken(id), claimOn(id)];
  for (const token of [linked, ...held]) {
    if (!token) continue;
    try {
      const { sides } = await get(`/api/games/${id}/seat`, {
        token: encodeURIComponent(token),
        signal,
      });
      keepSeat(id, token);
      return { token, sides };
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      if (token === linked) toast(t("games-this-link-holds"), "bad");
    }
  }
  return { token: null, sides: [] };
}
