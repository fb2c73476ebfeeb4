// A game in a list: a small board, the players, and how it stands.

import { DISCS } from "../board/board.js";
import { h, svg } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { chip } from "../lib/widgets.js";
import { clockText, nameOf, RULES, resultText, SIDES, toMoveText } from "../lib/words.js";

/** @import { Frame, Game } from "../lib/types.js" */

const GRID = [1, 2, 3, 4, 5, 6, 7].map((at) => `M${at} 0v8M0 ${at}h8`).join("");

/** @param {Frame} frame */
export function thumbnail({ board, rules }) {
  const discs = [...board].map((symbol, at) => {
    const disc = { class: DISCS[symbol], cx: (at % 8) + 0.5, cy: (at >> 3) + 0.5, r: 0.41 };
    return symbol in DISCS && svg("circle", disc);
  });
  const picture = {
    class: "thumb",
    viewBox: "0 0 8 8",
    "data-rules": rules,
    "aria-hidden": "true",
  };
  return svg("svg", picture, svg("path", { d: GRID }), discs);
}

/** @param {Game} game */
function standing({ status, result, frame, clock, event }) {
  if (result) return resultText(result);
  if (clock?.paused) return t("page-paused");
  if (status === "running") return toMoveText(frame.turn);
  if (status === "open") return t("page-waiting-for-player");
  return event ? t("study-no-winner") : t("study-called-off");
}

/** @param {Game} game */
export function gameCard(game) {
  const players = SIDES.map((side) => {
    const player = game.players[side];
    const name = player.type === "open" ? h("i", null, t("page-free-seat")) : nameOf(player, side);
    const count = h("span", { class: "muted" }, game.frame.discs[side]);
    return h("div", { class: "player" }, chip(side), h("bdi", null, name), count);
  });
  const date = new Date(game.created).toLocaleDateString(language, { dateStyle: "medium" });
  const terms = [date, RULES[game.rules], game.clock && clockText(game.clock), game.event].filter(
    Boolean,
  );
  const notes = [
    h("small", null, standing(game)),
    h("small", { class: "muted" }, terms.join(" · ")),
  ];
  const link = { class: "card game-card", href: `/games/${game.id}` };
  return h("a", link, thumbnail(game.frame), h("div", null, players, notes));
}
