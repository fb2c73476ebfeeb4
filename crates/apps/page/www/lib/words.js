// The server's facts in words.

/** @import { Frame, Player, Result, Rules, Side, TimeControl } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["black", "white"];

/** @type {Record<Rules, string>} */
export const RULES = {
  othello: "Othello",
  classic: "Classic",
  "classic-free-placement": "Classic, free placement",
};

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "black" ? "white" : "black");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A capital and a full stop. A square that starts the text keeps its small letter.
 * @param {string} text
 */
export function sentence(text) {
  const start = /^[a-h][1-8]\b/.test(text) ? text : capital(text);
  return /[.?!…]$/.test(start) ? start : `${start}.`;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A margin with its sign. An estimate has one decimal.
 * @param {number} discs
 * @param {boolean} exact
 */
export function signed(discs, exact) {
  const size = Math.abs(discs).toFixed(exact ? 0 : 1);
  return Number(size) === 0 ? size : `${discs < 0 ? "−" : "+"}${size}`;
}

/** @param {Player} player @param {Side} side */
export const nameOf = (player, side) => player.name ?? capital(side);

/** @param {TimeControl} clock */
export function clockText({ seconds, increment }) {
  const time = seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
  return increment ? `${time} + ${increment} s` : time;
}

/** `40–24`, with the winner first, or how the game ended.
 * @param {Result} result
 */
export function manner({ winner, score, ending }) {
  if (ending === "timeout") return "on time";
  if (ending !== "normal") return `by ${ending}`;
  const first = winner ?? "black";
  return score ? `${score[first]}–${score[other(first)]}` : "";
}

/** @param {Result} result */
export function resultText(result) {
  return `${result.winner ? `${capital(result.winner)} wins` : "Draw"} ${manner(result)}`.trim();
}

/** The squares of a transcript. @param {string} moves */
export const squaresOf = (moves) => Array.from(moves.match(/../g) ?? []);

/** The notice of a forced pass, with a space after it, or nothing. @param {Frame} frame */
export function passText({ passed }) {
  return passed ? `${capital(passed)} has no move and passes. ` : "";
}

/** The discs that a move loses. @param {{ loss: number, exact: boolean }} move */
export const lossText = ({ loss, exact }) => loss.toFixed(exact ? 0 : 1);
