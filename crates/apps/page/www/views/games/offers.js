// Draws and rematches: the one who offers waits, and the other answers.

import { h } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { button } from "../../lib/widgets.js";
import { nameOf, other } from "../../lib/words.js";

/** @import { Game, Side } from "../../lib/types.js" */
/** @import { Table } from "./table.js" */

/** The offer that waits for the user's answer, in words. @param {Game} game @param {Side[]} own */
export function offerTo({ offer }, own) {
  return offer && !offer.declined && own.includes(other(offer.by))
    ? t("games-draw-offered", { kind: offer.kind })
    : "";
}

/** The offer that stands, for either player. @param {Table} table */
export function offerNotice(table) {
  const { offer, players } = table.game;
  const [own] = table.seat.sides;
  if (!offer || !own || (offer.declined && offer.by !== own)) return null;
  const { kind, by, declined } = offer;
  const rival = h("bdi", null, nameOf(players[other(own)], other(own)));
  const small = { kind: "small" };
  const revoke = () => table.revoke(kind);
  let content = [
    h("p", null, parts("games-rival-offers-draw", { kind, rival })),
    button(t("games-decline"), revoke, small),
    button(t("games-accept"), () => table.act(kind), { kind: "small primary" }),
  ];
  if (declined) content = [h("p", null, parts("games-rival-declines-draw", { kind, rival }))];
  else if (by === own) {
    content = [
      h("p", null, t("games-you-have-offered", { kind })),
      button(t("page-withdraw"), revoke, small),
    ];
  }
  const tone = by === own ? "" : "warn";
  return h("div", { class: `notice row game-offer ${tone}`, role: "status" }, content);
}
