// A run's numbers as text. A missing one is a dash.

import { language, t } from "../../lib/messages.js";

/** @param {Intl.NumberFormatOptions} options */
function writer(options) {
  const { format } = new Intl.NumberFormat(language, options);
  return (/** @type {number | null | undefined} */ value) =>
    value == null ? "–" : format(value).replace("-", "−");
}

export const whole = writer({ maximumFractionDigits: 0 });
export const elo = writer({ maximumFractionDigits: 0, signDisplay: "exceptZero" });
export const fine = writer({ minimumFractionDigits: 3, maximumFractionDigits: 3 });
export const discs = writer({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const tick = writer({ notation: "compact", maximumSignificantDigits: 4 });

/** @param {number | null} seconds */
export function duration(seconds) {
  if (seconds === null) return "–";
  const rounded = Math.round(seconds);
  const minutes = Math.floor(rounded / 60);
  if (minutes >= 60)
    return t("training-hours-h-minutes", {
      hours: Math.floor(minutes / 60),
      minutes: minutes % 60,
    });
  return minutes
    ? t("page-minutes-min-seconds", { minutes, seconds: rounded % 60 })
    : t("page-seconds-s", { seconds: rounded });
}

/**
 * @param {number | null} count
 * @param {number | null} seconds
 */
export const rate = (count, seconds) => (count !== null && seconds ? count / seconds : null);
