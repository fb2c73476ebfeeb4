// What the coach says under the board: of the last move, of a second try, or of a line that is shown.

import { h } from "../../lib/dom.js";
import { button, chip } from "../../lib/widgets.js";
import { capital, lossText, SIDES, signed } from "../../lib/words.js";
import { playOn } from "./play-on.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { ReviewedMove } from "../../lib/types.js" */
/** @import { Preview, Retry, Study } from "./study.js" */
/** @import { Ply } from "./tree.js" */

/** A loss below this is within the search's own error. */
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
  if (move.book)
    return move.loss
      ? `${loses(move)} by the book; ${move.best} was better.`
      : "is the book's best move.";
  const mark = move.changes_result ? ", which changes the result" : "";
  return move.loss ? `${loses(move)}${mark}; ${move.best} was better.` : "is the best move.";
}

/** The button that walks through the worst mistakes, and then starts again. @param {Study} study */
function tour(study) {
  const all = SIDES.flatMap((side) => study.reviews.worst(side));
  all.sort((a, b) => a.number - b.number);
  const next = all.find((ply) => ply.number > study.ply.number) ?? all[0];
  if (!next || next === study.ply) return null;
  const label = next === all[0] ? "First big mistake" : "Next mistake";
  // A mistake's own buttons need the room.
  const bare = study.ply.verdict?.loss ? " square" : "";
  return button(label, () => study.go(next), {
    icon: bare ? "flag" : undefined,
    kind: `${kind} primary${bare}`,
  });
}

/** @param {Study} study @param {Ply} ply */
function refutation(study, ply) {
  const line = ply.verdict?.refutation;
  const show = () => study.showLine(`Why ${ply.move} fails`, ply, line ?? "");
  return line ? button("Show why", show, { kind, title: "Play out the refutation" }) : null;
}

/** @param {Study} study @param {Ply} ply */
function betterLine(study, { parent, verdict }) {
  if (!parent || typeof verdict?.best_line !== "string") return null;
  const { best, best_line: line } = verdict;
  const show = () => study.showLine(`The better move, ${best}`, parent, best + line);
  return button(`Show ${best}`, show, { kind, title: "Play out the better move's line" });
}

/** A move that has no verdict yet. @param {Study} study @param {Ply} ply @param {Child} leave */
function unjudged(study, ply, leave) {
  if (!ply.check.fault) return saying("Checking…", "", leave);
  const again = button("Check again", () => study.reviews.check(ply), { icon: "redo", kind });
  return saying(`${ply.move} could not be checked.`, ply.check.fault, again, leave);
}

/** @param {Study} study @param {Retry} retry */
function secondTry(study, { mistake, verdict }) {
  const { ply } = study;
  const leave = button("Back to the game", () => study.go(mistake), { kind });
  const onward = button("Play on", () => playOn(study, mistake.side), { kind });
  if (ply === mistake.parent) {
    const reveal = button("Show me", () => study.play(verdict.best), { kind });
    const text = `In the game, ${mistake.move} ${loses(verdict)}.`;
    return saying(`Find a better move for ${capital(mistake.side)}.`, text, reveal, onward, leave);
  }
  const tried = ply.verdict;
  if (!tried) return unjudged(study, ply, leave);
  // The review's own choice stands, even if this shorter look would have another.
  if (tried.loss < NEGLIGIBLE || ply.move === verdict.best) {
    const isBest = ply.move === verdict.best || !tried.loss;
    const title = `Yes: ${ply.move} is ${isBest ? "" : "as good as "}the best move.`;
    return saying(title, `It saves what ${mistake.move} lost.`, onward, leave);
  }
  const again = button("Try another", () => study.retry(mistake), { icon: "undo", kind });
  const grade = tried.loss < verdict.loss - NEGLIGIBLE ? "Better, but" : "No:";
  // The reason would name the best move.
  return saying(`${grade} ${ply.move} ${loses(tried)}.`, "", again, refutation(study, ply), leave);
}

/** @param {Study} study @param {Preview} preview */
function shownLine(study, { title, origin, plies }) {
  const moves = plies.map((ply) => {
    const current = ply === study.ply && "step";
    const [onclick, tabindex] = [() => study.step(ply.number), current ? 0 : -1];
    const attributes = { type: "button", "aria-current": current, tabindex, onclick };
    return h("button", attributes, chip(ply.side), ply.move);
  });
  const count = `${study.ply.number - origin.number} of ${plies.length}`;
  const label = study.isPlaying ? "Pause" : "Play";
  const icon = study.isPlaying ? "pause" : "play";
  return [
    h("p", { class: "row apart" }, h("b", null, title), h("span", { class: "muted" }, count)),
    h("div", { class: "preview" }, moves),
    h(
      "div",
      { class: "row" },
      button(label, () => study.playOrPause(), { icon, kind }),
      button("Keep as a side line", () => study.keepPreview(), { kind }),
      button("Back", () => study.leavePreview(), { kind }),
    ),
  ];
}

/** @param {Study} study @returns {Child} */
export function verdict(study) {
  const { tree, ply, preview, retrying, reviews } = study;
  if (preview) return shownLine(study, preview);
  if (retrying && ply.number <= retrying.mistake.number) return secondTry(study, retrying);
  const fork = ply.path.findLast((each) => tree.isInGame(each)) ?? ply;
  const isAside = fork !== ply;
  const leave = isAside && button("Back to the game", () => study.go(fork), { kind });
  const move = ply.verdict;
  if (tree.start.children.length === 0) {
    return saying("Play moves for both sides,", "or paste or drop a game anywhere on this page.");
  }
  if (!ply.parent) {
    return saying("The start.", "Step through the game, or pick a move on the graph.", tour(study));
  }
  const name = [chip(ply.side), ` ${ply.number}. ${ply.move}`];
  if (!reviews.depth) {
    const text = isAside ? "A line of your own." : reviews.progress ? "Reviewing the game…" : "";
    const canStart = !isAside && !reviews.progress;
    const start = canStart && button("Review", () => reviews.start(), { icon: "chart", kind });
    return saying(name, text, leave, start);
  }
  if (!move) return unjudged(study, ply, leave);

  const isExact = move.exact && Number.isInteger(move.black_score);
  const standing = `Black stands at ${isExact ? "exactly" : "about"} ${signed(move.black_score, isExact)}.`;
  const retry = !isAside && move.loss > 0 && button("Try again", () => study.retry(ply), { kind });
  return saying(
    [...name, ` ${judgement(move)}`],
    move.reason?.text ?? standing,
    leave || tour(study),
    refutation(study, ply),
    betterLine(study, ply),
    retry,
  );
}
