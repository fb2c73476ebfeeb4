// Hints and overlays as marks on the board. Each function returns a line that explains its marks.

import { h } from "../lib/dom.js";
import { counted, SIDES, signed, squaresOf } from "../lib/words.js";

/** @import { Mark } from "../board/board.js" */
/** @import { Analysis, Both, Overlays, ScoredMove } from "../lib/types.js" */

/** The moves of the expected line that are spelled out during a game. */
const LINE = 8;

/** Marks that pile up on a square. The last text shows. */
export class Marks {
  /** @param {Record<string, Mark>} first */
  constructor(first) {
    this.all = { ...first };
  }

  /**
   * @param {string} square
   * @param {Mark} mark
   */
  add(square, { text, tone, label }) {
    const before = this.all[square] ?? {};
    this.all[square] = {
      text: text ?? before.text,
      tone: [before.tone, tone].filter(Boolean).join(" "),
      label: [before.label, label].filter(Boolean).join(", "),
    };
  }
}

/** @param {string} term @param {Both<string[]>} squares @param {string} meaning */
function tally(term, { black, white }, meaning) {
  return [h("b", null, term), ` Black ${black.length}, White ${white.length}. ${meaning}`];
}

/** A margin, and how sure it is. @param {ScoredMove | Analysis} scored */
export function worth({ score, exact, confidence, error, book }) {
  if (book) return `${signed(score, false)} by the book, give or take ${error}`;
  if (exact) return `exactly ${signed(score, true)}`;
  return confidence
    ? `${signed(score, true)}, exactly right ${confidence}% of the time`
    : `about ${signed(score, false)}, give or take ${error}`;
}

/** @param {Marks} marks @param {Analysis} hints @param {boolean} withLine */
export function drawHints(marks, hints, withLine) {
  const { moves, line, score, exact } = hints;
  if (moves.length === 0) return "The game is over.";
  for (const each of moves) {
    const isBest = each === moves[0] || (each.exact && exact && each.score === score);
    // Four characters are all that a square of a phone has room for.
    const isWhole = each.exact || Boolean(each.confidence) || Math.abs(each.score) >= 9.95;
    const tone = `hint ${isBest ? "favourite" : ""} ${each.exact ? "exact" : ""}`;
    const label = `${isBest ? "best, " : ""}${worth(each)}`;
    marks.add(each.move, { text: signed(each.score, isWhole), tone, label });
  }
  const play = withLine ? squaresOf(line).slice(1, LINE).join(" ") : "";
  return [
    h("b", null, `Best is ${moves[0].move}`),
    `, for a final margin of ${worth(hints)}${play ? `; then ${play}` : ""}.`,
  ];
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawStable(marks, { stable }) {
  for (const square of [...stable.black, ...stable.white]) {
    marks.add(square, { tone: "stable", label: "stable" });
  }
  return tally("Stable:", stable, "A ringed disc can never be flipped.");
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawMobility(marks, { mobility }) {
  for (const side of SIDES) {
    for (const square of mobility[side]) {
      marks.add(square, { tone: `open-${side}`, label: `open to ${side}` });
    }
  }
  return tally("Moves:", mobility, "A small disc shows who could play there.");
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawParity(marks, { regions }) {
  for (const { squares, odd } of regions) {
    const tone = odd ? "odd" : "even";
    for (const square of squares) {
      marks.add(square, { tone, label: `${tone} region of ${squares.length}` });
    }
    const free = squares.find((square) => !marks.all[square].text);
    if (free) marks.add(free, { text: String(squares.length), tone: "size" });
  }
  const odd = regions.filter((region) => region.odd).length;
  return [
    h("b", null, "Parity:"),
    ` ${counted(odd, "odd region")} (striped), ${regions.length - odd} even.`,
    " Who enters an odd region first can often move last in it.",
  ];
}
