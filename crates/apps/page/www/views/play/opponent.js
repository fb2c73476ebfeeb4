// Choosing the computer: Montano or another model at a level, a strategy, or an engine.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { levelName, levelSummary, opponentName } from "../../lib/opponents.js";
import { choice, field } from "../../lib/widgets.js";

/** @import { Opponent, Opponents } from "../../lib/types.js" */

/** How a strategy or an engine plays. @param {string} id */
const aboutFixed = (id) =>
  id.startsWith("strategy:") ? t(`strategy-${id.split(":")[1]}-summary`) : t("about-engine");

/**
 * @param {Opponents} opponents
 * @param {string} chosen
 * @param {(id: string) => void} onChange
 */
export function opponentPicker(opponents, chosen, onChange) {
  const { levels, full, strategies, models, engines } = opponents;
  const strengths = [...levels, full];
  const withoutLevels = [...strategies, ...engines];
  const [, given, rest] = /^(level:\w+)?\/?(.*)$/s.exec(chosen) ?? [];
  let level = strengths.find(({ id }) => id === given) ?? levels[levels.length - 1];
  // A link from the training view names a generation, which no list has.
  const isListed = !rest || [...withoutLevels, ...models].some(({ id }) => id === rest);
  const linked = isListed
    ? []
    : [
        {
          id: rest,
          name: t("page-generation-number", { number: rest.replace("generation:", "") }),
        },
      ];

  /** @param {Pick<Opponent, "id" | "name">} opponent */
  const option = ({ id, name }) =>
    h("option", { value: id, selected: id === rest }, opponentName({ id, name }));
  const others = [...linked, ...models];
  const who = h(
    "select",
    null,
    option({ id: "", name: "Montano" }),
    h("optgroup", { label: t("play-classic-strategies") }, strategies.map(option)),
    others.length > 0 && h("optgroup", { label: t("play-trained-models") }, others.map(option)),
    engines.length > 0 && h("optgroup", { label: t("page-engines") }, engines.map(option)),
  );
  /** @type {[string, string][]} */
  const steps = strengths.map(({ id }, index) => [
    id,
    id === full.id ? t("play-max") : String(index + 1),
  ]);
  const ladder = choice(t("play-level"), steps, level.id, (id) => {
    level = strengths.find((each) => each.id === id) ?? level;
    onChange(describe());
  });
  const about = h("small", { "aria-live": "polite" });

  /** Brings the words up to date, and returns the opponent's id. */
  function describe() {
    const fixed = withoutLevels.find(({ id }) => id === who.value);
    ladder.hidden = Boolean(fixed);
    fill(
      about,
      fixed
        ? aboutFixed(fixed.id)
        : [h("b", null, `${levelName(level.id)}. `), levelSummary(level.id)],
    );
    return fixed?.id ?? [level.id, who.value].filter(Boolean).join("/");
  }
  who.addEventListener("change", () => onChange(describe()));
  describe();
  return h("div", { class: "field opponent" }, field(t("page-opponent"), who), ladder, about);
}
