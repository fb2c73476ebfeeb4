// What the coach says under the board: of the last move, of a second try, or of a line that is shown.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, chip } from "../../lib/widgets.js";
import { lostDiscs, marginText, reasonText, SIDES } from "../../lib/words.js";
import { playOn } from "./play-on.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Reason, ReviewedMove } from "../../lib/types.js" */
/** @import { Preview, Retry, Study } from "./study.js" */
/** @import { Ply } from "./tree.js" */

/** A loss below this is within the search's own error. */
const NEGLIGIBLE = 0.5;
const kind = "small";

/** @param {Child} title @param {Child} text @param {...Child} buttons */
function saying(title, text, ...buttons) {
  const words = h("p", null, h("b", null, title), " ", h("span", { class: "muted" }, text));
  return [words, buttons.some(Boolean) && h("div", { class: "row" }, ...buttons)];
}

/** @param {ReviewedMove} move */
function judgement(move) {
  const values = { move: `${move.number}. ${move.move}`, discs: lostDiscs(move), best: move.best };
  if (move.given) return t("analysis-move-was-given", values);
  if (!move.loss)
    return move.book ? t("analysis-move-books-best", values) : t("analysis-move-best-move", values);
  return move.book
    ? t("analysis-move-loses-discs", values)
    : t("analysis-move-loses-discs-best", values);
}

/** What the move did to the result, why it is a mistake, and the lesson on that.
 * @param {ReviewedMove} move @param {Reason} reason */
function explanation({ change }, reason) {
  const lesson =
    reason.lesson && h("a", { href: `/lessons/${reason.lesson}` }, t("analysis-see-the-lesson"));
  return [change && `${t(`change-${change}`)} `, reasonText(reason), " ", lesson];
}

/** The button that walks through the mistakes, and then starts again. @param {Study} study */
function tour(study) {
  const all = SIDES.flatMap((side) => study.reviews.mistakes(side));
  all.sort((a, b) => a.number - b.number);
  const next = all.find((ply) => ply.number > study.ply.number) ?? all[0];
  if (!next || next === study.ply) return null;
  const label = next === all[0] ? t("analysis-first-mistake") : t("analysis-next-mistake");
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
  const show = () =>
    study.showLine(t("analysis-why-move-fails", { move: ply.move }), ply, line ?? "");
  return line
    ? button(t("analysis-show-why"), show, { kind, title: t("analysis-play-out-refutation") })
    : null;
}

/** @param {Study} study @param {Ply} ply */
function betterLine(study, { parent, verdict }) {
  if (!parent || typeof verdict?.best_line !== "string") return null;
  const { best, best_line: line } = verdict;
  const show = () => study.showLine(t("analysis-better-move-best", { best }), parent, best + line);
  return button(t("analysis-show-best", { best }), show, {
    kind,
    title: t("analysis-play-out-better"),
  });
}

/** A move that has no verdict yet. @param {Study} study @param {Ply} ply @param {Child} leave */
function unjudged(study, ply, leave) {
  if (!ply.check.fault) return saying(t("page-checking"), "", leave);
  const again = button(t("analysis-check-again"), () => study.reviews.check(ply), {
    icon: "redo",
    kind,
  });
  return saying(t("analysis-move-could-not", { move: ply.move }), ply.check.fault, again, leave);
}

/** @param {Study} study @param {Retry} retry */
function secondTry(study, { mistake, verdict, isShown }) {
  const { ply } = study;
  const leave = button(t("analysis-back-game"), () => study.go(mistake), { kind });
  const onward = button(t("analysis-play-on"), () => playOn(study, mistake.side), { kind });
  if (ply === mistake.parent) {
    const reveal = button(t("page-show-me"), () => study.showAnswer(), { kind });
    const text = t("analysis-in-game-move", { move: mistake.move, discs: lostDiscs(verdict) });
    return saying(
      t("analysis-find-better-move", { side: mistake.side }),
      text,
      reveal,
      onward,
      leave,
    );
  }
  const [tried, values] = [ply.verdict, { move: ply.move }];
  const saves = t("analysis-it-saves-what", { move: mistake.move });
  if (isShown) return saying(t("analysis-better-move-was", values), saves, onward, leave);
  if (!tried) return unjudged(study, ply, leave);
  // The review's own choice stands, even if this shorter look would have another.
  if (tried.loss < NEGLIGIBLE || ply.move === verdict.best) {
    const isBest = ply.move === verdict.best || !tried.loss;
    const title = isBest ? t("analysis-yes-move-best", values) : t("analysis-yes-move-as", values);
    return saying(title, saves, onward, leave);
  }
  const again = button(t("analysis-try-another"), () => study.retry(mistake), {
    icon: "undo",
    kind,
  });
  const lost = { ...values, discs: lostDiscs(tried) };
  const grade =
    tried.loss < verdict.loss - NEGLIGIBLE
      ? t("analysis-better-but-move", lost)
      : t("analysis-no-move-loses", lost);
  // The reason would name the best move.
  return saying(grade, "", again, refutation(study, ply), leave);
}

/** @param {Study} study @param {Preview} preview */
function shownLine(study, { title, origin, plies }) {
  const moves = plies.map((ply) => {
    const current = ply === study.ply && "step";
    const [onclick, tabindex] = [() => study.step(ply.number), current ? 0 : -1];
    const attributes = { type: "button", "aria-current": current, tabindex, onclick };
    return h("button", attributes, chip(ply.side), ply.move);
  });
  const count = t("page-number-of-count", {
    number: study.ply.number - origin.number,
    count: plies.length,
  });
  const label = study.isPlaying ? t("page-pause") : t("replay-play");
  const icon = study.isPlaying ? "pause" : "play";
  return [
    h("p", { class: "row apart" }, h("b", null, title), h("span", { class: "muted" }, count)),
    h("div", { class: "preview" }, moves),
    h(
      "div",
      { class: "row" },
      button(label, () => study.playOrPause(), { icon, kind }),
      button(t("analysis-keep-as-side"), () => study.keepPreview(), { kind }),
      button(t("analysis-back"), () => study.leavePreview(), { kind }),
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
  const leave = isAside && button(t("analysis-back-game"), () => study.go(fork), { kind });
  const move = ply.verdict;
  if (tree.start.children.length === 0) {
    return saying(t("analysis-play-moves-for"), t("analysis-or-paste-or"));
  }
  if (!ply.parent) {
    return saying(t("analysis-the-start"), t("analysis-step-through-game"), tour(study));
  }
  const name = [chip(ply.side), ` ${ply.number}. ${ply.move}`];
  if (!reviews.depth) {
    const text = isAside
      ? t("analysis-line-your-own")
      : reviews.progress
        ? t("analysis-reviewing-the-game")
        : "";
    const canStart = !isAside && !reviews.progress;
    const start =
      canStart && button(t("analysis-review"), () => reviews.start(), { icon: "chart", kind });
    return saying(name, text, leave, start);
  }
  if (!move) return unjudged(study, ply, leave);

  const isExact = move.exact && Number.isInteger(move.black_score);
  const standing = t("analysis-black-stands-at", { margin: marginText(move.black_score, isExact) });
  const retry =
    !isAside && move.loss > 0 && button(t("page-try-again"), () => study.retry(ply), { kind });
  return saying(
    [chip(ply.side), ` ${judgement(move)}`],
    move.reason ? explanation(move, move.reason) : standing,
    leave || tour(study),
    refutation(study, ply),
    betterLine(study, ply),
    retry,
  );
}
