// Searching the library, and the games that are found.

import { setAddress } from "../../lib/address.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { messageOf } from "../../lib/toast.js";
import { button, icon } from "../../lib/widgets.js";
import { gamesText } from "../../lib/words.js";
import { count, noGames } from "../../library/catalogue.js";
import { exploreFor } from "../../library/explorer.js";
import { handedOver } from "../../library/import.js";
import { openLibrary, watchLibrary } from "../../library/library.js";
import { gameRow, resultsBar, scoreText } from "../../library/parts.js";
import { gameAddress, namedOpenings, search, searchAddress } from "../../library/search.js";
import { Adder } from "./adder.js";
import { showFiles } from "./files.js";
import { searchForm } from "./form.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Found } from "../../library/search.js" */

const PAGE = 50;
const REPORTS = 3;

/** Links to the reports on the players that the search names, or without a search on the commonest.
 * @param {Found} found
 * @param {Record<string, string>} parts */
function reports({ catalogue: { players }, list }, parts) {
  const commonest = list ? [] : players.meant("").slice(0, 1);
  const meant = parts.player?.trim() ? players.meant(parts.player) : commonest;
  return meant.slice(0, REPORTS).map((number) => {
    const player = players.all[number];
    const href = searchAddress("/library/report", { ...parts, player });
    return h(
      "a",
      { class: "button small", href },
      icon("chart"),
      h("span", null, t("library-report-on-player", { player })),
    );
  });
}

/** @param {Found} found @param {Record<string, string>} parts */
function results(found, parts) {
  const { catalogue, games, openingOf } = found;
  if (games.length === 0)
    return [h("p", { class: "empty", role: "status" }, t("library-no-game-fits"))];
  const tally = games.reduce(count, noGames());
  const list = h("ul", { class: "card game-rows" });
  const showMore = (count = PAGE) => {
    const shown = list.childElementCount;
    const rows = games
      .slice(shown, shown + count)
      .map((game, index) =>
        gameRow(catalogue.record(game), gameAddress(found, shown + index), openingOf(game)),
      );
    list.append(...rows);
    more.hidden = list.childElementCount === games.length;
  };
  // The history remembers how long the list was, so that Back finds its place.
  const lengthen = () => {
    showMore();
    history.replaceState({ ...history.state, listed: list.childElementCount }, "");
  };
  const more = button(t("page-show-more"), lengthen);
  showMore(history.state?.listed ?? PAGE);
  const summary = [
    h("h2", { "aria-live": "polite" }, gamesText(games.length)),
    h(
      "p",
      { class: "standing muted" },
      resultsBar(tally),
      t("library-black-scores-share", { share: scoreText(tally, "black") }),
    ),
  ];
  return [
    h("div", { class: "row found" }, summary, h("div", { class: "row" }, reports(found, parts))),
    list,
    more,
  ];
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function showGames(main, { query, signal }) {
  setTitle(t("library-library"));
  const parts = Object.fromEntries(query);
  const [openings] = await Promise.all([namedOpenings(), openLibrary()]);
  const lede = h("p", { class: "lede" });
  const answer = h("section", { class: "stack", "aria-label": t("page-games") });
  const files = button(t("library-files"), () => showFiles(signal), { kind: "small" });
  let hadPlayer = false;
  let searching = new AbortController();

  const find = async () => {
    searching.abort();
    searching = new AbortController();
    const current = searching.signal;
    if (signal.aborted) return;
    setAddress(searchAddress("/library", parts));
    const whose = { player: parts.player ?? "", side: parts.side ?? "" };
    if (whose.player || hadPlayer) exploreFor(whose);
    hadPlayer = Boolean(whose.player);
    const drawn = await search(parts, current).then(
      (found) => results(found, parts),
      (error) => h("p", { class: "notice warn", role: "alert" }, messageOf(error)),
    );
    if (!current.aborted) fill(answer, drawn);
  };
  const form = searchForm(parts, openings, find, signal);
  const adder = new Adder(signal, (holders) => form.narrow({ files: holders.join(",") }));
  const refresh = async () => {
    const catalogue = await openLibrary();
    const isEmpty = catalogue.size === 0;
    const size = { games: gamesText(catalogue.size), files: catalogue.files.size };
    fill(lede, isEmpty ? t("library-your-games-search") : t("library-games-from-files", size));
    for (const element of [form.element, answer, files]) element.hidden = isEmpty;
    adder.invitation.hidden = !isEmpty;
    await find();
  };

  await refresh();
  const head = h("header", { class: "page-head" }, h("h1", null, t("library-library")), lede);
  const top = h(
    "div",
    { class: "row apart library-head" },
    head,
    h("div", { class: "row" }, files, adder.button),
  );
  fill(
    main,
    h("div", { class: "stack library" }, top, adder.status, adder.invitation, form.element, answer),
  );
  watchLibrary(refresh, signal);
  for (const { files, options } of handedOver.splice(0)) adder.add(files, options, true);
}
