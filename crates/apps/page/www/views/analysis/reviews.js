// Getting verdicts: on all the moves of the game, step by step, and on a side line's when it is seen.

import { t } from "../../lib/messages.js";
import { postWithRetries } from "../../lib/retry.js";
import { messageOf } from "../../lib/toast.js";
import { newId } from "../../study/deepen.js";

/** @import { ReviewStep, Side } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */
/** @import { Ply } from "./tree.js" */

/** The discs that a move must lose to be called a mistake. */
export const MISTAKE = 2;
/** What each depth of a review is called. The first is for many games at once. */
export const DEPTHS = [
  t("analysis-quick-review"),
  t("analysis-standard-review"),
  t("analysis-deep-review"),
  t("analysis-deepest-review"),
];
const USUAL_DEPTH = 1;
/** For each side, so that a beginner's mistakes are not crowded out by the opponent's. */
const WORST = 3;
/** The milliseconds that a side line's move is on the board before it is judged. */
const DWELL = 150;

/** @param {Ply} ply */
export const lossOf = (ply) => ply.verdict?.loss ?? 0;

/** @param {Ply} ply */
const decides = (ply) => Number(ply.verdict?.changes_result ?? false);

/** @param {Ply} a @param {Ply} b */
const worstFirst = (a, b) => decides(b) - decides(a) || lossOf(b) - lossOf(a);

export class Reviews {
  /** Grows with each change. */
  version = 0;
  /** That of the last review that was finished, or 0. */
  depth = 0;
  /** The review under way. @type {Omit<ReviewStep, "review" | "final"> | null} */
  progress = null;
  fault = "";
  #running = new AbortController();
  #dwelling = 0;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    study.signal.addEventListener("abort", () => this.#running.abort());
  }

  #changed() {
    this.version++;
    this.study.changed();
  }

  /** Whether every move of the game has its verdict. */
  get isComplete() {
    return this.depth > 0 && this.study.tree.end.path.slice(1).every((ply) => ply.verdict);
  }

  /** A side's mistakes in the game: first those that change the result, then the largest.
   * @param {Side} side */
  mistakes(side) {
    const own = this.depth ? this.study.tree.end.path.filter((ply) => ply.side === side) : [];
    return own.filter((ply) => decides(ply) || lossOf(ply) >= MISTAKE).sort(worstFirst);
  }

  /** @param {Side} side */
  worst(side) {
    return this.mistakes(side).slice(0, WORST);
  }

  /** Reviews the game. Verdicts that it has stay until the new ones are sure. */
  async start(depth = this.depth || USUAL_DEPTH) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { game, tree } = this.study;
    const plies = tree.end.path.slice(1);
    const path = /** @type {const} */ (`/api/review/step?depth=${depth}&id=${newId()}`);
    const open = new Set(plies.filter((ply) => !ply.verdict));
    // A stored game that is still being played may grow meanwhile.
    const subject = { ...game, ply: plies.length };
    [this.progress, this.fault] = [{ round: 0, done: 0, searches: 1 }, ""];
    this.#changed();
    try {
      while (this.progress) {
        const { review, final, ...progress } = await postWithRetries(path, subject, signal);
        // The verdicts fill in from the end of the game.
        plies.slice(plies.length - review.moves.length).forEach((ply, index) => {
          if (final || open.has(ply)) ply.verdict = review.moves[index];
        });
        [this.progress, this.depth] = final ? [null, depth] : [progress, this.depth];
        this.#changed();
      }
      this.visit(this.study.anchor);
    } catch (error) {
      if (!signal.aborted) this.stop(messageOf(error));
    }
  }

  /** @param {string} [fault] */
  stop(fault = "") {
    this.#running.abort();
    // A first look that was never checked must not pass for a verdict.
    if (!this.depth) for (const ply of this.study.tree.start.all) ply.verdict = null;
    [this.progress, this.fault] = [null, fault];
    this.#changed();
  }

  /** Has a move judged if it stays on the board, once the game has been. @param {Ply} ply */
  visit(ply) {
    clearTimeout(this.#dwelling);
    if (this.depth) this.#dwelling = setTimeout(() => this.check(ply), DWELL);
  }

  /** Has a move judged, unless it is or has been. @param {Ply} ply */
  async check(ply) {
    if (!ply.parent || ply.verdict || ply.check.isBusy) return;
    clearTimeout(this.#dwelling);
    ply.check = { isBusy: true, fault: "" };
    this.#changed();
    const { study } = this;
    try {
      const path = /** @type {const} */ (`/api/review?from=${ply.number - 1}`);
      const { moves } = await postWithRetries(path, study.position(ply), study.signal);
      ply.verdict ??= moves[0];
      ply.check = { isBusy: false, fault: "" };
    } catch (error) {
      ply.check = { isBusy: false, fault: messageOf(error) };
    }
    this.#changed();
  }
}
