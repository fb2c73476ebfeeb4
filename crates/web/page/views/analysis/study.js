// The state of an analysis: a game, its review, and any line that the user tries beside it.

import { post } from "../../lib/api.js";
import { messageOf } from "../../lib/toast.js";
import { MISTAKE } from "../../study/moves.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Frame, Result, Review, ReviewedMove, Side } from "../../lib/types.js" */

/**
 * @typedef {object} Line
 * @property {Subject} subject
 * @property {Frame[]} frames
 * @property {Result | null} result How it ends on the board, if it does.
 * @property {ReviewedMove[]} judged By ply, as far as is known.
 */

/** For each side, so that a beginner's mistakes are not crowded out by the opponent's. */
const WORST = 3;

export class Study {
  /** @type {Line} */
  main = { subject: {}, frames: [], result: null, judged: [] };
  /** Moves tried beside the game, and the ply at which they leave it.
   * @type {(Line & { from: number }) | null} */
  branch = null;
  ply = 0;
  /** @type {Review | null} */
  review = null;
  /** Why there is no review: it is under way, or has failed. */
  progress = { isBusy: false, fault: "" };
  /** The mistake that the user is trying again. @type {ReviewedMove | null} */
  retrying = null;
  /** A game that was opened keeps its moves. On an empty desk, new moves replace the old. */
  #isKept = false;
  #reviewing = new AbortController();
  #turn = 0;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  constructor(signal, onChange) {
    this.signal = signal;
    this.changed = () => signal.aborted || onChange();
    signal.addEventListener("abort", () => this.#reviewing.abort());
  }

  get line() {
    return this.branch ?? this.main;
  }

  get frame() {
    return this.line.frames[this.ply];
  }

  /** The position on the board. @returns {Subject} */
  get position() {
    const { game, rules, start, moves = "" } = this.line.subject;
    return { game, ply: this.ply, rules, start, moves: moves.slice(0, 2 * this.ply) };
  }

  /** A side's worst mistakes, the worst first. @param {Side} side */
  worst(side) {
    const all = this.review?.moves.filter((move) => move.side === side && move.loss >= MISTAKE);
    return all?.sort((a, b) => b.loss - a.loss).slice(0, WORST) ?? [];
  }

  /** `null` if the user has asked for something else meanwhile.
   * @param {Subject} subject @returns {Promise<Line | null>} */
  async #load(subject) {
    const turn = ++this.#turn;
    const { rules, start, moves } = subject;
    const found = await post("/api/positions", { rules, start, moves }, { signal: this.signal });
    return turn === this.#turn ? { subject, ...found, judged: [] } : null;
  }

  /** @param {Line} line */
  #replace(line) {
    this.#reviewing.abort();
    this.progress = { isBusy: false, fault: "" };
    [this.main, this.branch, this.review, this.retrying] = [line, null, null, null];
    this.ply = line.frames.length - 1;
  }

  /** @param {Subject} subject */
  async open(subject) {
    const line = await this.#load(subject);
    if (!line) return;
    this.#replace(line);
    this.#isKept = Boolean(subject.moves);
    if (this.#isKept) this.startReview();
    else this.changed();
  }

  async startReview() {
    this.#reviewing = new AbortController();
    const { signal } = this.#reviewing;
    [this.#isKept, this.progress] = [true, { isBusy: true, fault: "" }];
    this.changed();
    try {
      /** @type {Review} */
      const review = await post("/api/review", this.main.subject, { signal });
      [this.review, this.main.judged] = [review, review.moves];
      this.progress = { isBusy: false, fault: "" };
    } catch (error) {
      if (!signal.aborted) this.progress = { isBusy: false, fault: messageOf(error) };
    }
    this.changed();
  }

  /** Goes along the line on the board. Going back into the game leaves a branch.
   * @param {number} ply */
  go(ply) {
    if (this.branch && ply <= this.branch.from) this.branch = null;
    if (!this.branch && ply + 1 !== this.retrying?.number) this.retrying = null;
    this.ply = ply;
    this.#turn++;
    this.changed();
  }

  /** Goes to a ply of the game itself. @param {number} ply */
  goInGame(ply) {
    [this.branch, this.retrying] = [null, null];
    this.go(ply);
  }

  /** @param {ReviewedMove} mistake */
  retry(mistake) {
    [this.branch, this.retrying] = [null, mistake];
    this.go(mistake.number - 1);
  }

  /** @param {string} square */
  async play(square) {
    const { ply, line: before } = this;
    const isNext = before.frames[ply + 1]?.last === square;
    if (isNext && !this.retrying) return this.go(ply + 1);

    const { rules, start, moves } = this.position;
    const line = await this.#load({ rules, start, moves: moves + square });
    if (!line) return;
    if (!this.#isKept) {
      this.#replace(line);
      return this.changed();
    }
    const branch = { ...line, from: this.branch?.from ?? ply, judged: before.judged.slice(0, ply) };
    [this.branch, this.ply] = [branch, ply + 1];
    this.changed();
    const verdict = await post(`/api/review?from=${ply}`, line.subject, { signal: this.signal });
    branch.judged[ply] = verdict.moves[0];
    this.changed();
  }
}
