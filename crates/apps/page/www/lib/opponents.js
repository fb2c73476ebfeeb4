// Choosing a computer opponent.

import { get } from "./api.js";
import { h } from "./dom.js";
import { t } from "./messages.js";

/** @import { Opponent, Opponents } from "./types.js" */

/** @param {AbortSignal} [signal] @returns {Promise<Opponents>} */
export const loadOpponents = (signal) => get("/api/opponents", { signal });

/** Such as `3` or `max`. @param {string} id */
const levelOf = (id) => id.replace("level:", "");
/** @param {string} id */
const levelTitle = (id) =>
  id === "level:max" ? t("page-level-max") : t("page-level-level", { level: levelOf(id) });
/** @param {string} id */
export const levelName = (id) => t("level-name", { level: levelOf(id) });
/** @param {string} id */
export const levelSummary = (id) => t("level-summary", { level: levelOf(id) });

/** That of a strategy, a model or an engine. @param {Pick<Opponent, "id" | "name">} opponent */
export const opponentName = ({ id, name }) =>
  id.startsWith("strategy:") ? t(`strategy-${id.split(":")[1]}`) : name;

/**
 * A list of all that the server offers. Its value is an opponent's id.
 * @param {Opponents} opponents
 * @param {string} [chosen]
 */
export function opponentSelect({ levels, full, strategies, models, engines }, chosen = "level:3") {
  const strengths = [...levels, full];
  /** @param {string} label @param {Opponent[]} members */
  const group = (label, members) => {
    const options = members.map(({ id, name }) => {
      const text =
        members === strengths ? `${levelTitle(id)}: ${levelName(id)}` : opponentName({ id, name });
      return h("option", { value: id, selected: id === chosen }, text);
    });
    return members.length > 0 && h("optgroup", { label }, options);
  };
  const groups = [group("Montano", strengths), group(t("page-strategies"), strategies)];
  return h(
    "select",
    null,
    groups,
    group(t("page-models"), models),
    group(t("page-engines"), engines),
  );
}
