// The dialog for setting up a position by hand.

import { Board, SQUARES } from "../../board/board.js";
import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, chip, choice, dialog } from "../../lib/widgets.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Subject } from "../../lib/api.js" */
/** @import { Frame } from "../../lib/types.js" */

/** @returns {[string, Child][]} */
const colors = () => [
  ["X", [chip("black"), t("page-black")]],
  ["O", [chip("white"), t("page-white")]],
];

/** The work in a dialog that was closed, which the same position opens with again.
 * @type {{ from: string, discs: string[], mover: string } | null} */
let draft = null;

/**
 * @param {Frame} frame The position to begin with.
 * @param {number} view How the board is turned.
 * @param {(position: Subject) => Promise<void>} onDone Leaves the view, and with it the dialog.
 */
export function editPosition(frame, view, onDone) {
  const kept = draft?.from === frame.board ? draft : null;
  const discs = kept?.discs ?? [...frame.board];
  let [brush, mover] = ["X", kept?.mover ?? (frame.turn === "white" ? "O" : "X")];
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
  const reset = () => {
    discs.splice(0, discs.length, ...frame.board);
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
  const help = t("analysis-press-disc-again");
  const element = dialog(
    t("analysis-set-up-position"),
    h("div", { class: "editor" }, board.element),
    h(
      "div",
      { class: "pair" },
      choice(t("analysis-disc-to-place"), colors(), brush, (chosen) => {
        brush = chosen;
      }),
      choice(t("analysis-to-move"), colors(), mover, (chosen) => {
        mover = chosen;
      }),
    ),
    h("small", { class: "muted" }, help),
    h(
      "div",
      { class: "row end" },
      button(t("page-reset"), reset),
      button(t("analysis-clear"), clear),
      button(t("page-analyse"), done, { kind: "primary" }),
    ),
  );
  element.classList.add("set-up");
  element.addEventListener("close", () => {
    draft = { from: frame.board, discs, mover };
  });
}
