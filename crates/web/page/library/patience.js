// Requests of a long job, which a busy server only delays.

import { post, Refusal } from "../lib/api.js";

const TRIES = 30;

/** As `post`. @param {string} path @param {unknown} body @param {AbortSignal} [signal] */
export async function postPatiently(path, body, signal) {
  for (let tries = 1; ; tries++) {
    try {
      return await post(path, body, { signal });
    } catch (error) {
      const isBusy = error instanceof Refusal && [429, 503].includes(error.status);
      if (!isBusy || tries === TRIES) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
