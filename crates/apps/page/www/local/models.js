// Which model and which book are in use, and the user's own.

import { here } from "../lib/address.js";
import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { loadOpponents } from "../lib/opponents.js";
import { go } from "../lib/router.js";
import { persist } from "../lib/storage.js";
import { messageOf } from "../lib/toast.js";
import { button, dialog } from "../lib/widgets.js";
import { models } from "./site.js";
import { ask, state, watch } from "./worker.js";

const MAIN = models.name ?? t("site-full-model");

/** The label and the sentence for each state of the model. */
const WORDS = {
  none: [t("site-starting"), t("site-engine-has-not")],
  loading: [t("site-small-model"), t("site-levels-and-coach")],
  failed: [t("site-small-model"), t("site-levels-and-coach-use")],
  main: [
    MAIN,
    models.name
      ? t("site-levels-and-coach-use-model", { name: models.name })
      : t("site-levels-and-coach-use-montanos"),
  ],
};

/** The button that names the model in play, and opens the list of models. */
export function modelsButton() {
  const label = h("bdi", { "aria-live": "polite" });
  const element = button("", () => showModels(), { kind: "small models-button" });
  watch(() => {
    setText(label, WORDS[state.model][0]);
    element.title = WORDS[state.model][1];
    element.dataset.model = state.model;
  });
  return fill(element, label);
}

/** @param {File | null} file Without one, the site's own book comes back. */
async function setBook(file) {
  await ask({ kind: "setBook", file });
  persist();
  // The view may show the last book's values.
  await go(here().pathname + here().search + here().hash, { replace: true });
  await showModels();
}

function aboutBook() {
  if (!state.book) return h("p", null, t("site-opening-book-loading"));
  const { name, positions, isOwn } = state.book;
  const text = name
    ? t("site-opening-book-name", { name, positions })
    : t("site-opening-book-montanos", { positions });
  const remove = isOwn && button(t("page-remove"), () => setBook(null), { kind: "small" });
  return h("p", { class: "row apart" }, h("bdi", null, text), remove);
}

/** Takes a book, or keeps a model and sets up a game against it. @param {File} file */
async function add(file) {
  if (/\.book$/i.test(file.name)) return setBook(file);
  const name = await ask({ kind: "addModel", file });
  persist();
  await go(`/?${new URLSearchParams({ opponent: `model:${name}` })}`);
}

/** @param {string} [failure] Why a model that was dropped cannot play. */
async function showModels(failure) {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.models"))?.close();
  const fault = h("p", { class: "notice bad", role: "alert" }, failure);
  const list = h("ul", { class: "own-models" });
  const draw = async () => {
    const rows = (await loadOpponents()).models.map(({ id, name }) => {
      const remove = async () => {
        await ask({ kind: "removeModel", name: id.replace("model:", "") });
        await draw();
      };
      return h(
        "li",
        { class: "row apart" },
        h("bdi", null, name),
        button(t("page-remove"), remove, { kind: "small" }),
      );
    });
    fill(list, rows);
  };
  await draw();

  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await add(file).catch((error) => setText(fault, messageOf(error)));
    picker.value = "";
  });
  const own = t("site-use-model-or");
  dialog(
    t("page-models"),
    h("p", null, WORDS[state.model][1]),
    aboutBook(),
    h("p", { class: "muted" }, own),
    list,
    fault,
    button(t("site-choose-a-file"), () => picker.click(), { icon: "upload" }),
    picker,
  ).classList.add("models");
}

export function takeDroppedModels() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  /** @param {DragEvent} event */
  const take = async (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    // The browser would leave the page for the file, and with it any game that it does not keep.
    if (files.length > 0) event.preventDefault();
    const dropped = files.filter(({ name }) => /\.(model|book)$/i.test(name));
    if (dropped.length > 0) event.stopImmediatePropagation();
    const failures = [];
    for (const file of dropped) {
      failures.push(await add(file).then(() => "", messageOf));
    }
    if (failures.some(Boolean)) await showModels(failures.join(" ").trim());
  };
  addEventListener("drop", take, { capture: true });
}
