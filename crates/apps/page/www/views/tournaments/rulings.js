// What an organiser decides about games: results, forfeits, and what no longer counts.

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { question } from "../../lib/question.js";
import { checkbox, choice, field } from "../../lib/widgets.js";
import { movesText } from "../../lib/words.js";
import { ask } from "./dialogs.js";
import { typed, versus } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Fixture } from "./types.js" */

const KEPT = t("tournaments-moves-are-kept");

/** @param {Desk} desk @param {Fixture} game */
const namesIn = (desk, { black, white }) => [desk.name(black), desk.name(white)];

/** @param {string} value */
export function resultInput(value) {
  const title = t("tournaments-blacks-discs-then");
  return h("input", {
    type: "text",
    required: true,
    autocomplete: "off",
    enterkeyhint: "done",
    placeholder: "33-31",
    title,
    value,
  });
}

/** Asks about a result with empty squares, since that is as often a slip of a finger. @param {string} text */
export async function isMeant(text) {
  const [, black, white] = (/^(\d+)\D+(\d+)$/.exec(text.normalize("NFKC").trim()) ?? []).map(
    Number,
  );
  if (!(black + white < 64)) return true;
  const own = black === white ? 32 : black > white ? 64 - white : black;
  const values = { discs: black + white, result: `${own}–${64 - own}` };
  const details = t("tournaments-only-discs-discs", values);
  return (
    (await question(
      t("tournaments-did-game-end"),
      h("p", null, details),
      t("tournaments-count-it-as", values),
    )) === 0
  );
}

function reasonField() {
  const input = h("input", { type: "text", maxlength: 200, placeholder: t("page-optional") });
  return { input, element: field(t("tournaments-reason-for-players"), input) };
}

/** @param {Desk} desk @param {Fixture} game */
export function correctResult(desk, game) {
  const input = resultInput(typed(game));
  const fields = [
    h("p", null, versus(namesIn(desk, game))),
    field(t("tournaments-result"), input, input.title),
  ];
  const seen = desk.seen([game]);
  const save = async () => {
    if (await isMeant(input.value))
      await desk.change("score", { game: game.number, result: input.value, seen });
  };
  ask(t("tournaments-correct-the-result"), fields, t("page-save"), save, [
    t("tournaments-clear-the-result"),
    () => clear(desk, game),
  ]);
}

/** Clears a typed result at once, and that of an online game after a warning.
 * @param {Desk} desk @param {Fixture} game */
async function clear(desk, game) {
  const online = desk.event.online_games[game.number];
  const seen = desk.seen([game]);
  if (!online) return desk.change("clear", { game: game.number, seen });
  const plies = (await get(`/api/games/${online}`)).movers.length;
  let again = true;
  const reason = reasonField();
  const values = {
    players: versus(namesIn(desk, game)),
    moves: movesText(plies),
    result: typed(game),
  };
  const lost = plies
    ? parts("tournaments-players-their-game", values)
    : parts("tournaments-players-its-result", values);
  const fields = [
    h("p", null, lost, " ", plies > 0 && KEPT),
    reason.element,
    checkbox(t("tournaments-open-new-online"), again, (checked) => {
      again = checked;
    }),
  ];
  ask(t("tournaments-clear-this-game"), fields, t("tournaments-clear-the-game"), () =>
    desk.change("clear", { game: game.number, reason: reason.input.value, again, seen }),
  );
}

/** Takes back the last round, after naming the games that it ends. @param {Desk} desk */
export async function takeBack(desk) {
  const { rounds, online_games } = desk.event;
  const round = rounds.length;
  await desk.lookAtBoards();
  const { games } = rounds[round - 1];
  const seen = desk.seen(games).map((game) => ({ ...game, absent: [] }));
  const begun = games.flatMap((game) => {
    const plies = desk.boards[game.number]?.plies;
    return plies ? [h("li", null, versus(namesIn(desk, game)), `, ${movesText(plies)}`)] : [];
  });
  const reason = reasonField();
  const fields = [
    ...(begun.length > 0
      ? [
          h(
            "p",
            { class: "notice warn" },
            t("tournaments-this-ends-count", { count: begun.length }),
          ),
          h("ul", { class: "event-losses" }, begun),
          h("p", null, KEPT),
        ]
      : []),
    games.some(({ number }) => online_games[number]) && reason.element,
  ];
  ask(t("tournaments-take-back-pairings", { round }), fields, t("tournaments-take-back"), () =>
    desk.change("unpair", { round, reason: reason.input.value, seen }),
  );
}

/** Gives a forfeit, at first to whoever is absent. @param {Desk} desk @param {Fixture} game */
export function forfeit(desk, game) {
  const [{ absent }, seen] = [desk.boards[game.number], desk.seen([game])];
  const [black, white] = namesIn(desk, game).map((name) => h("bdi", null, name));
  let result = absent.length > 1 ? "0-0" : absent[0] === "black" ? "0-64" : "64-0";
  /** @type {[string, HTMLElement | string][]} */
  const losers = [
    ["0-64", black],
    ["64-0", white],
    ["0-0", t("tournaments-both")],
  ];
  const who = choice(t("tournaments-who-loses-game"), losers, result, (chosen) => {
    result = chosen;
  });
  ask(t("tournaments-give-a-forfeit"), who, t("tournaments-give-the-forfeit"), () =>
    desk.change("score", {
      game: game.number,
      result: `${result} forfeit`,
      seen,
    }),
  );
}

/**
 * Whether to bring a player in. Once all rounds are paired, it asks first.
 * @param {Desk} desk
 * @param {string} name
 * @param {string} verb
 */
export async function admits(desk, name, verb) {
  const { rounds, has_more_rounds, format, table } = desk.event;
  if (rounds.length === 0 || has_more_rounds) return true;
  const state = table.finished ? t("tournaments-tournament-over") : t("tournaments-last-round-has");
  const values = { format, name: h("bdi", null, name) };
  const details = h("p", null, state, " ", parts("tournaments-bringing-in-name", values));
  return (await question(t("tournaments-reopen-the-tournament"), details, verb)) === 0;
}
