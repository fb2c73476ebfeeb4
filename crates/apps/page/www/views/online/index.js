// The lobby.

import { get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { icon } from "../../lib/widgets.js";
import { gameCard } from "../../study/game-card.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Game } from "../../lib/types.js" */

const REFRESH_MS = 2000;
const LISTS = /** @type {const} */ ([
  ["open", t("page-waiting-for-player"), t("online-nobody-waiting-create")],
  ["running", t("online-being-played"), t("online-no-public-game")],
  ["finished", t("page-finished"), t("online-no-public-game-has")],
]);

/**
 * A list that keeps each game's link in place, so that a refresh spoils no click and no focus.
 * @param {string} title
 * @param {string} none
 */
function gameList(title, none) {
  /** @type {Map<string, HTMLElement>} */
  const shown = new Map();
  const [cards, empty] = [h("div", { class: "cards" }), h("p", { class: "empty" }, none)];
  /** @param {Game[]} games */
  const update = (games) => {
    for (const [id, card] of shown) {
      if (!games.some((game) => game.id === id) && shown.delete(id)) card.remove();
    }
    for (const game of games) {
      const card = shown.get(game.id) ?? cards.appendChild(gameCard(game));
      const version = String(game.version);
      if (card.dataset.version !== version) fill(card, ...gameCard(game).children);
      card.dataset.version = version;
      shown.set(game.id, card);
    }
    [cards.hidden, empty.hidden] = [games.length === 0, games.length > 0];
  };
  const section = { class: "stack section", "aria-label": title };
  return { update, element: h("section", section, h("h2", null, title), cards, empty) };
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { signal }) {
  setTitle(t("page-online"));
  const lists = LISTS.map(([key, title, none]) => ({ key, ...gameList(title, none) }));
  const refresh = async () => {
    const lobby = await get("/api/lobby", { signal });
    for (const { key, update } of lists) update(lobby[key]);
  };
  await refresh();
  // A refresh that fails is made good by the next.
  const timer = setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const lede = t("online-create-game-and");
  const head = h(
    "header",
    { class: "page-head" },
    h("h1", null, t("page-online")),
    h("p", { class: "lede" }, lede),
  );
  const create = h(
    "a",
    { class: "button primary", href: "/?mode=online" },
    icon("plus"),
    t("online-create-a-game"),
  );
  const watch = h(
    "a",
    { class: "button", href: "/?mode=watch" },
    icon("eye"),
    t("online-watch-two-computers"),
  );
  fill(
    main,
    head,
    h("div", { class: "row lobby-start" }, create, watch),
    lists.map((list) => list.element),
  );
}
