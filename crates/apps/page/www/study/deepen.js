// Work that the host does one short step for each request: an analysis that deepens, or a review.

import { pause, postWithRetries } from "../lib/retry.js";

/** @import { Subject } from "../lib/api.js" */
/** @import { Deepened } from "../lib/types.js" */

/** The milliseconds to wait for a host that has no room to keep the search. */
const PAUSE = 1500;
/** The seconds of analysis after which a tab that is out of sight stops asking. */
const UNWATCHED = 600;
/** The positions whose analyses are remembered. */
const REMEMBERED = 500;

/** The name under which the host keeps the work. Only a secure page has `randomUUID`. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The analyses of one board. */
export class Deepener {
  #id = newId();
  /** The deepest for each position, the latest last. @type {Map<string, Deepened>} */
  #known = new Map();

  /** @param {Subject} subject */
  known(subject) {
    return this.#known.get(JSON.stringify(subject));
  }

  /**
   * Deepens until every move is proved or `signal` aborts.
   * @param {Subject} subject
   * @param {(isWaiting: boolean) => void} onStep Is told whether the host has no room to go deeper.
   * @param {AbortSignal} signal
   */
  async run(subject, onStep, signal) {
    const key = JSON.stringify(subject);
    while (!this.#known.get(key)?.final) {
      const found = await postWithRetries(`/api/deepen?id=${this.#id}`, subject, signal);
      // The host goes on in a position that was left, unless it has forgotten that one.
      const old = this.#known.get(key);
      this.#known.delete(key);
      this.#known.set(key, old && old.seconds > found.seconds && !found.final ? old : found);
      for (const stale of [...this.#known.keys()].slice(0, -REMEMBERED)) this.#known.delete(stale);
      onStep(!found.kept);
      if (!found.kept) await pause(PAUSE);
      if (document.hidden && found.seconds > UNWATCHED) {
        await new Promise((resolve) =>
          document.addEventListener("visibilitychange", resolve, { once: true, signal }),
        );
      }
    }
  }
}
