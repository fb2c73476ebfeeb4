// The address `/NAME/...` is shown by `views/NAME/index.js`.

import { here, linkTo } from "./address.js";
import { ApiError } from "./api.js";
import { fill, h, setTitle } from "./dom.js";
import { t } from "./messages.js";
import { messageOf } from "./toast.js";

/**
 * What a view is shown with.
 * @typedef {object} Route
 * @property {string[]} path The parts of the address after the view's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 */

export const BAD_ADDRESS = t("page-address-does-not");
const FAILED = t("page-did-not-work");

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

/**
 * Shows another address.
 * @param {string} url
 * @param {{ replace?: boolean }} [options]
 */
export function go(url, { replace = false } = {}) {
  history.replaceState({ ...history.state, scrollY }, "");
  history[replace ? "replaceState" : "pushState"](null, "", linkTo(url));
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  return show();
}

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  dispatchEvent(new Event("viewchange"));
  const [name = "play", ...path] = here().pathname.split("/").filter(Boolean);
  const links = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("nav a[data-views]")
  );
  let isKnown = false;
  for (const link of links) {
    const isCurrent = link.getAttribute("data-views")?.split(" ").includes(name) ?? false;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) link.hidden = false;
    isKnown ||= isCurrent;
  }
  // Each view has its own element, so one that is late cannot draw over the next.
  const view = h("div", { class: "view" });
  fill(main, view);
  try {
    if (!isKnown) throw new ApiError("there is no such page", 404);
    const module = await import(`../views/${name}/index.js`);
    signal.throwIfAborted();
    await module.show(view, { path, query: here().searchParams, signal });
  } catch (error) {
    if (!signal.aborted) showFailure(view, error);
  }
}

/**
 * @param {HTMLElement} view
 * @param {unknown} error
 */
function showFailure(view, error) {
  const status = error instanceof ApiError ? error.status : 0;
  const title = { 400: BAD_ADDRESS, 404: t("page-nothing-here"), 422: BAD_ADDRESS }[status];
  setTitle(title ?? FAILED);
  const home = h(
    "a",
    { class: `button ${title ? "primary" : ""}`, href: "/" },
    t("page-play-a-game"),
  );
  const again = h(
    "button",
    { class: "button primary", onclick: () => location.reload() },
    t("page-try-again"),
  );
  const onward = h("div", { class: "row" }, !title && again, home);
  const text = h("p", { class: "lede" }, messageOf(error));
  fill(view, h("div", { class: "failure" }, h("h1", null, title ?? FAILED), text, onward));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!(link instanceof HTMLAnchorElement) || !isPlain || event.defaultPrevented) return;
  const isView = link.origin === location.origin && !link.pathname.startsWith("/api/");
  if (!isView || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.href);
}

export function startRouter() {
  // A view is drawn after the browser would have scrolled, so Back finds its place here.
  history.scrollRestoration = "manual";
  addEventListener("popstate", async ({ state }) => {
    await show();
    if (state?.scrollY === history.state?.scrollY) scrollTo(0, state?.scrollY ?? 0);
  });
  document.addEventListener("click", followLink);
  show();
}
