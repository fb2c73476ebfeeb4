// Times in words.

import { language } from "../../lib/messages.js";

const UNITS = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/** Such as `in 3 days`. @param {number} time In milliseconds since 1970. */
export function comesBack(time) {
  const wait = time - Date.now();
  const [unit, length] = UNITS.find(([, length]) => wait > 0.98 * length) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(language).format(Math.max(1, Math.round(wait / length)), unit);
}
