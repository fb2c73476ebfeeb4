// The choices for a new game, which the browser remembers, and the request that they make.

import { isStatic } from "../../lib/address.js";
import { post } from "../../lib/api.js";
import { me, startGame } from "../../lib/games.js";
import { recall, remember } from "../../lib/storage.js";

/** @import { NewGame } from "../../lib/games.js" */
/** @import { NewPlayer } from "../../lib/games.js" */
/** @import { Opponents, Rules } from "../../lib/types.js" */

/** @type {[string, string][]} */
const EVERY_MODE = [
  ["computer", "Computer"],
  ["local", "Two players"],
  ["online", "Online"],
  ["watch", "Watch"],
];
export const MODES = EVERY_MODE.filter(([mode]) => !(isStatic && mode === "online"));

/** In place of an opening's name: one that is chosen at random. */
export const RANDOM = "?";

const DEFAULTS = {
  mode: "computer",
  opponent: "level:2",
  /** The two computers of a game to watch. */
  black: "level:6",
  white: "level:6",
  color: "black",
  classic: false,
  free: false,
  /** Seconds and increment, as in `300+3`. */
  clock: "",
  opening: "",
  pace: "700",
  friend: "",
  listed: true,
};

/** @typedef {typeof DEFAULTS} Setup */

/**
 * The last choices, or those that the address asks for.
 * @param {URLSearchParams} query
 * @param {Opponents} opponents
 * @returns {Setup}
 */
export function loadSetup(query, opponents) {
  const setup = { ...DEFAULTS, ...recall("setup", {}), opening: "" };
  const offered = Object.values(opponents)
    .flat()
    .map((each) => each.id);
  for (const key of /** @type {const} */ (["opponent", "black", "white"])) {
    if (!offered.includes(setup[key].replace(/^level:\d+\//, ""))) setup[key] = DEFAULTS[key];
  }
  const [mode, opponent] = [query.get("mode"), query.get("opponent")];
  if (opponent) return { ...setup, mode: "computer", opponent };
  const isKnown = (/** @type {string | null} */ each) => MODES.some(([known]) => known === each);
  return { ...setup, mode: [mode, setup.mode].find(isKnown) ?? DEFAULTS.mode };
}

/** @param {Setup} setup @returns {Rules} */
export function rulesOf({ classic, free }) {
  if (!classic) return "othello";
  return free ? "classic-free-placement" : "classic";
}

/** @param {Setup} setup @param {string} [move] The user's first. */
export async function begin(setup, move) {
  remember("setup", setup);
  const request = requestOf(setup);
  if (setup.opening !== RANDOM) return startGame(request, move);
  const { moves } = await post("/api/openings/balanced", { rules: request.rules });
  return startGame({ ...request, opening: undefined, moves });
}

/** @param {Setup} setup @returns {NewGame} */
function requestOf(setup) {
  const { mode, color } = setup;
  /** @param {string} id @returns {NewPlayer} */
  const computer = (id) => ({ type: "computer", id });
  const opening = setup.classic ? undefined : setup.opening || undefined;
  const game = { rules: rulesOf(setup), opening, pace: Number(setup.pace) };
  if (mode === "watch") {
    return {
      ...game,
      black: computer(setup.black),
      white: computer(setup.white),
      public: setup.listed,
    };
  }
  /** @type {Record<string, NewPlayer>} */
  const rivals = {
    computer: computer(setup.opponent),
    local: { type: "person", name: setup.friend },
    online: { type: "open" },
  };
  const [black, white] = color === "white" ? [rivals[mode], me()] : [me(), rivals[mode]];
  const [seconds, increment] = setup.clock.split("+").map(Number);
  const clock = setup.clock ? { seconds, increment } : null;
  return {
    ...game,
    black,
    white,
    clock,
    lot: color === "lot",
    public: mode === "online" && setup.listed,
  };
}
