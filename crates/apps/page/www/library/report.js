// The figures of a report on a player, from their games and the reviews that there are so far.

import { t } from "../lib/messages.js";
import { count, keyAt, noGames } from "./catalogue.js";

/** @import { GameRecord, Side } from "../lib/types.js" */
/** @import { Entry, Tally } from "./catalogue.js" */
/** @import { Judged, Kept } from "./reviews.js" */

/**
 * The player's side of one game.
 * @typedef {object} Seat
 * @property {Entry} entry
 * @property {GameRecord} game
 * @property {Side} side
 * @property {string | null} opening
 * @property {Kept} [review]
 */
/** A move that lost discs, after `ply` others. @typedef {Judged & { seat: Seat, ply: number }} Slip */

export const PHASES = ["opening", "midgame", "endgame"];
/** The discs that a mistake loses, and those that a move must lose to count when it is repeated. */
const [MISTAKE, INACCURACY] = [4, 2];
const MAX_PERIODS = 12;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @template T, K @param {T[]} items @param {(item: T, index: number) => K} keyOf */
function groups(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const grouped = new Map();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    grouped.get(key)?.push(item) ?? grouped.set(key, [item]);
  }
  return [...grouped];
}

/** The discs lost a game in each phase, by the player or by the opponents. Null without a review.
 * @param {Seat[]} seats */
export function lossByPhase(seats, byOpponents = false) {
  const [lost, reviewed] = [PHASES.map(() => 0), seats.filter(({ review }) => review)];
  for (const { review, side: own } of reviewed) {
    for (const { side, phase, loss } of review?.moves ?? []) {
      if ((side !== own) === byOpponents) lost[PHASES.indexOf(phase)] += loss / reviewed.length;
    }
  }
  return reviewed.length > 0 ? lost : null;
}

/** The player's wins, draws and losses. @param {Seat[]} seats */
export function resultsOf(seats) {
  const results = { wins: 0, draws: 0, losses: 0 };
  for (const { game, side } of seats) {
    if (!game.result) continue;
    results[game.result.winner ? (game.result.winner === side ? "wins" : "losses") : "draws"]++;
  }
  return results;
}

/**
 * The games in a few periods, the earliest first: spans of years, or within a year months or days,
 * or else runs of games in their files' order. `years` finds a period's games in the library.
 * @param {Seat[]} seats The latest first.
 * @returns {{ label: string, years: string | null, seats: Seat[] }[]}
 */
export function periods(seats) {
  const dated = seats.filter(({ entry }) => entry.iso).reverse();
  const undated = seats.filter(({ entry }) => !entry.iso);
  const last =
    undated.length > 0 ? [{ label: t("library-no-date"), years: null, seats: undated }] : [];
  const by = (/** @type {number} */ length) =>
    groups(dated, ({ entry }) => entry.iso.slice(0, length));
  const fitting = [10, 7, 4].map(by).find((all) => all.length <= MAX_PERIODS);
  if (fitting && fitting.length > 1) {
    return [...fitting.map(([label, seats]) => ({ label, years: label, seats })), ...last];
  }
  const yearOf = (/** @type {Seat} */ { entry }) => Number(entry.iso.slice(0, 4));
  if (!fitting) {
    const [first, latest] = [yearOf(dated[0]), yearOf(dated[dated.length - 1])];
    const span = Math.ceil((latest - first + 1) / MAX_PERIODS);
    const spans = groups(dated, (seat) => Math.floor((yearOf(seat) - first) / span)).map(
      ([, seats]) => {
        const ends = [...new Set([seats[0], seats[seats.length - 1]].map(yearOf))];
        return { label: ends.join("–"), years: ends.join("-"), seats };
      },
    );
    return [...spans, ...last];
  }
  const run = Math.max(5, Math.ceil(seats.length / MAX_PERIODS));
  return groups(seats, (_, index) => index - (index % run)).map(([before, seats]) => {
    const label =
      seats.length > 1
        ? t("library-games-first-last", { first: before + 1, last: before + seats.length })
        : t("library-game-number", { number: before + 1 });
    return { label, years: null, seats };
  });
}

/** The openings of the games with one colour, the commonest first.
 * @param {Seat[]} all @param {Side} side
 * @returns {{ name: string | null, tally: Tally, seats: Seat[] }[]} */
export function byOpening(all, side) {
  const named = groups(
    all.filter((seat) => seat.side === side),
    ({ opening }) => opening,
  );
  const tallied = named.map(([name, seats]) => {
    return {
      name,
      seats,
      tally: seats.reduce((tally, { entry }) => count(tally, entry), noGames()),
    };
  });
  return tallied.sort((a, b) => b.seats.length - a.seats.length);
}

/** The moves that the player chose in the games with a review. @param {Seat[]} seats @returns {Slip[]} */
function ownMoves(seats) {
  return seats.flatMap((seat) =>
    (seat.review?.moves ?? []).flatMap((judged, ply) =>
      judged.side === seat.side && ply >= seat.game.given ? [{ ...judged, seat, ply }] : [],
    ),
  );
}

/** @param {Slip} a @param {Slip} b */
const worstFirst = (a, b) => b.loss - a.loss;

/** A move by the positions before and after it, in any orientation. @param {Slip} move */
const moveKey = ({ seat: { entry }, ply }) => `${keyAt(entry, ply)} ${keyAt(entry, ply + 1)}`;

/** The bad moves that the player has made in the same position more than once, the costliest first.
 * Games without a review count too. @param {Seat[]} seats */
export function repeatedMoves(seats) {
  const moves = ownMoves(seats);
  const suspects = new Set(moves.filter(({ loss }) => loss >= INACCURACY).map(moveKey));
  const reviewed = groups(moves, moveKey).filter(([key]) => suspects.has(key));
  /** By the key after a move, the games that have it. @type {Map<number, Seat[]>} */
  const games = new Map(reviewed.map(([, [{ seat, ply }]]) => [keyAt(seat.entry, ply + 1), []]));
  for (const seat of seats) {
    for (let ply = seat.game.given; ply < seat.entry.plies; ply++)
      games.get(keyAt(seat.entry, ply + 1))?.push(seat);
  }
  const found = reviewed.map(([, slips]) => {
    const [slip] = slips.sort(worstFirst);
    const { entry, side } = slip.seat;
    const playsIt = (/** @type {Seat} */ seat) => {
      const ply = slip.ply + seat.entry.empties - entry.empties;
      return seat.side === side && keyAt(seat.entry, ply) === keyAt(entry, slip.ply);
    };
    const times = games.get(keyAt(entry, slip.ply + 1))?.filter(playsIt).length ?? 0;
    return { slip, times, loss: sum(slips.map(({ loss }) => loss)) / slips.length };
  });
  const repeated = found.filter(({ times, loss }) => times > 1 && loss >= INACCURACY);
  return repeated.sort((a, b) => b.times * b.loss - a.times * a.loss);
}

/** The mistakes that share a reason's kind, the costliest kind first and each one's worst first.
 * @param {Seat[]} seats */
export function repeatedIdeas(seats) {
  const mistakes = ownMoves(seats).filter(({ loss, kind }) => loss >= MISTAKE && kind !== "search");
  const kinds = groups(mistakes, ({ kind }) => kind ?? "").filter(
    ([kind, slips]) => kind && slips.length > 1,
  );
  const weighed = kinds.map(([kind, slips]) => {
    return { kind, slips: slips.sort(worstFirst), loss: sum(slips.map(({ loss }) => loss)) };
  });
  return weighed.sort((a, b) => b.loss - a.loss);
}
