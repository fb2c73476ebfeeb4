// `/lessons` lists the lessons, and `/lessons/ID/STEP` shows a step of one.

import { ApiError, get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { icon } from "../../lib/widgets.js";
import { solvedIn } from "./progress.js";
import { showStep } from "./step.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Lesson, Outline } from "../../lib/types.js" */

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function show(view, { path: [id, step = "1"], signal }) {
  /** @type {[{ lessons: Outline[] }, Lesson | undefined]} */
  const [{ lessons }, lesson] = await Promise.all([
    get("/api/lessons", { signal }),
    id ? get(`/api/lessons/${id}`, { signal }) : undefined,
  ]);
  if (!lesson) return showList(view, lessons);
  const number = Number(step);
  if (!lesson.steps[number - 1]) throw new ApiError("the lesson has no such step", 404);
  const following = lessons[lessons.findIndex((each) => each.id === lesson.id) + 1];
  showStep(view, { lesson, number, following, signal });
}

/**
 * @param {HTMLElement} view
 * @param {Outline[]} lessons
 */
function showList(view, lessons) {
  setTitle(t("lessons-lessons"));
  const lede = t("lessons-from-rules-endgame");
  const head = [h("h1", null, t("lessons-lessons")), h("p", { class: "lede" }, lede)];
  fill(
    view,
    h("div", { class: "page-head" }, head),
    h("div", { class: "cards" }, lessons.map(card)),
  );
}

/**
 * @param {Outline} lesson
 * @param {number} index
 */
function card(lesson, index) {
  const [solved, total] = [solvedIn(lesson).length, lesson.exercises.length];
  const progress =
    solved === total
      ? h("span", { class: "badge good" }, icon("check"), t("page-done"))
      : h(
          "span",
          { class: "badge" },
          solved
            ? t("lessons-solved-total-solved", { solved, total })
            : t("lessons-total-exercises", { total }),
        );
  return h(
    "a",
    { class: "card lesson-card", href: `/lessons/${lesson.id}` },
    h("span", { class: "lesson-number", "aria-hidden": "true" }, index + 1),
    h("h2", null, t(`lesson-${lesson.id}`)),
    h("p", { class: "muted" }, t(`lesson-${lesson.id}-summary`)),
    progress,
  );
}
