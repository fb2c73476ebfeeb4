// The board and the panels of one game, kept in step with the server.

import { Board, DISCS } from "../../board/board.js";
import { isStatic } from "../../lib/address.js";
import { post } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { keepSeat, me } from "../../lib/games.js";
import { report, toast } from "../../lib/toast.js";
import { button, confirmed } from "../../lib/widgets.js";
import { passText } from "../../lib/words.js";
import { Coach } from "../../study/coach.js";
import { showKifu } from "../../study/kifu.js";
import { MoveList } from "../../study/moves.js";
import { Scoreboard } from "../../study/scoreboard.js";
import { runClocks } from "./clocks.js";
import { panel, showLinks } from "./panels.js";
import { headline, namesOf, status } from "./status.js";

/** @import { Frame, Game, Side } from "../../lib/types.js" */
/** @typedef {{ token: string | null, sides: Side[] }} Seat */

const BANNER_MS = 2500;

export class Table {
  /** An earlier position that the user is looking at. @type {{ ply: number, frame: Frame } | null} */
  #past = null;
  /** @type {{ moves: string, frames: Promise<{ frames: Frame[] }> } | null} */
  #history = null;
  /** The version that a move has been sent for. */
  #sent = -1;
  #panelFor = "";
  #board = new Board({
    onPlay: (square) => this.#play(square),
    onMiss: (square) => toast(`${square} is not a legal move. The dots show where you can play.`),
  });
  #score = new Scoreboard();
  #banner = h("div", { class: "banner", "aria-hidden": "true" });
  #panel = h("div", { class: "game-panel" });
  #undo = button("Undo", () => this.act("undo"), { icon: "undo" });
  #redo = button("Redo", () => this.act("redo"), { icon: "redo" });
  #resign = button("Resign", () => this.#giveUp(), { icon: "flag" });
  #share = button("Share", () => showLinks(this), { icon: "link" });
  #kifu = button("Kifu", () => showKifu({ game: this.game.id }, this.game.moves), {
    icon: "grid",
    title: "The game as a diagram, and its files",
  });
  #list;
  #coach;
  #setClocks;

  /**
   * @param {Game} game
   * @param {Seat} seat
   * @param {AbortSignal} signal
   */
  constructor(game, seat, signal) {
    this.game = game;
    /** @type {Seat} */
    this.seat = seat;
    this.signal = signal;
    this.#list = new MoveList((ply) => this.#look(ply).catch(report), signal);
    this.#coach = new Coach(this.#board, "coach.game", signal);
    this.#setClocks = runClocks(this.#score, signal);
    this.#setClocks(game);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    const buttons = [this.#undo, this.#redo, this.#resign, this.#share, this.#kifu];
    const actions = h("div", { class: "actions" }, buttons);
    const side = [this.#panel, actions, this.#coach.element, this.#list.element];
    this.element = h(
      "div",
      { class: "stage scored" },
      h("h1", { class: "unseen" }, "Game"),
      this.#score.element,
      h("div", { class: "stage-board" }, this.#board.element, this.#banner),
      h("div", { class: "stage-side" }, side),
    );
  }

  /** Takes a snapshot, unless a later one has come first. @param {Game} next */
  update(next) {
    const before = this.game;
    if (next.version < before.version || this.signal.aborted) return;
    this.game = next;
    this.#setClocks(next);
    if (next.version === before.version) return;
    // A spectator may go on looking back. A player is wanted at the board.
    if (this.seat.token || !next.moves.startsWith(before.moves)) this.#past = null;
    this.draw();
    const hasEnded = next.result && !before.result;
    const pass = next.moves.length > before.moves.length && passText(next.frame);
    if (hasEnded || pass) this.#announce(pass || headline(next, this.seat.sides));
    else if (before.result || next.moves.length < before.moves.length) fill(this.#banner);
  }

  /** @param {string} text */
  #announce(text) {
    const notice = h("p", null, text);
    fill(this.#banner, notice);
    setTimeout(() => notice.remove(), BANNER_MS);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    const control = event.shiftKey ? this.#redo : this.#undo;
    if (!isUndo || control.hidden || document.querySelector("dialog")) return;
    event.preventDefault();
    control.click();
  }

  /** @param {string} action @param {object} [body] */
  async act(action, body) {
    const { token } = this.seat;
    this.update(await post(`/api/games/${this.game.id}/${action}`, body, { token }));
  }

  async join() {
    const { id, players } = this.game;
    const { game, token } = await post(`/api/games/${id}/seat`, me());
    keepSeat(id, token);
    this.seat = { token, sides: [players.black.type === "open" ? "black" : "white"] };
    this.update(game);
    this.draw();
  }

  async #giveUp() {
    if (await confirmed("Resign this game?", "Resign")) await this.act("resign");
  }

  /** @param {string} square */
  async #play(square) {
    this.#sent = this.game.version;
    this.draw();
    try {
      await this.act("moves", { move: square, ply: this.game.movers.length });
    } catch (error) {
      this.#sent = -1;
      this.draw();
      report(error);
    }
  }

  /** @param {number} ply */
  async #look(ply) {
    const { rules, start, moves, movers } = this.game;
    if (this.#history?.moves !== moves) {
      this.#history = { moves, frames: post("/api/positions", { rules, start, moves }) };
    }
    const { frames } = await this.#history.frames.catch((error) => {
      this.#history = null;
      throw error;
    });
    const isPast = ply < movers.length && this.game.moves.startsWith(moves);
    this.#past = isPast ? { ply, frame: frames[ply] } : null;
    this.draw();
  }

  draw() {
    const { game, seat } = this;
    const { ply, frame } = this.#past ?? { ply: game.movers.length, frame: game.frame };
    const [isLive, isRunning] = [!this.#past, game.status === "running"];
    const isOurs = isRunning && seat.sides.some((side) => side === game.frame.turn);
    this.#board.show(frame, { playable: isLive && isOurs && this.#sent !== game.version });

    const names = namesOf(game, seat.sides);
    const marked = seat.sides.filter((side) => game.online && game.players[side].name);
    this.#score.show(isLive && !isRunning ? { ...frame, turn: null } : frame, names, marked);
    if (isLive) this.#score.say(...status(game, seat.sides));
    else this.#score.say(ply ? `Looking back at move ${ply}` : "Looking back at the start");
    setTitle(`${isOurs && game.online ? "Your move: " : ""}${names.black} – ${names.white}`);

    const movers = [...game.movers].map((symbol) => /** @type {Side} */ (DISCS[symbol]));
    this.#list.show({ moves: game.moves, movers, ply, frame });
    const subject = { game: game.id, ply, moves: game.moves.slice(0, 2 * ply) };
    const isWaiting = isLive && isRunning && !isOurs && seat.sides.length > 0;
    this.#coach.show(game.coached ? subject : null, { hintless: isWaiting });

    const isCasual = Boolean(seat.token) && !game.online && !game.event;
    this.#undo.hidden = this.#redo.hidden = !isCasual;
    this.#undo.disabled = !game.can_undo;
    this.#redo.disabled = !game.can_redo;
    this.#resign.hidden = !(seat.token && isRunning);
    this.#share.hidden = isStatic || (isCasual && isRunning);

    this.element.dataset.status = game.status;
    // Drawn only when it changes, because someone may be typing in it.
    const panelFor = `${game.status} ${seat.sides}`;
    if (panelFor !== this.#panelFor) fill(this.#panel, panel(this));
    this.#panelFor = panelFor;
  }
}
