// Light or dark: as the system has it, until the user chooses.

import { fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { recall, remember } from "./storage.js";

/** @param {HTMLElement} button */
export function startTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const ofSystem = () => (system.matches ? "dark" : "light");
  const other = () => (recall("theme", ofSystem()) === "dark" ? "light" : "dark");
  const apply = () => {
    document.documentElement.dataset.theme = recall("theme", ofSystem());
    button.title = button.ariaLabel =
      other() === "dark" ? t("page-switch-dark-theme") : t("page-switch-light-theme");
    fill(button, icon(other() === "dark" ? "moon" : "sun"));
  };
  button.addEventListener("click", () => {
    remember("theme", other() === ofSystem() ? null : other());
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
