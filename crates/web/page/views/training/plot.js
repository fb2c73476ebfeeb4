// Figures against the generation, as lines. Pointing at a plot reads it out.

import { fill, h, svg } from "../../lib/dom.js";
import { tick } from "./figures.js";

/** @import { Generation } from "./types.js" */
/** @typedef {(generation: Generation) => number | null} Figure */

/**
 * @typedef {object} Design
 * @property {string} title
 * @property {string} unit
 * @property {{ name: string, of: Figure }[]} lines
 * @property {(value: number | null) => string} write
 * @property {[Figure, Figure]} [band] An interval around the first line.
 * @property {boolean} [fromZero]
 */

const HEIGHT = 210;
const MARGIN = { left: 44, right: 12, top: 10, bottom: 24 };

/**
 * Round numbers from at most `low` to at least `high`, about `count` steps apart.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 * @param {number} [least] The smallest step.
 */
function ticks(low, high, count, least = 0) {
  const rough = Math.max((high - low || Math.abs(high) || 1) / count, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} from The pixel of `low`.
 * @param {number} to That of `high`.
 */
const scale = (low, high, from, to) => (/** @type {number} */ value) =>
  from + ((to - from) * (value - low)) / (high - low);

export class Plot {
  /** @type {Generation[]} */
  #history = [];
  /** @type {number | null} Where the pointer is, in pixels. */
  #pointer = null;
  #legend = h("p", { class: "plot-legend" });
  #canvas = h("div", { class: "plot-canvas" });

  /**
   * @param {Design} design
   * @param {AbortSignal} signal
   */
  constructor(design, signal) {
    this.design = design;
    const caption = [h("h2", null, design.title), h("span", { class: "muted" }, design.unit)];
    const parts = [h("figcaption", null, caption), this.#legend, this.#canvas];
    this.element = h("figure", { class: "card plot" }, parts);
    for (const kind of ["pointermove", "pointerdown", "pointerleave"]) {
      this.#canvas.addEventListener(kind, (event) => {
        const { clientX } = /** @type {PointerEvent} */ (event);
        this.#pointer =
          kind === "pointerleave" ? null : clientX - this.#canvas.getBoundingClientRect().left;
        this.#draw();
      });
    }
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.#canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Generation[]} history */
  show(history) {
    this.#history = history;
    this.#draw();
  }

  #draw() {
    const [history, width] = [this.#history, this.#canvas.clientWidth];
    const { title, lines, band, write, fromZero } = this.design;
    const figures = [...lines.map((line) => line.of), ...(band ?? [])];
    const values = history.flatMap((each) => figures.flatMap((of) => of(each) ?? []));
    if (!width || !values.length) return fill(this.#canvas);

    const last = Math.max(...history.map((each) => each.generation), 1);
    const levels = ticks(Math.min(...values, fromZero ? 0 : Infinity), Math.max(...values), 5);
    const [right, foot] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
    const x = scale(0, last, MARGIN.left, right);
    const y = scale(levels[0], levels[levels.length - 1], foot, MARGIN.top);
    /** @param {Figure} of */
    const points = (of) =>
      history.flatMap((each) => {
        const value = of(each);
        return value === null ? [] : `${x(each.generation).toFixed(1)},${y(value).toFixed(1)}`;
      });

    const aim = this.#pointer ?? right;
    const gap = (/** @type {Generation} */ each) => Math.abs(x(each.generation) - aim);
    const chosen = history.reduce((nearest, each) => (gap(each) < gap(nearest) ? each : nearest));
    const at = x(chosen.generation);
    const readings = lines.map(({ name, of }, index) =>
      h("span", { class: `plot-key line-${index}` }, `${name} `, h("b", null, write(of(chosen)))),
    );
    fill(this.#legend, readings, h("span", null, `Generation ${chosen.generation}`));

    const rules = levels.flatMap((level) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${y(level)}H${right}` }),
      svg("text", { x: MARGIN.left - 7, y: y(level) + 4, "text-anchor": "end" }, tick(level)),
    ]);
    const numbers = ticks(0, last, width / 70, 1)
      .filter((number) => number <= last)
      .map((number) =>
        svg("text", { x: x(number), y: HEIGHT - 5, "text-anchor": "middle" }, number),
      );
    const outline = band && [...points(band[0]), ...points(band[1]).reverse()].join(" ");
    const drawn = lines.map(({ of }, index) => {
      const value = of(chosen);
      const dot = value !== null && svg("circle", { cx: at, cy: y(value), r: 4 });
      return svg(
        "g",
        { class: `line-${index}` },
        svg("polyline", { points: points(of).join(" ") }),
        dot,
      );
    });
    const label = `${title} over ${last} generations`;
    const picture = svg(
      "svg",
      { width, height: HEIGHT, role: "img", "aria-label": label },
      rules,
      numbers,
      outline && svg("polygon", { class: "line-0", points: outline }),
      this.#pointer !== null && svg("path", { class: "cursor", d: `M${at} ${MARGIN.top}V${foot}` }),
      drawn,
    );
    return fill(this.#canvas, picture);
  }
}
