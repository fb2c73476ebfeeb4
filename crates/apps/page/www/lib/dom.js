// Building elements. Strings always become text, never markup.

import { linkTo } from "./address.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/**
 * `onclick` and the like add listeners. `false`, `null` and `undefined` leave an attribute out.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = children.flat(2).filter((leaf) => leaf !== false && leaf != null);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes | null} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name === "href" && value) element.setAttribute(name, linkTo(String(value)));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = null, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = null, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** An element of `index.html`. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
export function setTitle(text) {
  document.title = `${text} · Montano`;
}

/** Changes text only if it differs, or screen readers would read it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** As `fill`, but the keyboard's focus stays on the button of the same name, or else in its place.
 * @param {HTMLElement} element
 * @param {Child} children
 */
export function refill(element, children) {
  const controls = () => [...element.querySelectorAll("button")];
  const focused = controls().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const name = (/** @type {Element} */ control) => control.ariaLabel ?? control.textContent;
  const [hadFocus, old] = [element.contains(document.activeElement), controls()[focused]];
  fill(element, children);
  const same = old && (controls().find((each) => name(each) === name(old)) ?? controls()[focused]);
  if (hadFocus) (same ?? controls()[0])?.focus({ preventScroll: true });
}
