// What a game offers before it starts and after it ends, and its links.

import { h } from "../../lib/dom.js";
import { nameField, startGame } from "../../lib/games.js";
import { parts, said, t } from "../../lib/messages.js";
import { recall } from "../../lib/storage.js";
import { attempt } from "../../lib/toast.js";
import { button, copyField, dialog, icon } from "../../lib/widgets.js";
import { clockText, RULES } from "../../lib/words.js";
import { sparAgain } from "../play/setup.js";
import { offerNotice } from "./offers.js";
import { headline } from "./status.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Table } from "./table.js" */

/** @param {Game} game */
function terms({ rules, clock }) {
  const values = { rules: RULES[rules], time: clock && clockText(clock) };
  return clock ? t("games-rules-rules-time", values) : t("games-rules-rules-no", values);
}

/** A warning if the page's address means nothing on another machine. */
function reach() {
  if (!/^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname)) return null;
  const text = parts("games-this-address-works", { flag: h("code", null, `--host\u00a00.0.0.0`) });
  return h("small", { class: "muted" }, text);
}

/** @param {Table} table */
function invitation(table) {
  const { id, public: isListed } = table.game;
  const where = isListed ? t("games-it-also-listed") : "";
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("games-invite-your-opponent")),
    h("p", { class: "muted" }, t("games-first-accept-gets"), " ", where),
    copyField(t("games-link-this-game"), `/games/${id}`),
    reach(),
    callOff(table),
  );
}

/** @param {Table} table */
const callOff = (table) =>
  button(t("games-call-game-off"), () => table.act("cancel"), { kind: "quiet small" });

/** @param {Table} table */
function acceptance(table) {
  const side = table.game.players.black.type === "open" ? "black" : "white";
  return h(
    "form",
    { class: "card stack", onsubmit: attempt(() => table.join()) },
    h("h2", null, t("games-seat-free")),
    h("p", { class: "muted" }, terms(table.game)),
    nameField(),
    h("button", { class: "button primary" }, t("games-play-as-side", { side })),
  );
}

/** @param {Table} table */
function sequel(table) {
  const { game, seat } = table;
  const { players, rules, start, moves, given, clock, pace, lot, offer } = game;
  if (game.next) {
    const label = game.event ? t("games-go-new-game") : t("games-go-rematch");
    return button(label, () => table.openNext(), { kind: game.event ? "primary" : "" });
  }
  if (game.event) return null;
  if (seat.token && game.online && game.result) {
    const rematch = button(t("games-rematch"), () => table.act("rematch"), {
      title: t("games-colours-swapped"),
    });
    if (!offer || (offer.declined && !seat.sides.includes(offer.by))) return rematch;
  }
  const again = () =>
    sparAgain(game.id) ??
    startGame({ ...players, rules, start, moves: moves.slice(0, 2 * given), clock, pace, lot });
  if (seat.token && !game.online) return button(t("games-play-again"), again);
  return h(
    "a",
    { class: "button", href: game.online ? "/?mode=online" : "/" },
    t("games-new-game"),
  );
}

/** @param {Table} table */
function ending(table) {
  const { game, seat } = table;
  const isOnBoard = game.result?.ending === "normal" && !game.remark;
  const hasEmpties = isOnBoard && game.frame.board.includes("-");
  const empties = game.result?.winner
    ? t("games-neither-side-can")
    : t("games-neither-side-can-move");
  const review = { class: "button primary", href: `/analysis?game=${game.id}` };
  const next = !game.event && sequel(table);
  return h(
    "section",
    { class: "card stack result" },
    h("h2", null, headline(game, seat.sides)),
    hasEmpties && h("small", { class: "muted" }, empties),
    h("div", { class: "actions" }, h("a", review, icon("chart"), t("games-review-the-game")), next),
  );
}

/** @param {Table} table */
export function panel(table) {
  const { id, status, event, remark_message: remark, online, movers, given } = table.game;
  if (status === "open") return table.seat.token ? invitation(table) : acceptance(table);
  // The tournament's page leaves its address, which only those who came from there may know.
  const [name, href] = [h("bdi", null, event), recall(`event.${id}`, "")];
  const occasion =
    event &&
    h(
      "p",
      { class: "notice" },
      parts("games-game-event", { event: href ? h("a", { href }, name) : name }),
    );
  const isUnplayed = status === "running" && movers.length === given;
  return [
    remark && h("p", { class: "notice warn", role: "status" }, said(remark)),
    (status === "cancelled" || event) && sequel(table),
    status === "finished" && ending(table),
    offerNotice(table),
    isUnplayed && online && !event && table.seat.token && callOff(table),
    occasion,
  ];
}

/** All that the panel shows, as text. @param {Table} table */
export function panelKey({ game, seat }) {
  const { status, result, remark, offer, next, players, movers, given } = game;
  const facts = [result, remark, offer, next, players, movers.length === given];
  return JSON.stringify([status, seat.sides, facts]);
}

/** @param {Table} table */
export function showLinks({ game, seat }) {
  const warning = t("games-open-this-on");
  const isSeated = seat.token && (game.status === "open" || game.status === "running");
  dialog(
    t("page-share"),
    copyField(t("games-link-for-anyone"), `/games/${game.id}`),
    reach(),
    isSeated && [
      copyField(t("games-your-own-seat"), `/games/${game.id}#seat=${seat.token}`),
      h("small", { class: "muted" }, warning),
    ],
  );
}
