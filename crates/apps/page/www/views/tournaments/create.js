// The form for a new tournament.

import { post } from "../../lib/api.js";
import { fill, h, setText } from "../../lib/dom.js";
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
  ["boards", "On real boards"],
  ["online", "Online"],
];
/** @type {[string, string][]} */
const GAMES = [
  ["1", "One"],
  ["2", "Two, colours swapped"],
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
  list.prepend(h("option", { value: "" }, "None"));
  list.value = "";
  const draw = () => {
    const buttons = [...chosen].map(([id, name]) => {
      const tag = button(name, () => chosen.delete(id) && draw(), { icon: "close", kind: "small" });
      tag.ariaLabel = `Remove ${name}`;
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
    field("Computer players", list),
    button("Add", add, { icon: "plus" }),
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
    placeholder: "Club evening",
  });
  const names = h("textarea", { rows: 6, spellcheck: "false" });
  const rounds = h("input", { type: "number", min: 1, max: 1000, placeholder: "Automatic" });
  const about = h("small", { class: "muted" });
  const roundsField = field("Rounds", rounds);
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
  const clock = select([["", "None"], ...CLOCKS], "");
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
    h("div", { class: "pair" }, field("Rules", rules), field("Online clock", clock)),
    field("Games of each pairing", games),
  ];
  return h(
    "form",
    { class: "card stack", onsubmit: attempt(create) },
    field("Name", name),
    field("Players", names, "One on each line. Others can join later."),
    computers.elements,
    h(
      "div",
      { class: "field" },
      h("div", { class: "pair" }, field("Format", format), roundsField),
      about,
    ),
    choice("People play", VENUES, venue, (chosen) => {
      venue = chosen;
    }),
    h("details", null, h("summary", null, "More options"), h("div", { class: "stack" }, more)),
    h("button", { class: "button primary large" }, "Create the tournament"),
  );
}
