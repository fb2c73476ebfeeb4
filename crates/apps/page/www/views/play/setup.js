// The choices for a new game, which the browser remembers, and the request that they make.

import { isStatic } from "../../lib/address.js";
import { post } from "../../lib/api.js";
import { me, startGame } from "../../lib/games.js";
import { t } from "../../lib/messages.js";
import { handicapStart, nextLevel, noteLadderGame, openingsOf } from "../../lib/sparring.js";
import { recall, remember } from "../../lib/storage.js";
import { other, SIDES } from "../../lib/words.js";

/** @import { NewGame } from "../../lib/games.js" */
/** @import { NewPlayer } from "../../lib/games.js" */
/** @import { Opponents, Rules, Side } from "../../lib/types.js" */

/** @type {[string, string][]} */
const EVERY_MODE = [
  ["computer", t("page-computer")],
  ["local", t("play-two-players")],
  ["online", t("page-online")],
  ["watch", t("page-watch")],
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
  /** The corners that the user gets, or below zero their opponent. */
  handicap: "",
  /** The library's player whose openings the computer follows. */
  imitated: "",
  /** Whether the level follows the user's results. */
  follows: false,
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
    if (!offered.includes(setup[key].replace(/^level:\w+\//, ""))) setup[key] = DEFAULTS[key];
  }
  const [mode, opponent] = [query.get("mode"), query.get("opponent")];
  if (opponent) return { ...setup, mode: "computer", opponent, follows: false };
  const isKnown = (/** @type {string | null} */ each) => MODES.some(([known]) => known === each);
  return { ...setup, mode: [mode, setup.mode].find(isKnown) ?? DEFAULTS.mode };
}

/** @param {Setup} setup @returns {Rules} */
export function rulesOf({ classic, free }) {
  if (!classic) return "othello";
  return free ? "classic-free-placement" : "classic";
}

/** The board with its handicap, if there is one. @param {Setup} setup @param {Side} own The user's. */
export function startOf({ mode, classic, opening, handicap }, own) {
  const corners = mode === "watch" || classic || opening ? 0 : Number(handicap);
  return corners ? handicapStart(corners > 0 ? own : other(own), Math.abs(corners)) : undefined;
}

/** Starts a game with the last choices, if they made the sparring game with this id.
 * @param {string} id @returns {Promise<void> | undefined} */
export function sparAgain(id) {
  if (recall("sparring", "") === id) return begin({ ...DEFAULTS, ...recall("setup", {}) });
}

/** @param {Setup} setup @param {string} [move] The user's first. */
export async function begin(setup, move) {
  remember("setup", setup);
  const isComputer = setup.mode === "computer";
  const imitates =
    isComputer && setup.imitated.trim() && !setup.classic && !setup.opening && !setup.handicap;
  const [, first] = (isComputer && setup.follows && /^level:(\d+)/.exec(setup.opponent)) || [];
  const level = first && ((await nextLevel()) ?? Number(first));
  const opponent = level ? setup.opponent.replace(first, String(level)) : setup.opponent;
  // All three depend on the user's colour, so that is drawn here and not by the host.
  const spars = Boolean(imitates || level || startOf(setup, "black"));
  const drawn = setup.color === "lot" ? SIDES[Math.floor(2 * Math.random())] : setup.color;
  const own = /** @type {Side} */ (drawn);
  const request = {
    ...requestOf({ ...setup, opponent, color: spars ? own : setup.color }),
    start: startOf(setup, own),
  };
  if (imitates) request.imitates = await openingsOf(setup.imitated, other(own));
  if (setup.opening === RANDOM) {
    const { moves } = await post("/api/openings/balanced", { rules: request.rules });
    Object.assign(request, { opening: undefined, moves });
  }
  return startGame(request, move, (id) => {
    remember("sparring", spars ? id : "");
    if (level) noteLadderGame(id, level, own);
  });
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
