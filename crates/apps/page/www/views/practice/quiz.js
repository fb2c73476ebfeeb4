// Asking for the best move of one position, until it is found or shown.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { isMarked, loadRepertoire } from "../../lib/repertoire.js";
import { chip } from "../../lib/widgets.js";
import { lostDiscs, marginText, signed } from "../../lib/words.js";
import { addressOf } from "../../study/address.js";

/** @import { Item } from "../../lib/practice.js" */
/** @import { Candidate, Frame, Puzzle, Side } from "../../lib/types.js" */
/** @import { Stage } from "./stage.js" */

const REVEAL = t("page-show-me");
const RETRY = t("page-try-again");

/** @param {Item} item */
export function routeOf({ booked, tolerance }) {
  if (!booked) return "/api/practice/puzzle";
  return tolerance === undefined
    ? "/api/practice/book"
    : /** @type {const} */ (`/api/practice/book?tolerance=${tolerance}`);
}

/** @param {Item} item */
export const lineOf = ({ rules, start, moves }) => ({ rules, start, moves });

/** @param {Item} item */
export const analysisLink = (item) =>
  h("a", { class: "button", href: addressOf(lineOf(item)) }, t("page-analyse"));

/** A puzzle whose answers are the user's own moves. It has no scores.
 * @param {Stage} stage @param {Item} item @returns {Promise<Puzzle>} */
async function ownMoves(stage, item) {
  const { spot, turn, moves } = await stage.ask("/api/explorer", lineOf(item));
  const own = await loadRepertoire(turn ?? "black");
  const answers = moves.flatMap(({ key, squares }) =>
    isMarked(own, spot.key, key) ? squares : [],
  );
  if (answers.length === 0) throw new Error("your repertoire has no move here any more");
  const unscored = { score: 0, exact: false };
  const candidates = answers.map((move) => ({ move, loss: 0, reply: null, ...unscored }));
  return { position: "", canonical: "", move: answers[0], answers, moves: candidates, ...unscored };
}

/** Starts to judge a position while the user thinks. The result waits for it.
 * @param {Stage} stage
 * @param {Item} item
 * @returns {() => Promise<Puzzle | null>}
 */
export function prepare(stage, item) {
  if (item.prepared) return () => ownMoves(stage, item);
  const sent = post(routeOf(item), lineOf(item), stage);
  // It is reported when the answer is needed.
  sent.catch(() => {});
  /** @type {Promise<Puzzle | null> | undefined} */
  let judged;
  return () => (judged ??= stage.ask(routeOf(item), lineOf(item), sent));
}

/** @param {Puzzle} puzzle @param {Candidate} move */
export const loses = ({ exact }, { loss }) => lostDiscs({ loss, exact });

/** @param {Puzzle} puzzle @param {Candidate} move */
const margin = ({ exact }, { score }) => marginText(score, exact);

/** What else would have been right, in a sentence. @param {Puzzle} puzzle @param {string} square */
function others({ answers }, square) {
  const rest = answers.filter((each) => each !== square);
  return rest.length ? ` ${t("practice-as-good-squares", { squares: rest.join(", ") })}` : "";
}

/** Every move's score, as a list. @param {Puzzle} puzzle */
export function scores({ moves, answers, exact }) {
  const badge = (/** @type {Candidate} */ { move, score }) =>
    h(
      "li",
      { class: `badge ${answers.includes(move) ? "good" : ""}` },
      `${move} ${signed(score, exact)}`,
    );
  return h(
    "ul",
    { class: "row practice-scores", "aria-label": t("practice-scores") },
    moves.map(badge),
  );
}

