// Setting up a game.

import { Board } from "../../board/board.js";
import { get, post } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { loadGames, recentGames } from "../../lib/games.js";
import { parts, t } from "../../lib/messages.js";
import { loadOpponents } from "../../lib/opponents.js";
import { attempt } from "../../lib/toast.js";
import { gameCard } from "../../study/game-card.js";
import { setupForm } from "./form.js";
import { begin, loadSetup, RANDOM } from "./setup.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Route } from "../../lib/router.js" */
/** @import { Frame } from "../../lib/types.js" */
/** @import { Setup } from "./setup.js" */

const RECENT = 6;

/**
 * The position that the game would start from. If the user moves first, a move on it starts the game.
 * @param {Setup} setup
 * @param {AbortSignal} signal
 */
function startingBoard(setup, signal) {
  const board = new Board({ onPlay: attempt((square) => begin(setup, square)) });
  let asked = "";
  /** @type {Frame | undefined} */
  let frame;
  /** @param {Subject} start */
  const preview = async (start) => {
    const key = JSON.stringify(start);
    if (key !== asked) {
      asked = key;
      // The form works without its picture.
      /** @type {Partial<import("../../lib/types.js").Positions>} */
      const { frames } = await post("/api/positions", start, { signal }).catch(() => ({}));
      if (key === asked) frame = frames?.at(-1);
    }
    const movesFirst = setup.mode === "computer" && setup.color === frame?.turn;
    const playable = setup.opening !== RANDOM && (movesFirst || setup.mode === "local");
    if (frame) board.show(frame, { playable });
  };
  return { board, preview };
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { query, signal }) {
  setTitle(t("page-play"));
  const [opponents, { openings }] = await Promise.all([
    loadOpponents(signal),
    get("/api/openings", { signal }),
  ]);
  const setup = loadSetup(query, opponents);
  const { board, preview } = startingBoard(setup, signal);
  const form = setupForm(setup, opponents, openings, preview);
  const lessons = h("a", { href: "/lessons" }, t("play-learn-the-rules"));
  const head = [
    h("h1", null, t("play-play-reversi")),
    h("p", { class: "muted" }, parts("play-new-it-lessons", { lessons })),
  ];
  const recent = h("section", { class: "stack section", hidden: true });
  const side = h("div", { class: "stage-side" }, h("header", null, head), form);
  const stage = [h("div", { class: "stage-board" }, board.element), side];
  fill(main, h("div", { class: "stage setup" }, stage), recent);

  // The form works without them.
  const games = await loadGames(await recentGames(), RECENT, signal).catch(() => []);
  const all = h("a", { href: "/games" }, t("play-all-your-games"));
  const title = h("div", { class: "row apart" }, h("h2", null, t("page-your-games")), all);
  fill(recent, title, h("div", { class: "cards" }, games.map(gameCard)));
  recent.hidden = games.length === 0;
}
