// The dialog for setting up a position by hand.

import { Board, SQUARES } from "../../board/board.js";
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
 * @param {(position: Subject) => Promise<void>} onDone
 */
export function editPosition(frame, onDone) {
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
  draw();
  const clear = () => {
    discs.fill("-");
    draw();
  };
  const done = async () => {
    await onDone({ rules: "othello", start: `${discs.join("")} ${mover}` });
    element.close();
  };
  const help =
    "Press a disc again to take it off. A position that is set up follows Othello rules.";
  const element = dialog(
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
  );
}