/** @param {Stage} stage @param {Puzzle} puzzle */
function reveal(stage, puzzle) {
  const marks = puzzle.moves.map(({ move, score }) => {
    const [text, isRight] = [signed(score, puzzle.exact), puzzle.answers.includes(move)];
    return [
      move,
      { text, tone: isRight ? "best" : "", label: isRight ? `${t("page-best")}, ${text}` : text },
    ];
  });
  stage.board.mark(Object.fromEntries(marks));
  const best = puzzle.moves[0];
  const values = { move: h("b", null, best.move), worth: margin(puzzle, best) };
  stage.say([...parts("page-best-move-for", values), others(puzzle, best.move)]);
  return best;
}

/** @param {Stage} stage @param {Puzzle} puzzle */
function revealOwn(stage, { answers, moves }) {
  stage.board.mark(
    Object.fromEntries(
      answers.map((square) => [square, { tone: "best", label: t("practice-your-move") }]),
    ),
  );
  stage.say(t("practice-your-repertoire-has", { squares: answers.join(", ") }));
  return moves[0];
}

/**
 * Plays a wrong move and the answer to it, and keeps the right one secret.
 * @param {Stage} stage
 * @param {{ item: Item, side: Side, puzzle: Puzzle, square: string }} attempt
 */
async function refute(stage, { item, side, puzzle, square }) {
  const move = puzzle.moves.find((each) => each.move === square);
  const absent = item.prepared
    ? t("practice-square-not-in", { square })
    : t("practice-square-not-in-book", { square });
  const cost = move
    ? t("practice-square-loses-discs", { square, discs: loses(puzzle, move) })
    : absent;
  const reply = move?.reply && t("practice-other-answers-reply", { side, reply: move.reply });
  stage.say([h("b", null, t("page-not-quite")), ` ${cost} ${reply ?? ""}`], "bad");
  if (move?.reply) {
    await stage.pause();
    await stage.show(item, square + move.reply);
  }
  stage.board.mark({ [square]: { tone: "bad", label: t("practice-your-move") } });
}

/**
 * @typedef {object} Question
 * @property {Item} item
 * @property {Frame} frame Its position, in which the mover has a square.
 * @property {() => Promise<Puzzle | null>} judged
 * @property {string} task
 * @property {() => void} [onMiss] Is told of the first wrong answer, or of a look at the right one.
 * @property {string[]} [buttons] Further ways out, before the first answer.
 */

/**
 * Ends with a right move on the board, or the scores of all if the user gave up.
 * @param {Stage} stage
 * @param {Question} question
 * @returns {Promise<{ puzzle: Puzzle, move: Candidate, isMissed: boolean, isShown: boolean } | string>}
 *   The label, if one of the question's own buttons was pressed.
 */
export async function quiz(stage, { item, frame, judged, task, onMiss, buttons = [] }) {
  const side = /** @type {Side} */ (frame.turn);
  fill(stage.task, chip(side), task);
  for (let isMissed = false; ; isMissed = true) {
    const square = await stage.offer([REVEAL, ...(isMissed ? [] : buttons)], { playable: true });
    if (buttons.includes(square)) return square;
    if (square !== REVEAL) await stage.show(item, square);
    stage.say(t("page-checking"));
    const puzzle = await judged();
    if (!puzzle) throw new Error("the book does not have this position");
    const move = puzzle.moves.find((each) => each.move === square);
    if (move && puzzle.answers.includes(square)) {
      stage.board.mark({ [square]: { tone: "good", label: t("practice-your-move") } });
      const worth =
        t("practice-square-leads-margin", { square, margin: margin(puzzle, move) }) +
        others(puzzle, square);
      stage.say([h("b", null, t("page-right")), " ", !item.prepared && worth], "good");
      return { puzzle, move, isMissed, isShown: false };
    }
    if (!isMissed) onMiss?.();
    if (square !== REVEAL) await refute(stage, { item, side, puzzle, square });
    const givesUp = square === REVEAL || (await stage.offer([RETRY, REVEAL])) === REVEAL;
    stage.draw(frame);
    if (givesUp)
      return {
        puzzle,
        move: (item.prepared ? revealOwn : reveal)(stage, puzzle),
        isMissed: true,
        isShown: true,
      };
    stage.say(null);
  }
}
