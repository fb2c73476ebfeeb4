// The board by keyboard.

import { t } from "../lib/messages.js";

export const KEYS = t("page-use-arrow-keys");

/**
 * The place on the screen that an arrow leads to from `at`.
 * @param {string} key
 * @param {number} at
 */
function target(key, at) {
  const [column, row] = [at % 8, at >> 3];
  /** @type {Record<string, number[]>} */
  const steps = {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, 7), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, 7)],
    Home: [0, row],
    End: [7, row],
  };
  return steps[key] ? steps[key][0] + 8 * steps[key][1] : null;
}

/**
 * The square that a part of a name leads to from `at`.
 * @param {string} key
 * @param {number} at
 */
function named(key, at) {
  if (/^[a-h]$/i.test(key)) return at - (at % 8) + "abcdefgh".indexOf(key.toLowerCase());
  return /^[1-8]$/.test(key) ? 8 * (Number(key) - 1) + (at % 8) : null;
}

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} cells
 */
export function steer(grid, cells) {
  // One square at a time is a stop for the Tab key.
  grid.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  // A click takes no focus, so that the arrows go on stepping through the game.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  grid.addEventListener("keydown", (event) => {
    const at = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const shown = [.../** @type {NodeListOf<HTMLElement>} */ (grid.querySelectorAll(".cell"))];
    const [place, square] = [target(event.key, shown.indexOf(cells[at])), named(event.key, at)];
    if (place !== null) shown[place].focus();
    else if (square !== null) cells[square].focus();
    else if (event.key === "Enter" || event.key === " ") cells[at].click();
    else return;
    event.preventDefault();
  });
}
