// The user's own puzzles, those that are due first.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import {
  deck,
  due,
  isLearned,
  keyOf,
  noteMiss,
  notePosition,
  noteRight,
  remove,
  waiting,
} from "../../lib/practice.js";
import { go } from "../../lib/router.js";
import { messageOf, report } from "../../lib/toast.js";
import { FINISH, finish } from "./finish.js";
import { analysisLink, loses, prepare, quiz, scores } from "./quiz.js";
import { Stage } from "./stage.js";
import { comesBack } from "./words.js";

/** @import { Card } from "../../lib/practice.js" */
/** @import { Route } from "../../lib/router.js" */
/** @import { Puzzle } from "../../lib/types.js" */

const [NEXT, SKIP, REMOVE] = [t("page-next"), t("page-skip"), t("page-remove")];

/** With `?all`, those that are not due yet follow.
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showDeck(view, { query, signal }) {
  const shown = new Set();
  const left = () =>
    (query.has("all") ? waiting() : due()).filter((card) => !shown.has(keyOf(card)));
  if (left().length === 0) return go("/practice", { replace: true });
  const stage = new Stage(view, t("practice-your-puzzles"), signal);
  const run = async () => {
    for (let cards = left(); cards.length; cards = left()) {
      const [card] = cards;
      shown.add(keyOf(card));
      const place = t("page-number-of-count", {
        number: shown.size,
        count: shown.size + cards.length - 1,
      });
      fill(stage.caption, place, card.source && [" · ", h("bdi", null, openingName(card.source))]);
      await pose(stage, card).catch((error) => setAside(stage, card, error));
    }
    await go("/practice", { replace: true });
  };
  run().catch(report);
}

/** @param {Card} card */
const forget = (card) => remove((each) => keyOf(each) === keyOf(card));

/** @param {Stage} stage @param {Card} card @param {unknown} error */
async function setAside(stage, card, error) {
  fill(stage.task, t("practice-this-puzzle-cannot"));
  stage.say(messageOf(error), "bad");
  if ((await stage.offer([SKIP, REMOVE])) === REMOVE) forget(card);
}

/** What the move of the game was worth. @param {Card} card @param {Puzzle} puzzle */
function hindsight({ played }, puzzle) {
  const move = puzzle.moves.find((each) => each.move === played);
  if (!move) return "";
  return puzzle.answers.includes(move.move)
    ? t("practice-this-search-finds", { played })
    : t("practice-in-game-played", { played, discs: loses(puzzle, move) });
}

/** Notes the answer, and says what becomes of the card.
 * @param {Card} card
 * @param {Puzzle} puzzle
 * @param {boolean} isMissed
 */
function schedule(card, puzzle, isMissed) {
  if (!isMissed && puzzle.answers.includes(card.played ?? "")) {
    forget(card);
    return t("practice-puzzle-dropped");
  }
  if (!isMissed) noteRight(card);
  if (puzzle.canonical && !notePosition(card, puzzle.canonical)) return t("practice-you-have-this");
  const kept = deck().find((each) => keyOf(each) === keyOf(card));
  if (!kept) return "";
  return isLearned(kept)
    ? t("practice-you-have-learned")
    : t("practice-it-comes-back", { when: comesBack(kept.due) });
}

/** @param {Stage} stage @param {Card} card */
async function pose(stage, card) {
  stage.say(null);
  fill(stage.details);
  const frame = await stage.show(card);
  if (!frame.turn) throw new Error("the game is over there");
  const values = { side: frame.turn };
  const task = card.prepared
    ? t("practice-side-play-find", values)
    : card.booked
      ? t("practice-side-play-find-good", values)
      : t("practice-side-play-find-best", values);
  const answer = await quiz(stage, {
    item: card,
    frame,
    judged: prepare(stage, card),
    task,
    onMiss: () => noteMiss(card),
    buttons: [SKIP, REMOVE],
  });
  if (answer === REMOVE) forget(card);
  if (typeof answer === "string") return;
  const { puzzle, move, isMissed } = answer;
  const fate = `${hindsight(card, puzzle)} ${schedule(card, puzzle, isMissed)}`;
  fill(stage.details, !card.prepared && scores(puzzle), h("p", { class: "muted" }, fate));
  if ((await stage.offer([NEXT, puzzle.exact && FINISH, analysisLink(card)])) === FINISH) {
    await finish(stage, card, frame.turn, move);
    await stage.offer([NEXT, analysisLink(card)]);
  }
}
