// A review's graph, totals and worst mistakes.

import { fill, h } from "../../lib/dom.js";
import { button, chip } from "../../lib/widgets.js";
import { capital, lossText, SIDES } from "../../lib/words.js";
import { graph } from "./graph.js";

/** @import { Review, ReviewedMove, Side } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */

export class ReviewPanel {
  #top = h("div", { class: "stack" });
  mistakes = h("section", { class: "card stack mistakes", "aria-label": "Worst mistakes" });
  /** @type {unknown[]} */
  #drawn = [];
  /** @type {((ply: number) => void) | undefined} */
  #point;

  /**
   * @param {Study} study
   * @param {HTMLElement} verdict Goes under the graph.
   */
  constructor(study, verdict) {
    this.study = study;
    this.overview = h(
      "section",
      { class: "card review", "aria-label": "Review" },
      this.#top,
      verdict,
    );
  }

  draw() {
    const { main, review, progress, branch, ply, retrying } = this.study;
    const sources = [main, review, progress];
    if (sources.some((source, index) => source !== this.#drawn[index])) this.#rebuild();
    this.#drawn = sources;
    this.#point?.(branch?.from ?? ply);
    // The list holds the answers.
    this.mistakes.hidden = !review || Boolean(retrying);
  }

  #rebuild() {
    const { study } = this;
    if (!study.review) {
      fill(this.#top, this.#waiting());
      return;
    }
    const { element, point } = graph(study.review.moves, (ply) => study.goInGame(ply));
    this.#point = point;
    fill(this.#top, element);
    const { review } = study;
    fill(
      this.mistakes,
      h("h2", null, "Worst mistakes"),
      SIDES.map((side) => this.#side(review, side)),
    );
  }

  #waiting() {
    const { main, progress } = this.study;
    if (progress.isBusy)
      return h("p", { class: "reviewing", role: "status" }, "Reviewing the game…");
    if (!main.subject.moves) {
      const text =
        "Play moves for both sides, paste a game anywhere on this page, or set up a position.";
      return h("p", { class: "muted" }, text);
    }
    const start = button("Review these moves", () => this.study.startReview(), { icon: "chart" });
    return [h("p", { class: "notice bad", role: "alert" }, progress.fault || null), start];
  }

  /** @param {Review} review @param {Side} side */
  #side({ summary }, side) {
    const { moves: count, best_moves: best, loss } = summary[side];
    const name = this.study.main.subject[side] ?? capital(side);
    const totals = `${best} of ${count} moves best, ${Math.round(loss)} discs lost`;
    const rows = this.study.worst(side).map((move) => this.#row(move));
    return h(
      "div",
      null,
      h("h3", null, chip(side), h("bdi", null, name)),
      h("small", { class: "muted" }, totals),
      rows.length ? h("ul", null, rows) : h("p", { class: "muted" }, "No real mistake."),
    );
  }

  /** @param {ReviewedMove} move */
  #row(move) {
    /** The board may be out of sight. @param {() => void} action */
    const onBoard = (action) => () => {
      action();
      scrollTo({ top: 0 });
    };
    const look = h(
      "button",
      { type: "button", class: "look", onclick: onBoard(() => this.study.goInGame(move.number)) },
      h("b", null, `${move.number}. ${move.move}`),
      h("span", { class: "badge bad" }, `−${lossText(move)}`),
      `better: ${move.best}`,
      h("small", { class: "muted" }, move.reason?.text),
    );
    return h(
      "li",
      null,
      look,
      button(
        "Try again",
        onBoard(() => this.study.retry(move)),
        { kind: "small" },
      ),
    );
  }
}
