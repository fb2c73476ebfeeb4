// The organiser's list of players: late entries, withdrawals, names and links.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { loadOpponents, opponentSelect } from "../../lib/opponents.js";
import { attempt } from "../../lib/toast.js";
import { button, field } from "../../lib/widgets.js";
import { ask, showPlayerLink } from "./dialogs.js";
import { updateRows } from "./rows.js";
import { admits } from "./rulings.js";

/** @import { Desk } from "./desk.js" */

/** @param {string} value */
const nameInput = (value) => h("input", { type: "text", required: true, maxlength: 40, value });

/**
 * @param {Desk} desk
 * @param {{ player: number, name: string, computer: string | null, withdrawn: boolean, isDone: boolean }} entry
 */
function playerRow(desk, { player, name, computer, withdrawn, isDone }) {
  const kind = "small quiet";
  const rename = () => {
    const input = nameInput(name);
    ask(t("tournaments-rename"), field(t("tournaments-name"), input), t("page-save"), () =>
      desk.change("rename", { player, name: input.value }),
    );
  };
  const toggle = async () => {
    if (withdrawn && !isDone && !(await admits(desk, name, t("tournaments-return-anyway")))) return;
    await desk.change(withdrawn ? "return" : "withdraw", { player });
  };
  const gone = isDone ? t("tournaments-left-with-no") : t("tournaments-withdrawn");
  const badge =
    (withdrawn || computer) && h("span", { class: "badge" }, withdrawn ? gone : t("page-computer"));
  const tools = [
    !computer && button(t("tournaments-link"), () => showPlayerLink(desk, player), { kind }),
    button(t("tournaments-rename"), rename, { kind }),
    button(withdrawn ? t("tournaments-return") : t("page-withdraw"), toggle, { kind }),
  ];
  const label = h("span", { class: withdrawn && "muted" }, h("bdi", null, name), " ", badge);
  return h("li", null, label, h("span", { class: "event-tools" }, tools));
}

/** @param {Desk} desk */
export function roster(desk) {
  const [list, newcomer] = [h("ul", { class: "event-players" }), nameInput("")];
  const enter = async () => {
    if (!(await admits(desk, newcomer.value, t("tournaments-enter-anyway")))) return;
    await desk.change("enter", { player: { type: "person", name: newcomer.value } });
    newcomer.value = "";
  };
  const addComputer = async () => {
    if (!(await admits(desk, t("tournaments-a-computer"), t("tournaments-add-anyway")))) return;
    const chosen = opponentSelect(await loadOpponents());
    const add = () => desk.change("enter", { player: { type: "computer", id: chosen.value } });
    ask(
      t("tournaments-add-a-computer"),
      field(t("page-computer"), chosen),
      t("tournaments-add"),
      add,
    );
  };
  const setRounds = () => {
    const { rounds, planned_rounds: value } = desk.event;
    const input = h("input", {
      type: "number",
      required: true,
      min: rounds.length || 1,
      max: 1000,
      value,
    });
    ask(
      t("tournaments-number-of-rounds"),
      field(t("tournaments-rounds"), input),
      t("page-save"),
      () => desk.change("rounds", { rounds: Number(input.value) }),
    );
  };
  const form = h(
    "form",
    { class: "copy", onsubmit: attempt(enter) },
    field(t("tournaments-new-player"), newcomer),
    h("button", { class: "button primary" }, t("tournaments-enter")),
  );
  const more = [
    button(t("tournaments-add-a-computer"), addComputer, { icon: "plus" }),
    desk.event.format === "swiss" && button(t("tournaments-number-of-rounds"), setRounds),
  ];
  const note = t("tournaments-entries-and-withdrawals");
  const element = h(
    "section",
    { class: "card stack", "aria-label": t("tournaments-players") },
    list,
    h("div", { class: "row event-entry" }, form, more),
    h("p", { class: "muted event-legend" }, note),
  );
  const draw = () => {
    const { players, table } = desk.event;
    const entries = players.map((entry, player) => {
      const isDone = table.standings.some((row) => row.player === player && !row.withdrawn);
      return { player, ...entry, isDone };
    });
    updateRows(list, entries, (entry) => playerRow(desk, entry));
  };
  return { element, draw };
}
