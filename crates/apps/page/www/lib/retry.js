// Requests of a long job, which a busy host only delays.

import { ApiError, post } from "./api.js";

/** @import { Posted } from "./routes.js" */

const MAX_TRIES = 30;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * As `post`, but a host that is busy is asked again each second.
 * @template {string} Path
 * @param {Path} path @param {unknown} body @param {AbortSignal} [signal]
 * @returns {Promise<Posted<Path>>}
 */
export async function postWithRetries(path, body, signal) {
  for (let tries = 1; ; tries++) {
    signal?.throwIfAborted();
    try {
      const answer = await post(path, body, { signal });
      signal?.throwIfAborted();
      return answer;
    } catch (error) {
      const isBusy = error instanceof ApiError && [429, 503].includes(error.status);
      if (!isBusy || tries === MAX_TRIES) throw error;
    }
    await pause(1000);
  }
}
