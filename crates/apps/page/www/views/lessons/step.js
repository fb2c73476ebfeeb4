// One step of a lesson: its text, its board, and the way on.

import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { chip, icon } from "../../lib/widgets.js";
import { Practice } from "./practice.js";
import { markSolved, solvedIn } from "./progress.js";

/** @import { Lesson, Outline } from "../../lib/types.js" */
/** @typedef {{ lesson: Lesson, number: number, following?: Outline, signal: AbortSignal }} Place */

/**
 * @param {HTMLElement} view
 * @param {Place} place
 */
export function showStep(view, place) {
  const { lesson, number, signal } = place;
  const step = lesson.steps[number - 1];
  const [title, name] = [t(`lesson-${lesson.id}`), `lesson-${lesson.id}-${number}`];
  setTitle(t("lessons-title-step-number", { title, number }));
  const pages = h("nav", { class: "lesson-steps", "aria-label": t("lessons-steps") });
  const onward = h("div", { class: "row lesson-onward" });
  const update = () => {
    const solved = solvedIn(lesson);
    fill(pages, stepLinks(place, solved));
    fill(onward, onwardLinks(place, !step.task || solved.includes(number)));
  };
  const onSolved = () => {
    markSolved(lesson, number);
    update();
  };
  const address = /** @type {const} */ (`/api/lessons/${lesson.id}/steps/${number}`);
  const practice = new Practice(step, { address, signal, onSolved });
  const task = step.task
    ? h("p", { class: "lesson-task" }, chip("black"), t(`${name}-task`))
    : h("p", { class: "muted" }, t("lessons-try-it-on"));
  const back = h("a", { class: "caption", href: "/lessons" }, t("lessons-lessons"));
  const head = h(
    "header",
    { class: "row apart" },
    h("div", null, back, h("h1", null, title)),
    pages,
  );
  const text = h("div", { class: "stack lesson-text" }, head, h("p", null, t(name)), task);
  const result = h("div", { class: "stack lesson-result" }, practice.feedback, onward);
  update();
  fill(view, h("div", { class: "stage lesson" }, text, practice.element, result));
}

/**
 * @param {Place} place
 * @param {number[]} solved
 */
function stepLinks({ lesson, number: current }, solved) {
  return lesson.steps.map((_, index) => {
    const [number, isSolved] = [index + 1, solved.includes(index + 1)];
    const attributes = {
      href: `/lessons/${lesson.id}/${number}`,
      class: isSolved && "solved",
      "aria-current": number === current && "step",
      "aria-label": isSolved
        ? t("lessons-step-number-solved", { number })
        : t("lessons-step-number", { number }),
    };
    return h("a", attributes, isSolved ? icon("check") : number);
  });
}

/**
 * @param {Place} place
 * @param {boolean} isDone Whether nothing is left to do in this step.
 */
function onwardLinks({ lesson, number, following }, isDone) {
  /** @param {string} label @param {string} href */
  const next = (label, href) =>
    h("a", { class: `button ${isDone ? "primary" : ""}`, href }, label, icon("forward"));
  if (number < lesson.steps.length) {
    return [next(isDone ? t("page-next") : t("page-skip"), `/lessons/${lesson.id}/${number + 1}`)];
  }
  const game = lesson.opponent && { class: "button", href: `/?opponent=${lesson.opponent}` };
  return [
    following
      ? next(
          t("lessons-next-title", { title: t(`lesson-${following.id}`) }),
          `/lessons/${following.id}`,
        )
      : next(t("page-play-a-game"), "/"),
    game && h("a", game, icon("play"), t("lessons-play-this-strategy")),
  ];
}
