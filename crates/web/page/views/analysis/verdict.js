// What the coach says of the last move on the board, in the game or in a second try.

import { h } from "../../lib/dom.js";
import { button, chip } from "../../lib/widgets.js";
import { capital, lossText, SIDES, signed } from "../../lib/words.js";
import { playOn } from "./play-on.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { ReviewedMove } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */

/** A loss below this is within the search's own doubt. */
const NEGLIGIBLE = 0.5;
const kind = "small";

/** @param {ReviewedMove} move */
const loses = (move) =>
  `loses ${move.exact ? "" : "about "}${lossText(move)} ${lossText(move) === "1" ? "disc" : "discs"}`;

/** @param {Child} title @param {string | undefined} text @param {...Child} buttons */
function saying(title, text, ...buttons) {
  const words = h("p", null, h("b", null, title), " ", h("span", { class: "muted" }, text));
  return [words, buttons.some(Boolean) && h("div", { class: "row" }, ...buttons)];
}

/** @param {ReviewedMove} move */
function judgement(move) {
  if (move.given) return "was given to the player.";
  return move.loss ? `${loses(move)}; ${move.best} was better.` : "is the best move.";
}

/** The button that walks through the worst mistakes, and then starts again. @param {Study} study */
function tour(study) {
  const numbers = SIDES.flatMap((side) => study.worst(side).map((move) => move.number));
  const later = numbers.filter((number) => number > study.ply);
  const next = Math.min(...(later.length ? later : numbers));
  if (!numbers.length || next === study.ply) return null;
  const label = next === Math.min(...numbers) ? "First big mistake" : "Next mistake";
  return button(label, () => study.goInGame(next), { kind: `${kind} primary` });
}

/** @param {Study} study @param {ReviewedMove} mistake */
function secondTry(study, mistake) {
  const { branch } = study;
  const leave = button("Back to the game", () => study.goInGame(mistake.number), { kind });
  const onward = button("Play on", () => playOn(study, mistake.side), { kind });
  if (!branch) {
    const reveal = button("Show me", () => study.play(mistake.best), { kind });
    const text = `In the game, ${mistake.move} ${loses(mistake)}.`;
    return saying(`Find a better move for ${capital(mistake.side)}.`, text, reveal, onward, leave);
  }
  const tried = branch.judged[branch.from];
  if (!tried) return saying("Checking…", "", leave);
  if (tried.loss < NEGLIGIBLE) {
    const title = `Yes: ${tried.move} is ${tried.loss ? "as good as " : ""}the best move.`;
    return saying(title, `It saves what ${mistake.move} lost.`, onward, leave);
  }
  const again = button("Try another", () => study.retry(mistake), { icon: "undo", kind });
  const grade = tried.loss < mistake.loss - NEGLIGIBLE ? "Better, but" : "No:";
  // The reason would name the best move.
  return saying(`${grade} ${tried.move} ${loses(tried)}.`, "", again, leave);
}

/** @param {Study} study @returns {Child} */
export function verdict(study) {
  const { line, ply, branch, retrying, review } = study;
  if (retrying && ply <= retrying.number) return secondTry(study, retrying);
  const leave = branch && button("Back to the game", () => study.goInGame(branch.from), { kind });
  const move = line.judged[ply - 1];
  if (!move && branch) return saying("A line of your own.", "", leave);
  if (!move)
    return (
      review &&
      saying("The start.", "Step through the game, or pick a move on the graph.", tour(study))
    );

  const title = [chip(move.side), ` ${move.number}. ${move.move} ${judgement(move)}`];
  const isExact = move.exact && Number.isInteger(move.black_score);
  const standing = `Black stands at ${isExact ? "exactly" : "about"} ${signed(move.black_score, isExact)}.`;
  const retry =
    !branch && move.loss > 0 && button("Try again from here", () => study.retry(move), { kind });
  return saying(title, move.reason?.text ?? standing, leave || tour(study), retry);
}
