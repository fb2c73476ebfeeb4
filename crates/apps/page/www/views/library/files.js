// The files that the library is made of.

import { backupButton } from "../../lib/backup.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { confirmed } from "../../lib/question.js";
import { button, dialog } from "../../lib/widgets.js";
import { errorText, gamesText } from "../../lib/words.js";
import { MAX_GAMES } from "../../library/import.js";
import { openLibrary, remove, unkept, watchLibrary } from "../../library/library.js";

import { searchAddress } from "../../library/search.js";

/** The games that were left out of a file.
 * @param {number} damaged @param {string[]} faults The first of them. @param {boolean} [open] */
export function faultList(damaged, faults, open = false) {
  if (damaged === 0) return null;
  const unnamed =
    damaged > faults.length &&
    h("li", null, t("library-and-count-more", { count: damaged - faults.length }));
  const list = h(
    "ul",
    null,
    faults.map((fault) => h("li", null, errorText(fault))),
    unnamed,
  );
  return h(
    "details",
    { class: "faults", open },
    h("summary", null, t("library-damaged-damaged-games", { damaged })),
    list,
  );
}

/** @param {string[]} ids @param {string} question */
async function removeIfSure(ids, question) {
  if (await confirmed(question, t("page-remove"))) await remove(ids);
}

/** @param {AbortSignal} signal */
export async function showFiles(signal) {
  const body = h("div", { class: "stack library-files" });
  const element = dialog(t("library-files-in-library"), body);
  const draw = async () => {
    const { files } = await openLibrary();
    if (files.size === 0) return element.close();
    const sorted = [...files.values()].sort((a, b) => a.file.name.localeCompare(b.file.name));
    const rows = sorted.map(({ file: { id, name, damaged, faults }, games }) => {
      const link = h("a", { href: searchAddress("/library", { files: id }) }, h("bdi", null, name));
      const warning =
        unkept.has(id) && h("span", { class: "badge warn" }, t("library-only-in-this"));
      const about = h(
        "div",
        null,
        link,
        " ",
        h("small", { class: "muted" }, gamesText(games.length)),
        " ",
        warning,
        faultList(damaged, faults),
      );
      return h(
        "li",
        null,
        about,
        button(
          t("page-remove-name", { name }),
          () => removeIfSure([id], t("library-remove-name-from", { name })),
          {
            icon: "close",
            kind: "quiet small square",
          },
        ),
      );
    });
    const advice = t("library-library-holds-max", { max: MAX_GAMES });
    const all = button(
      t("page-remove-all"),
      () => removeIfSure([...files.keys()], t("library-remove-all-games")),
      {
        kind: "small",
      },
    );
    fill(
      body,
      h("ul", null, rows),
      h("p", { class: "muted" }, advice),
      h("div", { class: "row end" }, backupButton(), all),
    );
  };
  watchLibrary(() => element.open && draw(), signal);
  await draw();
}
