// How a game stands, in words for the one who is looking.

import { capital, manner, nameOf, passText, resultText, sentence } from "../../lib/words.js";

/** @import { Both, Game, Side } from "../../lib/types.js" */

/**
 * @param {Game} game
 * @param {Side[]} own
 * @returns {Both<string>}
 */
export function namesOf({ players }, own) {
  /** @param {Side} side */
  const name = (side) => {
    if (players[side].type === "open") return "Free seat";
    const isUser = own.length === 1 && own[0] === side;
    return players[side].name ?? (isUser ? "You" : capital(side));
  };
  return { black: name("black"), white: name("white") };
}

/**
 * The result of a game that has one.
 * @param {Game} game
 * @param {Side[]} own
 */
export function headline({ result, players }, own) {
  if (!result?.winner) return result ? resultText(result) : "";
  const isUser = own.length === 1 && own[0] === result.winner;
  const who = isUser ? "You win" : `${nameOf(players[result.winner], result.winner)} wins`;
  return `${who} ${manner(result)}`;
}

/**
 * Who has not come, as a sentence to follow another.
 * @param {Game} game
 * @param {Side[]} own
 */
function absence({ absent, players, clock }, own) {
  const others = absent.filter((side) => !own.includes(side));
  if (others.length === 0) return "";
  const who = others.map((side) => nameOf(players[side], side)).join(" and ");
  return clock?.waiting ? `. Clocks wait for ${who}` : `. Absent: ${who}`;
}

/**
 * The line under the score, and its tone.
 * @param {Game} game
 * @param {Side[]} own
 * @returns {[string, string?]}
 */
export function status(game, own) {
  const { frame, players, result } = game;
  if (result) return [resultText(result)];
  if (game.status === "open") return ["Waiting for a second player"];
  if (game.status === "cancelled" || !frame.turn) {
    return [game.event && game.remark ? "The game has no winner" : "The game was called off"];
  }
  if (game.clock?.paused) return ["Paused"];
  if (game.trouble) return [sentence(`the computer cannot move: ${game.trouble}`), "bad"];

  const isOurs = own.includes(frame.turn);
  const isFilling = frame.in_hand && frame.discs.black + frame.discs.white < 4;
  const waiting = players[frame.turn].type === "computer" ? "is thinking…" : "to move";
  const turn = isOurs && own.length === 1 ? "Your move" : `${capital(frame.turn)} ${waiting}`;
  const text = passText(frame) + turn + (isOurs && isFilling ? ": fill the centre first" : "");
  return [text + absence(game, own), frame.passed ? "pass" : isOurs ? "yours" : ""];
}
