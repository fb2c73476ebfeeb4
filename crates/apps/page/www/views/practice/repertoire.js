// A repertoire: its lines, the sound replies that it has no answer to, and its file.

import { post, request } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { asGame, asLines, changeRepertoire, loadRepertoire } from "../../lib/repertoire.js";
import { go } from "../../lib/router.js";
import { attempt } from "../../lib/toast.js";
import { button, choice } from "../../lib/widgets.js";
import { fixed, grouped, squaresOf } from "../../lib/words.js";
import { continuations } from "../../library/catalogue.js";
import { openLibrary } from "../../library/library.js";

import { addressOf } from "../../study/address.js";
import { showPanel } from "../analysis/tabs.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Gap, Side } from "../../lib/types.js" */

/** The gaps that are listed, and those that the library is searched for. */
const [LISTED, SEARCHED] = [20, 100];

/** A link to the end of a line, with the explorer beside it. @param {string} moves */
const lineLink = (moves) =>
  h(
    "a",
    { href: addressOf({ moves }), onclick: () => showPanel("Openings") },
    squaresOf(moves).join(" "),
  );

/** The commonest first. @param {Gap[]} gaps */
async function gapTable(gaps) {
  const catalogue = await openLibrary();
  const counted = gaps.slice(0, SEARCHED).map((gap) => {
    const reached = catalogue.search({ spots: [gap.before] });
    const games = continuations(reached, gap.before).get(gap.key)?.games ?? 0;
    return { ...gap, games, share: games / (reached.length || 1) };
  });
  const rows = counted
    .sort((a, b) => b.games - a.games)
    .slice(0, LISTED)
    .map(({ moves, opening, loss, games, share }) =>
      h(
        "tr",
        null,
        h(
          "th",
          { scope: "row" },
          lineLink(moves),
          " ",
          h("small", { class: "muted" }, openingName(opening)),
        ),
        h("td", null, fixed(loss, 1)),
        catalogue.size > 0 && h("td", null, `${grouped(games)} (${Math.round(100 * share)}%)`),
      ),
    );
  const columns = [
    t("practice-line"),
    t("practice-the-reply-loses"),
    catalogue.size > 0 && t("page-games"),
  ];
  const head = columns.map((name) => name && h("th", { scope: "col" }, name));
  const parts = [h("thead", null, h("tr", null, head)), h("tbody", null, rows)];
  return h("table", { class: "table repertoire-gaps" }, parts);
}

/** @param {Side} side @param {string[]} lines */
async function savePgn(side, lines) {
  const file = await (await request("POST", "/api/export/pgn", asGame(lines))).blob();
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  h("a", { href, download: `repertoire-${side}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Side} side @param {File} file */
async function addFile(side, file) {
  const { games } = await post("/api/read?rules=othello", file);
  if (games.some(({ start, rules }) => start || rules !== "othello")) {
    throw new Error("a repertoire has only games of Othello from the usual start");
  }
  await changeRepertoire(side, { more: games.flatMap(asLines) });
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function showRepertoire(view, { query }) {
  const side = query.get("side") === "white" ? "white" : "black";
  const { lines, gaps } = await loadRepertoire(side);
  setTitle(t("page-repertoire"));
  const again = (/** @type {string} */ side) =>
    go(`/practice/repertoire?side=${side}`, { replace: true });
  const picker = h("input", { type: "file", hidden: true });
  const add = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await addFile(side, file).then(() => again(side));
  };
  picker.addEventListener("change", attempt(add));
  const drill = { class: "button primary", href: `/practice/lines?side=${side}` };
  const explore = { class: "button", href: "/analysis", onclick: () => showPanel("Openings") };
  const tools = [
    lines.length > 0 && h("a", drill, t("practice-drill-these-lines")),
    h("a", explore, t("practice-mark-moves-in")),
    lines.length > 0 &&
      button(t("practice-save-as-pgn"), () => savePgn(side, lines), { icon: "download" }),
    button(t("practice-add-a-file"), () => picker.click(), { icon: "upload" }),
    picker,
  ];
  /** @param {string} title @param {import("../../lib/dom.js").Child} content */
  const card = (title, content) =>
    h("section", { class: "card stack", "aria-label": title }, h("h2", null, title), content);
  const listed = lines.map((line) => h("li", null, lineLink(line)));
  const none = h("p", { class: "muted" }, t("practice-press-star-beside"));
  /** @type {[string, string][]} */
  const sides = [
    ["black", t("page-black")],
    ["white", t("page-white")],
  ];
  fill(
    view,
    h("div", { class: "page-head" }, h("h1", null, t("page-repertoire"))),
    h(
      "div",
      { class: "stack repertoire" },
      choice(t("practice-you-play"), sides, side, again),
      h("div", { class: "row" }, tools),
      card(t("practice-your-lines"), lines.length > 0 ? h("ol", null, listed) : none),
      gaps.length > 0 && card(t("practice-sound-replies-you"), await gapTable(gaps)),
    ),
  );
}
