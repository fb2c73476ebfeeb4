// Choosing a computer opponent.

import { get } from "./api.js";
import { h } from "./dom.js";

/** @import { Opponent, Opponents } from "./types.js" */

/** @param {AbortSignal} [signal] @returns {Promise<Opponents>} */
export const loadOpponents = (signal) => get("/api/opponents", { signal });

/**
 * A list of all that the server offers. Its value is an opponent's id.
 * @param {Opponents} opponents
 * @param {string} [chosen]
 */
export function opponentSelect({ levels, full, strategies, models, engines }, chosen = "level:3") {
  const strengths = [...levels, full];
  /** @param {string} label @param {Opponent[]} members */
  const group = (label, members) => {
    const options = members.map(({ id, name, about }) => {
      const text = members === strengths ? `${name}: ${about}` : name;
      return h("option", { value: id, selected: id === chosen }, text);
    });
    return members.length > 0 && h("optgroup", { label }, options);
  };
  const groups = [group("Montano", strengths), group("Strategies", strategies)];
  return h("select", null, groups, group("Models", models), group("Engines", engines));
}
