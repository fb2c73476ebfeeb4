// What other parts of the page put on the desk.

import { t } from "../../lib/messages.js";
import { practise } from "../../lib/practice.js";
import { button } from "../../lib/widgets.js";
import { Explorer } from "../../library/explorer.js";
import { stepper } from "../../library/stepper.js";

/** @import { Subject } from "../../lib/api.js" */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(position: Subject) => unknown} show Is told each new position while it is in view.
 */
/** @typedef {{ signal: AbortSignal, play: (square: string) => unknown, showLine: (line: string) => unknown }} Handle */
/** @typedef {Pick<Subject, "rules" | "start"> & { moves: string, played: string, source: string }} Mistake */

/** Each is a tab beside the board. @type {{ name: string, create: (desk: Handle) => Panel }[]} */
export const PANELS = [{ name: "Openings", create: (desk) => new Explorer(desk) }];

/** Each stands above the board, and is made again for each game.
 * @type {((route: { signal: AbortSignal, query: URLSearchParams }) => HTMLElement | null)[]} */
export const BANNERS = [stepper];

/** Each stands under a review's mistakes. @type {((mistakes: Mistake[]) => HTMLElement)[]} */
export const MISTAKE_ACTIONS = [
  (mistakes) =>
    button(t("analysis-practise-these-mistakes"), () => practise(mistakes), { icon: "bulb" }),
];
