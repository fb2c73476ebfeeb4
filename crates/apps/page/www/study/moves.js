// The move list, with the phase, the opening and the buttons that step through a game.

import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openingName } from "../lib/openings.js";
import { chip } from "../lib/widgets.js";
import { other, phaseName, sideWord, squaresOf } from "../lib/words.js";
import { Steps } from "./steps.js";

/** @import { Frame, Side } from "../lib/types.js" */

export class MoveList {
  #drawn = "";
  #phase = h("span", { class: "badge phase" });
  #opening = h("span", { class: "opening" });
  #list = h("ol", { class: "moves", "aria-label": t("page-moves") });
  #steps;

  /**
   * @param {(ply: number) => unknown} onGo Asks for the position after that many moves.
   * @param {AbortSignal} signal
   */
  constructor(onGo, signal) {
    this.onGo = onGo;
    this.#steps = new Steps(onGo, signal);
    const stage = h("div", { class: "stage-name" }, this.#phase, this.#opening);
    const head = h("header", null, stage, this.#steps.element);
    this.element = h("section", { class: "card move-list" }, head, this.#list);
  }

  /**
   * @param {object} game
   * @param {string} game.moves
   * @param {Side[]} game.movers The side that played each.
   * @param {number} game.ply The moves up to the position on the board.
   * @param {Frame} game.frame That position.
   */
  show({ moves, movers, ply, frame }) {
    this.#steps.show(ply, movers.length);
    setText(this.#phase, phaseName(frame.phase));
    setText(this.#opening, openingName(frame.opening));
    const drawn = JSON.stringify([moves, movers]);
    if (drawn !== this.#drawn) this.#draw(squaresOf(moves), movers);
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
   */
  #draw(squares, movers) {
    const entries = squares.map((square, index) => {
      const side = movers[index];
      const label = `${index + 1}, ${sideWord(side)} ${square}`;
      const move = h(
        "button",
        { type: "button", "aria-label": label, onclick: () => this.onGo(index + 1) },
        h("span", { class: "number" }, index + 1),
        chip(side),
        square,
      );
      const passes = side === movers[index - 1];
      return [
        passes && h("li", { class: "pass" }, chip(other(side)), t("page-pass")),
        h("li", null, move),
      ];
    });
    fill(this.#list, entries.length ? entries : h("li", { class: "none" }, t("page-no-moves-yet")));
  }
}
