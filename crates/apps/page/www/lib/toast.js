// Short messages at the foot of the page.

import { byId, fill, h } from "./dom.js";
import { errorText } from "./words.js";

/**
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 */
export function toast(text, tone) {
  const element = h("p", { class: `toast ${tone ?? ""}` }, text);
  for (const old of document.querySelectorAll(".toast")) old.remove();
  // A dialog hides all that is outside it, from screen readers too.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (dialog) {
    const holder = h("div", { class: "toasts", role: "alert" }, element);
    dialog.querySelector(".toasts")?.remove();
    dialog.append(holder);
    dialog.addEventListener("close", () => byId("toasts").append(...holder.children));
  } else fill(byId("toasts"), element);
  setTimeout(() => element.remove(), 2500 + 40 * text.length);
}

/** @param {unknown} error */
export function messageOf(error) {
  return errorText(error instanceof Error ? error.message : String(error));
}

/** Tells the user of an error, unless it is only a request that was called off.
 * @param {unknown} error
 */
export function report(error) {
  const isAbort = error instanceof DOMException && error.name === "AbortError";
  if (!isAbort) toast(messageOf(error), "bad");
}

/**
 * A handler that reports its error, and ignores calls while it runs, such as a double click.
 * @template {unknown[]} A
 * @param {(...values: A) => unknown} action
 */
export function attempt(action) {
  let isRunning = false;
  return async (/** @type {A} */ ...values) => {
    if (values[0] instanceof SubmitEvent) values[0].preventDefault();
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...values);
    } catch (error) {
      report(error);
    } finally {
      isRunning = false;
    }
  };
}
