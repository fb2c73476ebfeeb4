// Black's margin along the game, and under it the discs that each move lost.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { lossText, sideName, signed } from "../lib/words.js";

/** @import { ReviewedMove } from "../lib/types.js" */

const WIDTH = 370;
const CURVE = 116;
const BARS = 64;
const HEIGHT = CURVE + 3 + BARS;
const MIDDLE = CURVE / 2;

/** The least multiple of 8 that holds all the values. @param {number[]} values */
const ceiling = (values) => 8 * Math.max(1, Math.ceil(Math.max(...values.map(Math.abs)) / 8));

/**
 * Returns the figure, and the function that points at a ply in it.
 * @param {Pick<ReviewedMove, "number" | "move" | "side" | "loss" | "black_score" | "exact">[]} moves Those that are reviewed so far.
 * @param {number} count All the game's moves.
 * @param {(ply: number) => void} onPick
 */
export function graph(moves, count, onPick) {
  const [first] = moves;
  const start = first ? first.black_score + (first.side === "black" ? 1 : -1) * first.loss : 0;
  const from = first ? first.number - 1 : 0;
  const scores = new Map([[from, start]]);
  for (const move of moves) scores.set(move.number, move.black_score);
  const [widest, worst] = [ceiling([...scores.values()]), ceiling(moves.map((move) => move.loss))];
  const step = WIDTH / (count + 1);
  const x = (/** @type {number} */ ply) => (ply + 0.5) * step;
  const y = (/** @type {number} */ score) => MIDDLE - (score / widest) * (MIDDLE - 4);

  const points = [...scores].map(([ply, score]) => `L${x(ply)} ${y(score)}`).join("");
  const d = `M${x(from)} ${MIDDLE}${points}V${MIDDLE}z`;
  /** A nested picture clips the curve to one side's half. @param {string} side @param {number} top */
  const half = (side, top) => {
    const box = { y: top, width: WIDTH, height: MIDDLE, viewBox: `0 ${top} ${WIDTH} ${MIDDLE}` };
    return svg("svg", box, svg("path", { class: side, d }));
  };
  const width = Math.min(step * 0.75, 10);
  const bars = moves.map(({ side, loss, number }) => {
    const height = (loss / worst) * (BARS - 18);
    return svg("rect", {
      class: side,
      x: x(number) - width / 2,
      y: HEIGHT - height,
      width,
      height,
    });
  });
  const targets = moves.map((move) => {
    const { number, black_score: score, exact } = move;
    const tip = t("study-number-move-black", {
      number,
      move: move.move,
      score: signed(score, exact),
      loss: lossText(move),
    });
    const area = { class: "target", x: number * step, width: step, height: HEIGHT };
    return svg("rect", { ...area, onclick: () => onPick(number) }, svg("title", null, tip));
  });
  const dot = svg("circle", { r: 3.5 });
  const cursor = svg("g", { class: "cursor" }, svg("path", { d: `M0 0v${HEIGHT}` }), dot);
  /** @param {number} top @param {string} text */
  const label = (top, text) => svg("text", { x: 6, y: top }, text);

  const picture = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("study-blacks-margin-after"),
    },
    svg("rect", { class: "ground", width: WIDTH, height: CURVE }),
    svg("rect", { class: "ground", y: HEIGHT - BARS, width: WIDTH, height: BARS }),
    svg("path", { class: "axis", d: `M0 ${MIDDLE}H${WIDTH}` }),
    [half("black", 0), half("white", MIDDLE), bars],
    label(14, `${sideName("black")} +${widest}`),
    label(CURVE - 6, `${sideName("white")} +${widest}`),
    label(HEIGHT - BARS + 13, t("study-discs-lost-up", { worst })),
    cursor,
    targets,
  );
  /** @param {number} ply */
  const point = (ply) => {
    cursor.setAttribute("transform", `translate(${x(ply)})`);
    dot.setAttribute("cy", String(y(scores.get(ply) ?? 0)));
  };
  return { element: h("figure", { class: "graph" }, picture), point };
}
