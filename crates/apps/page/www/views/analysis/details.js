// The dialog for a game's players, event and date.

import { h } from "../../lib/dom.js";
import { attempt } from "../../lib/toast.js";
import { dialog, field } from "../../lib/widgets.js";
import { capital } from "../../lib/words.js";
import { MAX_TAG_LEN } from "../../study/address.js";

/** @import { Study } from "./study.js" */

const TAGS = /** @type {const} */ (["black", "white", "event", "date"]);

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
    TAGS.map((tag, at) => field(capital(tag), inputs[at])),
    h("button", { class: "button primary" }, "Done"),
  );
  const element = dialog("Players and event", form);
  inputs[0].focus();
}
