// Analysis of a stored game, a pasted one, or a position set up by hand.

import { here, setAddress } from "../../lib/address.js";
import { ApiError, get } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { BAD_ADDRESS, go } from "../../lib/router.js";
import { messageOf } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { nameOf } from "../../lib/words.js";
import { addressOf, gameIn, notesIn, placeIn } from "../../study/address.js";
import { showKifu } from "../../study/kifu.js";
import { Desk } from "./desk.js";
import { editPosition } from "./editor.js";
import { askForGame, takeDrops } from "./open.js";
import { BANNERS } from "./panels.js";
import { playOn } from "./play-on.js";
import { save } from "./save.js";
import { Study } from "./study.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Route } from "../../lib/router.js" */

/** Browsers refuse to change an address more than about 100 times in 10 seconds. */
const BURST = { changes: 40, milliseconds: 10_000, delay: 400 };

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Subject>} */
async function storedGame(id, signal) {
  const game = await get(`/api/games/${encodeURIComponent(id)}`, { signal });
  const { rules, start, moves, given, players, event, result } = game;
  const names = {
    black: players.black.name && nameOf(players.black, "black"),
    white: players.white.name && nameOf(players.white, "white"),
  };
  return { game: id, rules, start, moves, given, event, result, ...names };
}

/** Whether an error is the address's fault, and not the host's. @param {unknown} error */
const isBadAddress = (error) =>
  error instanceof ApiError
    ? [400, 413, 422].includes(error.status)
    : !(error instanceof DOMException);

/**
 * Says what is wrong with the address, and offers as much of it as is sound.
 * @param {HTMLElement} main
 * @param {unknown} error
 * @param {Subject} [game] Unless the fault is in its rules or its result.
 */
function showBadAddress(main, error, game) {
  setTitle(BAD_ADDRESS);
  const fault = messageOf(error);
  const cause = error instanceof Error ? error.message : "";
  const sound = Number(/^move (\d+)/i.exec(cause)?.[1] ?? 0) - 1;
  /** @param {string} label @param {Subject} subject */
  const way = (label, subject) => h("a", { class: "button", href: addressOf(subject) }, label);
  const ways = [way(t("analysis-open-empty-board"), {})];
  if (game && sound > 0) {
    const start = { ...game, moves: game.moves?.slice(0, 2 * sound), result: null };
    ways.unshift(way(t("analysis-open-first-count", { count: sound }), start));
  } else if (game && /side line|comment/.test(cause)) {
    ways.unshift(way(t("analysis-open-game-without"), game));
  }
  ways[0].classList.add("primary");
  const words = h("p", { class: "lede" }, `${fault} ${t("analysis-link-may-have")}`);
  const parts = [h("h1", null, BAD_ADDRESS), words, h("div", { class: "row" }, ways)];
  fill(main, h("div", { class: "failure" }, parts));
}

/**
 * Returns the function that keeps the address up to date.
 * @param {() => string} address
 * @param {AbortSignal} signal
 */
function addressKeeper(address, signal) {
  let [last, timer] = ["", 0];
  /** @type {number[]} */
  let times = [];
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    const next = address();
    if (signal.aborted || next === last) return;
    last = next;
    times.push(performance.now());
    setAddress(next);
  };
  // Either may be the start of leaving.
  for (const name of ["pointerdown", "focusout"])
    addEventListener(name, () => timer && write(), { signal });
  return () => {
    times = times.filter((time) => performance.now() - time < BURST.milliseconds);
    if (times.length < BURST.changes) write();
    else timer ||= setTimeout(write, BURST.delay);
  };
}

/** The kifu of the game, or of the side line that is on the board. @param {Study} study */
function kifu(study) {
  const { rules, start, moves } = { ...study.game, moves: study.line.at(-1)?.moves ?? "" };
  if (study.tree.isInGame(study.ply)) return showKifu(study.subject, study.tree.end.moves);
  return showKifu({ rules, start, moves }, moves);
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function show(main, { query, signal }) {
  setTitle(t("analysis-analysis"));
  const [url, id] = [here(), query.get("game")];
  let game = id ? await storedGame(id, signal) : undefined;
  /** @type {Study} */
  let study;
  try {
    game ??= gameIn(query);
    study = await Study.of({ ...game, ...notesIn(url) }, signal);
  } catch (error) {
    if (!isBadAddress(error)) throw error;
    return showBadAddress(main, error, game);
  }
  const { ply, view = 0, list, nth } = placeIn(url);
  [study.ply, study.view] = [study.tree.opened[ply ?? -1] ?? study.ply, view];

  /** @param {Subject} subject */
  const address = (subject, more = {}) => {
    const { tree, anchor, view } = study;
    const ply = anchor === tree.end ? undefined : tree.notes().numbered.indexOf(anchor);
    return addressOf(subject, { ply, view, ...more });
  };
  /** The old game stays in the browser's history. @param {Subject} chosen */
  const open = async (chosen) => {
    // A position has no moves to review, so its analysis is the hints.
    if (chosen.start && !chosen.moves) desk.coach.turn("Hints", true);
    await go(addressOf(chosen));
  };
  const rules = game.rules ?? "othello";
  const kind = "small";
  // Only this browser or this server knows a stored game, and a link may go anywhere.
  const share = () => save(study.subject, address({ ...study.subject, game: undefined }));
  const tools = [
    button(t("analysis-open-a-game"), () => askForGame(rules, open), { icon: "upload", kind }),
    button(t("analysis-set-up"), () => editPosition(study.ply.frame, study.view, open), {
      icon: "pencil",
      kind,
    }),
    button(t("analysis-play-on"), () => playOn(study), { icon: "play", kind }),
    button(t("page-kifu"), () => kifu(study), { icon: "grid", kind }),
    button(t("page-save"), share, { icon: "link", kind }),
  ];
  const head = h(
    "header",
    { class: "analysis-head" },
    h("h1", null, t("analysis-analysis")),
    BANNERS.map((banner) => banner({ signal, query })),
    h("div", { class: "actions" }, tools),
  );
  const desk = new Desk(study, head);
  const keepAddress = addressKeeper(() => address(study.subject, { list, nth }), signal);
  study.onChange = () => {
    const { black, white } = study.game;
    setTitle(black || white ? `${black ?? "?"} – ${white ?? "?"}` : t("analysis-analysis"));
    keepAddress();
    desk.draw();
  };
  fill(main, desk.element);
  study.changed();
  if (game.moves) study.reviews.start();
  takeDrops(rules, open, signal);
}
