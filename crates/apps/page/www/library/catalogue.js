// The games of a library in memory, and searches over them. It knows no rules: a position is a key.

import { Names } from "./names.js";
import {
  BLACK,
  DATE,
  EVENT,
  LINE,
  PLIES,
  RESULT,
  ROW,
  START,
  sizeOf,
  transcript,
  WHITE,
} from "./volume.js";

/** @import { GameRecord, NamedSpot, Side, Spot } from "../lib/types.js" */
/** @import { Volume } from "./volume.js" */

/**
 * A file that was added.
 * @typedef {object} GameFile
 * @property {string} id
 * @property {string} name
 * @property {number} added The milliseconds since 1970.
 * @property {number} damaged The games that were left out.
 * @property {string[]} faults The first of them, by place and cause.
 * @property {Record<"players" | "events", Record<string, string>> | null} names What WTHOR's numbers
 *   stand for, as far as is known.
 */
/** @typedef {{ file: GameFile, volumes: Volume[] }} Holding */

/**
 * Every part that is given must hold.
 * @typedef {object} Filter
 * @property {string} [player]
 * @property {string} [opponent]
 * @property {Side} [side] The player's.
 * @property {string} [event]
 * @property {[string, string]} [dates] The first and the last, each as much of `YYYY-MM-DD` as matters.
 * @property {string[]} [files]
 * @property {Spot[]} [spots] Positions that the game passes through.
 */

/** @typedef {{ games: number, black: number, draws: number, white: number }} Tally */

/**
 * One game. Its numbers are those of the catalogue's names.
 * @typedef {object} Entry
 * @property {Volume} volume
 * @property {number} row Where its row starts.
 * @property {number} firstKey
 * @property {number} plies
 * @property {number} empties At its start.
 * @property {number} black
 * @property {number} white
 * @property {number} event
 * @property {string} iso
 * @property {string} file The first that has it.
 */

/** @returns {Tally} */
export const noGames = () => ({ games: 0, black: 0, draws: 0, white: 0 });

/** @param {Entry} game */
const resultOf = ({ volume, row }) => volume.results[volume.games[row + RESULT]];

/** @param {Tally} tally @param {Entry} game */
export function count(tally, game) {
  const result = resultOf(game);
  tally.games++;
  if (result) tally[result.winner ?? "draws"]++;
  return tally;
}

/** The key of the position after so many plies. @param {Entry} game @param {number} ply */
export const keyAt = (game, ply) => game.volume.keys[game.firstKey + ply];

/** The ply at which the game has the position, or -1. @param {Entry} game @param {Spot} spot */
export function plyOf(game, { empties, key, next }) {
  const ply = game.empties - empties;
  if (ply < 0 || ply > game.plies || keyAt(game, ply) !== key) return -1;
  // Two positions may share a key, but hardly the next one too.
  return ply === game.plies || next.includes(keyAt(game, ply + 1)) ? ply : -1;
}

/** The games that go on from a position, by the key of the next.
 * @param {Entry[]} games They all pass through it. @param {Spot} spot */
export function continuations(games, spot) {
  const tallies = new Map(spot.next.map((key) => [key, noGames()]));
  for (const game of games) {
    const ply = game.empties - spot.empties;
    const tally = ply < game.plies && tallies.get(keyAt(game, ply + 1));
    if (tally) count(tally, game);
  }
  return tallies;
}

/** Gives the last of the `named` positions that a game passes through. @param {NamedSpot[]} named */
export function openingNamer(named) {
  const byKey = new Map(named.map((opening) => [opening.spot.key, opening]));
  const fewest = Math.min(...named.map(({ spot }) => spot.empties));
  return (/** @type {Entry} */ game) => {
    for (let ply = Math.min(game.plies, game.empties - fewest); ply >= 0; ply--) {
      const opening = byKey.get(keyAt(game, ply));
      if (opening && plyOf(game, opening.spot) >= 0) return opening.name;
    }
    return null;
  };
}

export class Catalogue {
  players = new Names();
  events = new Names();
  #dates = new Names();
  /** Each file with its games, those that an earlier file has too included.
   * @type {Map<string, Holding & { games: Entry[] }>} */
  files = new Map();
  /** By what tells a game from all others. @type {Map<string, Entry>} */
  #games = new Map();
  /** @type {Entry[] | null} */
  #sorted = null;

  get size() {
    return this.#games.size;
  }

