// How a game stands, in words for the one who is looking.

import { t } from "../../lib/messages.js";
import { errorText, nameOf, passText, resultText, toMoveText } from "../../lib/words.js";

/** @import { Both, Game, Side } from "../../lib/types.js" */

/**
 * @param {Game} game
 * @param {Side[]} own
 * @returns {Both<string>}
 */
export function namesOf({ players }, own) {
  /** @param {Side} side */
  const name = (side) => {
    if (players[side].type === "open") return t("page-free-seat");
    const isUser = own.length === 1 && own[0] === side;
    return isUser && !players[side].name ? t("games-you") : nameOf(players[side], side);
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
  return resultText(result, isUser ? null : nameOf(players[result.winner], result.winner));
}

/**
 * Who has not come, as a sentence to follow another.
 * @param {Game} game
 * @param {Side[]} own
 */
function absence({ absent, players, clock }, own) {
  const others = absent.filter((side) => !own.includes(side));
  if (others.length === 0) return "";
  const who = others.map((side) => nameOf(players[side], side)).join(", ");
  return clock?.waiting
    ? `. ${t("games-clocks-wait-for", { who })}`
    : `. ${t("page-absent-who", { who })}`;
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
  if (game.status === "open") return [t("games-waiting-for-second")];
  if (game.status === "cancelled" || !frame.turn) {
    return [game.event && game.remark ? t("games-game-has-no") : t("games-game-was-called")];
  }
  if (game.clock?.paused) return [t("page-paused")];
  if (game.trouble) return [errorText(`the computer cannot move: ${game.trouble}`), "bad"];

  const isOurs = own.includes(frame.turn);
  const isFilling = frame.in_hand && frame.discs.black + frame.discs.white < 4;
  const waiting =
    players[frame.turn].type === "computer"
      ? t("games-side-is-thinking", { side: frame.turn })
      : toMoveText(frame.turn);
  const turn = isOurs && own.length === 1 ? t("games-your-move") : waiting;
  const text =
    passText(frame) + (isOurs && isFilling ? t("games-turn-fill-centre", { turn }) : turn);
  return [text + absence(game, own), frame.passed ? "pass" : isOurs ? "yours" : ""];
}
