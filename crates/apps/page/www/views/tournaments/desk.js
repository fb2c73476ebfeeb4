// One tournament as this browser knows it, and what the browser may do with it.

import { ApiError, get, post, request } from "../../lib/api.js";
import { t } from "../../lib/messages.js";
import { persist, recall, remember } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";

/** @import { Board, Fixture, Links, Tournament } from "./types.js" */
/** @typedef {{ id: string, name: string, organiser?: string, player?: string }} Known */

const MAX_FOLLOWED = 30;
const GLANCE_MS = 2000;

/** The tournaments that this browser has seen, the latest first. @returns {Known[]} */
export const known = () => recall("tournaments", []);

/** @param {Known} entry */
export function keep(entry) {
  const others = known().filter(({ id }) => id !== entry.id);
  // A token is never forgotten: nothing could bring it back.
  const kept = others.filter((each, at) => at < MAX_FOLLOWED || each.organiser || each.player);
  remember("tournaments", [entry, ...kept]);
  if (entry.organiser || entry.player) persist();
}

export class Desk {
  /** Called when the tournament has changed. */
  onChange = () => {};
  /** The running games by their numbers, as last seen. @type {Record<number, Board>} */
  boards = {};

  /** @param {Tournament} event @param {Known} tokens */
  constructor(event, tokens) {
    this.event = event;
    this.tokens = tokens;
    this.page = `/tournaments/${event.id}`;
    this.api = /** @type {const} */ (`/api/tournaments/${event.id}`);
  }

  /**
   * Loads a tournament, and takes any token from the address.
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const event = await get(`/api/tournaments/${id}`, { signal });
    const earlier = known().find((each) => each.id === id);
    const desk = new Desk(event, { ...earlier, id, name: event.name });
    // The tab keeps its own player, so that several can share a browser.
    desk.tokens.player = recall(`player.${id}`, earlier?.player, "sessionStorage");
    const token = encodeURIComponent(new URLSearchParams(location.hash.slice(1)).get("key") ?? "");
    // The address is for passing on, so the token must not stay in it.
    history.replaceState(null, "", location.pathname);
    try {
      if (token) desk.tokens[(await desk.links(token)).players ? "organiser" : "player"] = token;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      toast(t("tournaments-this-links-key"), "bad");
    }
    keep(desk.tokens);
    remember(`player.${id}`, desk.tokens.player ?? null, "sessionStorage");
    return desk;
  }

  get isOrganiser() {
    return Boolean(this.tokens.organiser);
  }

  /** An answer and a live update may pass each other. @param {Tournament} event */
  update(event) {
    if (event.version <= this.event.version) return;
    this.event = event;
    this.onChange();
  }

  /** Games as they stand now. A change that names them is refused if they have changed since.
   * @param {Fixture[]} games */
  seen(games) {
    return games.map(({ number, black, white, discs }) => {
      const board = discs ? undefined : this.boards[number];
      const [players, unplayed] = [[black, white], board?.plies === 0];
      return { game: number, players, discs, unplayed, absent: unplayed ? board?.absent : [] };
    });
  }

  /** @param {string} change @param {object} details */
  async change(change, details) {
    const token = this.tokens.organiser;
    this.update(await post(`${this.api}/changes`, { change, ...details }, { token }));
  }

  async delete() {
    await request("DELETE", this.api, undefined, { token: this.tokens.organiser });
    const others = known().filter(({ id }) => id !== this.event.id);
    remember("tournaments", others);
  }

  /** Brings `boards` up to date. */
  async lookAtBoards() {
    const { rounds, online_games } = this.event;
    const games = rounds.flatMap((round) => round.games);
    const first = games.find(({ number, discs }) => !discs && online_games[number])?.number;
    const token = this.tokens.organiser ?? this.tokens.player;
    const boards = first && token ? await get(`${this.api}/boards?from=${first}`, { token }) : {};
    if (JSON.stringify(boards) === JSON.stringify(this.boards)) return;
    this.boards = boards;
    this.onChange();
  }

  /** Keeps them so. @param {AbortSignal} signal */
  async watchBoards(signal) {
    while (!signal.aborted) {
      // A look that fails is made good by the next.
      if (!document.hidden) await this.lookAtBoards().catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
    }
  }

  /** @param {string} [token] @returns {Promise<Links>} */
  links(token = this.tokens.organiser) {
    return get(`${this.api}/links`, { token });
  }

  /** @param {number} player */
  name(player) {
    return this.event.players[player].name;
  }

  /**
   * The attributes of a link to a game, whose page then leads back here.
   * @param {string} game
   * @param {string} [seat]
   */
  gameLink(game, seat) {
    const href = `/games/${game}${seat ? `#seat=${seat}` : "?watch"}`;
    return {
      href,
      onpointerdown: () => this.#noteWayBack(game),
      onclick: () => this.#noteWayBack(game),
    };
  }

  /** @param {string} game */
  #noteWayBack(game) {
    remember(`event.${game}`, this.page);
  }
}
