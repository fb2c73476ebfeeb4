// Playing a solved endgame to its end against perfect play.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { passText, signed } from "../../lib/words.js";
import { prepare, quiz } from "./quiz.js";

/** @import { Item } from "../../lib/practice.js" */
/** @import { Candidate, Side } from "../../lib/types.js" */
/** @import { Stage } from "./stage.js" */

export const FINISH = t("practice-play-it-out");
const STOP = t("page-stop");

/**
 * Goes on from `item` with the right move `first`. Slips on the way are shown, and not kept.
 * @param {Stage} stage
 * @param {Item} item
 * @param {Side} side The user's.
 * @param {Candidate} first
 */
export async function finish(stage, item, side, first) {
  const task = t("practice-side-play-and-keep", { side, score: signed(first.score, true) });
  let moves = item.moves + first.move;
  stage.say(null);
  fill(stage.details);
  for (;;) {
    const here = { ...item, moves };
    const frame = await stage.show(here);
    if (!frame.turn) {
      const { black, white } = frame.discs;
      fill(stage.task, t("page-game-over"));
      return stage.say(
        [h("b", null, t("practice-played-out")), " ", t("page-disc-counts", { black, white })],
        "good",
      );
    }
    if (frame.passed) stage.say(passText(frame));
    const judged = prepare(stage, here);
    if (frame.turn !== side) {
      const [puzzle] = await Promise.all([judged(), stage.pause()]);
      moves += puzzle?.move;
      continue;
    }
    const answer = await quiz(stage, { item: here, frame, judged, task, buttons: [STOP] });
    if (typeof answer === "string") return stage.say(null);
    if (answer.isShown)
      await stage.offer([t("practice-play-square", { square: answer.move.move })]);
    moves += answer.move.move;
  }
}
