// The live table. A Swiss has a column for each round, and the others one for each opponent.

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { said, t } from "../../lib/messages.js";
import { attempt } from "../../lib/toast.js";
import { chip } from "../../lib/widgets.js";
import { signed } from "../../lib/words.js";
import { showKifu } from "../../study/kifu.js";
import { updateRows } from "./rows.js";
import { ENDINGS, halves } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Cell, Standing } from "./types.js" */

/** @param {Desk} desk @param {Cell} cell */
function result(desk, { game, opponent, color, discs, points, ending, has_moves }) {
  if (!game || !color || !opponent)
    return h("span", { class: "event-cell won" }, t("tournaments-bye"));
  const { format, table } = desk.event;
  const [letter, how] = ENDINGS[ending] ?? ["", ""];
  const outcome = ["lost", "drawn", "won"][2 * points];
  const score = discs.join("–");
  const values = { score, side: color, opponent: table.standings[opponent - 1].name, outcome };
  const title = `${t("tournaments-score-as-side", values)} ${how}`.trim();
  const content = [
    format === "swiss" && h("small", null, opponent),
    chip(color),
    h("span", null, score + letter),
  ];
  const attributes = { class: `event-cell ${outcome}`, title };
  if (!has_moves) return h("span", attributes, content);
  const open = async () => {
    const id = desk.event.online_games[game];
    await showKifu({ game: id }, (await get(`/api/games/${id}`)).moves);
  };
  return h(
    "button",
    {
      ...attributes,
      "aria-label": t("tournaments-kifu-of-title", { title }),
      onclick: attempt(open),
    },
    content,
  );
}

/** @param {Desk} desk @param {Standing} row @param {number} columns */
function tableRow(desk, row, columns) {
  const byRound = desk.event.format === "swiss";
  const cells = Array.from({ length: columns }, (_, index) => {
    const own = row.results.filter((cell) => (byRound ? cell.round : cell.opponent) === index + 1);
    const isSelf = !byRound && index + 1 === row.rank;
    return h(
      "td",
      { class: isSelf && "self" },
      own.map((cell) => result(desk, cell)),
    );
  });
  const { elo, elo_high } = row;
  const rating = elo !== null &&
    elo_high !== null && [signed(elo, true), h("small", null, ` ±${Math.round(elo_high - elo)}`)];
  // Early on, nearly everyone is level with someone.
  const isByLot = row.by_lot && desk.event.table.finished;
  const remark = [row.withdrawn && t("tournaments-left"), isByLot && t("tournaments-at-random")]
    .filter(Boolean)
    .join(", ");
  const name = [h("bdi", null, row.name), remark && h("small", null, ` ${remark}`)];
  return h(
    "tr",
    null,
    h("td", null, row.rank),
    h("th", { scope: "row", title: row.name }, name),
    [halves(row.points), halves(row.brightwell), row.discs, rating].map((figure) =>
      h("td", null, figure),
    ),
    cells,
  );
}

/** How to read the cells, and then the rules of the ranks. @param {Desk["event"]} event */
function legendOf({ format, table, legend_messages: legend = [] }) {
  const cells = table.standings.flatMap((row) => row.results);

  const letters = Object.entries(ENDINGS)
    .filter(([ending]) => cells.some((cell) => cell.ending === ending))
    .map(([, [letter, how]]) => `${letter}: ${how}`);
  const marks = letters.length > 0 ? ` (${letters.join(", ")})` : "";
  const kifu = cells.some((cell) => cell.has_moves)
    ? ` ${t("tournaments-underlined-one-opens")}`
    : "";
  const reading = t("tournaments-each-game-shows", { format, marks });
  return [reading + kifu, ...legend.map(said)];
}

/** @param {Desk} desk */
export function crossTable(desk) {
  const [head, body, legend] = [h("tr"), h("tbody"), h("ul", { class: "muted event-legend" })];
  const grid = h("table", { class: "table event-table" }, h("thead", null, head), body);
  const scroller = h(
    "div",
    { class: "scroll-x", tabindex: 0, role: "region", "aria-label": t("tournaments-cross-table") },
    grid,
  );
  const swipe = h("small", { class: "muted event-swipe" }, t("tournaments-scroll-sideways-for"));
  const element = h(
    "section",
    { class: "card stack", "aria-label": t("tournaments-table") },
    swipe,
    scroller,
    legend,
  );
  const draw = () => {
    const { format, rounds, table } = desk.event;
    const byRound = format === "swiss";
    const columns = byRound ? rounds.length : table.standings.length;
    const numbered = Array.from({ length: columns }, (_, at) =>
      byRound ? t("tournaments-round-number", { number: at + 1 }) : String(at + 1),
    );
    const headings = [
      "#",
      t("page-player"),
      t("tournaments-points"),
      "BQ",
      t("tournaments-discs"),
      "Elo",
      ...numbered,
    ];
    updateRows(head, headings, (text) => h("th", { scope: "col" }, text));
    const names = table.standings.map((row) => row.name);
    const rows = table.standings.map((row) => ({
      row,
      columns,
      finished: table.finished,
      met: row.results.map((cell) => names[(cell.opponent ?? 0) - 1]),
    }));
    updateRows(body, rows, ({ row }) => tableRow(desk, row, columns));
    updateRows(legend, legendOf(desk.event), (line) => h("li", null, line));
  };
  return { element, draw };
}
