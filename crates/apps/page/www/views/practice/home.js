// The kinds of practice, and how the user's puzzles stand.

import { get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { deck, due, isLearned, remove, waiting } from "../../lib/practice.js";
import { linesOf } from "../../lib/repertoire.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { button, choice, confirmed, field, select } from "../../lib/widgets.js";
import { capital, counted, SIDES } from "../../lib/words.js";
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
    const text =
      "Review a game of yours, and practise its mistakes. What you miss comes back here.";
    const link = h("a", { class: "button", href: "/analysis" }, "Review a game");
    return card("Your puzzles", text, h("div", { class: "row" }, link));
  }
  const learned = all.length - open.length;
  const counts = [
    h("span", { class: `badge ${ready.length ? "warn" : ""}` }, `${ready.length} due`),
    h("span", { class: "badge" }, `${open.length - ready.length} later`),
    h("span", { class: "badge good" }, `${learned} learned`),
  ];
  const start = ready.length
    ? h(
        "a",
        { class: "button primary", href: "/practice/puzzles" },
        `Solve ${counted(ready.length, "puzzle")}`,
      )
    : open.length > 0 &&
      h("a", { class: "button", href: "/practice/puzzles?all" }, "Practise ahead");
  const clear = async () => {
    const what = learned ? `the ${counted(learned, "learned puzzle")}` : "all your puzzles";
    if (!(await confirmed(`Remove ${what}?`, "Remove"))) return;
    remove((each) => !learned || isLearned(each));
    redraw();
  };
  const next = open.length ? ` The next comes back ${comesBack(open[0].due)}.` : "";
  return card(
    "Your puzzles",
    ready.length ? "Your own mistakes, and what you have missed here." : `None is due.${next}`,
    h("p", { class: "row" }, counts),
    h(
      "div",
      { class: "row" },
      start,
      button(learned ? "Remove the learned" : "Remove all", clear, { kind: "quiet" }),
    ),
  );
}

function endgames() {
  const start = () => go(`/practice/endgame?${new URLSearchParams({ empties: chosen().empties })}`);
  return card(
    "Endgames",
    "Close games in which the result hangs on one move. Every answer is proved.",
    choice("Difficulty", SIZES, chosen().empties, keep("empties")),
    h("div", { class: "row" }, button("Solve endgames", start, { kind: "primary" })),
  );
}

/** @param {Opening[]} named */
function openings(named) {
  const byName = named.toSorted((a, b) => a.name.localeCompare(b.name));
  /** @type {[string, string][]} */
  const lines = byName.map(({ name, moves }) => [moves, name]);
  /** @type {[string, string][]} */
  const sides = SIDES.map((side) => [side, capital(side)]);
  const start = () => {
    const { moves, side, tolerance } = chosen();
    return go(`/practice/opening?${new URLSearchParams({ moves, side, tolerance })}`);
  };
  return card(
    "Openings",
    "Play on from an opening against the book, which varies its replies.",
    field("Opening", select([["", "From the start"], ...lines], chosen().moves, keep("moves"))),
    choice("You play", sides, chosen().side, keep("side")),
    choice("Discs that a right move may lose", TOLERANCES, chosen().tolerance, keep("tolerance")),
    h("div", { class: "row" }, button("Drill the opening", start, { kind: "primary" })),
  );
}

function repertoire() {
  const link = (/** @type {Side} */ side) =>
    h(
      "a",
      { class: "button", href: `/practice/repertoire?side=${side}` },
      `${capital(side)}: ${counted(linesOf(side).length, "line")}`,
    );
  return card(
    "Repertoire",
    "Mark your own moves, see which replies you have not prepared, and drill only those lines.",
    h("div", { class: "row" }, SIDES.map(link)),
  );
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showHome(view, { signal }) {
  const { openings: named } = await get("/api/practice/openings", { signal });
  setTitle("Practice");
  const lede = "Your own mistakes, solved endgames and openings, until they stick.";
  const head = [h("h1", null, "Practice"), h("p", { class: "lede" }, lede)];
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
