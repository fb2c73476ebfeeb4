// The coach's switches, and what they put on the board.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { pause } from "../lib/retry.js";
import { recall, remember } from "../lib/storage.js";
import { messageOf } from "../lib/toast.js";
import { button } from "../lib/widgets.js";
import { Deepener } from "./deepen.js";
import { Lines } from "./lines.js";
import { drawHints, drawMobility, drawParity, drawStable, Marks } from "./marks.js";

/** @import { Board, Mark } from "../board/board.js" */
/** @import { Subject } from "../lib/api.js" */
/** @import { Analysis, Overlays } from "../lib/types.js" */
/** @import { OnLine } from "./lines.js" */

const OVERLAYS = { Stable: drawStable, Mobility: drawMobility, Parity: drawParity };
/** By the names that the browser remembers them under: each one's label, and what it shows. */
const SWITCHES = {
  Hints: [t("study-hints"), t("study-what-each-move")],
  Stable: [t("study-stable"), t("study-discs-can-never")],
  Mobility: [t("study-mobility"), t("study-where-each-side")],
  Parity: [t("study-parity"), t("study-empty-regions-odd")],
};

export class Coach {
  /** @type {Subject | null} */
  #subject = null;
  #isHintless = false;
  #isAway = false;
  #deepener = new Deepener();
  #lines;
  #faultShown = "";
  /** @type {Record<string, Mark>} */
  #beneath = {};
  /** @type {{ overlays?: Overlays, fault?: string, isWaiting?: boolean }} */
  #found = {};
  #asking = new AbortController();
  #legend = h("ul", { class: "legend" });
  #switches = Object.entries(SWITCHES).map(([name, [label, title]]) =>
    button(label, () => this.turn(name, !this.isOn(name)), { kind: "small", title }),
  );
  #board;
  #key;
  /** @type {string[]} */
  #on;

  /**
   * @param {Board} board
   * @param {string} key Where the switches are remembered.
   * @param {AbortSignal} signal
   * @param {{ onLine?: OnLine, onTurn?: () => void, onHints?: (subject: Subject, hints: Analysis) => void }} [handlers] With `onLine` it lists each move's line.
   */
  constructor(board, key, signal, { onLine, onTurn, onHints } = {}) {
    this.onHints = onHints;
    this.#lines = onLine && new Lines(onLine);
    this.onTurn = onTurn;
    this.#board = board;
    this.#key = key;
    this.#on = recall(key, []);
    const head = h(
      "header",
      null,
      h("span", { class: "caption" }, t("page-coach")),
      this.#switches,
    );
    const section = { class: "card coach", "aria-label": t("page-coach") };
    this.element = h("section", section, head, this.#legend, this.#lines?.element);
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** @param {string} name A switch's. */
  isOn(name) {
    return this.#on.includes(name);
  }

  /** Sets a switch. @param {string} name @param {boolean} isOn */
  turn(name, isOn) {
    this.#on = this.#on.filter((each) => each !== name).concat(isOn ? name : []);
    remember(this.#key, this.#on);
    this.#ask();
    this.onTurn?.();
  }

  /**
   * Turns to the position on the board.
   * @param {Subject | null} subject `null` silences the coach.
   * @param {{ hintless?: boolean, away?: boolean, beneath?: Record<string, Mark> }} [options]
   *   Whether hints are held back for now, whether the board shows another position meanwhile, and
   *   marks of the caller's own.
   */
  show(subject, { hintless = false, away = false, beneath = {} } = {}) {
    const isSame = JSON.stringify(subject) === JSON.stringify(this.#subject);
    const wasHintless = this.#isHintless;
    [this.#subject, this.#isHintless, this.#beneath] = [subject, hintless, beneath];
    this.#isAway = away;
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
    const [{ signal }, found, subject] = [this.#asking, this.#found, this.#subject];
    const overlays = async () => {
      found.overlays ??= await post("/api/overlays", subject, { signal });
    };
    const hints = async () => {
      /** @param {boolean} isWaiting */
      const onStep = (isWaiting) => {
        found.isWaiting = isWaiting;
        this.#draw();
      };
      // Someone who steps quickly through a game needs no search of each position on the way.
      await pause(120);
      if (subject) await this.#deepener.run(subject, onStep, signal);
    };
    /** @param {() => Promise<void>} ask */
    const settle = async (ask) => {
      await ask().catch((error) => {
        if (!signal.aborted) found.fault = messageOf(error);
      });
      if (!signal.aborted) this.#draw();
    };
    found.fault = undefined;
    if (subject && this.#on.some((name) => name in OVERLAYS)) settle(overlays);
    if (this.#wantsHints) settle(hints);
    this.#draw();
  }

  #draw() {
    const { overlays, fault = "", isWaiting = false } = this.#found;
    const subject = this.#wantsHints ? this.#subject : null;
    const hints = subject ? this.#deepener.known(subject) : undefined;
    Object.keys(SWITCHES).forEach((name, at) => {
      this.#switches[at].ariaPressed = String(this.isOn(name));
    });
    if (hints && subject) this.onHints?.(subject, hints);
    const marks = new Marks(this.#beneath);
    const waiting = this.#isHintless ? t("study-no-hints-for") : t("study-thinking");
    const lines = [
      this.isOn("Hints") && (hints ? drawHints(marks, hints, !this.#lines) : waiting),
      ...Object.entries(OVERLAYS).map(
        ([name, draw]) => this.isOn(name) && (overlays ? draw(marks, overlays) : "…"),
      ),
    ];
    this.#board.mark(this.#isAway ? this.#beneath : marks.all);
    this.#lines?.show(this.#wantsHints && !fault, hints, isWaiting);
    if (fault && fault === this.#faultShown) return;
    this.#faultShown = fault;
    const again = () => button(t("page-ask-again"), () => this.#ask(), { kind: "small" });
    const shown = fault ? [fault, again()] : lines.filter(Boolean);
    fill(
      this.#legend,
      shown.map((line) => h("li", null, line)),
    );
  }
}
