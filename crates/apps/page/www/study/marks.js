// Hints and overlays as marks on the board. Each function returns a line that explains its marks.

import { h } from "../lib/dom.js";
import { parts, t } from "../lib/messages.js";
import { SIDES, signed, squaresOf } from "../lib/words.js";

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
  return [
    h("b", null, term),
    ` ${t("page-disc-counts", { black: black.length, white: white.length })} ${meaning}`,
  ];
}

/** A margin, and how sure it is. @param {ScoredMove | Analysis} scored */
export function worth({ score, exact, confidence, error, book }) {
  const values = { score: signed(score, exact || Boolean(confidence)), error, confidence };
  if (book) return t("study-score-by-book", values);
  if (exact) return t("page-exactly-score", values);
  return confidence ? t("study-score-exactly-right", values) : t("study-about-score-give", values);
}

/** @param {Marks} marks @param {Analysis} hints @param {boolean} withLine */
export function drawHints(marks, hints, withLine) {
  const { moves, line, score, exact } = hints;
  if (moves.length === 0) return t("page-game-over");
  for (const each of moves) {
    const isBest = each === moves[0] || (each.exact && exact && each.score === score);
    // Four characters are all that a square of a phone has room for.
    const isWhole = each.exact || Boolean(each.confidence) || Math.abs(each.score) >= 9.95;
    const tone = `hint ${isBest ? "favourite" : ""} ${each.exact ? "exact" : ""}`;
    const label = isBest ? `${t("page-best")}, ${worth(each)}` : worth(each);
    marks.add(each.move, { text: signed(each.score, isWhole), tone, label });
  }
  const play = withLine ? squaresOf(line).slice(1, LINE).join(" ") : "";
  const values = { move: h("b", null, moves[0].move), worth: worth(hints), play };
  const chance = t("study-chance-win-percent", { percent: Math.round(100 * hints.win_chance) });
  const best = play ? parts("study-best-move-for", values) : parts("page-best-move-for", values);
  return [...best, !exact && ` ${chance}`];
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawStable(marks, { stable }) {
  for (const square of [...stable.black, ...stable.white]) {
    marks.add(square, { tone: "stable", label: t("study-stable-inline") });
  }
  return tally(t("study-stable-caption"), stable, t("study-ringed-disc-can"));
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawMobility(marks, { mobility }) {
  for (const side of SIDES) {
    for (const square of mobility[side]) {
      marks.add(square, { tone: `open-${side}`, label: t("study-open-to-black", { side }) });
    }
  }
  return tally(t("study-moves"), mobility, t("study-small-disc-shows"));
}

/** @param {Marks} marks @param {Overlays} overlays */
export function drawParity(marks, { regions }) {
  for (const { squares, odd } of regions) {
    const tone = odd ? "odd" : "even";
    for (const square of squares) {
      marks.add(square, {
        tone,
        label: t("study-odd-region-size", { parity: tone, size: squares.length }),
      });
    }
    const free = squares.find((square) => !marks.all[square].text);
    if (free) marks.add(free, { text: String(squares.length), tone: "size" });
  }
  const odd = regions.filter((region) => region.odd).length;
  return [
    h("b", null, t("study-parity-caption")),
    " ",
    t("study-odd-odd-regions", { odd, even: regions.length - odd }),
  ];
}
