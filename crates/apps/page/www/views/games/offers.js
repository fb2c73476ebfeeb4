// Draws and rematches: the one who offers waits, and the other answers.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/widgets.js";
import { nameOf, other } from "../../lib/words.js";

/** @import { Game, Side } from "../../lib/types.js" */
/** @import { Table } from "./table.js" */

/** The offer that waits for the user's answer, in words. @param {Game} game @param {Side[]} own */
export function offerTo({ offer }, own) {
  return offer && !offer.declined && own.includes(other(offer.by))
    ? `A ${offer.kind} is offered`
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
  let parts = [
    h("p", null, rival, ` offers a ${kind}.`),
    button("Decline", revoke, small),
    button("Accept", () => table.act(kind), { kind: "small primary" }),
  ];
  if (declined) parts = [h("p", null, rival, ` declines the ${kind}.`)];
  else if (by === own) {
    parts = [h("p", null, `You have offered a ${kind}.`), button("Withdraw", revoke, small)];
  }
  const tone = by === own ? "" : "warn";
  return h("div", { class: `notice row game-offer ${tone}`, role: "status" }, parts);
}
