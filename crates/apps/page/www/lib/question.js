// Questions that need more than a yes or a no.

import { h } from "./dom.js";
import { t } from "./messages.js";
import { button, dialog } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * Asks before something that cannot be undone. Gives the index of the answer, or -1 for none.
 * @param {string} title
 * @param {Child} details
 * @param {...string} answers
 * @returns {Promise<number>}
 */
export function question(title, details, ...answers) {
  const no = button(t("page-not-now"), () => element.close());
  const others = answers.map((answer) =>
    button(answer, () => element.close(answer), { kind: "danger" }),
  );
  // Three would not fit a phone, and the dialog has its own way out.
  const buttons = h("div", { class: "row end" }, answers.length === 1 && no, others);
  const element = dialog(title, details, buttons);
  no.focus();
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(answers.indexOf(element.returnValue)));
  });
}
