// The opening explorer beside a board: each move's name, its value by the book, and its games.

import { post } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { parts, t } from "../lib/messages.js";
import { findOpening, loadOpenings, openingName } from "../lib/openings.js";
import { changeRepertoire, isMarked, loadRepertoire } from "../lib/repertoire.js";
import { go } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { attempt, messageOf } from "../lib/toast.js";
import { button, field, select } from "../lib/widgets.js";
import { grouped, signed, squaresOf } from "../lib/words.js";
import { addressOf } from "../study/address.js";
import { continuations, noGames } from "./catalogue.js";
import { openLibrary, watchLibrary } from "./library.js";
import { EITHER_SIDE, gameRow, nameBox, resultsBar, scoreText } from "./parts.js";
import { gameAddress, listOf, searchAddress } from "./search.js";

/** @import { Subject } from "../lib/api.js" */
/** @import { Continuation, Exploration, Repertoire, Side } from "../lib/types.js" */
/** @import { Catalogue, Filter, Tally } from "./catalogue.js" */

const LATEST = 5;

/** Whose games the explorer counts. @typedef {{ player: string, side: string }} Whose */

/** Has the explorer count one player's games from now on. @param {Whose} whose */
export const exploreFor = (whose) => remember("explorer", whose);

/** The box that opens an opening by its name. */
function finder() {
  const list = h("datalist", { id: "opening-names" });
  const input = h("input", { type: "search", list: list.id, autocomplete: "off" });
  const suggest = async () => {
    const names = (await loadOpenings()).flatMap(({ name, japanese }) => [name, japanese]);
    fill(
      list,
      names.map((value) => h("option", { value })),
    );
  };
  const open = attempt(async () => {
    const opening = await findOpening(input.value);
    if (!opening) throw new Error(`no opening is called ${input.value}`);
    await go(addressOf({ moves: opening.moves }));
  });
  input.addEventListener("focus", attempt(suggest), { once: true });
  // A name that is picked from the list comes without a key.
  input.addEventListener("input", (event) => {
    if (!("inputType" in event) || event.inputType === "insertReplacementText") open();
  });
  return h("form", { onsubmit: open }, field(t("library-find-an-opening"), input), list);
}

export class Explorer {
  /** @type {Whose} */
  #whose = recall("explorer", { player: "", side: "" });
  #body = h("div", { class: "stack" });
  #chooser;
  #asking = new AbortController();
  /** @type {{ subject: Subject, known: Exploration } | null} */
  #shown = null;

