// Every move of an analysis with its whole line, and the effort so far.

import { h, setText } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { fixed, signed, squaresOf } from "../lib/words.js";
import { worth } from "./marks.js";

/** @import { Deepened, ScoredMove } from "../lib/types.js" */
/** @typedef {(line: string, shown?: number) => unknown} OnLine Plays it out, or shows so many moves. */

const compact = new Intl.NumberFormat(language, {
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** @param {Deepened} found @param {boolean} isWaiting */
function effort({ moves, sims, nodes, seconds, final }, isWaiting) {
  const proved = moves.filter((each) => each.exact).length;
  const going = proved
    ? t("study-proved-all-moves", { proved, all: moves.length })
    : t("study-deepening");
  const minutes = t("page-minutes-min-seconds", {
    minutes: Math.floor(seconds / 60),
    seconds: Math.floor(seconds % 60),
  });
  return [
    final ? t("study-every-move-proved") : isWaiting ? t("study-waiting-for-room") : going,
    seconds < 60 ? t("page-seconds-s", { seconds: fixed(seconds, 1) }) : minutes,
    sims && t("study-count-simulations", { count: compact.format(sims) }),
    nodes && t("study-count-nodes", { count: compact.format(nodes) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Makes `count` children, and keeps those that are there: one may be under a finger.
 * @param {Element} parent @param {number} count @param {(index: number) => Element} make */
function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
}

export class Lines {
  /** @type {ScoredMove[]} */
  #moves = [];
  #list = h("ol", { class: "lines", "aria-label": t("study-line-after-each") });
  #effort = h("p", { class: "effort" });
  element = h("div", { hidden: true }, this.#list, this.#effort);

  /** @param {OnLine} onLine */
  constructor(onLine) {
    this.onLine = onLine;
  }

  /** @param {number} rank */
  #row(rank) {
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      const shown = target instanceof HTMLElement && Number(target.dataset.shown);
      this.onLine(this.#moves[rank].line, shown || undefined);
    };
    const parts = [h("b"), h("small"), h("span", { class: "line" })];
    return h("li", null, h("button", { type: "button", onclick }, parts));
  }

  /**
   * @param {boolean} isOn Whether it takes its room, which it does before the first answer too.
   * @param {Deepened | undefined} found
   * @param {boolean} isWaiting
   */
  show(isOn, found, isWaiting) {
    this.element.hidden = !isOn || found?.moves.length === 0;
    this.#moves = found?.moves ?? [];
    resize(this.#list, this.#moves.length, (rank) => this.#row(rank));
    this.#moves.forEach((each, rank) => {
      const row = this.#list.children[rank].children[0];
      const [score, sureness, line] = row.children;
      row.ariaLabel = t("study-play-out-line", { move: each.move, worth: worth(each) });
      setText(score, signed(each.score, each.exact || Boolean(each.confidence)));
      setText(
        sureness,
        each.exact
          ? t("study-exact")
          : each.book
            ? t("report-book")
            : each.confidence
              ? `${each.confidence}%`
              : `±${each.error}`,
      );
      const squares = squaresOf(each.line);
      resize(line, squares.length, (index) => h("span", { "data-shown": index + 1 }));
      for (const [index, square] of squares.entries()) setText(line.children[index], square);
    });
    setText(this.#effort, found ? effort(found, isWaiting) : "");
  }
}
