// A stored game: playing it, watching it, or replaying it. Without a game, the list of one's own.

import { here, setAddress } from "../../lib/address.js";
import { followGame, get } from "../../lib/api.js";
import { fill } from "../../lib/dom.js";
import { showKifu } from "../../study/kifu.js";
import { showList } from "./list.js";
import { findSeat } from "./seat.js";
import { Table } from "./table.js";

/** @import { Route } from "../../lib/router.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { path: [id], query, signal }) {
  if (!id) return showList(main, signal);
  const game = await get(`/api/games/${id}`, { signal });
  const linked = new URLSearchParams(here().hash.slice(1)).get("seat");
  const seat = await findSeat(id, signal, linked, query.has("watch"));
  // The address is for passing on, so the token must not stay in it.
  setAddress(`${here().pathname}${query.has("watch") ? "?watch" : ""}`);

  const table = new Table(game, seat, signal);
  fill(main, table.element);
  table.draw();
  followGame(id, (next) => table.update(next), signal);
  if (query.has("kifu")) await showKifu({ game: id }, game.moves);
}
