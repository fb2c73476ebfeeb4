// A double click is one action. Its first half often puts something else under the pointer, such as
// the next round's button, a dialog or a new board, and its second half must not press that.

import { h } from "./dom.js";

/** The usual limit of a double click. A double tap has no mark of its own, only its haste. */
const HASTE_MS = 500;
const REACH_PX = 24;

/**
 * Covers the spot of a click for a moment, from when `control` is no longer what is there.
 * @param {Element} control
 * @param {MouseEvent} click
 */
function coverOnceGone(control, { clientX, clientY }) {
  const cover = h("div", {
    class: "click-cover",
    popover: "manual",
    onmousedown: (event) => event.preventDefault(),
  });
  cover.style.left = `${clientX - REACH_PX}px`;
  cover.style.top = `${clientY - REACH_PX}px`;
  cover.style.width = cover.style.height = `${2 * REACH_PX}px`;
  const watcher = new MutationObserver(() => {
    const there = document.elementFromPoint(clientX, clientY);
    if (there === cover || control.contains(there)) return;
    // Outside an open dialog, nothing takes clicks.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    // Moving it is a change too, so two covers on one spot would take turns without end.
    if (cover.parentNode === parent) return;
    parent.append(cover);
    cover.showPopover();
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open"] };
  watcher.observe(document.body, changes);
  setTimeout(() => {
    watcher.disconnect();
    cover.remove();
  }, HASTE_MS);
}

export function guardSecondClicks() {
  /** What the last click pressed. @type {Element | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    // A key or a script has no count of clicks.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    // The system may allow a slower double click than the cover does.
    if (event.detail === 2 && pressed && !pressed.contains(event.target)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressed = event.target.closest("button, a[href]");
    if (pressed) coverOnceGone(pressed, event);
  };
  addEventListener("click", onClick, { capture: true });
}
