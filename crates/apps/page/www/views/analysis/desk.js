// The board and the panels of an analysis.

import { Board, mirrored, turned } from "../../board/board.js";
import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { report } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { passText, resultText, toMoveText } from "../../lib/words.js";
import { Coach } from "../../study/coach.js";
import { Scoreboard } from "../../study/scoreboard.js";
import { isFree, Steps } from "../../study/steps.js";
import { MovesPanel } from "./moves.js";
import { PANELS } from "./panels.js";
import { ReviewPanel } from "./review.js";
import { Tabs } from "./tabs.js";
import { verdict } from "./verdict.js";

/** @import { Mark } from "../../board/board.js" */
/** @import { Panel } from "./panels.js" */
/** @import { Study } from "./study.js" */

/** Where the moves and the coach have columns of their own. `analysis.css` has the same. */
const WIDE = matchMedia("(width >= 1200px) and (height >= 500px)");

export class Desk {
  #board = new Board({ onPlay: (square) => this.study.play(square).catch(report) });
  #score = new Scoreboard();
  #verdict = h("div", { class: "verdict", "aria-live": "polite" });
  #hints = button(t("analysis-hints-on-board"), () => this.#switchHints(), {
    icon: "bulb",
    kind: "quiet square",
  });
  #side = h("div", { class: "stage-side" });
  #aids = h("div", { class: "stage-side desk-aids" });
  /** The position that each added panel was last told. @type {Map<Panel, string>} */
  #told = new Map();
  /** What the verdict was last drawn from. @type {unknown[]} */
  #said = [];
  #steps;
  #controls;
  #moves;
  #review;
  #added;
  #tabs;

  /** @param {Study} study @param {HTMLElement} head */
  constructor(study, head) {
    const { signal } = study;
    this.study = study;
    this.#steps = new Steps((number) => study.step(number), signal);
    this.#moves = new MovesPanel(study);
    this.#review = new ReviewPanel(study, () => this.#showBoard());
    this.coach = new Coach(this.#board, "coach.analysis", signal, {
      onLine: (line, shown) => this.#showLine(line, shown).catch(report),
      onTurn: () => this.draw(),
    });
    const play = (/** @type {string} */ square) => study.play(square).catch(report);
    const handle = {
      signal,
      play,
      showLine: (/** @type {string} */ line) => this.#showLine(line).catch(report),
    };
    this.#added = PANELS.map(({ name, create }) => ({ name, panel: create(handle) }));
    const { start, moves, variations } = study.subject;
    const first = variations ? "Moves" : moves ? "Review" : start ? "Coach" : "Moves";
    this.#tabs = new Tabs(first, () => {
      this.draw();
      this.#moves.reveal();
    });

    const kind = "quiet square";
    const turn = button(t("analysis-turn-the-board"), () => this.#orient(turned), {
      icon: "turn",
      kind,
    });
    const mirror = button(t("analysis-mirror-the-board"), () => this.#orient(mirrored), {
      icon: "mirror",
      kind,
    });
    const bar = h("div", { class: "tools" }, this.#hints, this.#steps.element, turn, mirror);
    this.#controls = h(
      "section",
      { class: "card controls", "aria-label": t("analysis-this-move") },
      bar,
      this.#verdict,
    );
    const board = h("div", { class: "stage-board" }, this.#board.element);
    const parts = [head, this.#score.element, board, this.#side, this.#aids];
    this.element = h("div", { class: "stage scored analysis" }, parts);
    this.#arrange();
    const rearrange = () => {
      this.#arrange();
      this.#tabs.onChange();
    };
    WIDE.addEventListener("change", rearrange, { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  #arrange() {
    const [moves, coach] = [this.#moves.element, this.coach.element];
    const added = this.#added.map(({ name, panel }) => ({ name, element: panel.element }));
    const tabs = [{ name: "Review", element: this.#review.element }, ...added];
    if (!WIDE.matches)
      tabs.unshift({ name: "Moves", element: moves }, { name: "Coach", element: coach });
    this.#tabs.hold(tabs);
    fill(this.#side, this.#controls, WIDE.matches ? moves : this.#tabs.element);
    fill(this.#aids, WIDE.matches ? [coach, this.#tabs.element] : []).hidden = !WIDE.matches;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { study } = this;
    if (!isFree(event)) return;
    if (event.key === "Escape" && study.preview) study.leavePreview();
    const direction = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" && -1;
    if (direction && study.switchLine(direction)) event.preventDefault();
  }

  /** @param {(view: number) => number} change */
  #orient(change) {
    this.study.view = change(this.study.view);
    this.study.changed();
  }

  #switchHints() {
    const isOn = !this.coach.isOn("Hints");
    this.coach.turn("Hints", isOn);
    if (isOn && !WIDE.matches) this.#tabs.choose("Coach");
  }

  /** @param {string} line @param {number} [shown] */
  async #showLine(line, shown) {
    await this.study.showLine(
      t("analysis-line-move", { move: line.slice(0, 2) }),
      this.study.anchor,
      line,
      shown,
    );
    this.#showBoard();
  }

  /** Scrolls no further than it takes to see the board and what is said of it. */
  #showBoard() {
    this.#controls.scrollIntoView({ block: "nearest" });
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { study, coach } = this;
    const { ply, anchor, retrying, preview, game } = study;
    const { frame } = ply;
    this.#board.orient(study.view);
    this.#board.show(frame, { playable: true });
    this.#score.show(frame, {
      black: game.black ?? t("page-black"),
      white: game.white ?? t("page-white"),
    });
    const result = study.recorded ?? frame.result;
    if (result) this.#score.say(resultText(result));
    else this.#score.say(`${passText(frame)}${toMoveText(frame.turn)}`, frame.passed ? "pass" : "");
    this.#steps.show(ply.number, study.line.length - 1);

    const isAsked = anchor === retrying?.mistake.parent;
    const marks = { hintless: isAsked, away: ply !== anchor, beneath: this.#marks() };
    coach.show(study.position(anchor), marks);
    this.#hints.ariaPressed = String(coach.isOn("Hints"));
    this.#moves.draw();
    this.#review.draw();
    this.#drawVerdict();
    for (const { panel } of this.#added) {
      const key = JSON.stringify(study.position());
      if (!panel.element.isConnected || this.#told.get(panel) === key) continue;
      this.#told.set(panel, key);
      panel.show(study.position());
    }
    this.#verdict.ariaLive = preview ? "off" : "polite";
  }

  /** Only if it has changed, since one of its buttons may be under a finger. */
  #drawVerdict() {
    const { ply, preview, retrying, isPlaying, reviews, tree } = this.study;
    const state = [
      reviews.depth,
      Boolean(reviews.progress),
      reviews.depth && ply.verdict,
      ply.check,
    ];
    const said = [ply, preview, retrying, isPlaying, tree.end, ...state];
    if (said.every((each, at) => each === this.#said[at])) return;
    // A step that plays itself changes the moves' row alone.
    const isStep = preview && preview === this.#said[1] && isPlaying === this.#said[3];
    this.#said = said;
    const drawn = h("div", null, verdict(this.study));
    if (isStep) for (const at of [1, 0]) this.#verdict.children[at].replaceWith(drawn.children[at]);
    else refill(this.#verdict, [...drawn.children]);
    const current = this.#verdict.querySelector("[aria-current]");
    if (current instanceof HTMLElement)
      current.parentElement?.scrollTo({ left: current.offsetLeft - 120 });
  }

  /** The order of a line that is shown, the move to avoid in a second try, or else the better move
   * and the moves that the tree has next. @returns {Record<string, Mark>} */
  #marks() {
    const { tree, ply, anchor, preview, retrying, reviews } = this.study;
    /** @type {Record<string, Mark>} */
    const marks = {};
    if (preview) {
      for (const [at, { move }] of ply.path.slice(anchor.number + 1).entries()) {
        marks[move] = {
          text: String(at + 1),
          tone: "order",
          label: t("analysis-move-number-line", { number: at + 1 }),
        };
      }
      return marks;
    }
    if (retrying && ply.number <= retrying.mistake.number) {
      const { move, parent } = retrying.mistake;
      return ply === parent ? { [move]: { tone: "bad", label: t("analysis-played-in-game") } } : {};
    }
    for (const next of ply.children) {
      const isMain = !tree.sideLines(ply).includes(next);
      marks[next.move] = {
        tone: isMain ? "next" : "next aside",
        label: isMain ? t("analysis-played-next") : t("analysis-side-line"),
      };
    }
    if (reviews.depth && ply.verdict?.loss) {
      for (const square of ply.verdict.reason?.squares ?? [])
        marks[square] = { tone: "note", label: t("page-marked") };
      marks[ply.move] = { tone: "bad", label: t("analysis-lost-discs") };
      marks[ply.verdict.best] = {
        tone: "best",
        text: t("analysis-better"),
        label: t("analysis-was-better"),
      };
    }
    return marks;
  }
}
