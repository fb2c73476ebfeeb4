// The switches for the language and the sound, and the words of the page's frame.

import { fill } from "./dom.js";
import { icon } from "./icons.js";
import { LANGUAGES, language, t } from "./messages.js";
import { hasSound } from "./sound.js";
import { remember } from "./storage.js";
import { button, select } from "./widgets.js";

/** Puts the messages into `index.html`. */
export function translateFrame() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-message]")) {
    const text = t(element.getAttribute("data-message") ?? "");
    if (element.matches("nav")) element.ariaLabel = text;
    else element.textContent = text;
  }
}

/** A view's address holds its state, so a reload loses nothing. */
export function languageSwitch() {
  const list = select(Object.entries(LANGUAGES), language, (code) => {
    remember("language", code);
    location.reload();
  });
  return Object.assign(list, { ariaLabel: t("page-language"), className: "language" });
}

export function soundSwitch() {
  const draw = () => {
    element.ariaPressed = String(hasSound());
    fill(element, icon(hasSound() ? "sound" : "silent"));
  };
  const toggle = () => {
    remember("sound", !hasSound());
    draw();
  };
  const element = button(t("page-sound"), toggle, { kind: "quiet square sound" });
  draw();
  return element;
}
