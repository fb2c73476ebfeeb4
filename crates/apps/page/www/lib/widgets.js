// Controls that several views use.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { attempt, toast } from "./toast.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Side } from "./types.js" */

export { icon };

let groups = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
  const note = help ? h("small", null, help) : null;
  return h("div", { class: "field" }, h("label", null, h("span", null, label), control), note);
}

/**
 * A row of radio buttons, as one control.
 * @template {string} V
 * @param {string} legend
 * @param {[V, Child][]} options Each value and its label.
 * @param {V} chosen
 * @param {(value: V) => void} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const name = `choice-${groups++}`;
  const labels = options.map(([value, label]) => {
    const radio = { type: "radio", name, value, checked: value === chosen };
    const input = h("input", { ...radio, onchange: () => onChange(value) });
    return h("label", null, input, h("span", null, label));
  });
  const row = h("div", { class: "segments" }, labels);
  return h("fieldset", { class: "field" }, h("legend", null, legend), row);
}

/**
 * @param {[string, string][]} options Each value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} [onChange]
 */
export function select(options, chosen, onChange) {
  const element = h(
    "select",
    null,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "checkbox" }, input, label);
}

/**
 * A button whose action reports its own errors.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: IconName, kind?: string, title?: string }} [looks] The kind `square` shows only
 *   the icon.
 */
export function button(label, action, { icon: name, kind = "", title } = {}) {
  const isBare = kind.includes("square");
  const naming = isBare ? { title: label, "aria-label": label } : { title };
  const attributes = { type: "button", class: `button ${kind}`, ...naming };
  const onclick = attempt(() => action());
  return h("button", { ...attributes, onclick }, name && icon(name), !isBare && label);
}

/** A small disc, for use in text. @param {Side | "either"} side */
export function chip(side) {
  return h("span", { class: `chip ${side}`, "aria-hidden": "true" });
}

/**
 * Text to pass on, such as a link, with a button that copies it.
 * @param {string} label
 * @param {string} text An address that starts with `/` is made whole.
 */
export function copyField(label, text) {
  const value = text.startsWith("/") ? location.origin + text : text;
  const input = h("input", { type: "text", readonly: true, value });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    // Only a secure page has a clipboard, and a club's network is not one.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    toast(t("page-copied"));
  };
  return h(
    "div",
    { class: "copy" },
    field(label, input),
    button(t("page-copy"), copy, { icon: "copy" }),
  );
}

/**
 * Opens a dialog, which is removed when it closes. A click beside it does nothing, since it may
 * hold someone's work.
 * @param {string} title
 * @param {...Child} content
 */
export function dialog(title, ...content) {
  // As Escape does, the button sends `cancel` first.
  const cancel = () => {
    element.dispatchEvent(new Event("cancel"));
    element.close();
  };
  const close = button(t("page-close"), cancel, { icon: "close", kind: "quiet square" });
  const head = h("header", null, h("h2", null, title), close);
  const body = h("div", { class: "stack" }, head, ...content);
  const element = h("dialog", { "aria-label": title }, body);
  element.addEventListener("close", () => element.remove());
  document.querySelector(".view")?.append(element);
  element.showModal();
  return element;
}

/**
 * A box for a name, which may stay empty.
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function textInput(value, onChange) {
  const input = h("input", { type: "text", value, maxlength: 40, placeholder: t("page-optional") });
  input.addEventListener("input", () => onChange(input.value));
  return input;
}
