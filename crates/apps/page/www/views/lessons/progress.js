// The exercises that this browser has solved.

import { recall, remember } from "../../lib/storage.js";

/** @import { Outline } from "../../lib/types.js" */

/** Their steps' numbers. @param {Outline} lesson */
export function solvedIn(lesson) {
  const stored = recall(`lessons.${lesson.id}`, /** @type {number[]} */ ([]));
  return lesson.exercises.filter((number) => Array.isArray(stored) && stored.includes(number));
}

/**
 * @param {Outline} lesson
 * @param {number} number
 */
export function markSolved(lesson, number) {
  remember(`lessons.${lesson.id}`, [...new Set([...solvedIn(lesson), number])]);
}
