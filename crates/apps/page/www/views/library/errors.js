// The errors that recur in a player's games, each with a way to its positions and to practice.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { practise } from "../../lib/practice.js";
import { button } from "../../lib/widgets.js";
import { capital } from "../../lib/words.js";
import { gameText, grouped, many } from "../../library/parts.js";
import { repeatedIdeas, repeatedMoves } from "../../library/report.js";
import { searchAddress } from "../../library/search.js";
import { addressOf } from "../../study/address.js";
import { thumbnail } from "../../study/game-card.js";

/** @import { Frame } from "../../lib/types.js" */
/** @import { Seat, Slip } from "../../library/report.js" */

const [MOVES, POSITIONS, PUZZLES] = [6, 12, 20];

/** The coach's kinds of reason. Any other goes by its own word. @type {Record<string, string>} */
const IDEAS = {};

/** @param {Slip} slip */
const playedIn = ({ seat, ply }) => seat.game.moves.slice(2 * ply, 2 * ply + 2);

/** The game up to a slip, and so many moves beyond. @param {Slip} slip */
function lineOf({ seat: { game }, ply }, beyond = 0) {
  return { rules: game.rules, start: game.start, moves: game.moves.slice(0, 2 * (ply + beyond)) };
}

/** The desk judges the last move, so this is the position after it. @param {Slip} slip */
const slipAddress = ({ seat, ply }) => addressOf(seat.game, { ply: ply + 1 });

/** @param {string} label @param {Slip[]} slips */
function practiceButton(label, slips) {
  const items = slips
    .slice(0, PUZZLES)
    .map((slip) => ({ ...lineOf(slip), played: playedIn(slip), source: gameText(slip.seat.game) }));
  return button(label, () => practise(items), { icon: "bulb", kind: "small" });
}

/** @param {Slip} slip @param {number} loss */
function verdict(slip, loss) {
  const move = h("b", null, `${slip.ply + 1}. ${playedIn(slip)}`);
  return h(
    "span",
    { class: "slip" },
    move,
    h("span", { class: "badge bad" }, `−${loss.toFixed(1)}`),
    `better: ${slip.best}`,
  );
}

export class Errors {
  /** @type {Map<string, Promise<Frame | undefined>>} */
  #frames = new Map();

  /** @param {Record<string, string>} parts The report's search. @param {AbortSignal} signal */
  constructor(parts, signal) {
    this.parts = parts;
    this.signal = signal;
  }

  /** @param {Slip} slip */
  #picture(slip) {
    const [line, picture] = [lineOf(slip), h("span", { class: "picture" })];
    const key = JSON.stringify(line);
    const ask = () =>
      post("/api/positions", line, { signal: this.signal }).then(
        ({ frames }) => frames.at(-1),
        () => undefined,
      );
    const frame = this.#frames.get(key) ?? ask();
    this.#frames.set(key, frame);
    frame.then((frame) => frame && fill(picture, thumbnail(frame)));
    return picture;
  }

  /** @param {ReturnType<typeof repeatedMoves>[number]} repeated */
  #move({ slip, times, loss }) {
    const { side, game, opening } = slip.seat;
    const games = searchAddress("/library", { ...this.parts, side, ...lineOf(slip, 1) });
    const look = h(
      "a",
      { href: slipAddress(slip), "aria-label": `Move ${slip.ply + 1} of ${gameText(game)}` },
      this.#picture(slip),
    );
    const about = [
      h("a", { href: slipAddress(slip), class: "plain" }, verdict(slip, loss)),
      h(
        "small",
        null,
        "In ",
        h("a", { href: games }, many(times, "game")),
        ` as ${capital(side)}${opening ? `, ${opening}` : ""}`,
      ),
      h("small", { class: "muted" }, slip.text),
    ];
    return h("li", null, look, h("div", null, about));
  }

  /** @param {ReturnType<typeof repeatedIdeas>[number]} idea */
  #idea({ kind, slips, loss }) {
    const name = IDEAS[kind] ?? capital(kind.replaceAll("-", " "));
    const rows = slips.slice(0, POSITIONS).map((slip) => {
      const about = [
        h("small", null, slip.text),
        h("small", { class: "muted" }, h("bdi", null, gameText(slip.seat.game))),
      ];
      return h(
        "li",
        null,
        h("a", { href: slipAddress(slip), class: "plain" }, verdict(slip, slip.loss), about),
      );
    });
    const weight = h(
      "span",
      { class: "muted" },
      `${grouped(slips.length)} times, ${grouped(Math.round(loss))} discs`,
    );
    const practice = practiceButton(
      slips.length > PUZZLES ? `Practise the worst ${PUZZLES}` : "Practise these",
      slips,
    );
    const cut =
      slips.length > POSITIONS &&
      h("small", { class: "muted" }, `These are the worst ${POSITIONS}.`);
    return h(
      "details",
      { "data-name": kind },
      h("summary", null, h("b", null, name), " ", weight),
      h("ul", null, rows),
      h("div", { class: "row" }, practice, cut),
    );
  }

  /** @param {Seat[]} seats */
  draw(seats) {
    const [moves, ideas] = [repeatedMoves(seats), repeatedIdeas(seats)];
    const cards = moves.map((each, index) => index < 4 * MOVES && this.#move(each)).filter(Boolean);
    const list = (/** @type {typeof cards} */ some) => h("ul", { class: "repeated" }, some);
    const more =
      cards.length > MOVES &&
      h(
        "details",
        null,
        h("summary", null, `${cards.length - MOVES} more`),
        list(cards.slice(MOVES)),
      );
    const practice = practiceButton(
      "Practise these moves",
      moves.map(({ slip }) => slip),
    );
    const again = h(
      "div",
      { class: "stack", "data-name": "moves" },
      h("div", { class: "row apart" }, h("h3", null, "The same move again"), practice),
      list(cards.slice(0, MOVES)),
      more,
    );
    const alike = h(
      "div",
      { class: "ideas" },
      h("h3", null, "The same kind of mistake"),
      ideas.map((idea) => this.#idea(idea)),
    );
    const isEarly = seats.some(({ review }) => !review);
    const none = h(
      "p",
      { class: "muted" },
      isEarly
        ? "None so far. They show here as the games are reviewed."
        : "No error recurs in these games.",
    );
    const content = [moves.length > 0 && again, ideas.length > 0 && alike].filter(Boolean);
    return h(
      "section",
      { class: "card stack", "aria-label": "Errors that recur" },
      h("h2", null, "Errors that recur"),
      content.length > 0 ? content : none,
    );
  }
}
