// The state of an analysis: a game's tree, the position on the board, and what is being tried there.

import { post } from "../../lib/api.js";
import { Reviews } from "./reviews.js";
import { Ply, Tree } from "./tree.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Frame, Result, ReviewedMove } from "../../lib/types.js" */

/**
 * A line that is shown on the board without being part of the tree.
 * @typedef {object} Preview
 * @property {string} title
 * @property {Ply} origin The tree's position that it starts from.
 * @property {Ply[]} plies
 * @property {Ply} home Where the user was.
 */
/**
 * A second try at a mistake.
 * @typedef {object} Retry
 * @property {Ply} mistake
 * @property {ReviewedMove} verdict
 * @property {Ply[]} known The moves that the tree had there before.
 * @property {boolean} [isShown] Whether the user has asked for the answer.
 */

/** The milliseconds for each move of a line that plays itself out. */
const PACE = 1000;

export class Study {
  /** @type {Preview | null} */
  preview = null;
  /** @type {Retry | null} */
  retrying = null;
  /** How the board is turned. */
  view = 0;
  onChange = () => {};
  /** The game as it was opened. */
  #opened;
  #turn = 0;
  #timer = 0;

  /** @param {Subject} subject @param {AbortSignal} signal */
  static async of(subject, signal) {
    const { rules, start, moves, result, variations, comments } = subject;
    const asked = { rules, start, moves, result, variations, comments };
    const { frames, recorded } = await post("/api/positions", asked, { signal });
    if (start && !/[XO]/.test(frames[0].board)) throw new Error("the board has no discs");
    return new Study({ ...subject, result: recorded }, frames, signal);
  }

