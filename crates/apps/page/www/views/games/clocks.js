// The clocks between two snapshots. Only the server decides that a flag has fallen.

import { setText } from "../../lib/dom.js";
import { SIDES } from "../../lib/words.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Scoreboard } from "../../study/scoreboard.js" */

const LOW_MS = 20_000;

/** @param {number} milliseconds */
function reading(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Returns the function that sets the clocks from a snapshot that has just come.
 * @param {Scoreboard} scoreboard
 * @param {AbortSignal} signal
 */
export function runClocks(scoreboard, signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearInterval(timer));
  return (/** @type {Game} */ { clock, players }) => {
    clearInterval(timer);
    if (!clock) return;
    const received = performance.now();
    const tick = () => {
      for (const side of SIDES) {
        const element = scoreboard.seats[side].clock;
        const spent = clock.running === side ? performance.now() - received : 0;
        const left = Math.max(clock.left[side] - spent, 0);
        element.hidden = players[side].type === "computer";
        element.classList.toggle("low", left < LOW_MS);
        setText(element, reading(left));
      }
    };
    tick();
    if (clock.running) timer = setInterval(tick, 100);
  };
}
