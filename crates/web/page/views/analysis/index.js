// Analysis of a stored game, a pasted one, or a position set up by hand.

import { setAddress } from "../../lib/address.js";
import { get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { attempt } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { showKifu } from "../../study/kifu.js";
import { Desk } from "./desk.js";
import { editPosition } from "./editor.js";
import { askForGame } from "./open.js";
import { playOn } from "./play-on.js";
import { Study } from "./study.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Route } from "../../lib/router.js" */
/** @import { Game, Rules } from "../../lib/types.js" */

/**
 * What the address asks for.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Subject>}
 */
async function subjectOf(query, signal) {
  const id = query.get("game");
  if (id) {
    /** @type {Game} */
    const game = await get(`/api/games/${encodeURIComponent(id)}`, { signal });
    const { rules, start, moves, given, players, result } = game;
    const names = { black: players.black.name, white: players.white.name };
    return { game: id, rules, start, moves, given, result, ...names };
  }
  return {
    rules: /** @type {Rules} */ (query.get("rules") ?? "othello"),
    start: query.get("start"),
    moves: query.get("moves")?.toLowerCase() ?? "",
    given: Number(query.get("given")) || 0,
    black: query.get("black"),
    white: query.get("white"),
  };
}

/** The inverse, so that a reload or a link shows the same game. @param {Subject} subject */
function addressOf({ game, rules, start, moves, given, black, white }) {
  const parts = game
    ? { game }
    : { rules: rules !== "othello" && rules, start, moves, given, black, white };
  const query = Object.entries(parts).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return `/analysis${query.length ? `?${new URLSearchParams(query)}` : ""}`;
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { query, signal }) {
  setTitle("Analysis");
  const study = new Study(signal, () => {
    setAddress(addressOf(study.main.subject));
    desk.draw();
  });
  const desk = new Desk(study, signal);
  const subject = await subjectOf(query, signal);

  const open = async (/** @type {Subject} */ chosen) => {
    await study.open(chosen);
    // A position has no moves to review, so its analysis is the hints.
    if (chosen.start && !chosen.moves) desk.coach.turn("Hints", true);
  };
  const rules = () => study.main.subject.rules ?? "othello";
  const kifu = () => showKifu(study.line.subject, study.line.subject.moves ?? "");
  const kind = "small";
  const tools = [
    button("Open a game", () => askForGame(rules(), open), { icon: "upload", kind }),
    button("Set up", () => editPosition(study.frame, open), { icon: "pencil", kind }),
    button("Play on", () => playOn(study), { icon: "play", kind }),
    button("Kifu", kifu, { icon: "grid", kind }),
  ];
  const head = [h("h1", null, "Analysis"), h("div", { class: "actions" }, tools)];
  await study.open(subject);
  fill(main, h("header", { class: "analysis-head" }, head), desk.element);
  desk.draw();

  const take = attempt((/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    const given = data?.files[0] ?? data?.getData("text");
    if (!given || document.querySelector("dialog")) return;
    event.preventDefault();
    askForGame(rules(), open, given);
  });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener(
    "dragover",
    (event) => document.querySelector("dialog") || event.preventDefault(),
    { signal },
  );
}
