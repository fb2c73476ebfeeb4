// A round's games, and for the organiser their results and the next round.

import { fill, h, setText } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
import { confirmed } from "../../lib/question.js";
import { attempt } from "../../lib/toast.js";
import { button, chip } from "../../lib/widgets.js";
import { SIDES, sideWord } from "../../lib/words.js";
import { showSeats } from "./dialogs.js";
import { updateRows } from "./rows.js";
import { correctResult, forfeit, isMeant, resultInput, takeBack } from "./rulings.js";
import { ENDINGS, listed } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Board, Fixture } from "./types.js" */
/** @typedef {{ table: number, game: Fixture, names: string[], online?: string, seated: boolean }} Row */

/** @param {Desk} desk @param {Row} row */
function resultForm(desk, { game, names, online }) {
  const input = resultInput("");
  input.ariaLabel = t("tournaments-result-black-against", { black: names[0], white: names[1] });
  const save = async () => {
    const seen = desk.seen([game]).map((each) => ({ ...each, absent: [] }));
    if (!(await isMeant(input.value))) return;
    if (online && !(await confirmed(t("tournaments-end-online-game"), t("tournaments-end-it"))))
      return;
    const list = input.closest(".event-games");
    const inputs = [...(list?.querySelectorAll("input") ?? [])];
    const next = inputs[inputs.indexOf(input) + 1] ?? inputs.find((other) => other !== input);
    await desk.change("score", { game: game.number, result: input.value, seen });
    // Unless the organiser has gone on to another field meanwhile.
    if (!(document.activeElement instanceof HTMLInputElement)) next?.focus();
  };
  const submit = h(
    "button",
    { class: "button small", "aria-label": t("tournaments-save-the-result") },
    t("page-save"),
  );
  return h("form", { class: "event-result", onsubmit: attempt(save) }, input, submit);
}

/** @param {Desk} desk @param {Row} row */
function actions(desk, { game, online, seated }) {
  const kind = "small quiet";
  const view =
    online &&
    (!game.discs || game.has_moves) &&
    h(
      "a",
      { class: `button ${kind}`, ...desk.gameLink(online) },
      game.discs ? t("tournaments-replay") : t("page-watch"),
    );
  if (!desk.isOrganiser) return [view];
  if (game.discs)
    return [view, button(t("tournaments-correct"), () => correctResult(desk, game), { kind })];
  if (online)
    return [
      view,
      seated && button(t("tournaments-links"), () => showSeats(desk, game.number), { kind }),
    ];
  const open = async () => {
    await desk.change("online", { game: game.number });
    if (seated) await showSeats(desk, game.number);
  };
  return [button(t("tournaments-play-online"), open, { kind })];
}

/**
 * Who has not come to an online game, and what the organiser can do about it.
 * @param {Desk} desk
 * @param {{ game: Fixture, names: string[] } & Pick<Board, "absent" | "clock">} state
 */
function attendance(desk, { game, names, absent, clock }) {
  const kind = "small";
  const missing = absent.map((side) => names[SIDES.indexOf(side)]);
  const words = missing.length > 0 && [...parts("page-absent-who", { who: listed(missing) }), ". "];
  const timing =
    clock &&
    (clock === "waiting" ? t("tournaments-the-clock-waits") : t("tournaments-clock-running"));
  const start = async () => {
    await desk.change("start", { game: game.number });
    await desk.lookAtBoards();
  };
  const tools = desk.isOrganiser && [
    clock === "waiting" && button(t("tournaments-start-the-clock"), start, { kind }),
    button(t("tournaments-forfeit"), () => forfeit(desk, game), { kind }),
  ];
  return h("div", { class: "row" }, h("small", null, words, timing), tools);
}

/** @param {Desk} desk @param {Row} row */
function gameRow(desk, row) {
  const { table, game, names, online } = row;
  const [black, white] = /** @type {const} */ (["black", "white"]).map((side, index) => {
    const won = game.discs && game.discs[index] > 32 ? "won" : "";
    const color = h("span", { class: "unseen" }, `${sideWord(side)}: `);
    return h(
      "span",
      { class: `event-side ${side} ${won}` },
      chip(side),
      color,
      h("bdi", null, names[index]),
    );
  });
  const ending = ENDINGS[game.ending ?? ""];
  let middle = h("span", { class: "event-result muted" }, online ? t("tournaments-online") : "–");
  if (game.discs) {
    middle = h(
      "span",
      { class: "event-result" },
      h("b", null, game.discs.join("–")),
      ending && h("small", null, ending[1]),
    );
  } else if (desk.isOrganiser) middle = resultForm(desk, row);
  const tools = h("span", { class: "event-tools" }, actions(desk, row));
  const [board, absence] = [
    h("span", { class: "event-board" }, table),
    h("div", { class: "event-absence" }),
  ];
  return h("li", null, board, black, middle, white, tools, absence);
}