  /** Each game of a file, by what tells it from all others: its moves, players and date, and
   * how many such games the file has before it. Sources differ on an event's name.
   * @param {Holding} holding */
  #entries({ file, volumes }) {
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    /** @type {Map<string, number>} */
    const repeats = new Map();
    for (const volume of volumes) {
      const [players, events] = /** @type {const} */ (["players", "events"]).map((kind) =>
        volume[kind].map((name) => this[kind].number(file.names?.[kind][name] ?? name)),
      );
      const dates = volume.dates.map(({ text, iso }) => this.#dates.number(iso || text));
      const { games } = volume;
      for (let row = 0, firstKey = 0; row < ROW * sizeOf(volume); row += ROW) {
        const [black, white] = [players[games[row + BLACK]], players[games[row + WHITE]]];
        const [event, date] = [events[games[row + EVENT]], games[row + DATE]];
        let identity = [games[row + LINE], black, white, dates[date]].join();
        if (entries.has(identity)) {
          const earlier = (repeats.get(identity) ?? 0) + 1;
          repeats.set(identity, earlier);
          identity += `,${earlier}`;
        }
        const [plies, { iso }] = [games[row + PLIES] & 0xff, volume.dates[date]];
        const { empties } = volume.starts[games[row + START]];
        entries.set(identity, {
          volume,
          row,
          firstKey,
          plies,
          empties,
          black,
          white,
          event,
          iso,
          file: file.id,
        });
        firstKey += plies + 1;
      }
    }
    return entries;
  }

  /** How many of a file's games are new, and the files that have the others.
   * @param {Holding} holding */
  compare(holding) {
    const known = [...this.#entries(holding).keys()].map((identity) => this.#games.get(identity));
    const holders = new Set(known.flatMap((game) => game?.file ?? []));
    return { fresh: known.filter((game) => !game).length, holders: [...holders] };
  }

  /** @param {Holding} holding */
  add(holding) {
    const games = [];
    for (const [identity, game] of this.#entries(holding)) {
      const known = this.#games.get(identity);
      games.push(known ?? game);
      if (known) continue;
      this.#games.set(identity, game);
      this.players.counts[game.black]++;
      this.players.counts[game.white]++;
      this.events.counts[game.event]++;
    }
    this.files.set(holding.file.id, { ...holding, games });
    this.#sorted = null;
  }

  /** The latest first, and those of one date as their files have them. */
  get games() {
    if (!this.#sorted) {
      /** @type {Map<string, Entry[]>} */
      const byDate = new Map();
      for (const game of this.#games.values()) {
        byDate.get(game.iso)?.push(game) ?? byDate.set(game.iso, [game]);
      }
      this.#sorted = [];
      for (const date of [...byDate.keys()].sort().reverse()) {
        for (const game of byDate.get(date) ?? []) this.#sorted.push(game);
      }
    }
    return this.#sorted;
  }

  /** Tells whether a side of a game is the player that the filter asks for, against its opponent.
   * @param {Filter} filter @returns {(game: Entry, side: Side) => boolean} */
  seating({ player, opponent, side: only }) {
    const [own, other] = [this.players.mask(player), this.players.mask(opponent)];
    return ({ black, white }, side) =>
      side === (only ?? side) &&
      (side === "black" ? own[black] & other[white] : own[white] & other[black]) === 1;
  }

  /** @param {Filter} filter */
  search(filter) {
    const { dates, files, spots = [] } = filter;
    const [isSeated, events] = [this.seating(filter), this.events.mask(filter.event)];
    let found = this.games.filter(
      (game) => events[game.event] && (isSeated(game, "black") || isSeated(game, "white")),
    );
    if (dates) {
      const [first, last] = [dates[0], `${dates[1]}~`];
      found = found.filter(({ iso }) => iso !== "" && iso >= first && iso <= last);
    }
    for (const spot of spots) found = found.filter((game) => plyOf(game, spot) >= 0);
    if (!files) return found;
    const held = new Set(files.flatMap((id) => this.files.get(id)?.games ?? []));
    return found.filter((game) => held.has(game));
  }

  /** A game as the routes take it. @param {Entry} game @returns {GameRecord} */
  record(game) {
    const { volume, row, firstKey, plies } = game;
    const { rules, start } = volume.starts[volume.games[row + START]];
    // Each game before it has one key more than it has moves.
    const firstMove = firstKey - row / ROW;
    return {
      rules,
      start,
      moves: transcript(volume.moves.subarray(firstMove, firstMove + plies)),
      given: volume.games[row + PLIES] >> 8,
      black: this.players.all[game.black] || null,
      white: this.players.all[game.white] || null,
      event: this.events.all[game.event] || null,
      date: volume.dates[volume.games[row + DATE]].text || null,
      result: resultOf(game),
    };
  }
}
