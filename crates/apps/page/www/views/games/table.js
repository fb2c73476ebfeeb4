// The board and the panels of one game, kept in step with the server.

import { Board, DISCS } from "../../board/board.js";
import { isStatic } from "../../lib/address.js";
import { post, request } from "../../lib/api.js";
import { fill, h, setTitle } from "../../lib/dom.js";
import { claim, claimOn, keepSeat, me } from "../../lib/games.js";
import { t } from "../../lib/messages.js";
import { confirmed, question } from "../../lib/question.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { report, toast } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { passText } from "../../lib/words.js";
import { Coach } from "../../study/coach.js";
import { showKifu } from "../../study/kifu.js";
import { MoveList } from "../../study/moves.js";
import { Scoreboard } from "../../study/scoreboard.js";
import { runClocks } from "./clocks.js";
import { Course } from "./course.js";
import { offerTo } from "./offers.js";
import { panel, panelKey, showLinks } from "./panels.js";
import { keepPresence } from "./presence.js";
import { findSeat } from "./seat.js";
import { headline, namesOf, status } from "./status.js";

/** @import { Frame, Game, Side } from "../../lib/types.js" */
/** @import { Seat } from "./seat.js" */

const BANNER_MS = 2500;

export class Table {
  /** An earlier position that the user is looking at. @type {{ ply: number, frame: Frame } | null} */
  #past = null;
  /** @type {{ moves: string, frames: Promise<{ frames: Frame[] }> } | null} */
  #history = null;
  /** The version that a move has been sent for. */
  #sent = -1;
  #panelFor = "";
  /** Whether it is settled that no claim of this browser's is still to be taken up. */
  #hasNoClaim = false;
  #board = new Board({
    onPlay: (square) => this.#play(square),
    onMiss: (square) => toast(t("games-square-not-legal", { square })),
  });
  #score = new Scoreboard();
  #banner = h("div", { class: "banner", "aria-hidden": "true" });
  #panel = h("div", { class: "game-panel" });
  #undo = button(t("page-undo"), () => this.act("undo"), { icon: "undo" });
  #redo = button(t("games-redo"), () => this.act("redo"), { icon: "redo" });
  #pause = button(t("page-pause"), () => this.act("pause"), { icon: "pause" });
  #resume = button(t("games-resume"), () => this.revoke("pause"), {
    icon: "play",
    kind: "primary large",
  });
  #curtain = h("div", { class: "game-pause" }, this.#resume);
  #offerDraw = button(t("games-offer-a-draw"), () => this.act("draw"));
  #resign = button(t("games-resign"), () => this.#giveUp(), { icon: "flag" });
  #share = button(t("page-share"), () => showLinks(this), { icon: "link" });
  #kifu = button(t("page-kifu"), () => showKifu({ game: this.game.id }, this.game.moves), {
    icon: "grid",
    title: t("games-game-as-diagram"),
  });
  #list;
  #course;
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
    this.#course = new Course(game.id, (ply) => this.#look(ply).catch(report));
    this.#coach = new Coach(this.#board, "coach.game", signal, {
      onTurn: () => this.#drawCourse(),
      onHints: ({ moves = "" }, hints) => {
        this.#course.note(moves, hints);
        this.#drawCourse();
      },
    });
    this.#setClocks = runClocks(this.#score, signal);
    this.#setClocks(game);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    keepPresence(this, signal);
    const buttons = [
      this.#undo,
      this.#redo,
      this.#pause,
      this.#offerDraw,
      this.#resign,
      this.#share,
      this.#kifu,
    ];
    const layout = game.online ? "halves" : game.clock ? "thirds" : "";
    const actions = h("div", { class: `actions game-actions ${layout}` }, buttons);
    const side = [
      this.#panel,
      actions,
      this.#coach.element,
      this.#course.element,
      this.#list.element,
    ];
    this.element = h(
      "div",
      { class: "stage scored" },
      h("h1", { class: "unseen" }, t("page-game")),
      this.#score.element,
      h("div", { class: "stage-board" }, this.#board.element, this.#banner, this.#curtain),
      h("div", { class: "stage-side" }, side),
    );
  }

  /** Takes a snapshot, unless a later one has come first. @param {Game} next */
  update(next) {
    const before = this.game;
    if (next.version < before.version || this.signal.aborted) return;
    this.game = next;
    this.#setClocks(next);
    // What fails is tried again with the next snapshot, which a new connection brings too.
    this.#attend().catch(() => {});
    if (next.version === before.version) return;
    if (this.seat.token && next.next && !before.next && !next.event) this.openNext();
    // A spectator may go on looking back. A player is wanted at the board.
    if (this.seat.token || !next.moves.startsWith(before.moves)) this.#past = null;
    this.draw();
    const hasEnded = next.result && !before.result;
    const pass = next.moves.length > before.moves.length && passText(next.frame);
    // On a phone the panel may be out of sight.
    const offer = next.offer?.by !== before.offer?.by && offerTo(next, this.seat.sides);
    if (hasEnded || pass || offer) this.#announce(pass || offer || headline(next, this.seat.sides));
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

  /** Takes back a pause or an offer, or declines the other's. @param {string} action */
  async revoke(action) {
    const [path, { token }] = [`/api/games/${this.game.id}/${action}`, this.seat];
    this.update(await (await request("DELETE", path, undefined, { token })).json());
  }

  async join() {
    const { id, players } = this.game;
    const { game, token } = await post(`/api/games/${id}/seat`, { ...me(), token: claim(id) });
    if (token) keepSeat(id, token);
    this.seat = { token, sides: [players.black.type === "open" ? "black" : "white"] };
    this.update(game);
    this.draw();
  }

  /** Takes up a seat whose answer was lost, and tells a game that waits that its player is here. */
  async #attend() {
    const { id, status, absent } = this.game;
    const isMissed = absent.some((side) => this.seat.sides.includes(side));
    if (status === "running" && isMissed && !document.hidden) {
      await this.act("arrive");
    } else if (status !== "open" && !this.seat.token && !this.#hasNoClaim && claimOn(id)) {
      this.seat = await findSeat(id, this.signal);
      this.#hasNoClaim = true;
      this.draw();
    }
  }

  /** Goes to the game that follows this one. */
  openNext() {
    const [{ id, next, event }, { token }] = [this.game, this.seat];
    if (event) remember(`event.${next}`, recall(`event.${id}`, ""));
    return go(`/games/${next}${token ? `#seat=${token}` : ""}`);
  }

  async #giveUp() {
    const { sides } = this.seat;
    if (sides.length === 1) {
      if (await confirmed(t("games-resign-this-game"), t("games-resign"))) await this.act("resign");
      return;
    }
    const [black, white] = sides.map((side) => this.game.players[side].name);
    const who = [
      black && t("games-black-is-black", { black }),
      white && t("games-white-is-white", { white }),
    ].filter(Boolean);
    const details = who.length > 0 && h("p", null, who.join(" "));
    const answers = sides.map((side) => t("games-side-resigns", { side }));
    const side = sides[await question(t("games-who-resigns"), details, ...answers)];
    if (side) await this.act(`resign?side=${side}`);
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

  #drawCourse() {
    const { moves, movers, frame, coached } = this.game;
    const sides = [...movers].map((symbol) => /** @type {Side} */ (DISCS[symbol]));
    const isOn = coached && this.#coach.isOn(`Hints`);
    this.#course.draw(isOn, moves, sides, frame.turn, this.#past?.ply ?? movers.length);
  }

  draw() {
    const { game, seat } = this;
    const { ply, frame } = this.#past ?? { ply: game.movers.length, frame: game.frame };
    const [isLive, isRunning] = [!this.#past, game.status === "running"];
    const isPaused = Boolean(game.clock?.paused);
    const isOurs = isRunning && !isPaused && seat.sides.some((side) => side === game.frame.turn);
    this.#board.show(frame, { playable: isLive && isOurs && this.#sent !== game.version });

    const names = namesOf(game, seat.sides);
    const marked = seat.sides.filter((side) => game.online && game.players[side].name);
    this.#score.show(isLive && !isRunning ? { ...frame, turn: null } : frame, names, marked);
    if (isLive) this.#score.say(...status(game, seat.sides));
    else
      this.#score.say(ply ? t("games-looking-back-at", { ply }) : t("games-looking-back-at-start"));
    setTitle(
      `${isOurs && game.online ? `${t("games-your-move")}: ` : ""}${names.black} – ${names.white}`,
    );

    const movers = [...game.movers].map((symbol) => /** @type {Side} */ (DISCS[symbol]));
    this.#list.show({ moves: game.moves, movers, ply, frame });
    const subject = { game: game.id, ply, moves: game.moves.slice(0, 2 * ply) };
    const isWaiting = isLive && isRunning && !isOurs && seat.sides.length > 0;
    this.#coach.show(game.coached ? subject : null, { hintless: isWaiting });

    this.#drawCourse();
    const hadFocus = [this.#pause, this.#resume].some((each) => each === document.activeElement);
    const isCasual = Boolean(seat.token) && !game.online && !game.event;
    this.#undo.hidden = this.#redo.hidden = !isCasual;
    this.#undo.disabled = !game.can_undo;
    this.#redo.disabled = !game.can_redo;
    this.#pause.hidden = !(isCasual && isRunning && game.clock);
    this.#pause.disabled = isPaused;
    this.#curtain.hidden = !(isPaused && seat.token && isLive);
    if (hadFocus) (isPaused ? this.#resume : this.#pause).focus({ preventScroll: true });
    this.#offerDraw.hidden = !(seat.token && game.online && isRunning);
    const { offer } = game;
    this.#offerDraw.disabled = offer ? !offer.declined || seat.sides.includes(offer.by) : false;
    this.#resign.hidden = !(seat.token && isRunning);
    this.#share.hidden = isStatic || (isCasual && isRunning);

    this.element.dataset.status = game.status;
    // Drawn only when it changes, because someone may be typing in it.
    const panelFor = panelKey(this);
    if (panelFor !== this.#panelFor) fill(this.#panel, panel(this));
    this.#panelFor = panelFor;
  }
}
