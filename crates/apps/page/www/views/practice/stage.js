// The board of an exercise with the words around it. Its methods wait for the user, so an exercise
// reads from top to bottom. Once the user has left the view, they wait for ever.

import { Board } from "../../board/board.js";
import { ApiError, post } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { messageOf } from "../../lib/toast.js";
import { button, chip } from "../../lib/widgets.js";
import { SIDES, sideWord } from "../../lib/words.js";

/** @import { Posted } from "../../lib/routes.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Item } from "../../lib/practice.js" */
/** @import { Frame } from "../../lib/types.js" */

/** The milliseconds for which a move shows before the answer to it. */
const PACE = 700;

export class Stage {
  board = new Board({ onPlay: (square) => this.#choose(square) });
  /** Where the position is from, and how far the user has come. */
  caption = h("p", { class: "muted practice-caption" });
  task = h("p", { class: "lesson-task" });
  /** What follows the buttons: scores, or the moves so far. */
  details = h("div", { class: "stack" });
  #score = h("p", { class: "lesson-score" });
  #feedback = h("p", { class: "notice", role: "status" });
  #buttons = h("div", { class: "row lesson-onward" });
  /** @type {(choice: string) => void} */
  #choose = () => {};
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} view
   * @param {string} title
   * @param {AbortSignal} signal
   */
  constructor(view, title, signal) {
    this.signal = signal;
    setTitle(title);
    const back = h("a", { class: "caption", href: "/practice" }, t("practice-practice"));
    const head = h("header", null, back, h("h1", null, title));
    const text = h("div", { class: "stack lesson-text" }, head, this.caption, this.task);
    const board = h("div", { class: "stage-board" }, this.board.element, this.#score);
    const result = [this.#feedback, this.#buttons, this.details];
    const after = h("div", { class: "stack lesson-result" }, result);
    fill(view, h("div", { class: "stage lesson practice" }, text, board, after));
  }

  /**
   * A route's answer. After a failure that may pass, the user can ask again.
   * @template {string} Path
   * @param {Path} path
   * @param {unknown} body
   * @param {Promise<Posted<Path>>} [sent] The request, if it is on its way already.
   * @returns {Promise<Posted<Path>>}
   */
  async ask(path, body, sent = post(path, body, this)) {
    try {
      return await sent;
    } catch (error) {
      if (this.signal.aborted) return new Promise(() => {});
      if (error instanceof ApiError && [400, 403, 422].includes(error.status)) throw error;
      this.say(messageOf(error), "bad");
      await this.offer([t("page-ask-again")]);
      this.say(null);
      return this.ask(path, body);
    }
  }

  /** Shows where a line ends, after `more` moves. @param {Item} item */
  async show({ rules, start, moves }, more = "") {
    const { frames } = await this.ask("/api/positions", { rules, start, moves: moves + more });
    return this.draw(frames[frames.length - 1]);
  }

  /** @param {Frame} frame */
  draw(frame) {
    this.#frame = frame;
    this.board.show(frame);
    this.board.mark({});
    const count = (/** @type {typeof SIDES[number]} */ side) =>
      h("b", null, chip(side), h("span", { class: "unseen" }, sideWord(side)), frame.discs[side]);
    fill(this.#score, SIDES.map(count), h("span", { class: "muted" }, openingName(frame.opening)));
    return frame;
  }

  /**
   * @param {Child} words
   * @param {"good" | "bad" | ""} [tone]
   */
  say(words, tone = "") {
    fill(this.#feedback, words && h("span", null, words));
    this.#feedback.className = `notice ${tone}`;
  }

  /**
   * Waits for one of these buttons, and gives its label. With `playable` a legal square will do.
   * @param {(string | false | HTMLElement)[]} choices An element, such as a link, is only shown.
   * @returns {Promise<string>}
   */
  offer(choices, { playable = false } = {}) {
    const made = choices.map((each, index) => {
      const kind = index === 0 && !playable ? "primary" : "";
      return typeof each === "string" ? button(each, () => this.#choose(each), { kind }) : each;
    });
    fill(this.#buttons, made);
    if (this.#frame) this.board.show(this.#frame, { playable });
    if (!playable) {
      this.#buttons.scrollIntoView({ block: "nearest" });
      this.#buttons.querySelector("button")?.focus({ preventScroll: true });
    }
    return new Promise((resolve) => {
      this.#choose = (choice) => {
        this.#choose = () => {};
        if (this.#frame) this.board.show(this.#frame);
        fill(this.#buttons);
        resolve(choice);
      };
    });
  }

  /** Leaves a move in view for a moment. */
  pause() {
    return new Promise((resolve) => setTimeout(() => this.signal.aborted || resolve(null), PACE));
  }
}
