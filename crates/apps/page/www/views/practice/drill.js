// An opening against the book: the user keeps to good moves, and the book varies its own.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { noteMiss } from "../../lib/practice.js";
import { messageOf } from "../../lib/toast.js";
import { squaresOf } from "../../lib/words.js";
import { analysisLink, prepare, quiz } from "./quiz.js";
import { Stage } from "./stage.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Puzzle, Side } from "../../lib/types.js" */

/** The book plays no move that loses this many discs. */
const WORST_REPLY = 4;
const AGAIN = t("practice-again");

/** A move after which the book goes on, at random: the less it loses, the likelier.
 * @param {Puzzle} puzzle
 */
function bookReply({ moves }) {
  const sound = moves.filter((each) => each.reply && each.loss < WORST_REPLY);
  // The first of exponential clocks to ring is drawn in proportion to its rate.
  const drawn = sound.map(({ move, loss }) => ({
    move,
    at: -Math.log(Math.random()) * (1 + loss),
  }));
  return drawn.sort((a, b) => a.at - b.at)[0]?.move;
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showDrill(view, { query, signal }) {
  const side = query.get("side") === "white" ? "white" : "black";
  const opening = (query.get("moves") ?? "").toLowerCase();
  const tolerance = query.has("tolerance") ? Number(query.get("tolerance")) : undefined;
  const { frames } = await post("/api/positions", { moves: opening }, { signal });
  const stage = new Stage(
    view,
    openingName(frames[frames.length - 1].opening) || t("page-openings"),
    signal,
  );
  const run = async () => {
    for (;;) {
      const moves = await drill(stage, opening, side, tolerance);
      const other = h("a", { class: "button", href: "/practice" }, t("practice-another-opening"));
      await stage.offer([moves !== opening && AGAIN, other, analysisLink({ moves })]);
    }
  };
  run().catch((error) => {
    stage.say(messageOf(error), "bad");
    stage.offer([
      h("a", { class: "button primary", href: "/practice" }, t("practice-back-to-practice")),
    ]);
  });
}

/**
 * Plays one line until the book ends, and gives its moves.
 * @param {Stage} stage
 * @param {string} opening
 * @param {Side} side The user's.
 * @param {number} [tolerance]
 */
async function drill(stage, opening, side, tolerance) {
  const task = t("practice-side-play-find-good", { side });
  let [moves, asked, missed] = [opening, 0, 0];
  stage.say(null);
  for (;;) {
    const line = { moves, booked: true, tolerance };
    const judged = prepare(stage, line);
    const frame = await stage.show(line);
    fill(
      stage.caption,
      t("practice-you-have-side", { side }),
      asked > 0 && ` · ${t("practice-right-asked-right", { right: asked - missed, asked })}`,
    );
    fill(stage.details, h("p", { class: "muted practice-line" }, squaresOf(moves).join(" ")));
    const puzzle = await judged();
    if (!puzzle) break;
    if (frame.turn !== side) {
      const reply = bookReply(puzzle);
      if (!reply) break;
      await stage.pause();
      moves += reply;
      continue;
    }
    const item = { ...line, source: frame.opening ?? t("practice-an-opening") };
    const answer = await quiz(stage, { item, frame, judged, task, onMiss: () => noteMiss(item) });
    if (typeof answer === "string") break;
    if (answer.isShown)
      await stage.offer([t("practice-play-square", { square: answer.move.move })]);
    [moves, asked, missed] = [
      moves + answer.move.move,
      asked + 1,
      missed + Number(answer.isMissed),
    ];
  }
  fill(stage.task, t("practice-book-ends-here"));
  if (asked === 0) stage.say(t("practice-it-has-no"));
  else if (missed === 0) stage.say(t("practice-all-right-in", { asked }), "good");
  else stage.say(t("practice-you-missed-missed", { missed, asked }));
  return moves;
}
