// The moves of the game with its side lines and comments, and the controls that change them.

import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { toast } from "../../lib/toast.js";
import { button, chip } from "../../lib/widgets.js";
import { lossText, phaseName, sideWord } from "../../lib/words.js";
import { editDetails } from "./details.js";
import { lossOf, MISTAKE } from "./reviews.js";
import { MAX_CHARACTERS } from "./tree.js";

/** @import { Study } from "./study.js" */
/** @import { Ply } from "./tree.js" */

const kind = "small";
const FULL = t("analysis-comments-game-may", { max: MAX_CHARACTERS });

/** @param {Ply} ply */
const commentOf = ({ comment }) =>
  comment.trim() && h("bdi", { class: "move-comment" }, comment.trim());

export class MovesPanel {
  #drawn = "";
  /** @type {Map<Ply, HTMLElement>} */
  #buttons = new Map();
  /** The position that is marked, and whose comment is in the box. @type {Ply | null} */
  #shown = null;
  #phase = h("span", { class: "badge phase" });
  #opening = h("span", { class: "opening" });
  #details = h("bdi", { class: "details" });
  #list = h("ol", { class: "moves tree", "aria-label": t("page-moves") });
  #comment = h("textarea", {
    rows: 2,
    "aria-label": t("analysis-comment"),
    oninput: () => this.#write(),
  });
  #promote = button(t("analysis-promote"), () => this.study.promote(), {
    icon: "up",
    kind,
    title: t("analysis-make-this-side"),
  });
  #remove = button(t("page-delete"), () => this.study.remove(), {
    icon: "trash",
    kind,
    title: t("analysis-delete-this-move"),
  });
  #undo = button(t("page-undo"), () => this.study.undo(), { icon: "undo", kind });

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    const edit = button(t("analysis-players-and-event"), () => editDetails(study), {
      icon: "pencil",
      kind: "quiet square",
    });
    const stage = h("div", { class: "stage-name" }, this.#phase, this.#opening, this.#details);
    this.element = h(
      "section",
      { class: "card move-list notes", "aria-label": t("analysis-moves-and-comments") },
      h("header", null, stage, edit),
      this.#list,
      this.#comment,
      h("div", { class: "actions" }, this.#promote, this.#remove, this.#undo),
    );
  }

  #write() {
    const { tree, ply } = this.study;
    if ([...this.#comment.value].length > tree.roomAt(ply)) {
      this.#comment.value = ply.comment;
      return toast(FULL, "bad");
    }
    tree.comment(ply, this.#comment.value);
    this.study.changed();
  }

  draw() {
    const { tree, reviews, ply, anchor, preview, game } = this.study;
    setText(this.#phase, phaseName(ply.frame.phase));
    setText(this.#opening, openingName(ply.frame.opening));
    setText(this.#details, [game.event, game.date].filter(Boolean).join(", "));
    this.#details.title = this.#details.textContent;
    const losses = reviews.depth ? tree.start.all.map(lossOf) : [];
    const drawn = `${tree.version} ${losses}`;
    const hadFocus = this.#list.contains(document.activeElement);
    if (drawn !== this.#drawn) this.#drawTree();
    if (drawn !== this.#drawn || anchor !== this.#shown) this.#mark(anchor, hadFocus);
    if (anchor !== this.#shown) this.#comment.value = anchor.comment;
    [this.#drawn, this.#shown] = [drawn, anchor];

    this.#comment.placeholder = anchor.parent
      ? t("analysis-comment-on-number", { number: anchor.number, move: anchor.move })
      : t("analysis-comment-on-game");
    this.#comment.disabled = Boolean(preview);
    this.#promote.disabled = Boolean(preview) || !tree.branchOf(ply);
    this.#remove.disabled = Boolean(preview) || !ply.parent;
    this.#undo.disabled = !tree.canUndo;
  }

  /** Scrolls to the position on the board, as after the list has been out of sight. */
  reveal() {
    const list = this.#list;
    const { offsetTop = 0, offsetHeight = 0 } = this.#buttons.get(this.study.anchor) ?? {};
    const isInside = offsetTop >= list.scrollTop;
    if (isInside && offsetTop + offsetHeight <= list.scrollTop + list.clientHeight) return;
    list.scrollTop = offsetTop - list.clientHeight / 2 + offsetHeight / 2;
  }

  /** @param {Ply} current @param {boolean} withFocus */
  #mark(current, withFocus) {
    const stop = current.parent ? current : current.children[0];
    for (const [ply, element] of this.#buttons) {
      element.ariaCurrent = ply === current ? "step" : null;
      element.tabIndex = ply === stop ? 0 : -1;
    }
    if (withFocus) this.#buttons.get(stop)?.focus({ preventScroll: true });
    this.reveal();
  }

  /** @param {Ply} ply @param {boolean} isNumbered */
  #button(ply, isNumbered) {
    const { number, side, move, verdict } = ply;
    const isMistake = verdict && this.study.reviews.depth > 0 && verdict.loss >= MISTAKE;
    const label = `${number}, ${sideWord(side)} ${move}${isMistake ? `, ${t("analysis-loses-discs", { discs: lossText(verdict) })}` : ""}`;
    const element = h(
      "button",
      { type: "button", "aria-label": label, onclick: () => this.study.go(ply) },
      isNumbered && h("span", { class: "number" }, number),
      chip(side),
      move,
      isMistake && h("span", { class: "loss" }, `−${Math.round(verdict.loss)}`),
    );
    this.#buttons.set(ply, element);
    return element;
  }

  /** @param {Ply} first @returns {HTMLElement} */
  #sideLine(first) {
    const element = h("div", {
      class: "side-line",
      role: "group",
      "aria-label": t("analysis-side-line-group"),
    });
    let isNumbered = true;
    for (const ply of first.tip.path.slice(first.number)) {
      const others = ply.parent && ply !== first ? this.study.tree.sideLines(ply.parent) : [];
      const after = [commentOf(ply) || [], others.map((other) => this.#sideLine(other))].flat();
      element.append(this.#button(ply, isNumbered), ...after);
      isNumbered = after.length > 0;
    }
    return element;
  }

  #drawTree() {
    const { tree } = this.study;
    const { scrollTop } = this.#list;
    this.#buttons.clear();
    const entries = tree.end.path.flatMap((ply) => {
      const { parent } = ply;
      const others = [parent, ply === tree.end && ply].flatMap((at) =>
        at ? tree.sideLines(at) : [],
      );
      const after = [commentOf(ply) || [], others.map((other) => this.#sideLine(other))].flat();
      const passed = parent?.frame.passed;
      return [
        passed && h("li", { class: "pass" }, chip(passed), t("page-pass")),
        parent && h("li", null, this.#button(ply, true)),
        after.length > 0 && h("li", { class: "aside" }, after),
      ];
    });
    fill(
      this.#list,
      entries.some(Boolean) ? entries : h("li", { class: "none" }, t("page-no-moves-yet")),
    );
    this.#list.scrollTop = scrollTop;
  }
}
