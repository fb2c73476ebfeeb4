// For whoever came by a player's link: that player's games, with the way to their seats.

import { fill, h, setText } from "../../lib/dom.js";
import { parts, said, t } from "../../lib/messages.js";
import { report } from "../../lib/toast.js";
import { chip, icon } from "../../lib/widgets.js";
import { other } from "../../lib/words.js";
import { updateRows } from "./rows.js";

/** @import { Desk } from "./desk.js" */
/** @import { Side } from "../../lib/types.js" */
/** @import { Board, Links } from "./types.js" */

/** A word for a player who has yet to open the game. @param {Board | undefined} board @param {Side} side */
function urging(board, side) {
  if (!board?.absent.includes(side)) return "";
  if (board.clock === "started") return t("tournaments-clock-has-been");
  return board.absent.includes(other(side)) ? "" : t("tournaments-your-opponent-waiting");
}

/** @param {Desk} desk @param {Links} links */
function linesOf(desk, { player, seats }) {
  const { rounds, players, table } = desk.event;
  const games = rounds.flatMap((round, index) => {
    const waiting = round.games.filter(
      (game) => !game.discs && [game.black, game.white].includes(player ?? -1),
    );
    return waiting.map(({ number, black, white }) => {
      const side = /** @type {Side} */ (black === player ? "black" : "white");
      return {
        side,
        text: t("tournaments-round-number", { number: index + 1 }),
        opponent: desk.name(black === player ? white : black),
        seat: seats.find((seat) => seat.number === number),
        urging: urging(desk.boards[number], side),
      };
    });
  });
  if (games.length > 0) return games;
  const [row, last] = [table.standings.find((each) => each.player === player), rounds.at(-1)];
  let text = t("tournaments-your-next-game");
  if (row && !row.withdrawn && table.finished) {
    text = row.by_lot
      ? t("tournaments-you-finished-in", { rank: row.rank })
      : t("tournaments-you-finished-in-place", { rank: row.rank });
  } else if (player !== null && players[player].withdrawn)
    text = t("tournaments-you-have-withdrawn");
  else if (last?.bye === player) text = t("tournaments-you-have-bye");
  else if (last?.sitting_out?.includes(player ?? -1)) text = t("tournaments-you-sit-out");
  return [{ side: undefined, text, opponent: "", seat: undefined, urging: "" }];
}

/** @param {Desk} desk */
export function ownGames(desk) {
  const [heading, list] = [h("h2"), h("div", { class: "stack" })];
  const attributes = {
    class: "card stack event-own",
    "aria-label": t("page-your-games"),
    "aria-live": "polite",
    hidden: true,
  };
  const news = h("p", { class: "notice warn" });
  const element = h("section", attributes, heading, list, news);
  /** @param {ReturnType<typeof linesOf>[number]} line */
  const row = ({ side, text, opponent, seat, urging }) => {
    if (!side) return h("p", { class: "muted" }, text);
    const words = h(
      "p",
      null,
      `${text}: `,
      chip(side),
      " ",
      parts("tournaments-side-against-opponent", { side, opponent: h("bdi", null, opponent) }),
      urging && [". ", h("b", null, urging)],
    );
    const link = seat && { class: "button primary", ...desk.gameLink(seat.game, seat.token) };
    return h(
      "div",
      { class: "row apart" },
      words,
      link && h("a", link, icon("play"), t("page-play")),
    );
  };

  /** @type {Promise<Links> | undefined} */
  let links;
  let onlineGames = "";
  const draw = async () => {
    const now = JSON.stringify(desk.event.online_games);
    // Seats change only with the online games.
    if (!links || now !== onlineGames) [links, onlineGames] = [desk.links(desk.tokens.player), now];
    const asked = links;
    const answer = await asked;
    if (asked !== links || answer.player === null) return;
    fill(heading, h("bdi", null, desk.name(answer.player)));
    updateRows(list, linesOf(desk, answer), row);
    const { set_aside = [], table } = desk.event;
    const lost = set_aside.find(({ black, white }) => [black, white].includes(answer.player ?? -1));
    setText(
      news,
      lost && !table.finished
        ? `${t("tournaments-game-yours-no")} ${lost.remark_message ? said(lost.remark_message) : ""}`
        : "",
    );
    element.hidden = false;
  };
  const failed = (/** @type {unknown} */ error) => {
    links = undefined;
    report(error);
  };
  return { element, draw: () => void (desk.tokens.player && draw().catch(failed)) };
}
