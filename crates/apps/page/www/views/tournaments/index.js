// The tournaments that this browser knows and the form for a new one, or one tournament.

import { backupButton } from "../../lib/backup.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { loadOpponents } from "../../lib/opponents.js";
import { creationForm } from "./create.js";
import { Desk, known } from "./desk.js";
import { showEvent } from "./event.js";

/** @import { Route } from "../../lib/router.js" */

const LEDE = t("tournaments-enter-players-and");

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { path: [id], signal }) {
  if (id) return showEvent(main, await Desk.open(id, signal), signal);
  setTitle(t("tournaments-tournaments"));
  const cards = known().map(({ id, name, organiser, player }) => {
    const role = organiser
      ? t("tournaments-organiser")
      : player
        ? t("page-player")
        : t("tournaments-following");
    const badge = h("span", { class: `badge ${organiser ? "good" : ""}` }, role);
    return h(
      "a",
      { class: "card row apart", href: `/tournaments/${id}` },
      h("bdi", null, name),
      badge,
    );
  });
  const none = h("p", { class: "empty" }, t("tournaments-those-you-hold"));
  const form = creationForm(await loadOpponents(signal));
  fill(
    main,
    h(
      "header",
      { class: "page-head" },
      h("h1", null, t("tournaments-tournaments")),
      h("p", { class: "lede" }, LEDE),
    ),
    h(
      "div",
      { class: `event-start ${cards.length > 0 ? "returning" : ""}` },
      h("section", { class: "stack" }, h("h2", null, t("tournaments-new-tournament")), form),
      h(
        "section",
        { class: "stack" },
        h("h2", null, t("tournaments-your-tournaments")),
        cards.length > 0 ? cards : none,
        h("div", { class: "row" }, backupButton()),
      ),
    ),
  );
}
