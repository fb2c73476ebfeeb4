// Choosing a generation to play.

import { fill, h } from "../../lib/dom.js";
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
    field("Play a generation", this.#list),
    button("Play", () => go(gameAgainst(this.#list.value)), { icon: "play", kind: "primary" }),
  );

  /** @param {Run} run */
  show({ models, best }) {
    this.element.hidden = models.length === 0;
    // Refilling a list that is open would move it under the user's finger.
    if (this.#list.matches(":focus")) return;
    const options = models.map((number) => {
      const note = number === best ? " (best)" : number === 0 ? " (the start)" : "";
      const selected = String(number) === (this.#chosen || String(best));
      return h("option", { value: number, selected }, `Generation ${number}${note}`);
    });
    fill(this.#list, options.reverse());
  }
}
