// What the specs of the analysis desk share.

import assert from "node:assert/strict";

/** The move list's button for a move, such as `2, white f6`. */
export const listed = (page, name) => page.locator(`.moves button[aria-label^="${name}"]`);

/** The move list in the style of PGN: side lines in brackets, and comments in braces. */
export function outline(page) {
  return page.$eval(".moves", (list) => {
    const text = (node) => {
      if (node.matches("button")) return [node.ariaLabel.match(/[a-h][1-8]/)[0]];
      if (node.matches(".move-comment")) return [`{${node.textContent}}`];
      const inside = [...node.children].flatMap(text);
      return node.matches(".side-line") ? [`(${inside.join(" ")})`] : inside;
    };
    return text(list).join(" ");
  });
}

/** Waits until the move list marks this move as the one on the board. */
export const at = (page, name) => listed(page, name).and(page.locator("[aria-current]")).waitFor();

/** Drops files, each a name and its contents, on what `selector` finds. */
export async function dropFiles(page, selector, files) {
  const encoded = files.map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, contents] of all) {
      const bytes = Uint8Array.from(atob(contents), (letter) => letter.charCodeAt(0));
      transfer.items.add(new File([bytes], name));
    }
    return transfer;
  }, encoded);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Checks that all of what each selector finds is on the screen. */
export async function checkInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const isInside = box.x >= -1 && box.y >= -1 && box.x + box.width <= width + 1;
    assert(isInside && box.y + box.height <= height + 1, `${selector}: ${JSON.stringify(box)}`);
  }
}
