// The errors that recur in a player's games, each with a way to its positions and to practice.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { hasMessage, parts, t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { practise } from "../../lib/practice.js";
import { button } from "../../lib/widgets.js";
import { fixed, gamesText, reasonText } from "../../lib/words.js";
import { gameText } from "../../library/parts.js";
import { repeatedIdeas, repeatedMoves } from "../../library/report.js";
import { searchAddress } from "../../library/search.js";
import { addressOf } from "../../study/address.js";
import { thumbnail } from "../../study/game-card.js";

/** @import { Frame } from "../../lib/types.js" */
/** @import { Seat, Slip } from "../../library/report.js" */

const [MOVES, POSITIONS, PUZZLES] = [6, 12, 20];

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
    h("span", { class: "badge bad" }, `−${fixed(loss, 1)}`),
    t("page-better-move", { move: slip.best }),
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
      {
        href: slipAddress(slip),
        "aria-label": t("library-move-number-game", { number: slip.ply + 1, game: gameText(game) }),
      },
      this.#picture(slip),
    );
    const about = [
      h("a", { href: slipAddress(slip), class: "plain" }, verdict(slip, loss)),
      h(
        "small",
        null,
        parts("library-in-games-as", { side, games: h("a", { href: games }, gamesText(times)) }),
        opening && `, ${openingName(opening)}`,
      ),
      h("small", { class: "muted" }, reasonText(slip)),
    ];
    return h("li", null, look, h("div", null, about));
  }

  /** @param {ReturnType<typeof repeatedIdeas>[number]} idea */
  #idea({ kind, slips, loss }) {
    const name = hasMessage(`idea-${kind}`) ? t(`idea-${kind}`) : kind.replaceAll("-", " ");
    const rows = slips.slice(0, POSITIONS).map((slip) => {
      const about = [
        h("small", null, reasonText(slip)),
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
      t("library-times-times-discs", { times: slips.length, discs: Math.round(loss) }),
    );
    const practice = practiceButton(
      slips.length > PUZZLES
        ? t("library-practise-worst-count", { count: PUZZLES })
        : t("library-practise-these"),
      slips,
    );
    const cut =
      slips.length > POSITIONS &&
      h("small", { class: "muted" }, t("library-these-are-worst", { count: POSITIONS }));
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
        h("summary", null, t("library-count-more", { count: cards.length - MOVES })),
        list(cards.slice(MOVES)),
      );
    const practice = practiceButton(
      t("library-practise-these-moves"),
      moves.map(({ slip }) => slip),
    );
    const again = h(
      "div",
      { class: "stack", "data-name": "moves" },
      h("div", { class: "row apart" }, h("h3", null, t("library-same-move-again")), practice),
      list(cards.slice(0, MOVES)),
      more,
    );
    const alike = h(
      "div",
      { class: "ideas" },
      h("h3", null, t("library-same-kind-mistake")),
      ideas.map((idea) => this.#idea(idea)),
    );
    const isEarly = seats.some(({ review }) => !review);
    const none = h(
      "p",
      { class: "muted" },
      isEarly ? t("library-none-so-far") : t("library-no-error-recurs"),
    );
    const content = [moves.length > 0 && again, ideas.length > 0 && alike].filter(Boolean);
    return h(
      "section",
      { class: "card stack", "aria-label": t("library-errors-that-recur") },
      h("h2", null, t("library-errors-that-recur")),
      content.length > 0 ? content : none,
    );
  }
}
