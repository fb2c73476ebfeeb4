// A button often hides, disables or replaces itself. The keyboard's focus must then stay nearby, and
// not fall back to the top of the page.

/** How long after a click its effect may come, such as a server's answer. */
const WATCH_MS = 3000;

/** @param {Element | null} element */
const isUsable = (element) =>
  element instanceof HTMLElement && element.matches(":not(:disabled)") && element.checkVisibility();

export function keepFocusNearby() {
  /** @type {MutationObserver | undefined} */
  let watcher;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    watcher?.disconnect();
    const pressed = event.target instanceof Element && event.target.closest("main button");
    if (!pressed) return;
    const around = event.composedPath().filter((each) => each instanceof HTMLElement);
    const own = new MutationObserver(() => {
      const { activeElement: focused, body } = document;
      if (isUsable(pressed) || (focused !== body && focused !== pressed)) return;
      const near = around.filter((each) => each.isConnected && each.matches("main *"));
      const buttons = near.flatMap((each) => [...each.querySelectorAll("button")]);
      buttons.find(isUsable)?.focus({ preventScroll: true });
    });
    const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] };
    own.observe(document.body, changes);
    setTimeout(() => own.disconnect(), WATCH_MS);
    watcher = own;
  };
  addEventListener("click", onClick, { capture: true });
}
