// The form for a new game.

import { isStatic } from "../../lib/address.js";
import { h, setText } from "../../lib/dom.js";
import { nameField } from "../../lib/games.js";
import { language, t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { opponentSelect } from "../../lib/opponents.js";
import { attempt } from "../../lib/toast.js";
import { checkbox, chip, choice, field, select, textInput } from "../../lib/widgets.js";
import { clockText } from "../../lib/words.js";
import { nameBox } from "../../library/parts.js";
import { opponentPicker } from "./opponent.js";
import { begin, MODES, RANDOM, rulesOf, startOf } from "./setup.js";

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
  ["0", t("play-at-once")],
  ["700", t("play-calm")],
  ["2000", t("play-slow")],
];
/** @type {[string, Child][]} */
const COLORS = [
  ["black", [chip("black"), t("page-black")]],
  ["white", [chip("white"), t("page-white")]],
  ["lot", [chip("either"), t("play-by-lot")]],
];
/** @type {[string, string][]} */
const RULE_SETS = [
  ["othello", t("page-othello")],
  ["classic", t("play-classic")],
];
const OTHELLO = t("play-modern-game-black");
const CLASSIC = t("play-board-starts-empty");
/** @type {[string, string][]} */
const HANDICAPS = [0, 1, 2, 3, 4, -1, -2, -3, -4].map((corners) => {
  const count = Math.abs(corners);
  const given =
    corners > 0 ? t("play-you-get-count", { count }) : t("play-your-opponent-gets", { count });
  return corners ? [String(corners), given] : ["", t("page-none")];
});

/** @type {Record<string, string>} */
const VERBS = { online: t("play-create-the-game"), watch: t("play-start-watching") };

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
  const rules = choice(
    t("page-rules"),
    RULE_SETS,
    setup.classic ? "classic" : "othello",
    (chosen) => set("classic")(chosen === "classic"),
  );
  rules.append(about);
  const hasPeople = inMode("computer", "local", "online");
  /** @type {[string, string][]} */
  const named = openings.map(({ name }) => [name, openingName(name)]);
  const starts = select(
    [
      ["", t("page-none")],
      [RANDOM, t("play-random-balanced")],
      ...named.sort((a, b) => a[1].localeCompare(b[1], language)),
    ],
    "",
    set("opening"),
  );
  // Only Othello has names for its openings.
  for (const option of [...starts.options].slice(2)) when(() => !setup.classic, option);
  const imitated = nameBox("players", setup.imitated, set("imitated"));
  const isPlain = () => !setup.classic && !setup.opening;
  const submit = h("button", { class: "button primary large" });
  const start = attempt(() => begin(setup));
  const form = h(
    "form",
    { class: "card stack", onsubmit: start },
    choice(t("page-game"), MODES, setup.mode, set("mode")),
    when(inMode("computer"), opponentPicker(opponents, setup.opponent, set("opponent"))),
    when(
      inMode("watch"),
      pair(computer("black", t("page-black")), computer("white", t("page-white"))),
    ),
    when(hasPeople, choice(t("page-your-colour"), COLORS, setup.color, set("color"))),
    rules,
    when(() => setup.classic, checkbox(t("play-free-placement-disc"), setup.free, set("free"))),
    when(
      hasPeople,
      pair(
        nameField(),
        when(
          inMode("local"),
          field(t("play-other-player"), textInput(setup.friend, set("friend"))),
        ),
        field(
          t("play-clock"),
          select([["", t("page-none")], ...CLOCKS], setup.clock, set("clock")),
        ),
      ),
    ),
    when(
      () => !isStatic && inMode("online", "watch")(),
      checkbox(t("play-list-game-in"), setup.listed, set("listed")),
    ),
    h(
      "details",
      { open: Boolean(setup.handicap || setup.imitated || setup.follows) },
      h("summary", null, t("page-more-options")),
      pair(
        field(t("play-start-from-opening"), starts),
        when(
          inMode("computer", "watch"),
          field(t("play-computers-pace"), select(PACES, setup.pace, set("pace"))),
        ),
      ),
      when(
        () => hasPeople() && isPlain(),
        field(t("play-handicap"), select(HANDICAPS, setup.handicap, set("handicap"))),
      ),
      when(
        () => setup.mode === "computer" && isPlain() && !setup.handicap,
        h("div", null, field(t("play-opens-as-this"), imitated.input), imitated.list),
      ),
      when(
        inMode("computer"),
        checkbox(t("play-follow-my-results"), setup.follows, set("follows")),
      ),
    ),
    h("footer", { class: "stack" }, submit),
  );

  function refresh() {
    if (setup.classic && setup.opening !== RANDOM) starts.value = setup.opening = "";
    for (const [element, condition] of conditional) element.hidden = !condition();
    setText(about, setup.classic ? CLASSIC : OTHELLO);
    setText(submit, VERBS[setup.mode] ?? t("page-start-the-game"));
    const opening = openings.find(({ name }) => name === setup.opening && !setup.classic);
    onChange({
      rules: rulesOf(setup),
      moves: opening?.moves,
      start: startOf(setup, setup.color === "white" ? "white" : "black"),
    });
  }
  refresh();
  return form;
}

/** Fields side by side. @param {...HTMLElement} fields */
const pair = (...fields) => h("div", { class: "pair" }, fields);
