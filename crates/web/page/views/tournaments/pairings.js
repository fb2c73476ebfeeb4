// A round's games, and for the organiser their results and the next round.

import { fill, h, setText } from "../../lib/dom.js";
import { attempt } from "../../lib/toast.js";
import { button, chip, confirmed } from "../../lib/widgets.js";
import { counted } from "../../lib/words.js";
import { correctResult, resultInput, showSeats } from "./dialogs.js";
import { updateRows } from "./rows.js";
import { ENDINGS } from "./words.js";

/** @import { Desk } from "./desk.js" */
/** @import { Fixture } from "./types.js" */
/** @typedef {{ table: number, game: Fixture, names: string[], online?: string, seated: boolean }} Row */

/** @param {Desk} desk @param {Row} row */
function resultForm(desk, { game, names, online }) {
  const input = resultInput("");
  input.ariaLabel = `Result of ${names[0]} against ${names[1]}`;
  const save = async () => {
    if (online && !(await confirmed("End the online game with this result?", "End it"))) return;
    const list = input.closest(".event-games");
    const inputs = [...(list?.querySelectorAll("input") ?? [])];
    const next = inputs[inputs.indexOf(input) + 1] ?? inputs.find((other) => other !== input);
    await desk.change("score", { game: game.number, result: input.value });
    // Unless the organiser has gone on to another field meanwhile.
    if (document.activeElement === document.body) next?.focus();
  };
  const submit = h("button", { class: "button small", "aria-label": "Save the result" }, "Save");
  return h("form", { class: "event-result", onsubmit: attempt(save) }, input, submit);
}

/** @param {Desk} desk @param {Row} row */
function actions(desk, { game, names, online, seated }) {
  const kind = "small quiet";
  const view =
    online &&
    h("a", { class: `button ${kind}`, ...desk.gameLink(online) }, game.discs ? "Replay" : "Watch");
  if (!desk.isOrganiser) return [view];
  if (game.discs)
    return [view, button("Correct", () => correctResult(desk, game, names), { kind })];
  if (online)
    return [view, seated && button("Links", () => showSeats(desk, game.number), { kind })];
  const open = async () => {
    await desk.change("online", { game: game.number });
    if (seated) await showSeats(desk, game.number);
  };
  return [button("Play online", open, { kind })];
}

/** @param {Desk} desk @param {Row} row */
function gameRow(desk, row) {
  const { table, game, names, online } = row;
  const [black, white] = /** @type {const} */ (["black", "white"]).map((side, index) => {
    const won = game.discs && game.discs[index] > 32 ? "won" : "";
    const color = h("span", { class: "unseen" }, `${side}: `);
    return h(
      "span",
      { class: `event-side ${side} ${won}` },
      chip(side),
      color,
      h("bdi", null, names[index]),
    );
  });
  const ending = ENDINGS[game.ending ?? ""];
  let middle = h("span", { class: "event-result muted" }, online ? "online" : "–");
  if (game.discs) {
    middle = h(
      "span",
      { class: "event-result" },
      h("b", null, game.discs.join("–")),
      ending && h("small", null, ending[1]),
    );
  } else if (desk.isOrganiser) middle = resultForm(desk, row);
  const tools = h("span", { class: "event-tools" }, actions(desk, row));
  return h("li", null, h("span", { class: "event-board" }, table), black, middle, white, tools);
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
  const takeBack = async () => {
    if (await confirmed(`Take back the pairings of round ${round}?`, "Take back")) {
      await desk.change("unpair", { round });
    }
  };
  const extend = () => desk.change("rounds", { rounds: round + 1 }).then(pair);
  const next = button(`Pair round ${round + 1}`, pair, { kind: waiting ? "" : "primary" });
  next.disabled = format === "swiss" && waiting > 0;
  const isShort = players.filter((player) => !player.withdrawn).length < 2;
  return [
    has_more_rounds && next,
    format === "swiss" && table.finished && !isShort && button("Add a round", extend),
    rounds.at(-1)?.games.every((game) => !game.discs) &&
      button("Take back", takeBack, { kind: "quiet" }),
    waiting > 0 && h("span", { class: "muted" }, `Waiting for ${counted(waiting, "result")}`),
    isShort && h("span", { class: "muted" }, "Add players first: a round needs two."),
  ];
}

/** @param {Desk} desk */
export function pairings(desk) {
  /** The round that was picked, from 1, or 0 to follow the latest. */
  let picked = 0;
  /** @param {number} round */
  const pick = (round) => {
    picked = round === desk.event.rounds.length ? 0 : round;
    draw();
  };
  const picker = h("div", { class: "row event-rounds", role: "group", "aria-label": "Rounds" });
  const [heading, list] = [h("h2"), h("ol", { class: "event-games" })];
  const [idle, steps] = [h("p", { class: "muted" }), h("div", { class: "row" })];
  const head = h("div", { class: "row apart" }, heading, picker);
  const element = h(
    "section",
    { class: "card stack", "aria-label": "Pairings" },
    head,
    list,
    idle,
    steps,
  );

  function draw() {
    const { rounds, players, online_games, games } = desk.event;
    const number = Math.min(picked || rounds.length, rounds.length);
    const round = rounds[number - 1];
    setText(heading, round ? `Round ${number}` : "No round is paired yet");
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

    const bye = round?.bye ?? null;
    const entered = players
      .filter((player) => !player.withdrawn)
      .map((player) => h("bdi", null, player.name));
    if (round) fill(idle, bye !== null && ["Bye: ", h("bdi", null, desk.name(bye))]);
    else
      fill(
        idle,
        entered.flatMap((name, index) => [index ? ", " : "Entered: ", name]),
      );
    idle.hidden = !idle.hasChildNodes();
    fill(steps, desk.isOrganiser && nextSteps(desk, () => pick(0)));
    steps.hidden = !steps.hasChildNodes();
  }
  return { element, draw };
}