/** What the organiser can do next. @param {Desk} desk @param {() => void} onPaired */
function nextSteps(desk, onPaired) {
  const { rounds, format, has_more_rounds, table, players } = desk.event;
  const round = rounds.length;
  const waiting = rounds.flatMap(({ games }) => games).filter((game) => !game.discs).length;
  const pair = async () => {
    await desk.change("pair", { round: round + 1 });
    onPaired();
  };
  const extend = () => desk.change("rounds", { rounds: round + 1 }).then(pair);
  const next = button(t("tournaments-pair-round-number", { number: round + 1 }), pair, {
    kind: waiting ? "" : "primary",
  });
  next.disabled = format === "swiss" && waiting > 0;
  const isShort = players.filter((player) => !player.withdrawn).length < 2;
  return [
    has_more_rounds && next,
    format === "swiss" &&
      table.finished &&
      !isShort &&
      button(t("tournaments-add-a-round"), extend),
    rounds.at(-1)?.games.every((game) => !game.discs) &&
      button(t("tournaments-take-back"), () => takeBack(desk), { kind: "quiet" }),
    waiting > 0 && h("span", { class: "muted" }, t("tournaments-waiting-for-waiting", { waiting })),
    isShort && h("span", { class: "muted" }, t("tournaments-add-players-first")),
  ];
}

/** @param {Desk} desk */
export function pairings(desk) {
  /** The round that was picked, from 1, or 0 to follow the latest. */
  let picked = 0;
  /** @type {Desk["event"] | undefined} */
  let stepsFor;
  /** @param {number} round */
  const pick = (round) => {
    picked = round === desk.event.rounds.length ? 0 : round;
    draw();
  };
  const picker = h("div", {
    class: "row event-rounds",
    role: "group",
    "aria-label": t("tournaments-rounds"),
  });
  const [heading, list] = [h("h2"), h("ol", { class: "event-games" })];
  const [idle, steps] = [h("p", { class: "muted" }), h("div", { class: "row" })];
  const head = h("div", { class: "row apart" }, heading, picker);
  const element = h(
    "section",
    { class: "card stack", "aria-label": t("tournaments-pairings") },
    head,
    list,
    idle,
    steps,
  );

  function draw() {
    const { rounds, players, online_games, games, format } = desk.event;
    const number = Math.min(picked || rounds.length, rounds.length);
    const round = rounds[number - 1];
    setText(
      heading,
      round ? t("tournaments-round-number", { number }) : t("tournaments-no-round-paired"),
    );
    const numbers = rounds.length > 1 ? rounds.map((_, index) => index + 1) : [];
    updateRows(picker, numbers, (each) =>
      button(String(each), () => pick(each), { kind: "small" }),
    );
    numbers.forEach((each) => {
      picker.children[each - 1].ariaPressed = String(each === number);
    });

    const rows = (round?.games ?? []).map((game, index) => ({
      table: Math.floor(index / games) + 1,
      game,
      names: [desk.name(game.black), desk.name(game.white)],
      online: online_games[game.number],
      seated: !(players[game.black].computer && players[game.white].computer),
    }));
    updateRows(list, rows, (row) => gameRow(desk, row));
    list.hidden = rows.length === 0;
    // Apart from its row, in which a result may be half typed.
    list.querySelectorAll(".event-absence").forEach((place, index) => {
      const { game, names } = rows[index];
      const { absent = [], clock = null } = (!game.discs && desk.boards[game.number]) || {};
      const states =
        absent.length > 0 || clock === "waiting" ? [{ game, names, absent, clock }] : [];
      updateRows(place, states, (state) => attendance(desk, state));
    });

    const bye = round?.bye ?? null;
    const entered = players.filter((player) => !player.withdrawn).map((player) => player.name);
    // In a gauntlet all but two sit out.
    const resting = (format !== "gauntlet" && round?.sitting_out) || [];
    if (!round)
      fill(idle, entered.length > 0 && parts("tournaments-entered-who", { who: listed(entered) }));
    else if (bye !== null)
      fill(idle, parts("tournaments-bye-who", { who: listed([desk.name(bye)]) }));
    else
      fill(
        idle,
        resting.length > 0 &&
          parts("tournaments-sitting-out-who", {
            who: listed(resting.map((player) => desk.name(player))),
          }),
      );
    idle.hidden = !idle.hasChildNodes();
    // A look at the boards must not take a button from under the pointer.
    if (stepsFor !== desk.event) fill(steps, desk.isOrganiser && nextSteps(desk, () => pick(0)));
    stepsFor = desk.event;
    steps.hidden = !steps.hasChildNodes();
  }
  return { element, draw };
}
