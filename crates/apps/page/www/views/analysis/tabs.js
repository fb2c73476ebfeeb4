// Panels of which one is shown at a time.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { recall, remember } from "../../lib/storage.js";

/** @typedef {{ name: string, element: HTMLElement }} Tab */

/** By the names that the tab remembers. @type {Record<string, string>} */
const LABELS = {
  Moves: t("page-moves"),
  Coach: t("page-coach"),
  Review: t("analysis-review"),
  Openings: t("page-openings"),
};

/** Has the desk open with this panel. @param {string} name */
export const showPanel = (name) => remember("analysis.panel", name, "sessionStorage");

export class Tabs {
  /** @type {Tab[]} */
  #tabs = [];
  #strip = h("div", { class: "tabs", role: "group", "aria-label": t("analysis-panels") });
  #chosen;
  element = h("div", { class: "tabbed" });

  /** @param {string} first Unless the user has chosen one. @param {() => void} onChange */
  constructor(first, onChange) {
    this.#chosen = recall("analysis.panel", first, "sessionStorage");
    this.onChange = onChange;
  }

  /** @param {Tab[]} tabs */
  hold(tabs) {
    this.#tabs = tabs;
    const buttons = tabs.map(({ name }) => {
      const onclick = () => {
        showPanel(name);
        this.choose(name);
      };
      return h("button", { type: "button", onclick }, LABELS[name]);
    });
    fill(this.#strip, buttons).hidden = tabs.length < 2;
    this.#draw();
  }

  /** @param {string} name */
  choose(name) {
    this.#chosen = name;
    this.#draw();
    this.onChange();
  }

  #draw() {
    const shown = this.#tabs.find((tab) => tab.name === this.#chosen) ?? this.#tabs[0];
    this.#tabs.forEach((tab, at) => {
      this.#strip.children[at].ariaPressed = String(tab === shown);
    });
    if (this.element.children.length === 0) this.element.append(this.#strip);
    this.element.children[1]?.remove();
    this.element.append(shown.element);
  }
}
