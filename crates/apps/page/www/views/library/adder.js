// Taking files into the library: by dropping or choosing them, with progress and what became of each.

import { get, request } from "../../lib/api.js";
import { fill, h, setText } from "../../lib/dom.js";
import { ENCODINGS } from "../../lib/encodings.js";
import { recentGames } from "../../lib/games.js";
import { t } from "../../lib/messages.js";
import { report, toast } from "../../lib/toast.js";
import { button, dialog, field, select } from "../../lib/widgets.js";
import { errorText, RULES } from "../../lib/words.js";
import { addFiles } from "../../library/import.js";

import { sum } from "../../library/report.js";
import { faultList } from "./files.js";

/** @import { Game, Rules } from "../../lib/types.js" */
/** @import { Options, Outcome } from "../../library/import.js" */

const FORMATS = t("library-wthors-wtb-with");

/** The files in a dropped folder. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    return [
      await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends)),
    ];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/** @param {DataTransfer} data */
async function dropped(data) {
  const found = Array.from(data.items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** The games that this browser has finished on this page, as one file. */
async function ownGames() {
  const lines = [];
  for (const id of await recentGames()) {
    /** @type {Game | null} */
    const game = await get(`/api/games/${id}`).catch(() => null);
    if (game?.status !== "finished") continue;
    lines.push(await (await request("GET", `/api/games/${id}/export/jsonl`)).blob());
  }
  if (lines.length === 0) throw new Error("you have not finished a game here yet");
  return new File(lines, t("library-games-played-here"));
}

/** @param {Outcome[]} outcomes */
function summary(outcomes) {
  const total = (/** @type {"fresh" | "known" | "damaged"} */ what) =>
    sum(outcomes.map((each) => each[what]));
  const [fresh, known, damaged] = [total("fresh"), total("known"), total("damaged")];
  const names = sum(outcomes.map((each) => each.names ?? 0));
  return [
    fresh > 0 || names === 0
      ? t("library-added-no-games", { fresh })
      : t("library-read-names-names", { names }),
    known > 0 && t("library-known-were-here", { known }),
    damaged > 0 && t("library-left-out-damaged", { damaged }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the user should know about one file, if anything. @param {Outcome} outcome */
function notes({ name, failure, remarks, damaged, faults }) {
  const texts = [failure, ...remarks.map(errorText)].filter(Boolean).join(" ");
  if (!texts && damaged === 0) return [];
  return [
    h(
      "li",
      null,
      h("b", null, h("bdi", null, name)),
      ": ",
      texts,
      faultList(damaged, faults, damaged <= 3),
    ),
  ];
}

export class Adder {
  status = h("div", { role: "status", class: "stack adding" });
  button = button(t("library-add-games"), () => this.#ask(), {
    icon: "plus",
    kind: "small primary",
  });
  invitation = h(
    "div",
    { class: "empty stack invitation" },
    h("h2", null, t("library-drop-game-files")),
    h("p", null, t("library-as-many-as", { formats: FORMATS })),
    h("p", null, t("library-they-stay-in")),
    button(t("page-choose-files"), () => this.#choose({}), { icon: "upload", kind: "primary" }),
  );
  #signal;
  #onShow;

  /**
   * @param {AbortSignal} signal
   * @param {(files: string[]) => void} onShow Is to list the games of these files.
   */
  constructor(signal, onShow) {
    this.#signal = signal;
    this.#onShow = onShow;
    const hasFiles = (/** @type {DragEvent} */ event) =>
      event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    /** @param {DragEvent} event */
    const onDrop = (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      const options = this.#options?.() ?? {};
      document.querySelector("dialog")?.close();
      dropped(event.dataTransfer).then((files) => this.add(files, options), report);
    };
    addEventListener("drop", onDrop, { signal });
  }

  /** What the open dialog says of the files. @type {(() => Options) | null} */
  #options = null;

  /** @param {Options} options */
  #choose(options) {
    const picker = h("input", { type: "file", multiple: true });
    picker.addEventListener("change", () => {
      document.querySelector("dialog")?.close();
      this.add(Array.from(picker.files ?? []), options);
    });
    picker.click();
  }

  #ask() {
    const [rules, encoding] = [select(Object.entries(RULES), "othello"), select(ENCODINGS, "")];
    const options = () => ({ rules: /** @type {Rules} */ (rules.value), encoding: encoding.value });
    const addOwn = async () => {
      const file = await ownGames();
      element.close();
      await this.add([file], {}, true);
    };
    const element = dialog(
      t("library-add-games"),
      h("p", { class: "muted" }, t("library-choose-files-or", { formats: FORMATS })),
      field(t("library-rules-if-file"), rules),
      field(t("library-encoding"), encoding),
      h(
        "div",
        { class: "row end" },
        button(t("library-games-i-played"), addOwn),
        button(t("page-choose-files"), () => this.#choose(options()), {
          icon: "upload",
          kind: "primary",
        }),
      ),
    );
    this.#options = options;
    element.addEventListener("close", () => {
      this.#options = null;
    });
  }

  /** It goes on if the user leaves the view.
   * @param {File[]} files @param {Options} options @param {boolean} [thenShow] */
  async add(files, options, thenShow = false) {
    if (files.length === 0) return;
    const stopping = new AbortController();
    const [label, meter] = [
      h("bdi", null, t("library-waiting")),
      h("progress", { value: 0, "aria-label": t("library-read-so-far") }),
    ];
    const stop = button(t("page-stop"), () => stopping.abort(), { kind: "small" });
    const notice = h("div", { class: "notice working" }, label, meter, stop);
    for (const done of this.status.querySelectorAll(".notice:not(.working)")) done.remove();
    this.status.append(notice);
    /** @param {string} name @param {number} share */
    const onProgress = (name, share) => {
      setText(label, t("library-reading-name", { name }));
      meter.value = share;
    };
    const outcomes = await addFiles(files, { ...options, signal: stopping.signal, onProgress });
    const text = `${stopping.signal.aborted ? `${t("library-stopped")} ` : ""}${summary(outcomes)}`;
    if (this.#signal.aborted) return toast(text);

    const [details, holders] = [
      outcomes.flatMap(notes),
      [...new Set(outcomes.flatMap((each) => each.holders))],
    ];
    const show = () => this.#onShow(holders);
    const actions = h(
      "span",
      { class: "row" },
      holders.length > 0 && !thenShow && button(t("library-show-them"), show, { kind: "small" }),
      button(t("library-dismiss"), () => notice.remove(), {
        icon: "close",
        kind: "quiet small square",
      }),
    );
    const undecoded = files.filter(({ name }) =>
      outcomes.some((each) => each.name === name && each.failure.includes("--encoding")),
    );
    const readAgain = (/** @type {string} */ encoding) =>
      this.add(undecoded, { ...options, encoding });
    notice.className = `notice ${details.length > 0 ? "warn" : "good"}`;
    fill(
      notice,
      h("div", { class: "row apart" }, h("p", null, text), actions),
      details.length > 0 && h("ul", null, details),
      undecoded.length > 0 &&
        field(t("library-read-again-in"), select(ENCODINGS, options.encoding ?? "", readAgain)),
    );
    if (thenShow && holders.length > 0) show();
  }
}
