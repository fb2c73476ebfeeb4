// A review's progress, graph, totals and mistakes.

import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, chip } from "../../lib/widgets.js";
import { lossText, reasonText, SIDES, sideName } from "../../lib/words.js";
import { graph } from "../../study/graph.js";
import { MISTAKE_ACTIONS } from "./panels.js";
import { DEPTHS, lossOf } from "./reviews.js";

/** @import { Side } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */
/** @import { Ply } from "./tree.js" */

const kind = "small";

export class ReviewPanel {
  #graph = h("div");
  #doing = h("span");
  #bar = h("progress", { "aria-label": t("analysis-the-reviews-progress") });
  #stop = button(t("page-stop"), () => this.study.reviews.stop(), { kind });
  #progress = h("div", { class: "reviewing" }, h("div", null, this.#doing, this.#bar), this.#stop);
  #state = h("div", { class: "review-state" });
  #mistakes = h("div", { class: "stack mistakes" });
  #showsAll = false;
  /** What each part was last drawn from. @type {Record<string, unknown[]>} */
  #drawn = {};
  /** @type {((ply: number) => void) | undefined} */
  #point;
  element = h("section", { class: "card stack review", "aria-label": t("analysis-review") }, [
    this.#graph,
    this.#progress,
    this.#state,
    this.#mistakes,
  ]);

  /**
   * @param {Study} study
   * @param {() => void} showBoard Brings the board into view.
   */
  constructor(study, showBoard) {
    this.study = study;
    this.showBoard = showBoard;
  }

  /** Buttons are not replaced without need, since one may be under a finger.
   * @param {string} part @param {unknown[]} sources */
  #isStale(part, sources) {
    const old = this.#drawn[part];
    this.#drawn[part] = sources;
    return old?.length !== sources.length || sources.some((each, at) => each !== old[at]);
  }

  draw() {
    const { tree, reviews, anchor, retrying, game } = this.study;
    const { progress, depth, fault, isComplete } = reviews;
    const verdicts = tree.end.path.slice(1).map((ply) => ply.verdict);
    if (this.#isStale("graph", [Boolean(progress), ...verdicts])) this.#drawGraph();
    this.#point?.(anchor.path.findLast((ply) => tree.isInGame(ply))?.number ?? 0);

    this.#progress.hidden = !progress;
    if (progress) {
      const { round, done, searches } = progress;
      setText(
        this.#doing,
        round ? t("analysis-checking-mistakes-round", { round }) : t("analysis-reviewing-the-game"),
      );
      Object.assign(this.#bar, { max: searches, value: done });
    }
    this.#state.hidden = Boolean(progress);
    if (this.#isStale("state", [depth, fault, isComplete, verdicts.length > 0])) {
      fill(this.#state, this.#standing());
    }

    // The list holds the answers.
    const isTrying = Boolean(retrying && anchor.number <= retrying.mistake.number);
    this.#mistakes.hidden = !depth || isTrying || verdicts.length === 0;
    const sources = [depth, this.#showsAll, game.black, game.white, ...verdicts];
    if (this.#isStale("mistakes", sources)) this.#drawMistakes();
  }

  #drawGraph() {
    const { tree, reviews } = this.study;
    const plies = tree.end.path.slice(1);
    const moves = plies.flatMap((ply) => ply.verdict ?? []);
    const drawn = graph(moves, plies.length, (number) => this.study.go(tree.end.path[number]));
    this.#graph.hidden = moves.length === 0 && !reviews.progress;
    this.#point = drawn.point;
    fill(this.#graph, drawn.element);
  }

  #standing() {
    const { tree, reviews } = this.study;
    const { depth, fault, isComplete } = reviews;
    if (tree.end === tree.start) {
      return h("p", { class: "muted" }, t("analysis-once-board-has"));
    }
    const notice = h("p", { class: "notice bad", role: "alert" }, fault || null);
    if (!isComplete) {
      return [
        notice,
        button(t("analysis-review-these-moves"), () => reviews.start(), { icon: "chart" }),
      ];
    }
    const title = t("analysis-again-with-four");
    const deeper = button(t("analysis-review-deeper"), () => reviews.start(depth + 1), {
      kind,
      title,
    });
    const words = h("span", { class: "muted" }, DEPTHS[depth]);
    return [notice, h("div", { class: "row apart" }, words, depth + 1 < DEPTHS.length && deeper)];
  }

  #drawMistakes() {
    const { reviews, game } = this.study;
    const all = SIDES.flatMap((side) => reviews.mistakes(side));
    const hasMore = all.length > SIDES.flatMap((side) => reviews.worst(side)).length;
    const toggle = () => {
      this.#showsAll = !this.#showsAll;
      this.draw();
    };
    const label = this.#showsAll
      ? t("analysis-only-the-worst")
      : t("analysis-all-count-mistakes", { count: all.length });
    const names = (game.black || game.white) && `${game.black ?? "?"} – ${game.white ?? "?"}`;
    const source = [names, game.date].filter(Boolean).join(", ");
    const items = all.map(({ parent, move }) => {
      const { rules, start } = game;
      return { rules, start, moves: parent?.moves ?? "", played: move, source };
    });
    const actions = all.length ? MISTAKE_ACTIONS.map((action) => action(items)) : [];
    fill(
      this.#mistakes,
      SIDES.map((side) => this.#side(side)),
      h("div", { class: "row" }, hasMore && button(label, toggle, { kind }), actions),
    );
  }

  /** @param {Side} side */
  #side(side) {
    const { tree, reviews, game } = this.study;
    const own = tree.end.path.filter((ply) => ply.side === side && ply.verdict?.given === false);
    const best = own.filter((ply) => lossOf(ply) === 0).length;
    const loss = Math.round(own.reduce((sum, ply) => sum + lossOf(ply), 0));
    const totals = t("analysis-best-moves-moves", { best, moves: own.length, loss });
    const listed = this.#showsAll ? reviews.mistakes(side) : reviews.worst(side);
    const rows = listed.map((ply) => this.#row(ply));
    return h(
      "div",
      null,
      h("h3", null, chip(side), h("bdi", null, game[side] ?? sideName(side))),
      h("small", { class: "muted" }, totals),
      rows.length ? h("ul", null, rows) : h("p", { class: "muted" }, t("analysis-no-real-mistake")),
    );
  }

  /** @param {Ply} ply */
  #row(ply) {
    const { verdict } = ply;
    if (!verdict) return null;
    /** @param {() => void} action */
    const onBoard = (action) => () => {
      action();
      this.showBoard();
    };
    const look = h(
      "button",
      { type: "button", class: "look", onclick: onBoard(() => this.study.go(ply)) },
      h("b", null, `${ply.number}. ${ply.move}`),
      h("span", { class: "badge bad" }, `−${lossText(verdict)}`),
      t("page-better-move", { move: verdict.best }),
      verdict.changes_result && h("span", { class: "badge" }, t("analysis-changes-the-result")),
      h("small", { class: "muted" }, verdict.reason && reasonText(verdict.reason)),
    );
    const again = button(
      t("page-try-again"),
      onBoard(() => this.study.retry(ply)),
      { kind },
    );
    return h("li", null, look, again);
  }
}
