// Choosing a generation to play.

import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { button, field } from "../../lib/widgets.js";

/** @import { Run } from "../../lib/types.js" */

/** The address that sets up a game. @param {number | string} generation */
export const gameAgainst = (generation) => `/?opponent=generation:${generation}`;

export class Challenge {
  /** The user's own choice. Until there is one, the best generation is offered. */
  #chosen = "";
  #list = h("select", {
    onchange: () => {
      this.#chosen = this.#list.value;
    },
  });
  element = h(
    "div",
    { class: "run-challenge" },
    field(t("training-play-a-generation"), this.#list),
    button(t("page-play"), () => go(gameAgainst(this.#list.value)), {
      icon: "play",
      kind: "primary",
    }),
  );

  /** @param {Run} run */
  show({ models, best }) {
    this.element.hidden = models.length === 0;
    // The options stay, since refilling a list that is open would move it under the user's finger.
    for (const option of [...this.#list.options])
      if (!models.includes(Number(option.value))) option.remove();
    for (const number of models) {
      const options = [...this.#list.options];
      const option =
        options.find(({ value }) => value === String(number)) ?? h("option", { value: number });
      if (!option.parentNode)
        this.#list.add(
          option,
          options.find(({ value }) => Number(value) < number),
        );
      const values = {
        number: String(number),
        note: number === best ? "best" : number === 0 ? "start" : "other",
      };
      setText(option, t("training-generation-number-best", values));
    }
    this.#list.value = this.#chosen || String(best);
  }
}
