// The kinds of practice, and how the user's puzzles stand.

import { get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { language, t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { deck, due, isLearned, remove, waiting } from "../../lib/practice.js";
import { confirmed } from "../../lib/question.js";
import { linesOf } from "../../lib/repertoire.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { button, choice, field, select } from "../../lib/widgets.js";
import { SIDES, sideName } from "../../lib/words.js";
import { SIZES } from "./endgame.js";
import { comesBack } from "./words.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Route } from "../../lib/router.js" */
/** @import { Opening, Side } from "../../lib/types.js" */

const USUAL = { empties: SIZES[1][0], moves: "", side: "black", tolerance: "1" };
/** @type {[string, string][]} */
const TOLERANCES = ["0", "1", "2", "4"].map((discs) => [discs, discs]);

const chosen = () => ({ ...USUAL, ...recall("practice-choices", {}) });
/** @param {keyof typeof USUAL} name */
const keep = (name) => (/** @type {string} */ value) =>
  remember("practice-choices", { ...chosen(), [name]: value });

/** @param {string} title @param {string} text @param {...Child} controls */
const card = (title, text, ...controls) =>
  h(
    "section",
    { class: "card stack practice-card", "aria-label": title },
    h("h2", null, title),
    h("p", { class: "muted" }, text),
    ...controls,
  );

/** @param {() => void} redraw */
function puzzles(redraw) {
  const [all, open, ready] = [deck(), waiting(), due()];
  if (all.length === 0) {
    const text = t("practice-review-game-yours");
    const link = h("a", { class: "button", href: "/analysis" }, t("practice-review-a-game"));
    return card(t("practice-your-puzzles"), text, h("div", { class: "row" }, link));
  }
  const learned = all.length - open.length;
  const counts = [
    h(
      "span",
      { class: `badge ${ready.length ? "warn" : ""}` },
      t("practice-count-due", { count: ready.length }),
    ),
    h("span", { class: "badge" }, t("practice-count-later", { count: open.length - ready.length })),
    h("span", { class: "badge good" }, t("practice-count-learned", { count: learned })),
  ];
  const start = ready.length
    ? h(
        "a",
        { class: "button primary", href: "/practice/puzzles" },
        t("practice-solve-count-puzzles", { count: ready.length }),
      )
    : open.length > 0 &&
      h("a", { class: "button", href: "/practice/puzzles?all" }, t("practice-practise-ahead"));
  const clear = async () => {
    const question = learned
      ? t("practice-remove-learned-learned", { learned })
      : t("practice-remove-all-your");
    if (!(await confirmed(question, t("page-remove")))) return;
    remove((each) => !learned || isLearned(each));
    redraw();
  };
  const none = open.length
    ? t("practice-none-due-next", { when: comesBack(open[0].due) })
    : t("practice-none-is-due");
  return card(
    t("practice-your-puzzles"),
    ready.length ? t("practice-your-own-mistakes") : none,
    h("p", { class: "row" }, counts),
    h(
      "div",
      { class: "row" },
      start,
      open.length > 0 &&
        h("a", { class: "button", href: "/practice/sheet" }, t("practice-print-a-sheet")),
      button(learned ? t("practice-remove-the-learned") : t("page-remove-all"), clear, {
        kind: "quiet",
      }),
    ),
  );
}

function endgames() {
  const start = () => go(`/practice/endgame?${new URLSearchParams({ empties: chosen().empties })}`);
  return card(
    t("practice-endgames"),
    t("practice-close-games-in"),
    choice(t("practice-difficulty"), SIZES, chosen().empties, keep("empties")),
    h("div", { class: "row" }, button(t("practice-solve-endgames"), start, { kind: "primary" })),
  );
}

/** @param {Opening[]} named */
function openings(named) {
  /** @type {[string, string][]} */
  const lines = named.map(({ name, moves }) => [moves, openingName(name)]);
  lines.sort((a, b) => a[1].localeCompare(b[1], language));
  /** @type {[string, string][]} */
  const sides = SIDES.map((side) => [side, sideName(side)]);
  const start = () => {
    const { moves, side, tolerance } = chosen();
    return go(`/practice/opening?${new URLSearchParams({ moves, side, tolerance })}`);
  };
  return card(
    t("page-openings"),
    t("practice-play-on-from"),
    field(
      t("page-opening"),
      select([["", t("practice-from-the-start")], ...lines], chosen().moves, keep("moves")),
    ),
    choice(t("practice-you-play"), sides, chosen().side, keep("side")),
    choice(t("practice-discs-right-move"), TOLERANCES, chosen().tolerance, keep("tolerance")),
    h("div", { class: "row" }, button(t("practice-drill-the-opening"), start, { kind: "primary" })),
  );
}

function repertoire() {
  const link = (/** @type {Side} */ side) =>
    h(
      "a",
      { class: "button", href: `/practice/repertoire?side=${side}` },
      t("practice-side-count-lines", { side, count: linesOf(side).length }),
    );
  return card(
    t("page-repertoire"),
    t("practice-mark-your-own"),
    h("div", { class: "row" }, SIDES.map(link)),
  );
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showHome(view, { signal }) {
  const { openings: named } = await get("/api/practice/openings", { signal });
  setTitle(t("practice-practice"));
  const lede = t("practice-your-own-mistakes-solved");
  const head = [h("h1", null, t("practice-practice")), h("p", { class: "lede" }, lede)];
  const draw = () => {
    const cards = h(
      "div",
      { class: "cards" },
      puzzles(draw),
      endgames(),
      openings(named),
      repertoire(),
    );
    fill(view, h("div", { class: "page-head" }, head), cards);
  };
  draw();
}
