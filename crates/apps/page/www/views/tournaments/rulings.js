// What an organiser decides about games: results, forfeits, and what no longer counts.

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { question } from "../../lib/question.js";
import { checkbox, choice, field } from "../../lib/widgets.js";
import { counted } from "../../lib/words.js";
import { ask } from "./dialogs.js";
import { typed, versus } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Fixture } from "./types.js" */

const KEPT = "The moves are kept, under “Games that no longer count”.";

/** @param {Desk} desk @param {Fixture} game */
const namesIn = (desk, { black, white }) => [desk.name(black), desk.name(white)];

/** @param {string} value */
export function resultInput(value) {
  const title = "Black's discs, then White's. After a no-show, 64-0 forfeit; for two, 0-0 forfeit.";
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

function reasonField() {
  const input = h("input", { type: "text", maxlength: 200, placeholder: "Optional" });
  return { input, element: field("Reason, for the players", input) };
}

/** @param {Desk} desk @param {Fixture} game */
export function correctResult(desk, game) {
  const input = resultInput(typed(game));
  const fields = [h("p", null, versus(namesIn(desk, game))), field("Result", input, input.title)];
  const seen = desk.seen([game]);
  const save = () => desk.change("score", { game: game.number, result: input.value, seen });
  ask("Correct the result", fields, "Save", save, ["Clear the result", () => clear(desk, game)]);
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
  const lost = `${plies ? `their game of ${counted(plies, "move")} and ` : ""}its result, ${typed(game)}`;
  const fields = [
    h(
      "p",
      null,
      versus(namesIn(desk, game)),
      `: ${lost}, will no longer count. `,
      plies > 0 && KEPT,
    ),
    reason.element,
    checkbox("Open a new online game for them", again, (checked) => {
      again = checked;
    }),
  ];
  ask("Clear this game?", fields, "Clear the game", () =>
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
    return plies ? [h("li", null, versus(namesIn(desk, game)), `, ${counted(plies, "move")}`)] : [];
  });
  const reason = reasonField();
  const fields = [
    ...(begun.length > 0
      ? [
          h("p", { class: "notice warn" }, `This ends ${counted(begun.length, "game")} under way:`),
          h("ul", { class: "event-losses" }, begun),
          h("p", null, KEPT),
        ]
      : []),
    games.some(({ number }) => online_games[number]) && reason.element,
  ];
  ask(`Take back the pairings of round ${round}?`, fields, "Take back", () =>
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
    ["0-0", "Both"],
  ];
  const who = choice("Who loses the game", losers, result, (chosen) => {
    result = chosen;
  });
  ask("Give a forfeit", who, "Give the forfeit", () =>
    desk.change("score", { game: game.number, result: `${result} forfeit`, seen }),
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
  const state = table.finished ? "The tournament is over." : "The last round has been paired.";
  const effect =
    format === "swiss"
      ? " can reopen it with more rounds, and change the table."
      : " reopens it for the games that are then missing, and can change the table.";
  const details = h("p", null, `${state} Bringing in `, h("bdi", null, name), effect);
  return (await question("Reopen the tournament?", details, `${verb} anyway`)) === 0;
}
