// Talking to the server, or on the static site to the worker that stands in for it.

import { isStatic } from "./address.js";
import { byId } from "./dom.js";
import { report } from "./toast.js";

/** @import { Got, Posted } from "./routes.js" */
/** @import { Game, NotedGame } from "./types.js" */

/**
 * What the routes for study take: a stored `game`, or a line of play. A `ply` cuts either short.
 * @typedef {Partial<NotedGame> & { game?: string, ply?: number }} Subject
 */
/** @typedef {{ token?: string | null, signal?: AbortSignal, keepalive?: boolean }} Options */

/** The milliseconds without a timer that count as a sleep. */
const SLEEP = 5000;

export const local = isStatic ? await import("../local/worker.js") : null;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {RequestInit} init */
function send(path, init) {
  return fetch(path, init).catch(() => {
    init.signal?.throwIfAborted();
    throw new ApiError("the server does not answer", 0);
  });
}

/**
 * The response to a request that succeeds. A `Blob` is sent as it is, and any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export async function request(method, path, body, { token, signal, keepalive } = {}) {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  headers.set("utc-offset", String(-new Date().getTimezoneOffset()));
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("content-type", "application/json");
  const sent = isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);
  const init = { method, headers, signal, keepalive, body: sent };
  const response = await (local?.answer ?? send)(path, init);
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({}));
  throw new ApiError(failure.error ?? `the server answered ${response.status}`, response.status);
}

/**
 * @template {string} Path
 * @param {Path} path
 * @param {Options} [options]
 * @returns {Promise<Got<Path>>}
 */
export async function get(path, options) {
  return (await request("GET", path, undefined, options)).json();
}

/**
 * @template {string} Path
 * @param {Path} path
 * @param {unknown} [body]
 * @param {Options} [options]
 * @returns {Promise<Posted<Path>>}
 */
export async function post(path, body, options) {
  return (await request("POST", path, body, options)).json();
}

/**
 * Calls `onSnapshot` with the present state and with each change, until `signal` aborts or what
 * it follows is deleted.
 * @template {string} Path
 * @param {Path} path
 * @param {(snapshot: Got<Path>) => void} onSnapshot
 * @param {AbortSignal} signal
 * @param {() => void} [onDeleted]
 */
export function follow(path, onSnapshot, signal, onDeleted) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let retry = 0;
  const drop = () => {
    clearTimeout(retry);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  };
  const connect = () => {
    drop();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onmessage = (event) => {
      failures = 0;
      byId("offline").hidden = true;
      onSnapshot(JSON.parse(event.data));
    };
    socket.onclose = () => {
      // A socket does not say why it was refused.
      if (failures > 0) get(path.replace(/\/live$/, ""), { signal }).catch(endIfDeleted);
      byId("offline").hidden = failures === 0;
      // At random, so that a server that restarts does not get everyone back at once.
      retry = setTimeout(connect, Math.min(200 * 1.6 ** failures++, 4000) * (0.5 + Math.random()));
    };
  };
  const deleted = new AbortController();
  const ended = AbortSignal.any([signal, deleted.signal]);
  const endIfDeleted = (/** @type {unknown} */ error) => {
    if (!(error instanceof ApiError && error.status === 404) || ended.aborted) return;
    deleted.abort();
    report(new Error("that has been deleted"));
    onDeleted?.();
  };
  if (ended.aborted) return;
  connect();
  onWaking(connect, ended);
  ended.addEventListener("abort", () => {
    drop();
    byId("offline").hidden = true;
  });
}

/**
 * A phone or a laptop that slept may hold a dead connection without knowing it.
 * @param {() => void} wake
 * @param {AbortSignal} signal
 */
function onWaking(wake, signal) {
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  // A page that stays in view through a sleep is told nothing, but its timers miss their beats.
  let lastBeat = Date.now();
  const beats = setInterval(() => {
    if (Date.now() - lastBeat > SLEEP && !document.hidden) wake();
    lastBeat = Date.now();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(beats));
}

/**
 * As `follow`, for a game, which the static site has too.
 * @param {string} game Its id.
 * @param {(snapshot: Game) => void} onSnapshot
 * @param {AbortSignal} signal
 */
export function followGame(game, onSnapshot, signal) {
  if (!local) follow(`/api/games/${game}/live`, onSnapshot, signal);
  else if (!signal.aborted) {
    signal.addEventListener("abort", local.subscribe({ kind: "follow", game }, onSnapshot, report));
  }
}
