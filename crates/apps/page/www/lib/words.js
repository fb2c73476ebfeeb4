// The server's facts in words.

import { hasMessage, language, t, translatedError } from "./messages.js";

/** @import { Frame, Player, Result, Rules, Side, TimeControl, Values } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["black", "white"];

/** @type {Record<Rules, string>} */
export const RULES = {
  othello: t("page-othello"),
  classic: t("page-classic"),
  "classic-free-placement": t("page-classic-free-placement"),
};

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "black" ? "white" : "black");

/** @param {Side} side */
export const sideName = (side) => t("own", { side });

/** The same within a list of words. @param {string} side */
export const sideWord = (side) => t("page-side", { side });

/** @param {string} phase */
export const phaseName = (phase) => t(`phase-${phase}`);

/** A capital and a full stop. A square that starts the text keeps its small letter.
 * @param {string} text
 */
function sentence(text) {
  const start = /^[a-h][1-8]\b/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!…]$/.test(start) ? start : `${start}.`;
}

/** An error or a warning as a sentence. One that the catalogue lacks stays in English, under a heading.
 * @param {string} text */
export function errorText(text) {
  if (language === "en") return sentence(text);
  return translatedError(text) ?? t("page-message-in-english", { text: sentence(text) });
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString(language);

/** @param {number} number @param {number} decimals */
export const fixed = (number, decimals) =>
  number.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** @param {number} count */
export const gamesText = (count) => t("page-count-games", { count });
/** @param {number} count */
export const movesText = (count) => t("page-count-moves", { count });

/** A margin with its sign. An estimate has one decimal.
 * @param {number} discs
 * @param {boolean} exact
 */
export function signed(discs, exact) {
  const size = fixed(Math.abs(discs), exact ? 0 : 1);
  return /[1-9]/.test(size) ? `${discs < 0 ? "−" : "+"}${size}` : size;
}

/** The host names its computers in English. An organiser may have given one another name.
 * @param {string} name */
export function computerName(name) {
  const [, level, strategy, generation] =
    /^(?:Montano level (\d+)|(\w+) strategy|Generation (\d+))$/.exec(name) ?? [];
  if (level) return t("page-montano-level-level", { level });
  if (generation) return t("page-generation-number", { number: generation });
  const id = `strategy-${strategy?.toLowerCase()}`;
  if (hasMessage(id)) return t("page-strategy-strategy", { strategy: t(id) });
  return name === `Montano at full strength` ? t("page-montano-at-full") : name;
}

/** @param {Player} player @param {Side} side */
export const nameOf = ({ type, name }, side) =>
  name && type === "computer" ? computerName(name) : (name ?? sideName(side));

/** @param {TimeControl} clock */
export function clockText({ seconds, increment }) {
  const time =
    seconds % 60
      ? t("page-seconds-s", { seconds })
      : t("page-minutes-min", { minutes: seconds / 60 });
  return increment ? `${time} + ${t("page-seconds-s", { seconds: increment })}` : time;
}

/** The result as a sentence about `who`, or about the user without one.
 * @param {Result} result @param {string | null} [who] The winner's name, if not the colour. */
export function resultText({ winner, score, ending }, who = winner && sideName(winner)) {
  const first = winner ?? "black";
  const discs = score ? `${score[first]}–${score[other(first)]}` : "";
  const values = { who, ending, discs };
  if (!winner) return t("page-draw-by-agreement", values).trim();
  const text = who ? t("page-who-wins-on", values) : t("page-you-win-on", values);
  return text.trim();
}

/** @param {Side | null} side */
export const toMoveText = (side) => t("page-side-to-move", { side });

/** The squares of a transcript. @param {string} moves */
export const squaresOf = (moves) => Array.from(moves.match(/../g) ?? []);

/** The notice of a forced pass, with a space after it, or nothing. @param {Frame} frame */
export function passText({ passed }) {
  return passed ? `${t("page-side-has-no", { side: passed })} ` : "";
}

/** @param {number} discs @param {boolean} exact */
export function marginText(discs, exact) {
  const score = signed(discs, exact);
  return exact ? t("page-exactly-score", { score }) : t("page-about-score", { score });
}

/** The discs that a move loses. @param {{ loss: number, exact: boolean }} move */
export const lossText = ({ loss, exact }) => fixed(loss, exact ? 0 : 1);

/** The same with its unit. @param {{ loss: number, exact: boolean }} move */
export const lostDiscs = (move) =>
  move.exact
    ? t("page-count-discs", { count: move.loss })
    : t("page-about-discs-discs", { discs: lossText(move) });

/** A reason's sentence. One that an earlier release stored has only its English text.
 * @param {{ kind?: string, values?: Values, text?: string }} reason */
export const reasonText = ({ kind, values, text = "" }) =>
  values && hasMessage(`reason-${kind}`) ? t(`reason-${kind}`, values) : text;
