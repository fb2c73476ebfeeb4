// The tournaments that this browser knows and the form for a new one, or one tournament.

import { backupButton } from "../../lib/backup.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { loadOpponents } from "../../lib/opponents.js";
import { creationForm } from "./create.js";
import { Desk, known } from "./desk.js";
import { showEvent } from "./event.js";

/** @import { Route } from "../../lib/router.js" */

const LEDE =
  "Enter the players, and get each round's pairings and a table that everyone can follow. " +
  "Games are played online or on real boards.";

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { path: [id], signal }) {
  if (id) return showEvent(main, await Desk.open(id, signal), signal);
  setTitle("Tournaments");
  const cards = known().map(({ id, name, organiser, player }) => {
    const role = organiser ? "Organiser" : player ? "Player" : "Following";
    const badge = h("span", { class: `badge ${organiser ? "good" : ""}` }, role);
    return h(
      "a",
      { class: "card row apart", href: `/tournaments/${id}` },
      h("bdi", null, name),
      badge,
    );
  });
  const none = h(
    "p",
    { class: "empty" },
    "Those that you hold, play in or follow will be listed here.",
  );
  const form = creationForm(await loadOpponents(signal));
  fill(
    main,
    h(
      "header",
      { class: "page-head" },
      h("h1", null, "Tournaments"),
      h("p", { class: "lede" }, LEDE),
    ),
    h(
      "div",
      { class: `event-start ${cards.length > 0 ? "returning" : ""}` },
      h("section", { class: "stack" }, h("h2", null, "New tournament"), form),
      h(
        "section",
        { class: "stack" },
        h("h2", null, "Your tournaments"),
        cards.length > 0 ? cards : none,
        h("div", { class: "row" }, backupButton()),
      ),
    ),
  );
}
