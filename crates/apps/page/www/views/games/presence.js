// Telling a game whose clock waits whether its player is at the board.

import { request } from "../../lib/api.js";

/** @import { Table } from "./table.js" */

/** Well within the time after which the server takes a silent player to have left. */
const CALL_MS = 4000;

/** @param {Table} table @param {AbortSignal} signal */
export function keepPresence(table, signal) {
  /** @param {boolean} isHere */
  const tell = (isHere) => {
    const [{ id, clock }, { token }] = [table.game, table.seat];
    if (!token || !clock?.waiting) return;
    const path = `/api/games/${id}/arrive`;
    // One that fails is made good by the next, or by the silence.
    request(isHere ? "POST" : "DELETE", path, undefined, { token, keepalive: true }).catch(
      () => {},
    );
  };
  const calls = setInterval(() => document.hidden || tell(true), CALL_MS);
  document.addEventListener("visibilitychange", () => tell(!document.hidden), { signal });
  addEventListener("pagehide", () => tell(false), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(calls);
    tell(false);
  });
}
