// The dialog with a game's kifu and its downloads.

import { isStatic } from "../lib/address.js";
import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { messageOf } from "../lib/toast.js";
import { button, copyField, dialog, field, select } from "../lib/widgets.js";
import { pngOf } from "../local/png.js";

/** @import { Subject } from "../lib/api.js" */

/** @type {[string, string][]} */
const FORMATS = [
  ["pgn", "PGN"],
  ["ggf", "GGF"],
  ["sgf", "SGF"],
  ["wthor", "WTHOR"],
  ["transcript", t("page-transcript")],
  ["obf", t("study-last-position-obf")],
  ["jsonl", "JSON Lines"],
];

/**
 * @param {Subject} subject
 * @param {string} moves Its transcript.
 */
export async function showKifu(subject, moves) {
  /** @type {string[]} */
  const urls = [];
  /** @param {Blob} blob @param {string} [download] Its name. */
  const link = (blob, download) => {
    const href = URL.createObjectURL(blob);
    urls.push(href);
    return { href, download };
  };
  /** @param {string} format */
  const file = async (format) => {
    const response = await (subject.game
      ? request("GET", `/api/games/${subject.game}/export/${format}`)
      : request("POST", `/api/export/${format}`, subject));
    return link(await response.blob(), response.headers.get("content-disposition")?.split('"')[1]);
  };
  const diagram = await file("svg");
  const painted = async () =>
    link(await pngOf(diagram.href), diagram.download?.replace(/svg$/, "png"));
  const fault = h("p", { class: "notice bad", role: "alert" });
  /** @param {string} format */
  const save = async (format) => {
    fault.textContent = "";
    try {
      h("a", await (isStatic && format === "png" ? painted() : file(format))).click();
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  };

  const alt = t("study-game-as-diagram");
  const picture = h("img", { class: "kifu", src: diagram.href, alt });
  const formats = select(FORMATS, "pgn");
  const icon = "download";
  const pictures = ["svg", "png"].map((kind) =>
    button(kind.toUpperCase(), () => save(kind), { icon }),
  );
  const download = button(t("page-download"), () => save(formats.value), { icon });
  const element = dialog(
    t("page-kifu"),
    picture,
    h(
      "div",
      { class: "actions" },
      pictures,
      button(t("page-print"), () => print()),
    ),
    h("div", { class: "copy" }, field(t("study-game-file"), formats), download),
    fault,
    moves ? copyField(t("page-moves"), moves) : null,
  );
  element.addEventListener("close", () => urls.forEach(URL.revokeObjectURL));
}
