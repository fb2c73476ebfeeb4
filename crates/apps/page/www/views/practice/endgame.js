// Endgames that are made up and solved on the spot. The address holds the one on the board.

import { setAddress } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { noteMiss } from "../../lib/practice.js";
import { messageOf } from "../../lib/toast.js";
import { FINISH, finish } from "./finish.js";
import { analysisLink, prepare, quiz, scores } from "./quiz.js";
import { Stage } from "./stage.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Line } from "../../lib/types.js" */

/** The empty squares of the endgames on offer. @type {[string, string][]} */
export const SIZES = [
  ["6", t("practice-easy")],
  ["10", t("practice-medium")],
  ["14", t("practice-hard")],
];
const [NEXT, SKIP] = [t("page-next"), t("page-skip")];

const newSeed = () => Math.floor(Math.random() * 1e9);

/** @param {string | null} text */
const wholeNumber = (text) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined);

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showEndgame(view, { query, signal }) {
  const empties = wholeNumber(query.get("empties")) ?? Number(SIZES[1][0]);
  const stage = new Stage(view, t("practice-endgames"), signal);
  const tally = { right: 0, asked: 0 };
  const run = async () => {
    for (let seed = wholeNumber(query.get("seed")) ?? newSeed(); ; seed = newSeed()) {
      setAddress(`/practice/endgame?empties=${empties}&seed=${seed}`);
      stage.say(null);
      fill(stage.details);
      await pose(stage, await stage.ask("/api/practice/endgame", { empties, seed }), tally);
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
 * @param {Stage} stage
 * @param {Line} line
 * @param {{ right: number, asked: number }} tally
 */
async function pose(stage, line, tally) {
  const judged = prepare(stage, line);
  const [puzzle, frame] = [await judged(), await stage.show(line)];
  if (!puzzle || !frame.turn) return;
  const size = t("practice-count-empty-squares", { count: frame.board.split("-").length - 1 });
  const count = () =>
    fill(stage.caption, size, tally.asked > 0 && ` · ${t("practice-right-asked-right", tally)}`);
  count();
  const item = { ...line, source: t("practice-an-endgame") };
  const task = t("practice-side-play-and", {
    side: frame.turn,
    aim: puzzle.score > 0 ? "win" : "draw",
  });
  const onMiss = () => noteMiss(item);
  const answer = await quiz(stage, { item, frame, judged, task, onMiss, buttons: [SKIP] });
  if (typeof answer === "string") return;
  tally.asked += 1;
  tally.right += Number(!answer.isMissed);
  count();
  const kept = answer.isMissed && h("p", { class: "muted" }, t("practice-it-comes-back-among"));
  fill(stage.details, scores(puzzle), kept);
  if ((await stage.offer([NEXT, FINISH, analysisLink(item)])) === FINISH) {
    await finish(stage, item, frame.turn, answer.move);
    await stage.offer([NEXT, analysisLink(item)]);
  }
}
