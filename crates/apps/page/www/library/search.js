// A search of the library as an address holds it, such as `player=Tastet&years=1990-1995`.

import { get, post } from "../lib/api.js";
import { addressOf } from "../study/address.js";
import { openingNamer, plyOf } from "./catalogue.js";
import { openLibrary } from "./library.js";

/** @import { NamedSpot, Spot } from "../lib/types.js" */
/** @import { Filter } from "./catalogue.js" */

/** @typedef {Awaited<ReturnType<typeof search>>} Found */

const PARTS = "player opponent side event years opening only rules start moves files".split(" ");

/** @type {NamedSpot[] | undefined} */
let named;

export async function namedOpenings() {
  named ??= (await get("/api/library/openings")).openings;
  return named;
}

/** The query of a search. @param {Record<string, string | null | undefined>} parts */
export function listOf(parts) {
  const query = new URLSearchParams(
    PARTS.flatMap((name) => (parts[name] ? [[name, parts[name]]] : [])),
  );
  if (parts.rules === "othello") query.delete("rules");
  return String(query);
}

/** @param {string} path @param {Record<string, string | null | undefined>} parts */
export function searchAddress(path, parts) {
  const list = listOf(parts);
  return list ? `${path}?${list}` : path;
}

/** `1995`, `1990-1995`, `2010-`, `-1985`, or a month such as `2024-03`.
 * @param {string} text @returns {[string, string] | undefined} */
function datesOf(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/[–—]|\.\./g, "-");
  if (!plain) return undefined;
  // No month has such a number, so it is the end of a year, as in `1980-85`.
  const [, start, end] = /^(\d{4})-(1[3-9]|[2-9]\d|00)$/.exec(plain) ?? [];
  if (start)
    return [start, String(Number(start) + ((Number(end) - (Number(start) % 100) + 100) % 100))];
  if (/^\d{4}(-\d\d){0,2}$/.test(plain)) return [plain, plain];
  const span = /^(\d{4})?-(\d{4})?$/.exec(plain);
  if (!span) throw new Error("give a year such as 1995, or years such as 1990-1995");
  const [first, last] = [span[1] ?? "0000", span[2] ?? "9999"].sort();
  return [first, last];
}

/**
 * The games that a search finds. A position needs the routes, which keep out of online games.
 * @param {Record<string, string>} parts
 * @param {AbortSignal} signal
 */
export async function search(parts, signal) {
  const {
    player,
    opponent,
    side,
    event,
    years = "",
    opening,
    only,
    rules,
    start,
    moves,
    files,
  } = parts;
  const [catalogue, openings] = await Promise.all([openLibrary(), namedOpenings()]);
  const openingOf = openingNamer(openings);
  /** @type {Spot[]} */
  const spots = [];
  if (start || moves) {
    const { spot } = await post("/api/explorer", { rules, start, moves }, { signal });
    spots.push(spot);
  }
  if (opening) {
    const chosen = openings.find(({ name }) => name === opening);
    if (!chosen) throw new Error(`no opening is called ${opening}`);
    spots.push(chosen.spot);
  }
  /** @type {Filter} */
  const filter = {
    player,
    opponent,
    event,
    spots,
    dates: datesOf(years),
    files: files ? files.split(",") : undefined,
  };
  if (side === "black" || side === "white") filter.side = side;
  const passing = catalogue.search(filter);
  const games = opening && only ? passing.filter((game) => openingOf(game) === opening) : passing;
  return { catalogue, filter, games, openingOf, list: listOf(parts) };
}

/** The address of a game that was found, at the position that was searched for.
 * @param {Pick<Found, "catalogue" | "filter" | "games" | "list">} found @param {number} index */
export function gameAddress({ catalogue, filter, games, list }, index) {
  const [game, spot] = [games[index], filter.spots?.[0]];
  const place = { ply: spot && plyOf(game, spot), list, nth: index + 1 };
  return addressOf(catalogue.record(game), place);
}
