// The live board of a step: an exercise that the server judges, or a position to play about in.

import { Board } from "../../board/board.js";
import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { said, t } from "../../lib/messages.js";
import { attempt } from "../../lib/toast.js";
import { button, chip } from "../../lib/widgets.js";
import { passText, resultText, SIDES, sideWord, toMoveText } from "../../lib/words.js";

/** @import { Frame, Step } from "../../lib/types.js" */

/** The milliseconds between the moves of a line that is played out. */
const PACE = 900;

export class Practice {
  #board = new Board({ onSquare: attempt((square) => this.#press(square)) });
  #score = h("p", { class: "lesson-score" });
  #again = button(t("page-reset"), () => this.#reset(), { icon: "undo", kind: "small" });
  #reveal = button(t("page-show-me"), () => this.#showAnswer(), { icon: "bulb", kind: "small" });
  /** What the last move did. */
  feedback = h("p", { class: "notice", role: "status" });
  /** The squares played from the step's position. */
  #played = "";
  /** @type {string[]} */
  #legal = [];
  #timer = 0;

  /**
   * @param {Step} step
   * @param {{ address: `/api/lessons/${string}`, signal: AbortSignal, onSolved: () => void }} context
   */
  constructor(step, context) {
    this.step = step;
    this.context = context;
    const tools = h("div", { class: "row" }, step.task && this.#reveal, this.#again);
    const bar = h("div", { class: "row apart" }, this.#score, tools);
    this.element = h("div", { class: "stage-board" }, this.#board.element, bar);
    context.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#reset();
  }

  #reset() {
    clearTimeout(this.#timer);
    this.#played = "";
    this.#show(this.step.frame, !this.step.hide_legal);
    this.#mark(this.step.marked, "note");
    this.#say("");
  }

  /**
   * @param {Frame} frame
   * @param {boolean} playable
   */
  #show(frame, playable) {
    this.#legal = frame.legal;
    this.#board.show(frame, { playable });
    this.#again.disabled = this.#played === "";
    const counts = SIDES.map((side) =>
      h("b", null, chip(side), h("span", { class: "unseen" }, sideWord(side)), frame.discs[side]),
    );
    const turn = frame.turn ? toMoveText(frame.turn) : t("lessons-game-over");
    fill(this.#score, counts, h("span", { class: "muted" }, turn));
  }

  /**
   * @param {string[]} squares
   * @param {string} tone
   */
  #mark(squares, tone) {
    this.#board.mark(
      Object.fromEntries(squares.map((at) => [at, { tone, label: t("page-marked") }])),
    );
  }

  /**
   * @param {string} text
   * @param {boolean} [correct] Of an answer.
   */
  #say(text, correct) {
    const heading =
      correct !== undefined && h("b", null, correct ? t("page-right") : t("page-not-quite"));
    const retry =
      correct === false &&
      this.#played &&
      button(t("page-try-again"), () => this.#reset(), { kind: "small" });
    fill(this.feedback, text ? [h("span", null, heading, " ", text), retry || null] : null);
    this.feedback.className = `notice ${{ true: "good", false: "bad" }[String(correct)] ?? ""}`;
  }

  /** @param {string} square */
  async #press(square) {
    if (!this.step.task) {
      if (this.#legal.includes(square)) await this.#playOn(square);
    } else if (!this.#played) await this.#answer(square);
    else if (this.feedback.classList.contains("bad")) {
      // The board shows a wrong answer, and this is the next try.
      this.#reset();
      if (this.#legal.includes(square)) await this.#answer(square);
    }
  }

  /** @param {string} square */
  async #playOn(square) {
    const { moves, frame: start } = this.step;
    const line = { rules: start.rules, moves: moves + this.#played + square };
    const { frames, result } = await post("/api/positions", line, this.context);
    const frame = frames[frames.length - 1];
    this.#played = line.moves.slice(moves.length);
    this.#show(frame, true);
    this.#mark([], "");
    const pass = passText(frame);
    this.#say(result ? `${resultText(result)}.` : pass);
  }

  /**
   * @param {string} square
   * @param {boolean} [isOwn] Whether the learner found it.
   */
  async #answer(square, isOwn = true) {
    const verdict = await post(this.context.address, { move: square }, this.context);
    if (verdict.frames.length) this.#played = square;
    this.#playOut(verdict.frames);
    this.#mark(verdict.marked, verdict.correct ? "good" : "bad");
    this.#say(verdict.messages.map(said).join(" "), isOwn ? verdict.correct : undefined);
    this.feedback.scrollIntoView({ block: "nearest" });
    if (verdict.correct && isOwn) this.context.onSolved();
  }

  async #showAnswer() {
    this.#reset();
    await this.#answer(this.step.answers[0], false);
  }

  /** @param {Frame[]} frames */
  #playOut([frame, ...rest]) {
    if (!frame) return;
    this.#show(frame, false);
    this.#timer = setTimeout(() => this.#playOut(rest), PACE);
  }
}