  /** @param {{ signal: AbortSignal, play: (square: string) => unknown, showLine: (line: string) => unknown }} desk */
  constructor({ signal, play, showLine }) {
    this.showLine = showLine;
    this.play = play;
    /** @param {Partial<Whose>} change */
    const choose = (change) => {
      exploreFor(Object.assign(this.#whose, change));
      this.#draw();
    };
    const { input, list } = nameBox("players", this.#whose.player, (player) => choose({ player }));
    input.placeholder = t("library-everyone");
    const side = select(EITHER_SIDE, this.#whose.side, (side) => choose({ side }));
    this.#chooser = h(
      "div",
      { class: "whose", hidden: true },
      field(t("library-games-of"), input),
      field(t("library-playing"), side),
      list,
    );
    this.element = h(
      "section",
      { class: "stack explorer", "aria-label": t("library-opening-explorer") },
      this.#chooser,
      this.#body,
      finder(),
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
      const again = button(t("page-try-again"), () => this.show(subject), { kind: "small" });
      fill(this.#body, h("p", { class: "notice warn" }, messageOf(error)), again);
    }
  }

  async #draw() {
    const catalogue = await openLibrary();
    const shown = this.#shown;
    if (!shown) return;
    const { subject, known } = shown;
    const isUsual = !subject.start && (subject.rules ?? "othello") === "othello";
    const own = isUsual && known.turn ? await loadRepertoire(known.turn) : null;
    if (shown !== this.#shown) return;
    const { player, side } =
      catalogue.size > 0 && this.#whose.player.trim() ? this.#whose : { player: "", side: "" };
    /** @type {Filter} */
    const filter = { player, side: /** @type {Side} */ (side) || undefined, spots: [known.spot] };
    const games = catalogue.search(filter);
    const asked = {
      player,
      side,
      rules: subject.rules,
      start: subject.start,
      moves: subject.moves,
    };
    const found = { catalogue, filter, games, list: listOf(asked) };
    const latest = games
      .slice(0, LATEST)
      .map((game, index) => gameRow(catalogue.record(game), gameAddress(found, index)));
    const all = h(
      "a",
      { href: searchAddress("/library", asked) },
      t("library-count-games-with", { count: games.length }),
    );
    this.#chooser.hidden = catalogue.size === 0;
    this.#body.ariaBusy = null;
    refill(this.#body, [
      known.opening && h("h2", null, openingName(known.opening)),
      known.turn &&
        this.#table(known, known.turn, continuations(games, known.spot), catalogue.size > 0, own),
      this.#drawingLines(known),
      h("p", { class: "muted" }, games.length > 0 ? all : this.#noGames(catalogue, player)),
      latest.length > 0 && h("ul", { class: "game-rows" }, latest),
    ]);
  }

  /** @param {Exploration} known */
  #drawingLines({ drawing_lines: lines }) {
    const rows = lines.map(({ moves, opening }) => {
      const words = [
        h("small", { class: "muted" }, openingName(opening)),
        squaresOf(moves).join(" "),
      ];
      return h(
        "li",
        null,
        h("button", { type: "button", onclick: () => this.showLine(moves) }, words),
      );
    });
    const summary = h("summary", null, t("library-lines-keep-draw"));
    const open = Boolean(this.#body.querySelector("details[open]"));
    return (
      rows.length > 0 &&
      h("details", { class: "drawing-lines", open }, summary, h("ul", null, rows))
    );
  }

  /** The button that puts a move into the repertoire, or takes it out.
   * @param {Continuation} move @param {Side} side @param {boolean} isIn */
  #star({ squares: [square] }, side, isIn) {
    const line = `${this.#shown?.subject.moves ?? ""}${square}`;
    const toggle = async () => {
      await changeRepertoire(side, isIn ? { without: line } : { more: [line] });
      await this.#draw();
    };
    const star = button(t("library-square-in-my", { square }), toggle, {
      icon: "star",
      kind: "quiet small square star",
    });
    star.ariaPressed = String(isIn);
    return h("td", { class: "marking", onclick: (event) => event.stopPropagation() }, star);
  }

  /** @param {Catalogue} catalogue @param {string} player */
  #noGames(catalogue, player) {
    if (catalogue.size === 0) {
      return parts("library-add-games-library", {
        library: h("a", { href: "/library" }, t("library-your-library")),
      });
    }
    if (!player) return t("library-no-game-in");
    return catalogue.players.meant(player).length > 0
      ? t("library-none-this-players")
      : t("library-library-has-no");
  }

  /** @param {Exploration} known @param {Side} turn @param {Map<number, Tally>} tallies
   * @param {boolean} hasGames @param {Repertoire | null} own */
  #table({ moves, spot }, turn, tallies, hasGames, own) {
    const tallyOf = (/** @type {Continuation} */ move) => tallies.get(move.key) ?? noGames();
    const sorted = [...moves].sort(
      (a, b) => tallyOf(b).games - tallyOf(a).games || (b.value ?? -99) - (a.value ?? -99),
    );
    const rows = sorted.map((move) => {
      const [{ squares, name, toward, value }, tally] = [move, tallyOf(move)];
      const onclick = () => this.#shown && this.play(squares[0]);
      const title =
        squares.length > 1 &&
        t("library-same-as-squares", { squares: squares.slice(1).join(", ") });
      const ahead =
        toward.length > 0 &&
        h("span", { class: "muted" }, `→ ${toward.map(openingName).join(", ")}`);
      const cells = [
        h(
          "th",
          { scope: "row" },
          h("button", { type: "button", class: "button small", title }, squares[0]),
        ),
        h("td", { class: "name" }, name ? openingName(name) : ahead),
        h("td", null, value === null ? "" : signed(value, false)),
        h("td", null, move.lines ? grouped(move.lines) : ""),
        hasGames && h("td", null, tally.games ? grouped(tally.games) : ""),
        hasGames &&
          h(
            "td",
            { class: "results" },
            tally.games > 0 && [scoreText(tally, turn), resultsBar(tally)],
          ),
        own && this.#star(move, turn, isMarked(own, spot.key, move.key)),
      ];
      return h("tr", { onclick }, cells);
    });
    const values = { side: turn };
    const head = [
      h("th", { scope: "col" }, t("library-move")),
      h("th", { scope: "col", class: "name" }, t("page-opening")),
      h("th", { scope: "col", title: t("library-sides-margin-after", values) }, t("library-book")),
      h("th", { scope: "col", title: t("library-lines-you-must") }, t("library-lines")),
      hasGames && h("th", { scope: "col" }, t("page-games")),
      hasGames &&
        h(
          "th",
          { scope: "col", class: "results", title: t("library-sides-share-points", values) },
          t("library-for-side", values),
        ),
      own &&
        h(
          "th",
          { scope: "col", class: "marking" },
          h("span", { class: "unseen" }, t("page-repertoire")),
        ),
    ];
    return h(
      "table",
      { class: "table" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    );
  }
}
