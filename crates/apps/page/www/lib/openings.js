// The named openings.

import { get } from "./api.js";

/** @import { Opening } from "./types.js" */

/** @type {Opening[] | undefined} */
let all;

export async function loadOpenings() {
  all ??= (await get("/api/openings")).openings;
  return all;
}

/** Without differences of case, width, spaces and punctuation. @param {string} name */
const letters = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/定石$|[^\p{L}\p{N}]/gu, "");

/** The opening with this English or Japanese name, if there is one. @param {string} name */
export async function findOpening(name) {
  const isIt = (/** @type {string} */ known) => letters(known) === letters(name);
  return (await loadOpenings()).find((each) => isIt(each.name) || isIt(each.japanese));
}
