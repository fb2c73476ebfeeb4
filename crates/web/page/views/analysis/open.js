// The dialog that takes a game as pasted text or as a file. The server finds the format.

import { get, post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { attempt, messageOf } from "../../lib/toast.js";
import { button, dialog, field, select } from "../../lib/widgets.js";
import { counted, RULES, resultText, sentence } from "../../lib/words.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { About, Rules } from "../../lib/types.js" */

const FORMATS =
  "Moves such as f5d6c3 with any text around them, a board, a grid of move numbers, PGN, GGF, SGF, CSV or JSON; as a file, also WTHOR and Edax's .edx.";
/** @type {[string, string][]} */
const ENCODINGS = [
  ["", "Unicode or Western"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC-JP)"],
  ["gbk", "Simplified Chinese (GBK)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
];

/** @param {Subject} game @param {number} index @returns {[string, string]} */
function entry({ black, white, event, result, moves = "" }, index) {
  const names = (black || white) && `${black ?? "?"} – ${white ?? "?"}`;
  const outcome = result ? resultText(result) : counted(moves.length / 2, "move");
  return [String(index), `${index + 1}. ${[names, event, outcome].filter(Boolean).join(", ")}`];
}

/**
 * @param {Rules} assumed
 * @param {(game: Subject) => Promise<void>} onOpen
 * @param {string | File} [given] What was pasted or dropped on the page.
 */
export function askForGame(assumed, onOpen, given) {
  const text = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off" });
  const rules = select(Object.entries(RULES), assumed);
  const encoding = select(ENCODINGS, "");
  const picker = h("input", { type: "file", hidden: true });
  const answer = h("div", { class: "stack", role: "alert", hidden: true });

  /** @param {Subject} game */
  const open = async (game) => {
    await onOpen(game);
    element.close();
  };
  /** The file that was read last, which another encoding reads again. @type {File | undefined} */
  let chosen;
  /** @param {Blob} file */
  const read = async (file) => {
    chosen = file instanceof File ? file : undefined;
    // Pasted text is Unicode already.
    const query = new URLSearchParams({
      rules: rules.value,
      encoding: chosen ? encoding.value : "",
    });
    try {
      // A browser that is still sending may never read the server's own refusal.
      const { max_file_bytes: most } = /** @type {About} */ (await get("/api/server"));
      if (file.size > most) throw new Error(`a file may have at most ${most >> 20} MiB`);
      /** @type {{ games: Subject[], remarks: string[] }} */
      const { games, remarks } = await post(`/api/read?${query}`, file);
      if (games.length === 1 && remarks.length === 0) return await open(games[0]);
      const list = select(games.map(entry), "0");
      const show = button("Open", () => open(games[Number(list.value)]), { kind: "primary" });
      const notes = remarks.map((remark) => h("p", null, sentence(remark)));
      const chooser = h(
        "div",
        { class: "copy" },
        field(`${counted(games.length, "game")} found`, list),
        show,
      );
      fill(answer, h("div", { class: "notice warn" }, notes), chooser);
    } catch (error) {
      fill(answer, h("p", { class: "notice bad" }, messageOf(error)));
    }
    answer.hidden = false;
  };
  encoding.addEventListener("change", () => chosen && read(chosen));
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = "";
  });

  const blank = () => open({ rules: /** @type {Rules} */ (rules.value) });
  const form = h(
    "form",
    { class: "stack", onsubmit: attempt(() => read(new Blob([text.value]))) },
    field("Paste a game or a position", text, FORMATS),
    field("Rules, if it does not say", rules),
    field("Encoding of a file", encoding),
    h(
      "div",
      { class: "actions" },
      button("New board", blank),
      button("Choose a file", () => picker.click()),
      h("button", { class: "button primary" }, "Analyse"),
    ),
    picker,
  );
  const element = dialog("Open a game", form, answer);
  text.focus();
  if (typeof given === "string") text.value = given;
  if (given) read(typeof given === "string" ? new Blob([given]) : given);
}
