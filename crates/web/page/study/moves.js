// The move list, with the phase, the opening and the buttons that step through a game.

import { fill, h, setText } from "../lib/dom.js";
import { button, chip } from "../lib/widgets.js";
import { capital, lossText, other, squaresOf } from "../lib/words.js";

/** @import { Frame, ReviewedMove, Side } from "../lib/types.js" */

/** The discs that a move must lose to be called a mistake. */
export const MISTAKE = 2;

export class MoveList {
  #ply = 0;
  #count = 0;
  #drawn = "";
  #phase = h("span", { class: "badge phase" });
  #opening = h("span", { class: "opening" });
  #list = h("ol", { class: "moves", "aria-label": "Moves" });
  #steps;

  /**
   * @param {(ply: number) => unknown} onGo Asks for the position after that many moves.
   * @param {AbortSignal} signal
   */
  constructor(onGo, signal) {
    this.onGo = onGo;
    /** @type {[string, "first" | "back" | "forward" | "last", string, () => number][]} */
    const steps = [
      ["First position", "first", "Home", () => 0],
      ["Previous move", "back", "ArrowLeft", () => Math.max(this.#ply - 1, 0)],
      ["Next move", "forward", "ArrowRight", () => Math.min(this.#ply + 1, this.#count)],
      ["Last position", "last", "End", () => this.#count],
    ];
    this.#steps = steps.map(([label, icon, key, target]) => {
      const step = () => target() !== this.#ply && onGo(target());
      return { key, target, step, element: button(label, step, { icon, kind: "quiet square" }) };
    });
    const buttons = this.#steps.map((step) => step.element);
    const stage = h("div", { class: "stage-name" }, this.#phase, this.#opening);
    const head = h("header", null, stage, h("div", { class: "steps" }, buttons));
    this.element = h("section", { class: "card move-list" }, head, this.#list);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const isTaken = event.defaultPrevented || target.closest("input, select, textarea, dialog");
    const step = this.#steps.find((each) => each.key === event.key);
    if (!step || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step.step();
  }

  /**
   * @param {object} game
   * @param {string} game.moves
   * @param {Side[]} game.movers The side that played each.
   * @param {number} game.ply The moves up to the position on the board.
   * @param {Frame} game.frame That position.
   * @param {ReviewedMove[]} [game.judged]
   */
  show({ moves, movers, ply, frame, judged = [] }) {
    [this.#ply, this.#count] = [ply, movers.length];
    setText(this.#phase, capital(frame.phase));
    setText(this.#opening, frame.opening ?? "");
    for (const { element, target } of this.#steps) element.ariaDisabled = String(target() === ply);
    const drawn = JSON.stringify([moves, movers, judged.length]);
    if (drawn !== this.#drawn) this.#draw(squaresOf(moves), movers, judged);
    this.#drawn = drawn;

    const buttons = Array.from(this.#list.querySelectorAll("button"));
    buttons.forEach((each, index) => {
      each.ariaCurrent = index + 1 === ply ? "step" : null;
      each.tabIndex = index + 1 === Math.max(ply, 1) ? 0 : -1;
    });
    // To the middle, by whole rows.
    const { offsetTop = 0, offsetHeight: row = 1 } = buttons[ply - 1] ?? {};
    this.#list.scrollTop = offsetTop - row * Math.floor(this.#list.clientHeight / row / 2);
  }

  /**
   * @param {string[]} squares
   * @param {Side[]} movers
   * @param {ReviewedMove[]} judged
   */
  #draw(squares, movers, judged) {
    const entries = squares.map((square, index) => {
      const [side, verdict] = [movers[index], judged[index]];
      const loss = verdict?.loss >= MISTAKE ? lossText(verdict) : null;
      const label = `${index + 1}, ${side} ${square}${loss ? `, loses ${loss}` : ""}`;
      const move = h(
        "button",
        { type: "button", "aria-label": label, onclick: () => this.onGo(index + 1) },
        h("span", { class: "number" }, index + 1),
        chip(side),
        square,
        loss && h("span", { class: "loss" }, `−${Math.round(verdict.loss)}`),
      );
      const passes = side === movers[index - 1];
      return [passes && h("li", { class: "pass" }, chip(other(side)), "pass"), h("li", null, move)];
    });
    fill(this.#list, entries.length ? entries : h("li", { class: "none" }, "No moves yet"));
  }
}
