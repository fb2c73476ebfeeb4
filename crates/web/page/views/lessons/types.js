// The shapes of the lessons' JSON.

/** @import { Frame } from "../../lib/types.js" */

/**
 * @typedef {object} Outline
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string | null} opponent
 * @property {number[]} exercises The numbers of the steps that have a task.
 */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {string | null} task
 * @property {string} moves
 * @property {Frame} frame
 * @property {string[]} marked
 * @property {boolean} hide_legal
 * @property {string[]} answers
 */

/** @typedef {Outline & { steps: Step[] }} Lesson */
/** @typedef {{ correct: boolean, text: string, marked: string[], frames: Frame[] }} Verdict */

export {};
