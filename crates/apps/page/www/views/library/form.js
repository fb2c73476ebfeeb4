// The fields of a search.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { language, t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { button, field, select } from "../../lib/widgets.js";
import { openLibrary } from "../../library/library.js";
import { EITHER_SIDE, nameBox } from "../../library/parts.js";
import { addressOf } from "../../study/address.js";
import { thumbnail } from "../../study/game-card.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { NamedSpot, Positions, Rules } from "../../lib/types.js" */

/**
 * @param {Record<string, string>} parts Changes as the user types.
 * @param {NamedSpot[]} openings
 * @param {() => unknown} onChange
 * @param {AbortSignal} signal
 */
export function searchForm(parts, openings, onChange, signal) {
  const element = h("form", {
    class: "card stack",
    role: "search",
    onsubmit: (event) => event.preventDefault(),
  });
  const extras = h("div", { class: "row extras" });
  /** @param {Record<string, string>} changes */
  const change = (changes) => {
    Object.assign(parts, changes);
    onChange();
  };
  /** @param {string} label @param {string} part @param {"players" | "events"} kind */
  const nameField = (label, part, kind) => {
    const { input, list } = nameBox(kind, parts[part] ?? "", (text) => change({ [part]: text }));
    return [field(label, input), list];
  };

  /** A part of the search that has no field. @param {Child} text @param {string} undo
   * @param {Record<string, string>} without */
  const extra = (text, undo, without) => {
    const drop = () => {
      change(without);
      drawExtras();
    };
    return h(
      "div",
      { class: "extra" },
      text,
      button(undo, drop, { icon: "close", kind: "quiet small square" }),
    );
  };
  async function position() {
    const line = {
      rules: /** @type {Rules} */ (parts.rules || "othello"),
      start: parts.start || null,
      moves: parts.moves,
    };
    /** @type {Partial<Positions>} */
    const { frames } = await post("/api/positions", line, { signal }).catch(() => ({}));
    const picture = frames && thumbnail(frames[frames.length - 1]);
    const link = h("a", { href: addressOf(line) }, picture, t("library-with-this-position"));
    return extra(link, t("library-any-position"), { rules: "", start: "", moves: "" });
  }
  async function files() {
    const [{ files }, ids] = [await openLibrary(), parts.files.split(",")];
    const name = ids.length === 1 && files.get(ids[0])?.file.name;
    return extra(
      h(
        "span",
        null,
        name
          ? t("library-from-name", { name })
          : t("library-from-count-files", { count: ids.length }),
      ),
      t("library-any-file"),
      { files: "" },
    );
  }
  async function drawExtras() {
    const only =
      parts.only &&
      parts.opening &&
      extra(t("library-without-its-named"), t("library-with-its-variations"), { only: "" });
    const all = await Promise.all([
      (parts.start || parts.moves) && position(),
      parts.files && files(),
      only,
    ]);
    fill(
      extras,
      all.map((each) => each || null),
    );
    extras.hidden = !all.some(Boolean);
  }

  function draw() {
    const years = h("input", {
      type: "search",
      value: parts.years,
      placeholder: "1990-1995",
      maxlength: 20,
    });
    // Half a year is no mistake yet.
    years.addEventListener(
      "input",
      () => /(^|\D)\d{1,3}$/.test(years.value) || change({ years: years.value }),
    );
    years.addEventListener(
      "change",
      () => years.value === (parts.years ?? "") || change({ years: years.value }),
    );
    /** @type {[string, string][]} */
    const named = openings.map(({ name }) => [name, openingName(name)]);
    const opening = select(
      [["", t("library-any")], ...named.sort((a, b) => a[1].localeCompare(b[1], language))],
      parts.opening ?? "",
      (opening) => {
        change({ opening, only: "" });
        drawExtras();
      },
    );
    const fields = [
      nameField(t("page-player"), "player", "players"),
      field(
        t("library-playing"),
        select(EITHER_SIDE, parts.side ?? "", (side) => change({ side })),
      ),
      nameField(t("library-against"), "opponent", "players"),
      nameField(t("page-event"), "event", "events"),
      field(t("library-years"), years),
      field(t("page-opening"), opening),
    ];
    fill(element, h("div", { class: "fields" }, fields), extras);
    drawExtras();
  }
  draw();

  /** Replaces the whole search. @param {Record<string, string>} chosen */
  const narrow = (chosen) => {
    for (const part of Object.keys(parts)) delete parts[part];
    change(chosen);
    draw();
  };
  return { element, narrow };
}