  /** @param {Subject} subject @param {Frame[]} frames @param {AbortSignal} signal */
  constructor(subject, frames, signal) {
    this.#opened = subject;
    this.signal = signal;
    this.tree = new Tree(subject, frames);
    /** The position on the board. */
    this.ply = this.tree.end;
    this.reviews = new Reviews(this);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  changed() {
    if (!this.signal.aborted) this.onChange();
  }

  /** The game as it stands, without notes. Its result and its id are those of the moves that it
   * came with. @returns {Subject} */
  get game() {
    const { game, rules, start, moves: first = "", given = 0, result } = this.#opened;
    const { black, white, event, date } = this.#opened;
    const { moves, path } = this.tree.end;
    const shared = path.filter((ply) => first.startsWith(ply.moves)).length - 1;
    const kept = moves === first ? { game, result } : {};
    return {
      rules,
      start,
      moves,
      given: Math.min(given, shared),
      black,
      white,
      event,
      date,
      ...kept,
    };
  }

  /** The game with its notes. A stored game may change, so notes are never put on its id.
   * @returns {Subject} */
  get subject() {
    const { variations, comments } = this.tree.notes();
    if (variations.length + comments.length === 0) return this.game;
    return { ...this.game, game: undefined, variations, comments };
  }

  /** @param {Subject} tags */
  rename(tags) {
    this.#opened = { ...this.#opened, ...tags, game: undefined };
    this.tree.version++;
    this.changed();
  }

  /** The tree's position: that on the board, or the one that a preview starts from. */
  get anchor() {
    return this.preview?.origin ?? this.ply;
  }

  /** A position as the coach's routes take it. @param {Ply} ply @returns {Subject} */
  position(ply = this.ply) {
    const { game, rules, start, moves = "" } = this.#opened;
    const stored = game && moves.startsWith(ply.moves) ? { game, ply: ply.number } : {};
    return { rules, start, moves: ply.moves, ...stored };
  }

  /** The line that the steps follow, from the start. */
  get line() {
    const { tree, ply, preview } = this;
    if (preview) return [...preview.origin.path, ...preview.plies];
    return (tree.isInGame(ply) && ply !== tree.end ? tree.end : ply.tip).path;
  }

  /** The result that the file gives, at the game's end. @returns {Result | null | undefined} */
  get recorded() {
    return this.ply === this.tree.end ? this.game.result : null;
  }

  /** @param {Ply} ply */
  #show(ply) {
    clearTimeout(this.#timer);
    [this.ply, this.#timer] = [ply, 0];
    this.#turn++;
    if (this.preview && !ply.path.includes(this.preview.origin)) this.preview = null;
    const question = this.retrying?.mistake.parent;
    if (question && !ply.path.includes(question)) this.retrying = null;
    this.reviews.visit(this.anchor);
    this.changed();
  }

  /** Goes along the line on the board. @param {number} number */
  step(number) {
    // Stepping on gives a second try up.
    if (number > this.ply.number) this.retrying = null;
    this.#show(this.line[number]);
  }

  /** Goes to a position of the tree. @param {Ply} ply */
  go(ply) {
    [this.preview, this.retrying] = [null, null];
    this.#show(ply);
  }

  /** The positions after more moves. `null` if the user has asked for something else meanwhile.
   * @param {Ply} from @param {string} more @returns {Promise<Frame[] | null>} */
  async #frames(from, more) {
    const [turn, { rules, start }] = [++this.#turn, this.#opened];
    const line = { rules, start, moves: from.moves + more };
    const { frames } = await post("/api/positions", line, { signal: this.signal });
    return turn === this.#turn ? frames.slice(from.number + 1) : null;
  }

  /** A move that leaves a preview keeps the part of it that was shown. @param {string} square */
  async play(square) {
    const { ply, anchor, preview } = this;
    const next = preview ? [this.line[ply.number + 1]] : ply.children;
    const known = next.find((each) => each?.move === square);
    if (known) return this.#show(known);
    const frames = await this.#frames(anchor, ply.moves.slice(anchor.moves.length) + square);
    if (!frames) return;
    const last = this.tree.add(anchor, frames, !this.game.result && !this.retrying);
    this.preview = null;
    this.#show(last);
    if (this.retrying) this.reviews.check(last);
  }

  /**
   * Plays a line out on the board, move by move.
   * @param {string} title
   * @param {Ply} origin
   * @param {string} moves
   * @param {number} [shown] Stops at once after so many moves instead.
   */
  async showLine(title, origin, moves, shown) {
    const frames = await this.#frames(origin, moves);
    if (!frames?.length) return;
    /** @type {Ply[]} */
    const plies = [];
    for (const frame of frames) plies.push(new Ply(frame, plies.at(-1) ?? origin));
    this.preview = { title, origin, plies, home: this.preview?.home ?? this.ply };
    if (shown) this.#show(plies[shown - 1]);
    else this.#playFrom(origin === this.ply ? plies[0] : origin);
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {Ply} ply */
  #playFrom(ply) {
    this.#show(ply);
    const next = this.line[ply.number + 1];
    if (next) this.#timer = setTimeout(() => this.#playFrom(next), PACE);
    this.changed();
  }

  /** Stops a preview that is playing, or else plays it on, or again. */
  playOrPause() {
    if (this.isPlaying) this.#show(this.ply);
    else this.#playFrom(this.line[this.ply.number + 1] ?? this.anchor);
  }

  /** Puts the preview into the tree. */
  keepPreview() {
    if (!this.preview) return;
    const { origin, plies } = this.preview;
    const last = this.tree.add(
      origin,
      plies.map((ply) => ply.frame),
      origin === this.tree.start,
    );
    this.preview = null;
    this.#show(last.path[this.ply.number]);
  }

  leavePreview() {
    const home = this.preview?.home ?? this.ply;
    this.preview = null;
    this.#show(home);
  }

  /** @param {Ply} mistake */
  retry(mistake) {
    const { parent, verdict } = mistake;
    if (!parent || !verdict) return;
    const known = this.retrying?.mistake === mistake ? this.retrying.known : [...parent.children];
    // A wrong guess is not worth keeping.
    const guess = this.retrying && this.ply;
    const isBare = guess?.parent === parent && !guess.comment && guess.children.length === 0;
    if (isBare && !known.includes(guess)) this.tree.discard(guess);
    [this.preview, this.retrying] = [null, { mistake, verdict, known }];
    this.#show(parent);
  }

  /** Plays the move that the second try asks for. */
  showAnswer() {
    if (!this.retrying) return;
    this.retrying = { ...this.retrying, isShown: true };
    return this.play(this.retrying.verdict.best);
  }

  promote() {
    this.tree.promote(this.ply);
    this.go(this.ply);
  }

  remove() {
    const { ply } = this;
    this.tree.remove(ply);
    this.go(ply.parent ?? ply);
  }

  undo() {
    this.go(this.tree.undo() ?? this.ply);
  }

  /** Goes to the next or the previous move that the tree has in place of this one.
   * @param {1 | -1} direction @returns {boolean} Whether there is one. */
  switchLine(direction) {
    const siblings = this.preview ? [] : (this.ply.parent?.children ?? []);
    if (siblings.length < 2) return false;
    this.go(siblings[(siblings.indexOf(this.ply) + direction + siblings.length) % siblings.length]);
    return true;
  }
}
