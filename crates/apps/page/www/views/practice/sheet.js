// The user's puzzles on paper, with the answers on a last page.

import { DISCS } from "../../board/board.js";
import { post } from "../../lib/api.js";
import { fill, h, setTitle, svg } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { waiting } from "../../lib/practice.js";
import { postWithRetries } from "../../lib/retry.js";
import { go } from "../../lib/router.js";
import { button } from "../../lib/widgets.js";
import { lineOf, routeOf } from "./quiz.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Frame } from "../../lib/types.js" */

const MAX_PUZZLES = 24;
const GRID = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((at) => `M${at} 0v8M0 ${at}h8`).join("");

/** A board in black and white, with its coordinates. @param {Frame} frame @param {string} label */
function diagram({ board }, label) {
  const discs = [...board].map((symbol, at) => {
    const disc = { class: DISCS[symbol], cx: (at % 8) + 0.5, cy: (at >> 3) + 0.5, r: 0.4 };
    return symbol in DISCS && svg("circle", disc);
  });
  const rulers = [..."abcdefgh"].flatMap((letter, at) => [
    svg("text", { x: at + 0.5, y: -0.2 }, letter),
    svg("text", { x: -0.35, y: at + 0.68 }, at + 1),
  ]);
  const picture = { viewBox: "-0.7 -0.7 8.8 8.8", role: "img", "aria-label": label };
  return svg("svg", picture, svg("path", { d: GRID }), discs, rulers);
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showSheet(view, { signal }) {
  const cards = waiting()
    .filter((card) => !card.prepared)
    .slice(0, MAX_PUZZLES);
  if (cards.length === 0) return go("/practice", { replace: true });
  setTitle(t("practice-your-puzzles"));
  const [puzzles, answers] = [h("div", { class: "diagrams" }), h("ol")];
  const print = button(t("page-print"), () => window.print(), { kind: "primary" });
  print.disabled = true;
  const head = h("div", { class: "row apart" }, h("h1", null, t("practice-your-puzzles")), print);
  const key = h("section", { class: "answers" }, h("h2", null, t("practice-answers")), answers);
  fill(view, h("div", { class: "stack sheet" }, head, puzzles, key));
  for (const card of cards) {
    // A card that can no longer be set is left out here, and explained when it is practised.
    const puzzle = await postWithRetries(routeOf(card), lineOf(card), signal).catch(() => null);
    if (!puzzle) continue;
    const frame = (await post("/api/positions", lineOf(card), { signal })).frames.at(-1);
    if (!frame?.turn) continue;
    const task = `${answers.childElementCount + 1}. ${t("practice-side-play-find-best", { side: frame.turn })}`;
    puzzles.append(h("figure", null, diagram(frame, task), h("figcaption", null, task)));
    answers.append(h("li", null, puzzle.answers.join(", ")));
  }
  print.disabled = false;
}
