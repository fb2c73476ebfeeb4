// The buttons and keys that step through a line of play.

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button } from "../lib/widgets.js";

/** Whether a key is meant for the page, and not for a control or the browser.
 * @param {KeyboardEvent} event */
export function isFree(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const isTaken = event.defaultPrevented || target.closest("input, select, textarea, dialog");
  return !(isTaken || event.altKey || event.ctrlKey || event.metaKey);
}

export class Steps {
  #ply = 0;
  #count = 0;
  #steps;

  /**
   * @param {(ply: number) => unknown} onGo Asks for the position after that many moves.
   * @param {AbortSignal} signal
   */
  constructor(onGo, signal) {
    /** @type {[string, "first" | "back" | "forward" | "last", string, () => number][]} */
    const steps = [
      [t("study-first-position"), "first", "Home", () => 0],
      [t("study-previous-move"), "back", "ArrowLeft", () => Math.max(this.#ply - 1, 0)],
      [t("study-next-move"), "forward", "ArrowRight", () => Math.min(this.#ply + 1, this.#count)],
      [t("study-last-position"), "last", "End", () => this.#count],
    ];
    this.#steps = steps.map(([label, icon, key, target]) => {
      const step = () => target() !== this.#ply && onGo(target());
      return { key, target, step, element: button(label, step, { icon, kind: "quiet square" }) };
    });
    this.element = h(
      "div",
      { class: "steps" },
      this.#steps.map((step) => step.element),
    );
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const step = this.#steps.find((each) => each.key === event.key);
      if (!step || !isFree(event)) return;
      event.preventDefault();
      step.step();
    };
    addEventListener("keydown", onKey, { signal });
  }

  /** @param {number} ply The moves so far. @param {number} count All of the line's. */
  show(ply, count) {
    [this.#ply, this.#count] = [ply, count];
    for (const { element, target } of this.#steps) element.ariaDisabled = String(target() === ply);
  }
}
