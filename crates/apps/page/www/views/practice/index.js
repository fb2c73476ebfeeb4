// `/practice` offers the kinds of practice, and `/practice/KIND` runs one.

import { ApiError } from "../../lib/api.js";
import { showDeck } from "./deck.js";
import { showDrill } from "./drill.js";
import { showEndgame } from "./endgame.js";
import { showHome } from "./home.js";
import { showLines } from "./lines.js";
import { showRepertoire } from "./repertoire.js";
import { showSheet } from "./sheet.js";

/** @import { Route } from "../../lib/router.js" */

const KINDS = new Map([
  ["", showHome],
  ["puzzles", showDeck],
  ["endgame", showEndgame],
  ["opening", showDrill],
  ["repertoire", showRepertoire],
  ["lines", showLines],
  ["sheet", showSheet],
]);

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function show(view, route) {
  const kind = KINDS.get(route.path.join("/"));
  if (!kind) throw new ApiError("there is no such kind of practice", 404);
  await kind(view, route);
}
