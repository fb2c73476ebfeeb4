// The page of one tournament.

import { follow } from "../../lib/api.js";
import { fill, h, setText, setTitle } from "../../lib/dom.js";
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
  if (!first.by_lot) return [name, " wins the tournament."];
  const figures = /** @type {const} */ (["points", "brightwell", "discs"]);
  const level = others.filter((row) => figures.every((figure) => row[figure] === first[figure]));
  const names = level.map((row) => row.name);
  return [name, ...listed(" comes first at random, level on every tie-break with ", names), "."];
}

/** @param {Desk} desk */
async function remove(desk) {
  const text =
    "Its pairings, its table and its online games go for everyone, and cannot be brought back. " +
    "Download keeps a copy.";
  if ((await question("Delete this tournament?", h("p", null, text), "Delete")) < 0) return;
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
  const parts = new Map([
    ["Pairings", pairings(desk)],
    ["Table", crossTable(desk)],
  ]);
  if (desk.isOrganiser) parts.set("Players", roster(desk));
  const { table } = desk.event;
  let current = table.finished || (table.games > 0 && !desk.isOrganiser) ? "Table" : "Pairings";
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
    aside.element.hidden ||= current !== "Pairings";
    for (const [name, part] of parts) {
      part.element.hidden = name !== current;
      if (name === current) part.draw();
    }
  };
  const tabs = choice(
    "Show",
    [...parts.keys()].map((name) => [name, name]),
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
    button("Share", () => showSharing(desk), { icon: "link" }),
    button("Download", () => showDownloads(desk), { icon: "download" }),
    desk.isOrganiser &&
      button("Delete the tournament", () => remove(desk), { icon: "trash", kind: "square" }),
  );
  const head = h("header", { class: "row apart" }, title, tools);
  const sections = [...parts.values()].map((part) => part.element);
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
