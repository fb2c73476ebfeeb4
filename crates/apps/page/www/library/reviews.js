// The reviews behind a report. Each is kept under its model, so no game is searched twice.

import { get } from "../lib/api.js";
import { unlessOff } from "../lib/failed-read.js";
import { postWithRetries } from "../lib/retry.js";
import { answerTo, transact, troubleOf } from "./database.js";

/** @import { GameRecord, Side, Values } from "../lib/types.js" */

/**
 * One move. Only a loss has `best` and a reason, which earlier releases stored as English `text`.
 * @typedef {{ side: Side, phase: string, loss: number, best?: string, kind?: string, values?: Values, text?: string }} Judged
 */
/** @typedef {{ depth: number, moves: Judged[] }} Kept */

/** Those that could not be stored. @type {Map<string, Kept>} */
const unkept = new Map();

/** @param {string} model @param {GameRecord} game */
const keyOf = (model, { rules, start, moves, given }) =>
  [model, rules, start ?? "", moves, given].join("/");

/** The fingerprint of the model that reviews now. @returns {Promise<string>} */
const modelNow = async () => (await get("/api/model")).fingerprint;

/** For each game, its review if it has one.
 * @param {GameRecord[]} games @returns {Promise<(Kept | undefined)[]>} */
export async function keptReviews(games) {
  const model = await modelNow();
  const keys = games.map((game) => keyOf(model, game));
  const stored = await transact("readonly", ({ reviews }) =>
    Promise.all(keys.map((key) => answerTo(reviews.get(key)))),
  ).catch(unlessOff([]));
  return keys.map((key, index) => unkept.get(key) ?? stored[index]);
}

/** Reviews a game. Gives the review, and why it could not be stored if it could not.
 * @param {GameRecord} game @param {number} depth @param {AbortSignal} signal
 * @returns {Promise<{ kept: Kept, trouble: string }>} */
export async function review(game, depth, signal) {
  const { rules, start, moves, given } = game;
  const model = await modelNow();
  const whole = await postWithRetries(
    `/api/review?depth=${depth}`,
    { rules, start, moves, given },
    signal,
  );
  // The site's full model may have taken over from the small one meanwhile.
  if (model !== (await modelNow())) return review(game, depth, signal);
  const judged = whole.moves.map(({ side, phase, loss, best, reason }) =>
    loss > 0
      ? { side, phase, loss, best, kind: reason?.kind, values: reason?.values }
      : { side, phase, loss },
  );
  /** @type {Kept} */
  const kept = { depth, moves: judged };
  const storing = transact("readwrite", ({ reviews }) => reviews.put(kept, keyOf(model, game)));
  const trouble = await storing.then(() => "", troubleOf);
  if (trouble) unkept.set(keyOf(model, game), kept);
  else unkept.delete(keyOf(model, game));
  return { kept, trouble };
}
