// Figures against the generation or the time, as lines. Pointing at a plot reads it out.

import { fill, h, setText, svg } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { duration, tick } from "./figures.js";

/** @import { Generation, Progress } from "../../lib/types.js" */
/** @typedef {(generation: Generation) => number | null} Figure */

/**
 * @typedef {object} Design
 * @property {string} title
 * @property {string} unit
 * @property {{ name: string, of: Figure }[]} lines
 * @property {(value: number | null) => string} write
 * @property {[Figure, Figure]} [band] An interval around the first line.
 * @property {{ name: string, height: number }[]} [marks] Reference lines, in place of the grid.
 * @property {boolean} [fromZero]
 */
/** @typedef {{ name: string, of: Figure, history: Generation[] }} Line */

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
  /** @type {Progress[]} */
  #runs = [];
  /** @type {number | null} Where the pointer is, in pixels. */
  #pointer = null;
  #unit = h("span", { class: "muted" });
  #legend = h("p", { class: "plot-legend" });
  #canvas = h("div", { class: "plot-canvas" });

  /**
   * @param {Design} design
   * @param {AbortSignal} signal
   */
  constructor(design, signal) {
    this.design = design;
    const caption = [h("h2", null, design.title), this.#unit];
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

  /** @param {Progress[]} runs */
  show(runs) {
    this.#runs = runs;
    setText(this.#unit, this.design.unit);
    this.#draw();
  }

  /** One run has all of the design's lines. Several have its last one each. @returns {Line[]} */
  #lines() {
    const [runs, { lines }] = [this.#runs, this.design];
    const { of } = lines[lines.length - 1];
    return runs.length === 1
      ? lines.map((line) => ({ ...line, history: runs[0].generations }))
      : runs.map((run) => ({ name: run.name ?? "", of, history: run.generations }));
  }

  #draw() {
    const [lines, width] = [this.#lines(), this.#canvas.clientWidth];
    const { title, write, fromZero, marks = [] } = this.design;
    // Generations of different recipes are different work, so several runs share only the time.
    const byTime = this.#runs.length > 1;
    const band = byTime ? undefined : this.design.band;
    const place = (/** @type {Generation} */ each) =>
      byTime ? (each.total_seconds ?? 0) / 60 : each.generation;
    const all = lines.flatMap((line) => line.history);
    const values = lines.flatMap(({ of, history }) =>
      history.flatMap((each) => [of, ...(band ?? [])].flatMap((figure) => figure(each) ?? [])),
    );
    if (!width || !values.length) return fill(this.#canvas);

    const last = Math.max(...all.map(place)) || 1;
    // The next mark up shows what there is still to reach.
    const goal = marks.find((mark) => mark.height > Math.max(...values));
    if (goal) values.push(goal.height);
    const levels = ticks(Math.min(...values, fromZero ? 0 : Infinity), Math.max(...values), 5);
    const [right, foot] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
    const x = scale(0, last, MARGIN.left, right);
    const y = scale(levels[0], levels[levels.length - 1], foot, MARGIN.top);
    /**
     * @param {Generation[]} history
     * @param {Figure} of
     */
    const points = (history, of) =>
      history.flatMap((each) => {
        const value = of(each);
        return value === null ? [] : `${x(place(each)).toFixed(1)},${y(value).toFixed(1)}`;
      });

    const aim = this.#pointer ?? right;
    const gap = (/** @type {Generation} */ each) => Math.abs(x(place(each)) - aim);
    const nearest = (/** @type {Generation[]} */ history) =>
      history.reduce((best, each) => (gap(each) < gap(best) ? each : best), history[0]);
    const chosen = nearest(all);
    const at = x(place(chosen));
    const readings = lines.map(({ name, of, history }, index) => {
      const value = history.length ? of(nearest(history)) : null;
      return h("span", { class: `plot-key line-${index}` }, `${name} `, h("b", null, write(value)));
    });
    const when = byTime
      ? duration(chosen.total_seconds)
      : t("page-generation-number", { number: chosen.generation });
    fill(this.#legend, readings, h("span", null, when));

    const rule = (/** @type {number} */ height) =>
      svg("path", { class: "rule", d: `M${MARGIN.left} ${y(height)}H${right}` });
    const marked = marks
      .filter(({ height }) => height >= levels[0] && height <= levels[levels.length - 1])
      .flatMap(({ name, height }) => [
        rule(height),
        svg("text", { class: "mark", x: right - 40, y: y(height) - 2 }, name),
      ]);
    const rules = levels.flatMap((level) => [
      !marks.length && rule(level),
      svg("text", { x: MARGIN.left - 7, y: y(level) + 4, "text-anchor": "end" }, tick(level)),
    ]);
    const numbers = ticks(0, last, width / 70, byTime ? 0 : 1)
      .filter((number) => number <= last)
      .map((number) => {
        const text = byTime ? t("page-minutes-min", { minutes: tick(number) }) : number;
        return svg("text", { x: x(number), y: HEIGHT - 5, "text-anchor": "middle" }, text);
      });
    const edges = band?.map((edge) => points(lines[0].history, edge));
    const outline = edges && [...edges[0], ...edges[1].reverse()].join(" ");
    const drawn = lines.map(({ of, history }, index) => {
      const own = nearest(history);
      const value = history.length ? of(own) : null;
      const dot = value !== null && svg("circle", { cx: x(place(own)), cy: y(value), r: 4 });
      return svg(
        "g",
        { class: `line-${index}` },
        svg("polyline", { points: points(history, of).join(" ") }),
        dot,
      );
    });
    const label = byTime
      ? t("training-title-count-runs", { title, count: lines.length })
      : t("training-title-over-last", { title, last });
    const picture = svg(
      "svg",
      { width, height: HEIGHT, role: "img", "aria-label": label },
      rules,
      marked,
      numbers,
      outline && svg("polygon", { class: "line-0", points: outline }),
      this.#pointer !== null && svg("path", { class: "cursor", d: `M${at} ${MARGIN.top}V${foot}` }),
      drawn,
    );
    return fill(this.#canvas, picture);
  }
}
