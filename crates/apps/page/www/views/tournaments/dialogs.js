// A tournament's dialogs.

import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt, messageOf } from "../../lib/toast.js";
import { button, copyField, dialog, field, select } from "../../lib/widgets.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Desk } from "./desk.js" */

/** The formats that hold many games. @type {[string, string][]} */
const FORMATS = ["PGN", "GGF", "SGF", "WTHOR", "Transcript", "JSONL"].map((name) => [
  name.toLowerCase(),
  name === `Transcript` ? t("page-transcript") : name,
]);

/** @param {string} text */
const note = (text) => h("small", { class: "muted" }, text);

/** A place for errors inside a dialog, which would hide a toast, and a way to run what may fail. */
function faults() {
  const element = h("p", { class: "notice bad", role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const run = async (action) => {
    element.textContent = "";
    await action().catch((error) => {
      element.textContent = messageOf(error);
    });
  };
  return { element, run };
}

/**
 * A form in a dialog, which closes once its action has succeeded.
 * @param {string} title
 * @param {Child} fields
 * @param {string} verb
 * @param {() => Promise<unknown>} action
 * @param {[string, () => Promise<unknown>]} [other] A second button.
 */
export function ask(title, fields, verb, action, other) {
  const fault = faults();
  /** @param {() => Promise<unknown>} chosen */
  const finish = (chosen) => fault.run(() => chosen().then(() => element.close()));
  const onsubmit = attempt(() => finish(action));
  const buttons = [
    other && button(other[0], () => finish(other[1])),
    h("button", { class: "button primary" }, verb),
  ];
  const form = h(
    "form",
    { class: "stack", onsubmit },
    fields,
    fault.element,
    h("div", { class: "row end" }, buttons),
  );
  const element = dialog(title, form);
  const first = /** @type {HTMLInputElement | null} */ (form.querySelector("input[required]"));
  first?.focus();
  first?.select();
}

/** @param {Desk} desk @param {number} number */
export async function showSeats(desk, number) {
  const seats = (await desk.links()).seats.filter((seat) => seat.number === number);
  const rows = seats.map(({ game, player, token }) => {
    const link = desk.gameLink(game, token);
    const here = h("a", link, t("tournaments-take-this-seat"));
    return h(
      "div",
      { class: "field" },
      copyField(t("tournaments-seat-of-name", { name: desk.name(player) }), link.href),
      h("small", null, here),
    );
  });
  const help = t("tournaments-whoever-has-seats");
  dialog(
    t("tournaments-links-game"),
    rows,
    copyField(t("tournaments-for-spectators"), `/games/${desk.event.online_games[number]}`),
    note(help),
  );
}

/** @param {Desk} desk @param {number} player */
export async function showPlayerLink(desk, player) {
  const { players } = await desk.links();
  const help = t("tournaments-it-shows-this");
  dialog(
    t("tournaments-players-link"),
    copyField(
      t("tournaments-for-name-alone", { name: desk.name(player) }),
      `${desk.page}#key=${players?.[player]}`,
    ),
    note(help),
  );
}

/** @param {Desk} desk */
export function showSharing({ page, tokens }) {
  const help = t("tournaments-keep-this-one");
  const own = tokens.organiser && [
    copyField(t("tournaments-organisers-link"), `${page}#key=${tokens.organiser}`),
    note(help),
  ];
  dialog(t("page-share"), copyField(t("tournaments-link-for-anyone"), page), own);
}

/** @param {Desk} desk */
export function showDownloads({ api, event }) {
  const fault = faults();
  /** @param {string} label @param {() => string} path */
  const download = (label, path) => {
    const save = async () => {
      const response = await request("GET", `${api}/${path()}`);
      const href = URL.createObjectURL(await response.blob());
      element.addEventListener("close", () => URL.revokeObjectURL(href));
      h("a", {
        href,
        download: response.headers.get("content-disposition")?.split('"')[1],
      }).click();
    };
    return button(label, () => fault.run(save), { icon: "download" });
  };
  const tables = ["HTML", "CSV", "JSON", "Text"].map((form) =>
    download(form === `Text` ? t("tournaments-text") : form, () => `table/${form.toLowerCase()}`),
  );
  const formats = select(FORMATS, "pgn");
  const games = download(t("page-games"), () => `export/${formats.value}`);
  games.disabled = !event.rounds.some((round) => round.games.some((game) => game.has_moves));
  /** @param {string} caption @param {Child} buttons */
  const group = (caption, buttons) =>
    h(
      "div",
      { class: "field" },
      h("span", { class: "caption" }, caption),
      h("div", { class: "row" }, buttons),
    );
  const element = dialog(
    t("page-download"),
    group(t("tournaments-the-table"), tables),
    h("div", { class: "copy" }, field(t("tournaments-games-played-online"), formats), games),
    group(
      t("tournaments-everything-for-tournament"),
      download(t("tournaments-journal"), () => "journal"),
    ),
    fault.element,
  );
}
