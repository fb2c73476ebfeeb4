// The named openings.

import { get } from "./api.js";
import { language } from "./messages.js";

/** @import { Opening } from "./types.js" */

/** @type {Opening[] | undefined} */
let all;

export async function loadOpenings() {
  all ??= (await get("/api/openings")).openings;
  return all;
}

/** Only Japanese has names of its own. Without them the English ones will do. */
export async function loadOpeningNames() {
  if (language === "ja") await loadOpenings().catch(() => {});
}

/** An opening's name in the user's language. @param {string | null | undefined} name In English. */
export const openingName = (name) =>
  (language === "ja" && all?.find((each) => each.name === name)?.japanese) || (name ?? "");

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
