// Questions that are asked before something that cannot be undone.

import { h } from "./dom.js";
import { t } from "./messages.js";
import { button, dialog } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * Gives the index of the answer, or -1 for none.
 * @param {string} title
 * @param {Child} details
 * @param {...string} answers
 * @returns {Promise<number>}
 */
export function question(title, details, ...answers) {
  return new Promise((resolve) => {
    // The `close` event comes a frame later, and until then the caller would ignore a second try.
    const answer = (/** @type {number} */ index) => {
      element.close();
      resolve(index);
    };
    const no = button(t("page-not-now"), () => answer(-1));
    const others = answers.map((text, index) =>
      button(text, () => answer(index), { kind: "danger" }),
    );
    // Three would not fit a phone, and the dialog has its own way out.
    const buttons = h("div", { class: "row end" }, answers.length === 1 && no, others);
    const element = dialog(title, details, buttons);
    for (const event of ["cancel", "close"]) element.addEventListener(event, () => answer(-1));
    no.focus();
  });
}

/**
 * Asks for a yes or a no.
 * @param {string} title
 * @param {string} verb
 */
export const confirmed = async (title, verb) => (await question(title, null, verb)) === 0;
