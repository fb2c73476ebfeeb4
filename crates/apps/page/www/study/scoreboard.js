// The two players with their discs and clocks, and a line that says how things stand.

import { DISCS, SQUARES } from "../board/board.js";
import { h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { SIDES } from "../lib/words.js";

/** @import { Both, Frame, Side } from "../lib/types.js" */

/** @param {Side} side */
function seat(side) {
  const count = h("span", { class: `count ${side}`, role: "img" });
  const [name, note] = [h("bdi", { class: "name" }), h("span", { class: "note" })];
  const clock = h("span", { class: "clock", role: "timer", hidden: true });
  const words = h("div", null, name, h("div", null, clock, note));
  return { count, name, note, clock, element: h("div", { class: `seat ${side}` }, count, words) };
}

export class Scoreboard {
  seats = { black: seat("black"), white: seat("white") };
  #status = h("span", { class: "status" });
  #heard = h("span", { class: "unseen" });
  element = h(
    "section",
    { class: "card scoreboard", "aria-label": t("page-score") },
    this.seats.black.element,
    this.seats.white.element,
    h("p", { role: "status", "aria-atomic": "true" }, this.#heard, this.#status),
  );

  /**
   * @param {Frame} frame
   * @param {Both<string>} names
   * @param {Side[]} [own] The sides to mark as the user's.
   */
  show(frame, names, own = []) {
    for (const side of SIDES) {
      const { count, name, note, element } = this.seats[side];
      setText(count, String(frame.discs[side]));
      count.ariaLabel = t("study-side-count-discs", { side, count: frame.discs[side] });
      setText(name, names[side]);
      name.title = names[side];
      const notes = [
        own.includes(side) && t("study-you"),
        frame.in_hand && t("study-count-in-hand", { count: frame.in_hand[side] }),
      ];
      setText(note, notes.filter(Boolean).join(" · "));
      element.classList.toggle("to-move", frame.turn === side);
    }
    const mover = frame.last && DISCS[frame.board[SQUARES.indexOf(frame.last)]];
    setText(
      this.#heard,
      mover ? `${t("study-side-played-square", { side: mover, square: frame.last })} ` : "",
    );
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  say(text, tone = "") {
    setText(this.#status, text);
    this.element.dataset.tone = tone;
  }
}
