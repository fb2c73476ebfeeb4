// All the games that this browser has a seat in.

import { isStatic } from "../../lib/address.js";
import { get, local, request } from "../../lib/api.js";
import { backupButton } from "../../lib/backup.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { forgetGame, loadGames, recentGames, seatToken } from "../../lib/games.js";
import { parts, t } from "../../lib/messages.js";
import { question } from "../../lib/question.js";
import { toast } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { nameOf, SIDES } from "../../lib/words.js";
import { gameCard } from "../../study/game-card.js";

/** @import { Game } from "../../lib/types.js" */

const PAGE = 24;

/** Asks, and returns whether the game has left the list. @param {Game} game */
async function remove({ id, online, status, players }) {
  const { given_up } = await get(`/api/games/${id}`);
  const names = SIDES.map((side) => h("bdi", null, nameOf(players[side], side)));
  const isShared = online && status !== "open" && !given_up;
  const fate = isShared ? t("games-your-opponent-keeps") : t("games-its-moves-cannot");
  const details = h(
    "p",
    null,
    parts("games-black-against-white", { black: names[0], white: names[1] }),
    " ",
    fate,
  );
  if ((await question(t("games-delete-this-game"), details, t("page-delete"))) < 0) return false;
  if (local) await local.ask({ kind: "removeGame", game: id });
  else await request("DELETE", `/api/games/${id}`, undefined, { token: seatToken(id) });
  forgetGame(id);
  toast(t("games-game-deleted"));
  return true;
}

/** @param {Game} game @param {() => void} onGone */
function entry(game, onGone) {
  const isNeeded = game.event || (game.online && game.status === "running");
  const discard = async () => {
    if (!(await remove(game))) return;
    element.remove();
    onGone();
  };
  const bin =
    !isNeeded &&
    button(t("games-delete-the-game"), discard, { icon: "trash", kind: "quiet square" });
  const element = h("li", null, gameCard(game), bin);
  return element;
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showList(main, signal) {
  setTitle(t("page-your-games"));
  const waiting = await recentGames();
  const list = h("ul", { class: "cards game-list" });
  const start = h("a", { href: "/" }, t("games-play-one"));
  const none = h("p", { class: "empty" }, parts("games-you-have-no", { start }));
  const settle = () => {
    more.hidden = waiting.length === 0;
    none.hidden = list.hasChildNodes() || !more.hidden;
  };
  const showMore = async () => {
    const games = await loadGames(waiting, PAGE, signal);
    list.append(...games.map((game) => entry(game, settle)));
    settle();
  };
  const more = button(t("page-show-more"), showMore);
  await showMore();
  const lede = isStatic ? t("games-games-this-browser") : t("games-games-this-browser-has");
  const head = [h("h1", null, t("page-your-games")), h("p", { class: "lede" }, lede)];
  fill(
    main,
    h("header", { class: "page-head" }, head),
    h("div", { class: "stack" }, list, none, h("div", { class: "row" }, more, backupButton())),
  );
}
