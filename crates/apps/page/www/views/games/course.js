// A graph of the game so far, from the hints that the user has seen.

import { fill, h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { squaresOf } from "../../lib/words.js";
import { graph } from "../../study/graph.js";

/** @import { Analysis, Side } from "../../lib/types.js" */

export class Course {
  element = h("section", { class: "card", hidden: true });
  /** For the position after each transcript, the mover's margin after each move.
   * @type {Record<string, Record<string, number>>} */
  #scores;
  #key;

  /** @param {string} game Its id. @param {(ply: number) => void} onPick */
  constructor(game, onPick) {
    this.#key = `course.${game}`;
    this.#scores = recall(this.#key, {}, "sessionStorage");
    this.onPick = onPick;
  }

  /** @param {string} moves @param {Analysis} hints Those of the position after `moves`. */
  note(moves, hints) {
    this.#scores[moves] = Object.fromEntries(hints.moves.map((each) => [each.move, each.score]));
    remember(this.#key, this.#scores, "sessionStorage");
  }

  /** @param {boolean} isOn @param {string} moves @param {Side[]} movers @param {Side | null} turn
   * @param {number} ply The one on the board. */
  draw(isOn, moves, movers, turn, ply) {
    const known = (/** @type {number} */ at) => this.#scores[moves.slice(0, 2 * at)] ?? {};
    const best = (/** @type {number} */ at) => Math.max(...Object.values(known(at)));
    const sign = (/** @type {number} */ at) => ((movers[at] ?? turn) === "black" ? 1 : -1);
    const points = squaresOf(moves).flatMap((move, at) => {
      const own = known(at)[move];
      const score = own === undefined ? sign(at + 1) * best(at + 1) : sign(at) * own;
      const point = { number: at + 1, move, side: movers[at], black_score: score, exact: false };
      return Number.isFinite(score)
        ? [{ ...point, loss: own === undefined ? 0 : best(at) - own }]
        : [];
    });
    this.element.hidden = !isOn || points.length === 0;
    if (this.element.hidden) return;
    const drawn = graph(points, Math.max(movers.length, 60), this.onPick);
    drawn.point(ply);
    fill(this.element, drawn.element);
  }
}
