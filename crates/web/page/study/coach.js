// The coach's switches, and what they put on the board.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { messageOf } from "../lib/toast.js";
import { button } from "../lib/widgets.js";
import { drawHints, drawMobility, drawParity, drawStable, Marks } from "./marks.js";

/** @import { Board, Mark } from "../board/board.js" */
/** @import { Subject } from "../lib/api.js" */
/** @import { Analysis, Overlays } from "../lib/types.js" */

const OVERLAYS = { Stable: drawStable, Mobility: drawMobility, Parity: drawParity };
const SWITCHES = {
  Hints: "What each move is worth",
  Stable: "The discs that can never be flipped",
  Mobility: "Where each side could play",
  Parity: "The empty regions, odd and even",
};

export class Coach {
  /** @type {Subject | null} */
  #subject = null;
  #isHintless = false;
  /** @type {Record<string, Mark>} */
  #beneath = {};
  /** @type {{ hints?: Analysis, overlays?: Overlays, fault?: string }} */
  #found = {};
  #asking = new AbortController();
  #legend = h("ul", { class: "legend" });
  #switches = Object.entries(SWITCHES).map(([name, title]) =>
    button(name, () => this.turn(name, !this.#on.includes(name)), { kind: "small", title }),
  );
  #board;
  #key;
  /** @type {string[]} */
  #on;

  /**
   * @param {Board} board
   * @param {string} key Where the switches are remembered.
   * @param {AbortSignal} signal
   */
  constructor(board, key, signal) {
    this.#board = board;
    this.#key = key;
    this.#on = recall(key, []);
    const head = h("header", null, h("span", { class: "caption" }, "Coach"), this.#switches);
    const section = { class: "card coach", "aria-label": "Coach" };
    this.element = h("section", section, head, this.#legend);
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** Sets a switch. @param {string} name @param {boolean} isOn */
  turn(name, isOn) {
    this.#on = this.#on.filter((each) => each !== name).concat(isOn ? name : []);
    remember(this.#key, this.#on);
    this.#ask();
  }

  /**
   * Turns to the position on the board.
   * @param {Subject | null} subject `null` silences the coach.
   * @param {{ hintless?: boolean, beneath?: Record<string, Mark> }} [options] Whether hints are
   *   held back for now, and marks of the caller's own.
   */
  show(subject, { hintless = false, beneath = {} } = {}) {
    const isSame = JSON.stringify(subject) === JSON.stringify(this.#subject);
    const wasHintless = this.#isHintless;
    [this.#subject, this.#isHintless, this.#beneath] = [subject, hintless, beneath];
    this.element.hidden = !subject;
    if (!isSame) this.#found = {};
    if (isSame && hintless === wasHintless) this.#draw();
    else this.#ask();
  }

  get #wantsHints() {
    return this.#on.includes("Hints") && !this.#isHintless;
  }

  #ask() {
    this.#asking.abort();
    this.#asking = new AbortController();
    const [{ signal }, found] = [this.#asking, this.#found];
    /** @param {"hints" | "overlays"} kind */
    const ask = async (kind) => {
      if (!this.#subject || found[kind] || signal.aborted) return;
      try {
        found[kind] = await post(`/api/${kind}`, this.#subject, { signal });
      } catch (error) {
        if (!signal.aborted) found.fault = messageOf(error);
      }
      if (!signal.aborted) this.#draw();
    };
    found.fault = undefined;
    if (this.#on.some((name) => name in OVERLAYS)) ask("overlays");
    // Someone who steps quickly through a game needs no search of each position on the way.
    if (this.#wantsHints) setTimeout(ask, 120, "hints");
    this.#draw();
  }

  #draw() {
    const { hints, overlays, fault } = this.#found;
    for (const each of this.#switches)
      each.ariaPressed = String(this.#on.includes(each.textContent));
    const marks = new Marks(this.#beneath);
    const waiting = this.#isHintless ? "No hints for this position." : "Thinking…";
    const lines = [
      this.#on.includes("Hints") && (hints && this.#wantsHints ? drawHints(marks, hints) : waiting),
      ...Object.entries(OVERLAYS).map(
        ([name, draw]) => this.#on.includes(name) && (overlays ? draw(marks, overlays) : "…"),
      ),
    ];
    this.#board.mark(marks.all);
    const shown = fault ? [fault] : lines.filter(Boolean);
    fill(
      this.#legend,
      shown.map((line) => h("li", null, line)),
    );
  }
}
