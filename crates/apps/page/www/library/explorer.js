// The opening explorer beside a board: each move's name, its value by the book, and its games.

import { post } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { messageOf } from "../lib/toast.js";
import { button, field, select } from "../lib/widgets.js";
import { capital, signed } from "../lib/words.js";
import { continuations, noGames } from "./catalogue.js";
import { openLibrary, watchLibrary } from "./library.js";
import { EITHER_SIDE, gameRow, grouped, many, nameBox, resultsBar, scoreText } from "./parts.js";
import { gameAddress, listOf, searchAddress } from "./search.js";

/** @import { Subject } from "../lib/api.js" */
/** @import { Continuation, Exploration, Side } from "../lib/types.js" */
/** @import { Catalogue, Filter, Tally } from "./catalogue.js" */

const LATEST = 5;

/** Whose games the explorer counts. @typedef {{ player: string, side: string }} Whose */

/** Has the explorer count one player's games from now on. @param {Whose} whose */
export const exploreFor = (whose) => remember("explorer", whose);

export class Explorer {
  /** @type {Whose} */
  #whose = recall("explorer", { player: "", side: "" });
  #body = h("div", { class: "stack" });
  #chooser;
  #asking = new AbortController();
  /** @type {{ subject: Subject, known: Exploration } | null} */
  #shown = null;

  /** @param {{ signal: AbortSignal, play: (square: string) => unknown }} desk */
  constructor({ signal, play }) {
    this.play = play;
    /** @param {Partial<Whose>} change */
    const choose = (change) => {
      exploreFor(Object.assign(this.#whose, change));
      this.#draw();
    };
    const { input, list } = nameBox("players", this.#whose.player, (player) => choose({ player }));
    input.placeholder = "Everyone";
    const side = select(EITHER_SIDE, this.#whose.side, (side) => choose({ side }));
    this.#chooser = h(
      "div",
      { class: "whose", hidden: true },
      field("Games of", input),
      field("Playing", side),
      list,
    );
    this.element = h(
      "section",
      { class: "stack explorer", "aria-label": "Opening explorer" },
      this.#chooser,
      this.#body,
    );
    watchLibrary(() => this.#draw(), signal);
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** @param {Subject} subject The position on the board. */
  async show(subject) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#shown = null;
    this.#body.ariaBusy = "true";
    try {
      const known = await post("/api/explorer", subject, { signal });
      signal.throwIfAborted();
      this.#shown = { subject, known };
      await this.#draw();
    } catch (error) {
      if (signal.aborted) return;
      this.#body.ariaBusy = null;
      const again = button("Try again", () => this.show(subject), { kind: "small" });
      fill(this.#body, h("p", { class: "notice warn" }, messageOf(error)), again);
    }
  }

  async #draw() {
    const catalogue = await openLibrary();
    if (!this.#shown) return;
    const { subject, known } = this.#shown;
    const { player, side } =
      catalogue.size > 0 && this.#whose.player.trim() ? this.#whose : { player: "", side: "" };
    /** @type {Filter} */
    const filter = { player, side: /** @type {Side} */ (side) || undefined, spots: [known.spot] };
    const games = catalogue.search(filter);
    const parts = {
      player,
      side,
      rules: subject.rules,
      start: subject.start,
      moves: subject.moves,
    };
    const found = { catalogue, filter, games, list: listOf(parts) };
    const latest = games
      .slice(0, LATEST)
      .map((game, index) => gameRow(catalogue.record(game), gameAddress(found, index)));
    const all = h(
      "a",
      { href: searchAddress("/library", parts) },
      `${many(games.length, "game")} with this position`,
    );
    this.#chooser.hidden = catalogue.size === 0;
    this.#body.ariaBusy = null;
    refill(this.#body, [
      known.opening && h("h2", null, known.opening),
      known.turn &&
        this.#table(known, known.turn, continuations(games, known.spot), catalogue.size > 0),
      h("p", { class: "muted" }, games.length > 0 ? all : this.#noGames(catalogue, player)),
      latest.length > 0 && h("ul", { class: "game-rows" }, latest),
    ]);
  }

  /** @param {Catalogue} catalogue @param {string} player */
  #noGames(catalogue, player) {
    if (catalogue.size === 0) {
      return [
        "Add games to ",
        h("a", { href: "/library" }, "your library"),
        " to see what people play here.",
      ];
    }
    if (!player) return "No game in the library has this position.";
    return catalogue.players.meant(player).length > 0
      ? "None of this player's games has this position."
      : "The library has no such player.";
  }

  /** @param {Exploration} known @param {Side} turn @param {Map<number, Tally>} tallies
   * @param {boolean} hasGames */
  #table({ moves }, turn, tallies, hasGames) {
    const tallyOf = (/** @type {Continuation} */ move) => tallies.get(move.key) ?? noGames();
    const sorted = [...moves].sort(
      (a, b) => tallyOf(b).games - tallyOf(a).games || (b.value ?? -99) - (a.value ?? -99),
    );
    const rows = sorted.map((move) => {
      const [{ squares, name, toward, value }, tally] = [move, tallyOf(move)];
      const onclick = () => this.#shown && this.play(squares[0]);
      const title = squares.length > 1 && `The same as ${squares.slice(1).join(", ")}`;
      const ahead = toward.length > 0 && h("span", { class: "muted" }, `→ ${toward.join(", ")}`);
      const cells = [
        h(
          "th",
          { scope: "row" },
          h("button", { type: "button", class: "button small", title }, squares[0]),
        ),
        h("td", { class: "name" }, name ?? ahead),
        h("td", null, value === null ? "" : signed(value, false)),
        hasGames && h("td", null, tally.games ? grouped(tally.games) : ""),
        hasGames &&
          h(
            "td",
            { class: "results" },
            tally.games > 0 && [scoreText(tally, turn), resultsBar(tally)],
          ),
      ];
      return h("tr", { onclick }, cells);
    });
    const mover = capital(turn);
    const head = [
      h("th", { scope: "col" }, "Move"),
      h("th", { scope: "col", class: "name" }, "Opening"),
      h("th", { scope: "col", title: `${mover}'s margin after the move, by the book` }, "Book"),
      hasGames && h("th", { scope: "col" }, "Games"),
      hasGames &&
        h("th", { scope: "col", title: `${mover}'s share of the points` }, `For ${mover}`),
    ];
    return h(
      "table",
      { class: "table" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    );
  }
}
