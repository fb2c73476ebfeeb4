// The board and the panels of an analysis.

import { Board } from "../../board/board.js";
import { h, refill } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { capital, passText, resultText } from "../../lib/words.js";
import { Coach } from "../../study/coach.js";
import { MoveList } from "../../study/moves.js";
import { Scoreboard } from "../../study/scoreboard.js";
import { ReviewPanel } from "./review.js";
import { verdict } from "./verdict.js";

/** @import { Mark } from "../../board/board.js" */
/** @import { Side } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */

export class Desk {
  #board = new Board({ onPlay: (square) => this.study.play(square).catch(report) });
  #score = new Scoreboard();
  #verdict = h("div", { class: "verdict", "aria-live": "polite" });
  #review;
  #list;

  /**
   * @param {Study} study
   * @param {AbortSignal} signal
   */
  constructor(study, signal) {
    this.study = study;
    this.#review = new ReviewPanel(study, this.#verdict);
    this.#list = new MoveList((ply) => study.go(ply), signal);
    this.coach = new Coach(this.#board, "coach.analysis", signal);
    const { overview, mistakes } = this.#review;
    this.element = h(
      "div",
      { class: "stage scored analysis" },
      this.#score.element,
      h("div", { class: "stage-board" }, this.#board.element),
      h("div", { class: "stage-side" }, overview, this.#list.element, this.coach.element, mistakes),
    );
  }

  draw() {
    const { main, line, frame, ply, retrying, branch, position } = this.study;
    this.#board.show(frame, { playable: true });

    const { black, white } = main.subject;
    this.#score.show(frame, { black: black ?? "Black", white: white ?? "White" });
    const result = ply === line.frames.length - 1 && (line.subject.result ?? line.result);
    if (result) this.#score.say(resultText(result));
    else
      this.#score.say(
        `${passText(frame)}${capital(frame.turn ?? "")} to move`,
        frame.passed ? "pass" : "",
      );

    const movers = line.frames.slice(0, -1).map((each) => /** @type {Side} */ (each.turn));
    this.#list.show({ moves: line.subject.moves ?? "", movers, ply, frame, judged: line.judged });
    this.coach.show(position, { hintless: Boolean(retrying && !branch), beneath: this.#marks() });
    this.#review.draw();
    refill(this.#verdict, verdict(this.study));
  }

  /** The move to avoid in a second try, or else where the last move should have gone.
   * @returns {Record<string, Mark>} */
  #marks() {
    const { line, ply, retrying, branch } = this.study;
    if (retrying) {
      return branch ? {} : { [retrying.move]: { tone: "bad", label: "played in the game" } };
    }
    const last = line.judged[ply - 1];
    if (!last?.loss) return {};
    return {
      [last.move]: { tone: "bad", label: "lost discs" },
      [last.best]: { tone: "best", text: "better", label: "was better" },
    };
  }
}
