// The worker that stands in for the server, as the page sees it.

/** @import { Ask, State, ToPage } from "./messages.js" */

/** A module with nothing but the type of a function that returns a vector. */
const SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);
const NO_SIMD =
  "this browser has no WebAssembly SIMD, which Montano needs. Update the browser, or allow " +
  "WebAssembly in its security settings. Your games are still here";
const STOPPED = "the engine has stopped. Reload the page to go on where you were";

/** @type {State} */
export const state = { model: "none", book: null, storage: null };
const news = new EventTarget();

/** Calls `look` now, and whenever `state` changes. @param {() => void} look */
export function watch(look) {
  news.addEventListener("change", look);
  look();
}

/** @type {Map<number, { onValue: (value: any) => void, onError: (error: Error) => void }>} */
const waiting = new Map();
let asked = 0;
/** Why there is no worker. */
let fault = globalThis.WebAssembly?.validate(SIMD) ? "" : NO_SIMD;

const worker = fault
  ? null
  : new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
worker?.addEventListener("message", (/** @type {MessageEvent<ToPage>} */ { data }) => {
  if ("state" in data) {
    Object.assign(state, data.state);
    news.dispatchEvent(new Event("change"));
  } else if ("error" in data) waiting.get(data.id)?.onError(new Error(data.error));
  else waiting.get(data.id)?.onValue(data.value);
});
worker?.addEventListener("error", () => {
  fault = STOPPED;
  worker.terminate();
  for (const { onError } of waiting.values()) onError(new Error(fault));
});

/**
 * Passes on each answer to `question`, until the function that it returns is called.
 * @param {Ask} question
 * @param {(value: any) => void} onValue
 * @param {(error: Error) => void} onError
 */
export function subscribe(question, onValue, onError) {
  const id = asked++;
  waiting.set(id, { onValue, onError });
  if (fault) queueMicrotask(() => onError(new Error(fault)));
  else worker?.postMessage({ ...question, id });
  return () => waiting.delete(id) && worker?.postMessage({ kind: "abort", id });
}

/**
 * The one answer to `question`.
 * @param {Ask} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(question, signal) {
  signal?.throwIfAborted();
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      done.signal.addEventListener("abort", subscribe(question, resolve, reject));
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    });
  } finally {
    done.abort();
  }
}

/**
 * As `fetch` does with the server.
 * @param {string} path
 * @param {{ method: string, headers: Headers, body?: string | Blob, signal?: AbortSignal }} init
 */
export async function answer(path, { method, headers, body = "", signal }) {
  const request = { method, path, headers: [...headers].flat(), body: new Blob([body]) };
  const reply = await ask({ kind: "request", ...request }, signal);
  const head = { "content-type": reply.kind, "content-disposition": reply.disposition };
  return new Response(reply.body, { status: reply.status, headers: head });
}
