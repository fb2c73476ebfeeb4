// For whoever came by a player's link: that player's games, with the way to their seats.

import { fill, h } from "../../lib/dom.js";
import { report } from "../../lib/toast.js";
import { chip, icon } from "../../lib/widgets.js";
import { capital } from "../../lib/words.js";
import { updateRows } from "./rows.js";

/** @import { Desk } from "./desk.js" */
/** @import { Links } from "./types.js" */

/** @param {Desk} desk @param {Links} links */
function linesOf(desk, { player, seats }) {
  const { rounds, players, table } = desk.event;
  const games = rounds.flatMap((round, index) => {
    const waiting = round.games.filter(
      (game) => !game.discs && [game.black, game.white].includes(player ?? -1),
    );
    return waiting.map(({ number, black, white }) => ({
      side: /** @type {"black" | "white"} */ (black === player ? "black" : "white"),
      text: `Round ${index + 1}`,
      opponent: desk.name(black === player ? white : black),
      seat: seats.find((seat) => seat.number === number),
    }));
  });
  if (games.length > 0) return games;
  const rank = table.standings.find((row) => row.player === player)?.rank;
  let text = "Your next game will appear here.";
  if (player !== null && players[player].withdrawn) text = "You have withdrawn.";
  else if (table.finished) text = `You finished in place ${rank}.`;
  else if (rounds.at(-1)?.bye === player) text = "You have a bye this round.";
  return [{ side: undefined, text, opponent: "", seat: undefined }];
}

/** @param {Desk} desk */
export function ownGames(desk) {
  const [heading, list] = [h("h2"), h("div", { class: "stack" })];
  const attributes = {
    class: "card stack event-own",
    "aria-label": "Your games",
    "aria-live": "polite",
    hidden: true,
  };
  const element = h("section", attributes, heading, list);
  /** @param {ReturnType<typeof linesOf>[number]} line */
  const row = ({ side, text, opponent, seat }) => {
    if (!side) return h("p", { class: "muted" }, text);
    const words = h(
      "p",
      null,
      `${text}: `,
      chip(side),
      ` ${capital(side)} against `,
      h("bdi", null, opponent),
    );
    const link = seat && { class: "button primary", ...desk.gameLink(seat.game, seat.token) };
    return h("div", { class: "row apart" }, words, link && h("a", link, icon("play"), "Play"));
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
    element.hidden = false;
  };
  const failed = (/** @type {unknown} */ error) => {
    links = undefined;
    report(error);
  };
  return { element, draw: () => void (desk.tokens.player && draw().catch(failed)) };
}
