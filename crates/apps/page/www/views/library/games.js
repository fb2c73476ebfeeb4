// Searching the library, and the games that are found.

import { setAddress } from "../../lib/address.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { messageOf } from "../../lib/toast.js";
import { button, icon } from "../../lib/widgets.js";
import { count, noGames } from "../../library/catalogue.js";
import { handedOver } from "../../library/import.js";
import { openLibrary, watchLibrary } from "../../library/library.js";
import { gameRow, many, resultsBar, scoreText } from "../../library/parts.js";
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
      h("span", null, "Report on ", h("bdi", null, player)),
    );
  });
}

/** @param {Found} found @param {Record<string, string>} parts */
function results(found, parts) {
  const { catalogue, games, openingOf } = found;
  if (games.length === 0)
    return [h("p", { class: "empty", role: "status" }, "No game fits this search.")];
  const tally = games.reduce(count, noGames());
  const list = h("ul", { class: "card game-rows" });
  const showMore = () => {
    const shown = list.childElementCount;
    const rows = games
      .slice(shown, shown + PAGE)
      .map((game, index) =>
        gameRow(catalogue.record(game), gameAddress(found, shown + index), openingOf(game)),
      );
    list.append(...rows);
    more.hidden = list.childElementCount === games.length;
  };
  const more = button("Show more", showMore);
  showMore();
  const summary = [
    h("h2", { "aria-live": "polite" }, many(games.length, "game")),
    h(
      "p",
      { class: "standing muted" },
      resultsBar(tally),
      `Black scores ${scoreText(tally, "black")}`,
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
  setTitle("Library");
  const parts = Object.fromEntries(query);
  const [openings] = await Promise.all([namedOpenings(), openLibrary()]);
  const lede = h("p", { class: "lede" });
  const answer = h("section", { class: "stack", "aria-label": "Games" });
  const files = button("Files", () => showFiles(signal), { kind: "small" });
  let searching = new AbortController();

  const find = async () => {
    searching.abort();
    searching = new AbortController();
    const current = searching.signal;
    if (signal.aborted) return;
    setAddress(searchAddress("/library", parts));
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
    const size = `${many(catalogue.size, "game")} from ${many(catalogue.files.size, "file")}`;
    fill(
      lede,
      isEmpty ? "Your games, to search and to learn from." : `${size}, kept in this browser.`,
    );
    for (const element of [form.element, answer, files]) element.hidden = isEmpty;
    adder.invitation.hidden = !isEmpty;
    await find();
  };

  await refresh();
  const head = h("header", { class: "page-head" }, h("h1", null, "Library"), lede);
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
