// The dialog that takes a game as pasted text or as a file. The server finds the format.

import { get, post } from "../../lib/api.js";
import { fill, h, setText } from "../../lib/dom.js";
import { ENCODINGS } from "../../lib/encodings.js";
import { t } from "../../lib/messages.js";
import { findOpening } from "../../lib/openings.js";
import { attempt, messageOf } from "../../lib/toast.js";
import { button, dialog, field, select } from "../../lib/widgets.js";
import { errorText, movesText, RULES, resultText } from "../../lib/words.js";
import { handOver } from "../../library/import.js";

/** @import { Subject } from "../../lib/api.js" */
/** @import { Rules } from "../../lib/types.js" */

const FORMATS = t("analysis-moves-such-as");
/** Files of WTHOR, which have their names in others. */
const WTHOR = /\.(wtb|jou|trn)$/i;

/** @param {Subject} game @param {number} index @returns {[string, string]} */
function entry({ black, white, event, result, moves = "" }, index) {
  const names = (black || white) && `${black ?? "?"} – ${white ?? "?"}`;
  const outcome = result ? resultText(result) : movesText(moves.length / 2);
  return [String(index), `${index + 1}. ${[names, event, outcome].filter(Boolean).join(", ")}`];
}

/**
 * The games that were last found, which are offered again until others are.
 * @type {{ games: Subject[], remarks: string[], chosen: string, file?: File, text: string } | null}
 */
let found = null;
/** Has the open dialog read something. @type {((given: string | File[]) => unknown) | null} */
let give = null;

/**
 * @param {Rules} assumed
 * @param {(game: Subject) => Promise<void>} onOpen Leaves the view, and with it the dialog.
 */
export function askForGame(assumed, onOpen) {
  const text = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const rules = select(Object.entries(RULES), assumed);
  const encoding = select(ENCODINGS, "");
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  const fault = h("p", { class: "notice bad", role: "alert" });
  const answer = h("div", { class: "stack found", role: "status" });
  const choices = () => ({ rules: /** @type {Rules} */ (rules.value), encoding: encoding.value });

  const openChosen = async () => {
    if (!found) return;
    const { games, chosen } = found;
    await onOpen(games[Number(chosen)]);
  };
  const list = () => {
    answer.hidden = !found;
    if (!found) return;
    const listed = found;
    const games = select(listed.games.map(entry), listed.chosen, (value) => {
      listed.chosen = value;
    });
    games.size = Math.min(Math.max(listed.games.length, 2), 6);
    games.addEventListener("dblclick", attempt(openChosen));
    const { file } = listed;
    const notes = listed.remarks.map((remark) => h("p", null, errorText(remark)));
    fill(
      answer,
      h("div", { class: "notice warn" }, notes),
      field(t("analysis-count-games-found", { count: listed.games.length }), games),
      h(
        "div",
        { class: "actions" },
        file && button(t("analysis-keep-in-library"), () => handOver([file], choices())),
        button(t("analysis-open"), openChosen, { kind: "primary" }),
      ),
    );
  };

  /** The files that were read last, which another encoding reads again. @type {File[]} */
  let files = [];
  /** @param {string | File[]} given */
  const take = async (given) => {
    const isText = typeof given === "string";
    files = isText ? [] : given;
    if (isText) text.value = given;
    const opening = isText && (await findOpening(given));
    if (opening) return onOpen({ moves: opening.moves });
    // A browser that is still sending may never read the server's own failure.
    const { max_file_bytes: most } = await get("/api/server");
    const body = isText ? new Blob([given]) : given[0];
    const isArchive = files.length > 1 || body.size > most || WTHOR.test(files[0]?.name ?? "");
    if (isArchive && !isText) return handOver(files, choices());
    if (body.size > most) throw new Error(`pasted text may have at most ${most >> 20} MiB`);
    // Pasted text is Unicode already.
    const query = new URLSearchParams({ ...choices(), ...(isText && { encoding: "utf-8" }) });
    const { games, remarks } = await post(`/api/read?${query}`, body);
    if (!element.isConnected) return;
    if (games.length === 1 && remarks.length === 0) return onOpen(games[0]);
    found = { games, remarks, chosen: "0", file: files[0], text: text.value };
    list();
    answer.scrollIntoView({ block: "nearest" });
  };
  /** @param {string | File[]} given */
  const read = async (given) => {
    setText(fault, "");
    await take(given).catch((error) => {
      setText(fault, messageOf(error));
      fault.scrollIntoView({ block: "nearest" });
    });
  };
  encoding.addEventListener("change", () => files.length > 0 && read(files));
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await read([...picker.files]);
    picker.value = "";
  });

  const analyse = () => {
    const isNew = text.value.trim() && text.value !== found?.text;
    if (isNew) return read(text.value);
    return found ? openChosen() : setText(fault, t("analysis-paste-game-or"));
  };
  const form = h(
    "form",
    { class: "stack", onsubmit: attempt(analyse) },
    field(t("analysis-paste-game-or-position"), text, FORMATS),
    h(
      "div",
      { class: "pair" },
      field(t("analysis-rules-if-it"), rules),
      field(t("analysis-encoding-file"), encoding),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("analysis-new-board"), () => onOpen({ rules: choices().rules })),
      button(t("page-choose-files"), () => picker.click()),
      h("button", { class: "button primary" }, t("page-analyse")),
    ),
    picker,
  );
  const element = dialog(t("analysis-open-a-game"), form, fault, answer);
  element.classList.add("open-game");
  give = read;
  list();
  text.focus();
}

/**
 * Reads what is pasted or dropped on the page, or dropped on the dialog.
 * @param {Rules} rules
 * @param {(game: Subject) => Promise<void>} onOpen
 * @param {AbortSignal} signal
 */
export function takeDrops(rules, onOpen, signal) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const files = [...(data?.files ?? [])];
    const isTyped = event.target instanceof Element && event.target.closest("input, textarea");
    const given = files.length > 0 ? files : !isTyped && data?.getData("text");
    if (!given) return;
    // The browser would leave the page for a file.
    event.preventDefault();
    if (!document.querySelector("dialog")) askForGame(rules, onOpen);
    if (document.querySelector("dialog.open-game")) give?.(given);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
