// The online games that were taken back or cleared, whose moves are kept.

import { h } from "../../lib/dom.js";
import { said, t } from "../../lib/messages.js";
import { movesText } from "../../lib/words.js";
import { updateRows } from "./rows.js";
import { versus } from "./words.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function asideGames(desk) {
  const [title, list] = [t("tournaments-games-no-longer"), h("ul", { class: "event-players" })];
  const attributes = { class: "card stack", "aria-label": title };
  const element = h("section", attributes, h("h2", null, title), list);
  const draw = () => {
    const games = (desk.event.set_aside ?? []).map((game) => ({
      ...game,
      names: [desk.name(game.black), desk.name(game.white)],
    }));
    updateRows(list, games, ({ game, names, plies, remark_message: remark }) => {
      const words = [
        h("p", null, versus(names), `, ${movesText(plies)}`),
        h("small", { class: "muted" }, remark && said(remark)),
      ];
      const replay = h(
        "a",
        { class: "button small quiet", ...desk.gameLink(game) },
        t("tournaments-replay"),
      );
      const tools = h("span", { class: "event-tools" }, replay);
      return h("li", null, h("div", { class: "event-aside" }, words), tools);
    });
    element.hidden = games.length === 0;
  };
  return { element, draw };
}
