// A repertoire's lines, one after another. Only the user's own moves are right.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { noteMiss } from "../../lib/practice.js";
import { loadRepertoire } from "../../lib/repertoire.js";
import { go } from "../../lib/router.js";
import { messageOf } from "../../lib/toast.js";
import { squaresOf } from "../../lib/words.js";
import { analysisLink, prepare, quiz } from "./quiz.js";
import { Stage } from "./stage.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Side } from "../../lib/types.js" */

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showLines(view, { query, signal }) {
  const side = query.get("side") === "white" ? "white" : "black";
  const home = `/practice/repertoire?side=${side}`;
  const { lines } = await loadRepertoire(side);
  if (lines.length === 0) return go(home, { replace: true });
  const stage = new Stage(view, t("page-repertoire"), signal);
  const run = async () => {
    const drawn = lines.map((line) => ({ line, at: Math.random() }));
    const waiting = drawn.sort((a, b) => a.at - b.at).map(({ line }) => line);
    for (let line = waiting.shift(); line; line = waiting.shift()) {
      fill(stage.caption, t("practice-lines-go-count", { count: waiting.length + 1 }));
      const isMissed = await drill(stage, line, side);
      if (isMissed) waiting.push(line);
      fill(stage.task, isMissed ? t("practice-this-line-comes") : t("practice-you-know-this"));
      const back = h("a", { class: "button", href: home }, t("practice-back-repertoire"));
      await stage.offer([
        waiting.length > 0 && t("page-next"),
        back,
        analysisLink({ moves: line }),
      ]);
    }
  };
  run().catch((error) => stage.say(messageOf(error), "bad"));
}

/** Returns whether a move was missed. @param {Stage} stage @param {string} line @param {Side} side */
async function drill(stage, line, side) {
  let [moves, isMissed] = ["", false];
  stage.say(null);
  for (const square of squaresOf(line)) {
    const frame = await stage.show({ moves });
    fill(stage.details, h("p", { class: "muted practice-line" }, squaresOf(moves).join(" ")));
    if (frame.turn === side) {
      const item = { moves, prepared: true, source: frame.opening ?? t("page-repertoire") };
      const [judged, onMiss] = [prepare(stage, item), () => noteMiss(item)];
      const answer = await quiz(stage, {
        item,
        frame,
        judged,
        task: t("practice-play-your-move"),
        onMiss,
      });
      if (typeof answer === "string") break;
      isMissed ||= answer.isMissed;
      // Another of the user's moves is right too, but leads into another line.
      if (answer.isShown || answer.move.move !== square)
        await stage.offer([t("practice-play-square", { square })]);
    } else await stage.pause();
    moves += square;
  }
  await stage.show({ moves });
  return isMissed;
}
