// Setting up a game.

import { Board } from "../../board/board.js";
import { get, post } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { recentGames } from "../../lib/games.js";
import { loadOpponents } from "../../lib/opponents.js";
import { gameCard } from "../../study/game-card.js";
import { setupForm } from "./form.js";
import { loadSetup } from "./setup.js";

/** @import { Route, Subject } from "../../lib/types.js" */

const RECENT = 6;

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { query, signal }) {
  setTitle("Play");
  const [opponents, { openings }] = await Promise.all([
    loadOpponents(signal),
    get("/api/openings", { signal }),
  ]);
  const board = new Board();
  board.element.inert = true;
  let asked = 0;
  /** @param {Subject} start */
  const preview = async (start) => {
    const turn = ++asked;
    // The form works without its picture.
    const { frames } = await post("/api/positions", start, { signal }).catch(() => ({}));
    if (frames && turn === asked) board.show(frames.at(-1));
  };

  const form = setupForm(loadSetup(query, opponents), opponents, openings, preview);
  const lessons = h("a", { href: "/lessons" }, "Learn the rules");
  const head = [
    h("h1", null, "Play Reversi"),
    h("p", { class: "muted" }, "New to it? ", lessons, "."),
  ];
  const recent = h("section", { class: "stack section", hidden: true });
  const side = h("div", { class: "stage-side" }, h("header", null, head), form);
  const stage = [h("div", { class: "stage-board" }, board.element), side];
  fill(main, h("div", { class: "stage setup" }, stage), recent);

  const ids = recentGames().slice(0, RECENT);
  const loaded = await Promise.allSettled(ids.map((id) => get(`/api/games/${id}`, { signal })));
  const games = loaded.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  fill(recent, h("h2", null, "Your games"), h("div", { class: "cards" }, games.map(gameCard)));
  recent.hidden = games.length === 0;
}
