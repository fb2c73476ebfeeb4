// The moves that the user has prepared with each colour. The browser keeps them as lines of play.

import { post } from "./api.js";
import { t } from "./messages.js";
import { persist, recall, remember } from "./storage.js";
import { toast } from "./toast.js";

/** @import { Repertoire, Side } from "./types.js" */

/** The last answer for each side, with the lines that it is for.
 * @type {Partial<Record<Side, { key: string, known: Repertoire }>>} */
const answers = {};

/** @param {Side} side @returns {string[]} */
export function linesOf(side) {
  const stored = recall(`repertoire.${side}`, /** @type {string[]} */ ([]));
  return Array.isArray(stored) ? stored.filter((line) => typeof line === "string") : [];
}

/** A side's repertoire, with its gaps. @param {Side} side */
export async function loadRepertoire(side) {
  const lines = linesOf(side);
  const [key, last] = [lines.join(), answers[side]];
  if (last?.key === key) return last.known;
  const known = await post("/api/repertoire", { side, lines });
  answers[side] = { key, known };
  return known;
}

/** Each change starts from the one before, however fast the clicks come. */
let changing = Promise.resolve();

/**
 * Marks every move that `side` makes in the lines `more`, or unmarks the last move of `without`.
 * @param {Side} side
 * @param {{ more?: string[], without?: string }} change
 */
export function changeRepertoire(side, { more = [], without }) {
  const changed = changing.then(async () => {
    const lines = [...linesOf(side), ...more];
    const known = await post("/api/repertoire", { side, lines, without });
    persist();
    if (remember(`repertoire.${side}`, known.lines)) return;
    toast(t("page-browsers-storage-full"), "bad");
  });
  changing = changed.catch(() => {});
  return changed;
}

/** Whether the move between the positions with these keys is marked.
 * @param {Repertoire} repertoire @param {number} from @param {number} to */
export const isMarked = ({ marks }, from, to) => marks.some(([a, b]) => a === from && b === to);

/** Lines as one game with side lines. @param {string[]} lines */
export function asGame([moves = "", ...others]) {
  /** The number of the position after each transcript. */
  const numbers = new Map([["", 0]]);
  const number = (/** @type {string} */ line) => {
    for (let end = 2; end <= line.length; end += 2) {
      if (!numbers.has(line.slice(0, end))) numbers.set(line.slice(0, end), numbers.size);
    }
  };
  number(moves);
  const variations = others.flatMap((line) => {
    let shared = line.length;
    while (!numbers.has(line.slice(0, shared))) shared -= 2;
    const from = numbers.get(line.slice(0, shared)) ?? 0;
    number(line);
    return shared < line.length ? [{ from, moves: line.slice(shared) }] : [];
  });
  return { moves, variations };
}

/** The inverse of `asGame`. @param {import("./api.js").Subject} game */
export function asLines({ moves = "", variations = [] }) {
  const before = [""];
  return [{ from: 0, moves }, ...variations].map(({ from, moves: more }) => {
    const stem = before[from];
    for (let end = 2; end <= more.length; end += 2) before.push(stem + more.slice(0, end));
    return stem + more;
  });
}
