// The dialog that gives an analysis as a link or as a file.

import { linkTo } from "../../lib/address.js";
import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, copyField, dialog } from "../../lib/widgets.js";

/** @import { Subject } from "../../lib/api.js" */

/** Chat and mail programs cut links at about this many characters. */
const SAFE_LINK = 2000;

/** @param {Subject} subject @param {string} address */
export function save(subject, address) {
  const link = new URL(linkTo(address), location.href).href;
  const stem = [subject.black, subject.white].filter(Boolean).join(" - ").slice(0, 80) || "game";
  /** @param {string} format */
  const download = async (format) => {
    const file = await (await request("POST", `/api/export/${format}`, subject)).blob();
    // With a type of text, a browser may add `.txt` to the name.
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    h("a", { href, download: `${stem}.${format}` }).click();
    element.addEventListener("close", () => URL.revokeObjectURL(href));
  };
  const files = ["pgn", "sgf"].map((format) =>
    button(format.toUpperCase(), () => download(format), { icon: "download" }),
  );
  const long = t("analysis-this-link-so");
  const element = dialog(
    t("page-save"),
    h("p", { class: "muted" }, t("analysis-link-and-both")),
    copyField(t("analysis-link-this-position"), link),
    link.length > SAFE_LINK && h("p", { class: "notice warn" }, long),
    h("div", { class: "actions" }, files),
  );
}
