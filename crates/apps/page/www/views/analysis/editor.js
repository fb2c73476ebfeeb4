// The dialog for setting up a position by hand.

import { Board, SQUARES } from "../../board/board.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { button, chip, choice, dialog } from "../../lib/widgets.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Subject } from "../../lib/api.js" */
/** @import { Frame } from "../../lib/types.js" */

/** @returns {[string, Child][]} */
const colors = () => [
  ["X", [chip("black"), "Black"]],
  ["O", [chip("white"), "White"]],
];

/**
 * @param {Frame} frame The position to begin with.
 * @param {number} view How the board is turned.
 * @param {(position: Subject) => Promise<void>} onDone Leaves the view, and with it the dialog.
 */
export function editPosition(frame, view, onDone) {
  const discs = [...frame.board];
  let [brush, mover] = ["X", frame.turn === "white" ? "O" : "X"];
  const draw = () => board.show({ board: discs.join("") });
  const board = new Board({
    onSquare(square) {
      const at = SQUARES.indexOf(square);
      discs[at] = discs[at] === brush ? "-" : brush;
      draw();
    },
  });
  board.orient(view);
  draw();
  const clear = () => {
    discs.fill("-");
    draw();
  };
  const done = async () => {
    if (!discs.includes("X") || !discs.includes("O")) {
      throw new Error("a position needs discs of both colours");
    }
    /** @type {Subject} */
    const position = { rules: "othello", start: `${discs.join("")} ${mover}` };
    const { frames } = await post("/api/positions", position);
    if (!frames[0].turn) throw new Error("neither side has a move in this position");
    await onDone(position);
  };
  const help =
    "Press a disc again to take it off. A position that is set up follows Othello rules.";
  dialog(
    "Set up a position",
    h("div", { class: "editor" }, board.element),
    h(
      "div",
      { class: "pair" },
      choice("Disc to place", colors(), brush, (chosen) => {
        brush = chosen;
      }),
      choice("To move", colors(), mover, (chosen) => {
        mover = chosen;
      }),
    ),
    h("small", { class: "muted" }, help),
    h(
      "div",
      { class: "row end" },
      button("Clear", clear),
      button("Analyse", done, { kind: "primary" }),
    ),
  ).classList.add("set-up");
}
