// A game with its side lines and comments. The first move after a position is the main one.

import { squaresOf } from "../../lib/words.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Frame, ReviewedMove, Side } from "../../lib/types.js" */

/** The limits of `Notes` in crates/formats, which the host holds every tree to. */
const MAX_MOVES = 2000;
export const MAX_CHARACTERS = 20_000;
const TOO_MANY = `the side lines of a game may have ${MAX_MOVES} moves in all; delete one first`;

/** A position, and the move that led to it. */
export class Ply {
  /** @type {Ply[]} */
  children = [];
  /** The transcript up to here. */
  moves = "";
  comment = "";
  /** @type {ReviewedMove | null} */
  verdict = null;
  /** Why there is no verdict, if one was asked for. */
  check = { isBusy: false, fault: "" };

  /** @param {Frame} frame @param {Ply} [parent] The start has none. */
  constructor(frame, parent) {
    this.frame = frame;
    this.parent = parent;
    this.move = (parent && frame.last) ?? "";
    this.side = /** @type {Side} */ (parent?.turn);
    this.moves = (parent?.moves ?? "") + this.move;
    this.number = this.moves.length / 2;
  }

  /** The side to move next. @returns {Frame["turn"]} */
  get turn() {
    return this.frame.turn;
  }

  /** From the start to here. @returns {Ply[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** The end of the main line from here. @returns {Ply} */
  get tip() {
    return this.children[0]?.tip ?? this;
  }

  /** This one and all after it. @returns {Ply[]} */
  get all() {
    return [this, ...this.children.flatMap((child) => child.all)];
  }

  /** The position after a move, which is added unless it is there. @param {Frame} frame */
  child(frame) {
    const known = this.children.find((child) => child.move === frame.last);
    return known ?? this.children[this.children.push(new Ply(frame, this)) - 1];
  }
}

export class Tree {
  /** Grows with each change. */
  version = 0;
  /** How to take back each promotion and deletion, the latest last.
   * @type {(() => Ply)[]} */
  #undoing = [];

  /** @param {Subject} subject @param {Frame[]} frames One for each of its positions. */
  constructor({ moves = "", variations = [], comments = [] }, frames) {
    this.start = new Ply(frames[0]);
    /** By the subject's own numbers. */
    this.opened = [this.start];
    for (const { from, moves: line } of [{ from: 0, moves }, ...variations]) {
      let ply = this.opened[from];
      for (const _ of squaresOf(line)) {
        ply = ply.child(frames[this.opened.length]);
        this.opened.push(ply);
      }
    }
    /** The game's last position. What comes after it is a side line. */
    this.end = this.opened[moves.length / 2];
    for (const { at, text } of comments) this.opened[at].comment = text;
  }

  /** @param {Ply} ply */
  isInGame(ply) {
    return this.end.path[ply.number] === ply;
  }

  /** The side lines that leave a position, by their first moves. @param {Ply} ply */
  sideLines(ply) {
    return ply.children.slice(ply === this.end ? 0 : 1);
  }

  /** The side lines and comments as the routes take them, and the positions by their numbers. */
  notes() {
    const numbered = this.end.path;
    const variations = [];
    for (let from = 0; from < numbered.length; from++) {
      for (const first of this.sideLines(numbered[from])) {
        const line = first.tip.path.slice(first.number);
        variations.push({ from, moves: line.map((ply) => ply.move).join("") });
        numbered.push(...line);
      }
    }
    const texts = numbered.map(({ comment }, at) => ({ at, text: comment.trim() }));
    return { variations, comments: texts.filter(({ text }) => text), numbered };
  }

  /** The moves that the side lines still have room for. */
  get #room() {
    return MAX_MOVES - (this.start.all.length - this.end.path.length);
  }

  /**
   * Plays moves after `from`, and returns the last position.
   * @param {Ply} from
   * @param {Frame[]} frames
   * @param {boolean} mayLengthen Whether moves after the game's last are more of the game.
   */
  add(from, frames, mayLengthen) {
    const lengthens = mayLengthen && from === this.end && from.children.length === 0;
    if (!lengthens && frames.length > this.#room) throw new Error(TOO_MANY);
    const last = frames.reduce((ply, frame) => ply.child(frame), from);
    if (lengthens) this.end = last;
    this.version++;
    return last;
  }

  /** The characters that this position's comment has room for. @param {Ply} ply */
  roomAt(ply) {
    const others = this.start.all.filter((each) => each !== ply);
    return MAX_CHARACTERS - others.reduce((sum, each) => sum + [...each.comment].length, 0);
  }

  /** @param {Ply} ply @param {string} text */
  comment(ply, text) {
    ply.comment = text;
    this.version++;
  }

  /** The first move of the side line that a position is in, if it is in one. @param {Ply} ply */
  branchOf(ply) {
    return ply.path.findLast((each) => each.parent && this.sideLines(each.parent).includes(each));
  }

  /** Makes the side line that `ply` is in the main one where it starts. @param {Ply} ply */
  promote(ply) {
    const first = this.branchOf(ply);
    if (first) this.#rearrange(ply, first, (others) => [first, ...others]);
  }

  /** Deletes a move with all that follows it. @param {Ply} ply */
  remove(ply) {
    this.#rearrange(ply, ply, (others) => others);
  }

  /** As `remove`, with no way back. @param {Ply} ply */
  discard(ply) {
    this.remove(ply);
    this.#undoing.pop();
  }

  /**
   * @param {Ply} shown Where to be once it is undone.
   * @param {Ply} moved
   * @param {(siblings: Ply[]) => Ply[]} arrange
   */
  #rearrange(shown, moved, arrange) {
    const { parent } = moved;
    if (!parent) return;
    const [{ children }, { end }] = [parent, this];
    parent.children = arrange(children.filter((each) => each !== moved));
    const leadsNow = parent.children[0] === moved && this.isInGame(parent);
    if (leadsNow || this.isInGame(moved)) this.end = parent.tip;
    this.#undoing.push(() => {
      // A move that has been played here since stays, as a side line.
      const later = parent.children.filter(({ move }) =>
        children.every((old) => old.move !== move),
      );
      [parent.children, this.end] = [[...children, ...later], end];
      return shown;
    });
    this.version++;
    if (this.#room >= 0) return;
    this.undo();
    throw new Error(TOO_MANY);
  }

  get canUndo() {
    return this.#undoing.length > 0;
  }

  /** Takes back the last promotion or deletion, and returns the position that it was made in. */
  undo() {
    this.version++;
    return this.#undoing.pop()?.();
  }
}
