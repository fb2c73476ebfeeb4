// Reviewing a report's games one after another, the latest first, with a way to stop.

import { ApiError } from "../../lib/api.js";
import { h, refill, setText } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { recall, remember } from "../../lib/storage.js";
import { messageOf } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { gamesText } from "../../lib/words.js";

import { review } from "../../library/reviews.js";

/** @import { Seat } from "../../library/report.js" */

/** The depths of `/api/review`. */
const [QUICK, THOROUGH] = [0, 1];

export class Reviewing {
  #text = h("p", { role: "status" });
  #meter = h("progress", { "aria-label": t("library-games-reviewed") });
  #actions = h("div", { class: "row" });
  #warning = h("p", { class: "notice warn", role: "alert" });
  element = h(
    "section",
    { class: "card stack", "aria-label": t("library-reviews") },
    h("div", { class: "working" }, this.#text, this.#meter, this.#actions),
    this.#warning,
  );
  /** @type {AbortController | null} */
  #running = null;
  #depth = QUICK;
  #name = "";
  /** The two sides of one game are one review. @type {Seat[][]} */
  #games = [];

  /** @param {Seat[]} seats @param {() => void} onReview @param {AbortSignal} signal */
  constructor(seats, onReview, signal) {
    for (const seat of seats.filter(({ entry }) => entry.plies > 0)) {
      const last = this.#games.at(-1);
      if (last?.[0].entry === seat.entry) last.push(seat);
      else this.#games.push([seat]);
    }
    this.onReview = onReview;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#running?.abort());
  }

  /** Starts, unless the user has stopped it for this player before. @param {string} name */
  begin(name) {
    this.#name = name;
    if (recall("report.stopped", "", "sessionStorage") === name) this.#draw();
    else this.#run(QUICK);
  }

  /** @param {number} depth */
  #waiting(depth) {
    return this.#games.filter(([{ review }]) => (review?.depth ?? -1) < depth);
  }

  /** @param {number} depth */
  async #run(depth) {
    if (this.signal.aborted) return;
    const running = new AbortController();
    [this.#running, this.#depth] = [running, depth];
    setText(this.#warning, "");
    this.#draw();
    const started = performance.now();
    let [done, drawn] = [0, -Infinity];
    for (const seats of this.#waiting(depth)) {
      try {
        const { kept, trouble } = await review(seats[0].game, depth, running.signal);
        for (const seat of seats) seat.review = kept;
        if (trouble) setText(this.#warning, t("library-this-browsers-storage", { trouble }));
      } catch (error) {
        if (running.signal.aborted) break;
        // The coach keeps out of one game while its line is played online, and not out of the next.
        const isOneGame = error instanceof ApiError && error.status === 403;
        setText(
          this.#warning,
          `${isOneGame ? `${t("library-game-has-wait")} ` : ""}${messageOf(error)}`,
        );
        if (isOneGame) continue;
        break;
      }
      if (running.signal.aborted) break;
      this.#say((performance.now() - started) / ++done);
      if (performance.now() - drawn < 1000) continue;
      this.onReview();
      drawn = performance.now();
    }
    if (this.#running === running) this.#running = null;
    this.#draw();
    this.onReview();
  }

  /** @param {number} [pace] The milliseconds a game. */
  #say(pace) {
    const [all, left] = [this.#games.length, this.#waiting(this.#depth).length];
    const how = this.#depth === THOROUGH ? "thorough" : "quick";
    const minutes = Math.round(((pace ?? 0) * left) / 60_000);
    const values = { how, done: all - left, games: gamesText(all) };
    const done =
      left > 0 ? t("library-done-games-reviewed", values) : t("library-all-games-reviewed", values);
    const rest = minutes > 0 ? ` ${t("library-about-minutes-minutes", { minutes })}` : "";
    setText(this.#text, done + rest);
    [this.#meter.max, this.#meter.value] = [all || 1, all - left];
  }

  #draw() {
    const kind = "small";
    /** @param {string} label @param {number} depth */
    const start = (label, depth) => {
      const action = () => {
        remember("report.stopped", "", "sessionStorage");
        this.#run(depth);
      };
      return button(label, action, { kind });
    };
    const stop = () => {
      remember("report.stopped", this.#name, "sessionStorage");
      this.#running?.abort();
    };
    if (this.#waiting(THOROUGH).length === 0) this.#depth = THOROUGH;
    this.#say();
    if (this.#running) refill(this.#actions, button(t("page-stop"), stop, { kind }));
    else if (this.#waiting(this.#depth).length > 0)
      refill(this.#actions, start(t("library-review-the-rest"), this.#depth));
    else
      refill(
        this.#actions,
        this.#depth === QUICK && start(t("library-review-them-deeper"), THOROUGH),
      );
  }
}
