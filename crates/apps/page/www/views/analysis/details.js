// The dialog for a game's players, event and date.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt } from "../../lib/toast.js";
import { dialog, field } from "../../lib/widgets.js";
import { MAX_TAG_LEN } from "../../study/address.js";

/** @import { Study } from "./study.js" */

const TAGS = /** @type {const} */ (["black", "white", "event", "date"]);

const LABELS = [t("page-black"), t("page-white"), t("page-event"), t("analysis-date")];

/** @param {Study} study */
export function editDetails(study) {
  const inputs = TAGS.map((tag) =>
    h("input", { type: "text", maxlength: MAX_TAG_LEN, value: study.game[tag] }),
  );
  const done = () => {
    study.rename(Object.fromEntries(TAGS.map((tag, at) => [tag, inputs[at].value.trim() || null])));
    element.close();
  };
  const form = h(
    "form",
    { class: "stack", onsubmit: attempt(done) },
    LABELS.map((label, at) => field(label, inputs[at])),
    h("button", { class: "button primary" }, t("page-done")),
  );
  const element = dialog(t("analysis-players-and-event"), form);
  inputs[0].focus();
}
