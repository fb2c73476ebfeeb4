// A tournament's facts in words.

import { h } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { clockText, RULES } from "../../lib/words.js";

/** @import { Fixture, Tournament } from "./types.js" */

/** Each format's name, and what it means. @type {Record<string, [string, string]>} */
export const FORMATS = {
  swiss: [t("tournaments-swiss"), t("tournaments-few-rounds-each")],
  "round-robin": [t("tournaments-round-robin"), t("tournaments-everyone-meets-everyone")],
  "double-round-robin": [
    t("tournaments-double-round-robin"),
    t("tournaments-everyone-meets-everyone-twice"),
  ],
  gauntlet: [t("tournaments-gauntlet"), t("tournaments-first-player-meets")],
};

/** How a game that was not played out ended: a letter, and words. @type {Record<string, [string, string]>} */
export const ENDINGS = {
  forfeit: ["f", t("tournaments-by-forfeit")],
  timeout: ["t", t("tournaments-on-time")],
  resignation: ["r", t("tournaments-by-resignation")],
  agreement: ["a", t("tournaments-by-agreement")],
};

/** A game's result as it would be typed. @param {Fixture} game */
export function typed({ discs, ending }) {
  const word = ending === "timeout" ? "time" : ending !== "normal" && ending;
  return [discs?.join("-"), word].filter(Boolean).join(" ");
}

/** @param {string[]} names Black's and White's. */
export const versus = ([black, white]) =>
  parts("tournaments-black-against-white", {
    black: h("bdi", null, black),
    white: h("bdi", null, white),
  });

/** Names with commas between them. @param {string[]} names */
export const listed = (names) =>
  names.flatMap((name, index) => [index > 0 && ", ", h("bdi", null, name)]);

/** @param {number} number A whole number or a half. */
export const halves = (number) => (number % 1 ? `${Math.floor(number) || ""}½` : String(number));

/** @param {Tournament} event */
export function particulars({ format, rules, clock, games, table }) {
  const facts = [
    FORMATS[format][0],
    t("tournaments-count-players", { count: table.standings.length }),
  ];
  if (games > 1) facts.push(t("tournaments-games-games-pairing", { games }));
  if (rules !== "othello") facts.push(RULES[rules]);
  if (clock) facts.push(clockText(clock));
  return facts.join(" · ");
}

/** @param {Tournament} event */
export function progress({ table, rounds, planned_rounds, has_more_rounds }) {
  if (table.finished) return t("page-finished");
  if (rounds.length === 0) return t("tournaments-not-started");
  const isOpenEnded = has_more_rounds && rounds.length >= planned_rounds;
  const last = has_more_rounds ? planned_rounds : rounds.length;
  return isOpenEnded
    ? t("tournaments-round-number", { number: rounds.length })
    : t("tournaments-round-number-last", { number: rounds.length, last });
}
