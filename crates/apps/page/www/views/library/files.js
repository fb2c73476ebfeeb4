// The files that the library is made of.

import { backupButton } from "../../lib/backup.js";
import { fill, h } from "../../lib/dom.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { sentence } from "../../lib/words.js";
import { MAX_GAMES } from "../../library/import.js";
import { openLibrary, remove, unkept, watchLibrary } from "../../library/library.js";
import { grouped, many } from "../../library/parts.js";
import { searchAddress } from "../../library/search.js";

/** The games that were left out of a file.
 * @param {number} damaged @param {string[]} faults The first of them. @param {boolean} [open] */
export function faultList(damaged, faults, open = false) {
  if (damaged === 0) return null;
  const unnamed =
    damaged > faults.length && h("li", null, `And ${grouped(damaged - faults.length)} more.`);
  const list = h(
    "ul",
    null,
    faults.map((fault) => h("li", null, sentence(fault))),
    unnamed,
  );
  return h(
    "details",
    { class: "faults", open },
    h("summary", null, `${many(damaged, "damaged game")} left out`),
    list,
  );
}

/** @param {string[]} ids @param {string} what */
async function removeIfSure(ids, what) {
  if (await confirmed(`Remove ${what} from the library?`, "Remove")) await remove(ids);
}

/** @param {AbortSignal} signal */
export async function showFiles(signal) {
  const body = h("div", { class: "stack library-files" });
  const element = dialog("Files in the library", body);
  const draw = async () => {
    const { files } = await openLibrary();
    if (files.size === 0) return element.close();
    const sorted = [...files.values()].sort((a, b) => a.file.name.localeCompare(b.file.name));
    const rows = sorted.map(({ file: { id, name, damaged, faults }, games }) => {
      const link = h("a", { href: searchAddress("/library", { files: id }) }, h("bdi", null, name));
      const warning = unkept.has(id) && h("span", { class: "badge warn" }, "only in this tab");
      const about = h(
        "div",
        null,
        link,
        " ",
        h("small", { class: "muted" }, many(games.length, "game")),
        " ",
        warning,
        faultList(damaged, faults),
      );
      return h(
        "li",
        null,
        about,
        button(`Remove ${name}`, () => removeIfSure([id], name), {
          icon: "close",
          kind: "quiet small square",
        }),
      );
    });
    const advice = `A library holds ${many(MAX_GAMES, "game")}. Clearing this browser's data clears it, so save a copy.`;
    const all = button("Remove all", () => removeIfSure([...files.keys()], "all games"), {
      kind: "small",
    });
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
