// A tournament's facts in words.

import { h } from "../../lib/dom.js";
import { clockText, counted, RULES } from "../../lib/words.js";

/** @import { Fixture, Tournament } from "./types.js" */

/** Each format's name, and what it means. @type {Record<string, [string, string]>} */
export const FORMATS = {
  swiss: ["Swiss", "A few rounds, each against someone with about the same score."],
  "round-robin": ["Round robin", "Everyone meets everyone once."],
  "double-round-robin": [
    "Double round robin",
    "Everyone meets everyone twice, once with each colour.",
  ],
  gauntlet: ["Gauntlet", "The first player meets each of the others."],
};

/** How a game that was not played out ended: a letter, and words. @type {Record<string, [string, string]>} */
export const ENDINGS = {
  forfeit: ["f", "by forfeit"],
  timeout: ["t", "on time"],
  resignation: ["r", "by resignation"],
  agreement: ["a", "by agreement"],
};

/** A game's result as it would be typed. @param {Fixture} game */
export function typed({ discs, ending }) {
  const word = ENDINGS[ending ?? ""]?.[1].replace(/^(by|on) /, "");
  return [discs?.join("-"), word].filter(Boolean).join(" ");
}

/** @param {string[]} names Black's and White's. */
export const versus = ([black, white]) => [
  h("bdi", null, black),
  " against ",
  h("bdi", null, white),
];

/** Names after a `lead`, with commas. @param {string} lead @param {string[]} names */
export const listed = (lead, names) =>
  names.flatMap((name, index) => [index ? ", " : lead, h("bdi", null, name)]);

/** @param {number} number A whole number or a half. */
export const halves = (number) => (number % 1 ? `${Math.floor(number) || ""}½` : String(number));

/** @param {Tournament} event */
export function particulars({ format, rules, clock, games, table }) {
  const parts = [FORMATS[format][0], counted(table.standings.length, "player")];
  if (games > 1) parts.push(`${games} games a pairing`);
  if (rules !== "othello") parts.push(RULES[rules]);
  if (clock) parts.push(clockText(clock));
  return parts.join(" · ");
}

/** @param {Tournament} event */
export function progress({ table, rounds, planned_rounds, has_more_rounds }) {
  if (table.finished) return "Finished";
  if (rounds.length === 0) return "Not started";
  const isOpenEnded = has_more_rounds && rounds.length >= planned_rounds;
  const last = has_more_rounds ? planned_rounds : rounds.length;
  return `Round ${rounds.length}${isOpenEnded ? "" : ` of ${last}`}`;
}
