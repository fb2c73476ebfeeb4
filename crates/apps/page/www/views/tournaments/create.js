// The form for a new tournament.

import { post } from "../../lib/api.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { opponentSelect } from "../../lib/opponents.js";
import { go } from "../../lib/router.js";
import { attempt } from "../../lib/toast.js";
import { button, choice, field, select } from "../../lib/widgets.js";
import { clockText, RULES } from "../../lib/words.js";
import { keep } from "./desk.js";
import { FORMATS } from "./words.js";

/** @import { Opponents } from "../../lib/types.js" */

/** @type {[string, string][]} */
const VENUES = [
  ["boards", t("tournaments-on-real-boards")],
  ["online", t("page-online")],
];
/** @type {[string, string][]} */
const GAMES = [
  ["1", t("tournaments-one")],
  ["2", t("tournaments-two-colours-swapped")],
];
/** Without an increment, so that a round ends on time. @type {[string, string][]} */
const CLOCKS = [3, 5, 10, 15, 20, 25, 30].map((minutes) => [
  String(60 * minutes),
  clockText({ seconds: 60 * minutes, increment: 0 }),
]);

/** A list of computers to add to and take from. @param {Opponents} opponents */
function computerPicker(opponents) {
  /** @type {Map<string, string>} */
  const chosen = new Map();
  const [list, tags] = [opponentSelect(opponents), h("div", { class: "row", hidden: true })];
  list.prepend(h("option", { value: "" }, t("page-none")));
  list.value = "";
  const draw = () => {
    const buttons = [...chosen].map(([id, name]) => {
      const tag = button(name, () => chosen.delete(id) && draw(), { icon: "close", kind: "small" });
      tag.ariaLabel = t("page-remove-name", { name });
      return tag;
    });
    fill(tags, buttons).hidden = chosen.size === 0;
  };
  const add = () => {
    if (!list.value) return list.focus();
    chosen.set(list.value, list.selectedOptions[0].text);
    list.value = "";
    draw();
  };
  const adder = h(
    "div",
    { class: "copy" },
    field(t("tournaments-computer-players"), list),
    button(t("tournaments-add"), add, { icon: "plus" }),
  );
  // The one that the list shows is meant too.
  const ids = () => [...new Set([...chosen.keys(), list.value])].filter(Boolean);
  return { elements: [adder, tags], ids };
}

/** @param {Opponents} opponents */
export function creationForm(opponents) {
  const name = h("input", {
    type: "text",
    required: true,
    maxlength: 40,
    placeholder: t("tournaments-club-evening"),
  });
  const names = h("textarea", { rows: 6, spellcheck: "false" });
  const rounds = h("input", {
    type: "number",
    min: 1,
    max: 1000,
    placeholder: t("tournaments-automatic"),
  });
  const about = h("small", { class: "muted" });
  const roundsField = field(t("tournaments-rounds"), rounds);
  const explain = () => {
    setText(about, FORMATS[format.value][1]);
    roundsField.hidden = format.value !== "swiss";
  };
  const format = select(
    Object.entries(FORMATS).map(([id, [title]]) => [id, title]),
    "swiss",
    explain,
  );
  const [rules, games] = [select(Object.entries(RULES), "othello"), select(GAMES, "1")];
  const clock = select([["", t("page-none")], ...CLOCKS], "");
  const computers = computerPicker(opponents);
  let venue = "boards";
  explain();

  const create = async () => {
    const people = names.value.split("\n").filter((line) => line.trim());
    const { id, token } = await post("/api/tournaments", {
      name: name.value,
      format: format.value,
      rules: rules.value,
      games: Number(games.value),
      rounds: rounds.value && !roundsField.hidden ? Number(rounds.value) : null,
      online: venue === "online",
      clock: clock.value ? { seconds: Number(clock.value) } : null,
      players: [
        ...people.map((person) => ({ type: "person", name: person })),
        ...computers.ids().map((computer) => ({ type: "computer", id: computer })),
      ],
    });
    keep({ id, name: name.value, organiser: token });
    await go(`/tournaments/${id}`);
  };
  const more = [
    h(
      "div",
      { class: "pair" },
      field(t("page-rules"), rules),
      field(t("tournaments-online-clock"), clock),
    ),
    field(t("tournaments-games-each-pairing"), games),
  ];
  return h(
    "form",
    { class: "card stack", onsubmit: attempt(create) },
    field(t("tournaments-name"), name),
    field(t("tournaments-players"), names, t("tournaments-one-on-each")),
    computers.elements,
    h(
      "div",
      { class: "field" },
      h("div", { class: "pair" }, field(t("tournaments-format"), format), roundsField),
      about,
    ),
    choice(t("tournaments-people-play"), VENUES, venue, (chosen) => {
      venue = chosen;
    }),
    h(
      "details",
      null,
      h("summary", null, t("page-more-options")),
      h("div", { class: "stack" }, more),
    ),
    h("button", { class: "button primary large" }, t("tournaments-create-the-tournament")),
  );
}
