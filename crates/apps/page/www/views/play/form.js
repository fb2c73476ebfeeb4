// The form for a new game.

import { isStatic } from "../../lib/address.js";
import { h, setText } from "../../lib/dom.js";
import { nameField } from "../../lib/games.js";
import { opponentSelect } from "../../lib/opponents.js";
import { attempt } from "../../lib/toast.js";
import { checkbox, chip, choice, field, select, textInput } from "../../lib/widgets.js";
import { clockText } from "../../lib/words.js";
import { opponentPicker } from "./opponent.js";
import { begin, MODES, RANDOM, rulesOf } from "./setup.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Opponents } from "../../lib/types.js" */
/** @import { Subject } from "../../lib/api.js" */
/** @import { Setup } from "./setup.js" */

/** @type {[string, string][]} */
const CLOCKS = [
  [60, 0],
  [180, 2],
  [300, 0],
  [600, 5],
  [1200, 0],
  [1800, 0],
].map(([seconds, increment]) => [`${seconds}+${increment}`, clockText({ seconds, increment })]);
/** @type {[string, string][]} */
const PACES = [
  ["0", "At once"],
  ["700", "Calm"],
  ["2000", "Slow"],
];
/** @type {[string, Child][]} */
const COLORS = [
  ["black", [chip("black"), "Black"]],
  ["white", [chip("white"), "White"]],
  ["lot", [chip("either"), "By lot"]],
];
/** @type {[string, string][]} */
const RULE_SETS = [
  ["othello", "Othello"],
  ["classic", "Classic (1876)"],
];
const OTHELLO = "The modern game. Black moves first.";
const CLASSIC =
  "The board starts empty, White moves first, and each side has only its own 32 discs.";
/** @type {Record<string, string>} */
const VERBS = { online: "Create the game", watch: "Start watching" };

/**
 * @param {Setup} setup
 * @param {Opponents} opponents
 * @param {{ name: string, moves: string }[]} openings
 * @param {(start: Subject) => void} onChange Is given the position that the game would start from.
 */
export function setupForm(setup, opponents, openings, onChange) {
  /** @type {[HTMLElement, () => boolean][]} */
  const conditional = [];
  /** A part of the form that shows only under some condition.
   * @param {() => boolean} condition @param {HTMLElement} element */
  const when = (condition, element) => {
    conditional.push([element, condition]);
    return element;
  };
  /** @param {...string} modes */
  const inMode =
    (...modes) =>
    () =>
      modes.includes(setup.mode);
  /** @template {keyof Setup} K @param {K} key */
  const set = (key) => (/** @type {Setup[K]} */ value) => {
    setup[key] = value;
    refresh();
  };
  /** @param {"black" | "white"} side @param {string} label */
  const computer = (side, label) => {
    const list = opponentSelect(opponents, setup[side]);
    list.addEventListener("change", () => set(side)(list.value));
    return field(label, list);
  };

  const about = h("small");
  const rules = choice("Rules", RULE_SETS, setup.classic ? "classic" : "othello", (chosen) =>
    set("classic")(chosen === "classic"),
  );
  rules.append(about);
  const hasPeople = inMode("computer", "local", "online");
  /** @type {[string, string][]} */
  const named = openings.map(({ name }) => [name, name]);
  const starts = select(
    [["", "None"], [RANDOM, "Random, balanced"], ...named.sort()],
    "",
    set("opening"),
  );
  // Only Othello has names for its openings.
  for (const option of [...starts.options].slice(2)) when(() => !setup.classic, option);
  const submit = h("button", { class: "button primary large" });
  const start = attempt(() => begin(setup));
  const form = h(
    "form",
    { class: "card stack", onsubmit: start },
    choice("Game", MODES, setup.mode, set("mode")),
    when(inMode("computer"), opponentPicker(opponents, setup.opponent, set("opponent"))),
    when(inMode("watch"), pair(computer("black", "Black"), computer("white", "White"))),
    when(hasPeople, choice("Your colour", COLORS, setup.color, set("color"))),
    rules,
    when(
      () => setup.classic,
      checkbox("Free placement: a disc may go beside any other", setup.free, set("free")),
    ),
    when(
      hasPeople,
      pair(
        nameField(),
        when(inMode("local"), field("Other player", textInput(setup.friend, set("friend")))),
        field("Clock", select([["", "None"], ...CLOCKS], setup.clock, set("clock"))),
      ),
    ),
    when(
      () => !isStatic && inMode("online", "watch")(),
      checkbox("List the game in the lobby", setup.listed, set("listed")),
    ),
    h(
      "details",
      null,
      h("summary", null, "More options"),
      pair(
        field("Start from an opening", starts),
        when(
          inMode("computer", "watch"),
          field("Computer's pace", select(PACES, setup.pace, set("pace"))),
        ),
      ),
    ),
    h("footer", { class: "stack" }, submit),
  );

  function refresh() {
    if (setup.classic && setup.opening !== RANDOM) starts.value = setup.opening = "";
    for (const [element, condition] of conditional) element.hidden = !condition();
    setText(about, setup.classic ? CLASSIC : OTHELLO);
    setText(submit, VERBS[setup.mode] ?? "Start the game");
    const opening = openings.find(({ name }) => name === setup.opening && !setup.classic);
    onChange({ rules: rulesOf(setup), moves: opening?.moves });
  }
  refresh();
  return form;
}

/** Fields side by side. @param {...HTMLElement} fields */
const pair = (...fields) => h("div", { class: "pair" }, fields);
