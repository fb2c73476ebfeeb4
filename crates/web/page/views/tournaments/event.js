// The page of one tournament.

import { follow } from "../../lib/api.js";
import { fill, h, setText, setTitle } from "../../lib/dom.js";
import { button, choice } from "../../lib/widgets.js";
import { crossTable } from "./cross-table.js";
import { showDownloads, showSharing } from "./dialogs.js";
import { ownGames } from "./own-games.js";
import { pairings } from "./pairings.js";
import { roster } from "./roster.js";
import { particulars, progress } from "./words.js";

/** @import { Desk } from "./desk.js" */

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
  const own = ownGames(desk);
  const [status, facts] = [h("span", { role: "status" }), h("span", { class: "muted" })];
  const winner = h("p", { class: "notice good event-winner" });

  const draw = () => {
    const { finished, standings } = desk.event.table;
    setText(status, progress(desk.event));
    status.className = `badge ${finished ? "" : "good"}`;
    setText(facts, particulars(desk.event));
    fill(winner, finished && [h("bdi", null, standings[0].name), " wins the tournament."]);
    own.draw();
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
  );
  const head = h("header", { class: "row apart" }, title, tools);
  const sections = [...parts.values()].map((part) => part.element);
  fill(main, h("div", { class: "stack event" }, head, winner, own.element, tabs, sections));
  desk.onChange = draw;
  draw();
  follow(`${desk.api}/live`, (event) => desk.update(event), signal);
}
