// The page of one tournament.

import { follow } from "../../lib/api.js";
import { fill, h, setText, setTitle } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { question } from "../../lib/question.js";
import { go } from "../../lib/router.js";
import { button, choice } from "../../lib/widgets.js";
import { asideGames } from "./aside.js";
import { crossTable } from "./cross-table.js";
import { showDownloads, showSharing } from "./dialogs.js";
import { ownGames } from "./own-games.js";
import { pairings } from "./pairings.js";
import { roster } from "./roster.js";
import { listed, particulars, progress } from "./words.js";

/** @import { Desk } from "./desk.js" */

/** Who has won, and whether only chance says so. @param {Desk["event"]["table"]} table */
function verdict({ standings }) {
  const [first, ...others] = standings;
  const name = h("bdi", null, first.name);
  if (!first.by_lot) return parts("tournaments-name-wins-tournament", { name });
  const figures = /** @type {const} */ (["points", "brightwell", "discs"]);
  const level = others.filter((row) => figures.every((figure) => row[figure] === first[figure]));
  const names = level.map((row) => row.name);
  return parts("tournaments-name-comes-first", { name, others: listed(names) });
}

/** @param {Desk} desk */
async function remove(desk) {
  const text = t("tournaments-its-pairings-its");
  if (
    (await question(
      t("tournaments-delete-this-tournament"),
      h("p", null, text),
      t("page-delete"),
    )) < 0
  )
    return;
  await desk.delete();
  await go("/tournaments", { replace: true });
}

/**
 * @param {HTMLElement} main
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function showEvent(main, desk, signal) {
  setTitle(desk.event.name);
  const panels = new Map([
    [t("tournaments-pairings"), pairings(desk)],
    [t("tournaments-table"), crossTable(desk)],
  ]);
  if (desk.isOrganiser) panels.set(t("tournaments-players"), roster(desk));
  const { table } = desk.event;
  let current =
    table.finished || (table.games > 0 && !desk.isOrganiser)
      ? t("tournaments-table")
      : t("tournaments-pairings");
  const [own, aside] = [ownGames(desk), asideGames(desk)];
  const [status, facts] = [h("span", { role: "status" }), h("span", { class: "muted" })];
  const winner = h("p", { class: "notice good event-winner" });

  const draw = () => {
    const { finished } = desk.event.table;
    setText(status, progress(desk.event));
    status.className = `badge ${finished ? "" : "good"}`;
    setText(facts, particulars(desk.event));
    fill(winner, finished && verdict(desk.event.table));
    own.draw();
    aside.draw();
    aside.element.hidden ||= current !== t("tournaments-pairings");
    for (const [name, part] of panels) {
      part.element.hidden = name !== current;
      if (name === current) part.draw();
    }
  };
  const tabs = choice(
    t("tournaments-show"),
    [...panels.keys()].map((name) => [name, name]),
    current,
    (name) => {
      current = name;
      draw();
    },
  );
  tabs.classList.add("event-tabs");
  tabs.querySelector("legend")?.classList.add("unseen");

  const title = h(
    "div",
    { class: "event-title" },
    h("h1", null, h("bdi", null, desk.event.name)),
    h("p", { class: "row" }, status, facts),
  );
  const tools = h(
    "div",
    { class: "row" },
    button(t("page-share"), () => showSharing(desk), { icon: "link" }),
    button(t("page-download"), () => showDownloads(desk), { icon: "download" }),
    desk.isOrganiser &&
      button(t("tournaments-delete-the-tournament"), () => remove(desk), {
        icon: "trash",
        kind: "square",
      }),
  );
  const head = h("header", { class: "row apart" }, title, tools);
  const sections = [...panels.values()].map((part) => part.element);
  fill(
    main,
    h("div", { class: "stack event" }, head, winner, own.element, tabs, sections, aside.element),
  );
  desk.onChange = draw;
  draw();
  desk.watchBoards(signal);
  const showGone = () => void go(desk.page, { replace: true });
  follow(`${desk.api}/live`, (event) => desk.update(event), signal, showGone);
}
