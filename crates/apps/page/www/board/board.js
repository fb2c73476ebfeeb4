// The board. It draws what it is given, and knows no rules.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { playDisc } from "../lib/sound.js";
import { sideWord } from "../lib/words.js";
import { KEYS, steer } from "./keys.js";

/** @import { Frame } from "../lib/types.js" */

/**
 * @typedef {object} Mark
 * @property {string} [text]
 * @property {string} [tone] `good`, `bad`, `note` or `best`, or a class of the caller's own.
 * @property {string} [label] What screen readers say of it, if not the text.
 */
/** @typedef {Pick<Frame, "board"> & Partial<Frame>} Shown */

const COLUMNS = [..."abcdefgh"];
const ROWS = [..."12345678"];
export const SQUARES = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));
/** @type {Record<string, string>} */
export const DISCS = { X: "black", O: "white" };

/** How many steps a king takes between two squares. @param {number} a @param {number} b */
const distance = (a, b) => Math.max(Math.abs((a % 8) - (b % 8)), Math.abs((a >> 3) - (b >> 3)));

/**
 * The squares by their index, in the order in which a view shows them. Views 0 to 3 are so many
 * quarter turns clockwise, and 4 to 7 the same after a mirroring from left to right.
 * @param {number} view
 */
function orderOf(view) {
  return SQUARES.map((_, place) => {
    let [column, row] = [place % 8, place >> 3];
    for (let turn = 0; turn < view % 4; turn++) [column, row] = [row, 7 - column];
    return 8 * row + (view < 4 ? column : 7 - column);
  });
}

/** @param {number} view */
export const turned = (view) => (view & 4) + ((view + 1) % 4);
/** @param {number} view */
export const mirrored = (view) => (~view & 4) + ((8 - view) % 4);

export class Board {
  #view = -1;
  #rows = ROWS.map(() => h("div", { role: "row" }));
  #rulers = ["columns", "rows"].map((side) =>
    h("div", { class: `ruler ${side}`, "aria-hidden": "true" }),
  );
  /** @type {Shown} */
  #frame = { board: "" };
  /** @type {Record<string, Mark>} */
  #marks = {};
  #playable = false;
  #cells = SQUARES.map((square, index) => {
    const layers = [h("span", { class: "disc" }), h("span", { class: "mark" })];
    const tabindex = square === "d4" ? 0 : -1;
    const onclick = () => this.#press(index);
    const cell = { class: "cell", role: "gridcell", "data-square": square, tabindex, onclick };
    return h("div", cell, layers);
  });

  /**
   * @param {object} [handlers]
   * @param {(square: string) => unknown} [handlers.onPlay] A legal square of a playable board.
   * @param {(square: string) => unknown} [handlers.onMiss] Any other empty square of one.
   * @param {(square: string) => unknown} [handlers.onSquare] Any square.
   */
  constructor(handlers = {}) {
    this.handlers = handlers;
    const grid = h(
      "div",
      { class: "felt", role: "grid", "aria-label": t("page-board"), "aria-description": KEYS },
      this.#rows,
    );
    steer(grid, this.#cells);
    this.element = h("div", { class: "board" }, h("div", { class: "rim" }, this.#rulers, grid));
    this.orient(0);
  }

  /** Turns or mirrors the board. Each square keeps its name. @param {number} view */
  orient(view) {
    if (view === this.#view) return;
    this.#view = view;
    const order = orderOf(view);
    // A disc that is put back into the page would turn over again.
    for (const cell of this.#cells) cell.dataset.motion = "";
    this.#rows.forEach((row, at) => {
      fill(
        row,
        order.slice(8 * at, 8 * at + 8).map((square) => this.#cells[square]),
      );
    });
    // Along the top, a name's letter changes, unless the board lies on its side.
    const labels = (/** @type {number} */ step, /** @type {number} */ part) =>
      ROWS.map((_, at) => h("span", null, SQUARES[order[step * at]][part]));
    fill(this.#rulers[0], labels(1, view % 2));
    fill(this.#rulers[1], labels(8, 1 - (view % 2)));
  }

  /**
   * Shows a position. The discs turn over if it is one move on from the last.
   * @param {Shown} frame
   * @param {{ playable?: boolean }} [options]
   */
  show(frame, { playable = false } = {}) {
    const before = this.#frame.board;
    const added = SQUARES.filter((_, at) => before[at] === "-" && frame.board[at] !== "-");
    const origin = added.length === 1 ? SQUARES.indexOf(added[0]) : -1;
    if (origin >= 0 && frame.last) playDisc();
    [this.#frame, this.#playable] = [frame, playable];
    this.element.dataset.rules = frame.rules ?? "othello";
    this.element.dataset.turn = frame.turn ?? "";
    this.#cells.forEach((cell, at) => {
      if (before[at] !== frame.board[at]) {
        cell.dataset.disc = DISCS[frame.board[at]] ?? "";
        cell.dataset.motion = origin < 0 ? "" : at === origin ? "place" : "flip";
        cell.style.setProperty("--steps", String(distance(at, origin)));
      }
      cell.classList.toggle("legal", this.#isLegal(at));
      cell.classList.toggle("last", SQUARES[at] === frame.last);
    });
    this.#label();
  }

  /** Replaces the marks on the squares. @param {Record<string, Mark>} marks */
  mark(marks) {
    this.#marks = marks;
    this.#cells.forEach((cell, at) => {
      const mark = marks[SQUARES[at]];
      const element = fill(cell.children[1], mark?.text && h("span", null, mark.text));
      element.className = mark ? `mark on ${mark.tone ?? ""}` : "mark";
    });
    this.#label();
  }

  /** @param {number} at */
  #isLegal(at) {
    return this.#playable && (this.#frame.legal?.includes(SQUARES[at]) ?? false);
  }

  #label() {
    this.#cells.forEach((cell, at) => {
      const [square, disc] = [SQUARES[at], DISCS[this.#frame.board[at]]];
      const mark = this.#marks[square];
      const facts = [
        this.#isLegal(at) && t("page-legal-move"),
        square === this.#frame.last && t("page-last-move"),
      ];
      const words = [
        square,
        disc ? sideWord(disc) : t("page-empty"),
        ...facts,
        mark?.label ?? mark?.text,
      ];
      const label = words.filter(Boolean).join(", ");
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    });
  }

  /** @param {number} at */
  #press(at) {
    const isLegal = this.#isLegal(at);
    const isMiss = this.#playable && !isLegal && this.#frame.board[at] === "-";
    this.handlers.onSquare?.(SQUARES[at]);
    if (isLegal) this.handlers.onPlay?.(SQUARES[at]);
    if (isMiss) this.handlers.onMiss?.(SQUARES[at]);
  }
}
