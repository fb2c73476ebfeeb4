// Small things that the library, the explorer and the report all show.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { openingName } from "../lib/openings.js";
import { chip } from "../lib/widgets.js";
import { gamesText, movesText, resultText, sideName } from "../lib/words.js";
import { openLibrary } from "./library.js";

/** @import { GameRecord, Side } from "../lib/types.js" */
/** @import { Tally } from "./catalogue.js" */

let lists = 0;

/** @type {[string, string][]} */
export const EITHER_SIDE = [
  ["", t("library-either")],
  ["black", t("page-black")],
  ["white", t("page-white")],
];

/** A side's share of the points, or a dash if no game has a result.
 * @param {Tally} tally @param {Side} side */
export function scoreText(tally, side) {
  const decided = tally.black + tally.draws + tally.white;
  return decided ? `${Math.round((100 * (tally[side] + tally.draws / 2)) / decided)}%` : "–";
}

/** A bar of parts, each with its class and its size. @param {[string, number][]} parts
 * @param {string} label */
export function bar(parts, label) {
  const drawn = parts.map(([kind, size]) => {
    const part = h("span", { class: kind });
    // The page's policy allows no style attribute.
    part.style.flexGrow = String(100 * size);
    return part;
  });
  return h("span", { class: "bar", role: "img", "aria-label": label, title: label }, drawn);
}

/** Black's wins, the draws and White's wins. @param {Tally} tally */
export function resultsBar({ black, draws, white }) {
  const label = t("library-black-won-black", { black, white, draws });
  return bar(
    [
      ["black", black],
      ["drawn", draws],
      ["white", white],
    ],
    label,
  );
}

/** `Smith – Jones, Open, 1980`, as far as that is known. @param {GameRecord} game */
export function gameText({ black, white, event, date }) {
  return [`${black ?? sideName("black")} – ${white ?? sideName("white")}`, event, date]
    .filter(Boolean)
    .join(", ");
}

/** A game in a list. @param {GameRecord} game @param {string} href @param {string | null} [opening] */
export function gameRow(game, href, opening) {
  const { result, moves } = game;
  /** @param {Side} side */
  const player = (side) =>
    h(
      "span",
      { class: `player ${result?.winner === side ? "won" : ""}` },
      chip(side),
      h("bdi", null, game[side] ?? sideName(side)),
    );
  const discs = result?.ending === "normal" && result.score;
  const ending = result ? resultText(result) : movesText(moves.length / 2);
  const facts = [game.event, game.date, openingName(opening)].filter(Boolean).join(" · ");
  const parts = [
    player("black"),
    h(
      "span",
      { class: "outcome", title: ending },
      discs ? `${discs.black}–${discs.white}` : ending,
    ),
    player("white"),
    h("small", { class: "muted" }, h("bdi", null, facts)),
  ];
  return h("li", null, h("a", { class: "game-row", href }, parts));
}

/**
 * A box for a name, which suggests those of the library.
 * @param {"players" | "events"} kind
 * @param {string} value
 * @param {(value: string) => void} onInput
 */
export function nameBox(kind, value, onInput) {
  const list = h("datalist", { id: `names-${lists++}` });
  const typing = { autocomplete: "off", spellcheck: "false", autocapitalize: "off" };
  const input = h("input", { type: "search", value, list: list.id, maxlength: 200, ...typing });
  const suggest = async () => {
    const names = (await openLibrary().catch(() => null))?.[kind].suggest(input.value, 12) ?? [];
    fill(
      list,
      names.map(({ name, games }) => h("option", { value: name }, gamesText(games))),
    );
  };
  input.addEventListener("focus", suggest);
  input.addEventListener("input", () => {
    onInput(input.value);
    suggest();
  });
  return { input, list };
}
