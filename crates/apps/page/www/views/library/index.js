// The library's search, and at `/library/report` the report on a player.

import { ApiError } from "../../lib/api.js";
import { showGames } from "./games.js";
import { showReport } from "./report.js";

/** @import { Route } from "../../lib/router.js" */

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export function show(main, route) {
  const name = route.path.join("/");
  if (name && name !== "report") throw new ApiError("the library has no such page", 404);
  return name ? showReport(main, route) : showGames(main, route);
}
