// A report's tables: discs lost by phase and over time, and results by opening.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { chip } from "../../lib/widgets.js";
import { fixed, grouped, phaseName, SIDES } from "../../lib/words.js";
import { bar, scoreText } from "../../library/parts.js";
import { byOpening, lossByPhase, PHASES, periods, resultsOf, sum } from "../../library/report.js";
import { searchAddress } from "../../library/search.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Side } from "../../lib/types.js" */
/** @import { Seat } from "../../library/report.js" */

const OPENINGS = 8;

/** @param {number | undefined} discs */
const discsText = (discs) => (discs === undefined ? "–" : fixed(discs, 1));

/** The first cell of each row is its heading. @param {Child[]} columns @param {Child[][]} rows */
function table(columns, rows) {
  const head = h(
    "tr",
    null,
    columns.map((name) => (name ? h("th", { scope: "col" }, name) : h("td"))),
  );
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", { class: "table figures" }, h("thead", null, head), h("tbody", null, body));
}

/** @param {string} title @param {string} unit @param {...Child} content */
function card(title, unit, ...content) {
  const head = h("header", null, h("h2", null, title), h("p", { class: "muted" }, unit));
  return h("section", { class: "card stack", "aria-label": title }, head, ...content);
}

/** @param {number[]} lost By phase. @param {number} most What fills the bar. */
function lossBar(lost, most) {
  const label = PHASES.flatMap((phase, at) =>
    lost[at] ? `${phaseName(phase)} ${discsText(lost[at])}` : [],
  ).join(", ");
  /** @type {[string, number][]} */
  const parts = PHASES.map((phase, at) => [phase, lost[at]]);
  return bar([...parts, ["rest", most - sum(lost)]], label || t("library-nothing-lost"));
}

/** @param {Seat[]} seats */
export function byPhase(seats) {
  const [own, others] = [lossByPhase(seats), lossByPhase(seats, true)];
  const most = Math.max(...(own ?? []), 1);
  const rows = PHASES.map((phase, index) => [
    phaseName(phase),
    own &&
      lossBar(
        own.map((lost, at) => (at === index ? lost : 0)),
        most,
      ),
    discsText(own?.[index]),
    discsText(others?.[index]),
  ]);
  const all = [own, others].map((lost) => h("b", null, discsText(lost ? sum(lost) : undefined)));
  const figures = table(
    [t("library-phase"), "", t("library-lost"), t("library-opponents")],
    [...rows, [t("library-whole-game"), null, ...all]],
  );
  return card(t("library-by-phase"), t("library-discs-lost-game"), figures);
}

/** @param {Seat[]} seats @param {Record<string, string>} parts */
export function overTime(seats, parts) {
  const all = periods(seats).map((period) => ({ ...period, lost: lossByPhase(period.seats) }));
  const most = Math.max(...all.map(({ lost }) => sum(lost ?? [])), 1);
  const rows = all.map(({ label, years, seats, lost }) => [
    years ? h("a", { href: searchAddress("/library", { ...parts, years }) }, label) : label,
    lost && lossBar(lost, most),
    discsText(lost ? sum(lost) : undefined),
    grouped(seats.length),
  ]);
  const key = PHASES.map((phase) =>
    h("span", null, bar([[phase, 1]], phaseName(phase)), phaseName(phase)),
  );
  return card(
    t("library-over-time"),
    t("library-over-time-caption"),
    table([t("library-when"), "", t("library-lost"), t("page-games")], rows),
    h("p", { class: "row key muted" }, key),
  );
}

/** @param {Seat[]} seats @param {Side} side @param {Record<string, string>} parts */
function openingsAs(seats, side, parts) {
  const rows = byOpening(seats, side).map(({ name, tally, seats }) => {
    const href = searchAddress("/library", { ...parts, side, opening: name, only: "1" });
    const { wins, draws, losses } = resultsOf(seats);
    const results = bar(
      [
        ["won", wins],
        ["drawn", draws],
        ["lost", losses],
      ],
      t("library-wins-won-draws", { wins, draws, losses }),
    );
    return [
      name ? h("a", { href }, openingName(name)) : t("library-no-name"),
      results,
      grouped(tally.games),
      scoreText(tally, side),
      discsText(lossByPhase(seats)?.[0]),
    ];
  });
  if (rows.length === 0) return null;
  const columns = [t("page-opening"), "", t("page-games"), t("page-score"), t("library-lost")];
  const rest = rows.slice(OPENINGS);
  return h(
    "div",
    { "data-name": side },
    h("h3", null, chip(side), " ", t("library-as-side", { side })),
    table(columns, rows.slice(0, OPENINGS)),
    rest.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("library-count-more", { count: rest.length })),
        table(columns, rest),
      ),
  );
}

/** @param {Seat[]} seats @param {Record<string, string>} parts */
export function byOpenings(seats, parts) {
  const both = h(
    "div",
    { class: "halves" },
    SIDES.map((side) => openingsAs(seats, side, parts)),
  );
  return card(t("library-results-by-opening"), t("library-share-points-and"), both);
}
