// From one game of a search to the next, above the board.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { icon } from "../lib/widgets.js";

import { gameAddress, search } from "./search.js";

/** @import { IconName } from "../lib/icons.js" */

/** @param {HTMLElement} element @param {URLSearchParams} query @param {AbortSignal} signal */
async function draw(element, query, signal) {
  const found = await search(
    Object.fromEntries(new URLSearchParams(query.get("list") ?? "")),
    signal,
  );
  const { catalogue, games, list } = found;
  const index = Number(query.get("nth")) - 1;
  // The link may be from another library, or from this one as it was.
  if (!games[index] || catalogue.record(games[index]).moves !== (query.get("moves") ?? "")) {
    return element.remove();
  }
  /** @param {string} label @param {IconName} name @param {number} to */
  const step = (label, name, to) => {
    const href = games[to] && gameAddress(found, to);
    const looks = { class: "button small square", title: label, "aria-label": label };
    return h("a", { ...looks, role: "link", href, "aria-disabled": !href && "true" }, icon(name));
  };
  const back = h(
    "a",
    { href: `/library?${list}` },
    t("library-game-number-count", { number: index + 1, count: games.length }),
  );
  fill(
    element,
    step(t("library-previous-game"), "back", index - 1),
    back,
    step(t("library-next-game"), "forward", index + 1),
  );
}

/** Nothing, unless the game is from the library.
 * @param {{ query: URLSearchParams, signal: AbortSignal }} route */
export function stepper({ query, signal }) {
  if (!query.has("nth")) return null;
  const element = h("nav", { class: "stepper", "aria-label": t("library-games-search") });
  // The game is whole without it.
  draw(element, query, signal).catch(() => element.remove());
  return element;
}
