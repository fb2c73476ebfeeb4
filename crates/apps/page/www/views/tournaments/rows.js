/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Gives `parent` a row for each item. A row whose item is as before is left alone, so a live update
 * spoils neither the focus nor what is being typed.
 * @template T
 * @param {Element} parent
 * @param {T[]} items Each holds all that its row shows.
 * @param {(item: T) => Element} draw
 */
export function updateRows(parent, items, draw) {
  items.forEach((item, index) => {
    const [before, key] = [parent.children[index], JSON.stringify(item)];
    if (before && shown.get(before) === key) return;
    const row = draw(item);
    shown.set(row, key);
    if (before) before.replaceWith(row);
    else parent.append(row);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}
