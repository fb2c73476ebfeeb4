// `/training`: a run's progress as it goes, and games against its generations.

import { follow, get } from "../../lib/api.js";
import { fill, h, setText, setTitle } from "../../lib/dom.js";
import { Challenge, gameAgainst } from "./challenge.js";
import { discs, duration, elo, fine, rate, whole } from "./figures.js";
import { Plot } from "./plot.js";

/** @import { Route } from "../../lib/router.js" */
/** @import { Generation, Progress, Run } from "../../lib/types.js" */
/** @import { Design } from "./plot.js" */

const LATEST = 10;

/**
 * The strength of runs that have no rating: those of other rules, and those from before ratings.
 * @type {Design}
 */
const OVER_FIRST_MODEL = {
  title: "Strength",
  unit: "Elo over the run's generation 0, with its 95% interval",
  lines: [{ name: "Elo", of: (each) => each.elo }],
  band: [(each) => each.elo_low, (each) => each.elo_high],
  write: elo,
  fromZero: true,
};

/**
 * @param {number[]} levels The ratings of the levels.
 * @returns {Design}
 */
const onFixedScale = (levels) => ({
  title: "Strength",
  unit: "on the fixed scale at 32 simulations, with its 95% interval",
  lines: [{ name: "Rating", of: (each) => each.rating }],
  band: [(each) => each.rating_low, (each) => each.rating_high],
  marks: levels.map((height, index) => ({ name: `Level ${index + 1}`, height })),
  write: whole,
});

/** @param {Progress} run */
const isRated = (run) => run.generations.some((each) => each.rating !== null);

/** @type {Design[]} */
const PLOTS = [
  OVER_FIRST_MODEL,
  {
    title: "Loss",
    unit: "against targets that move as it learns",
    lines: [
      { name: "Training", of: (each) => each.loss },
      { name: "Held out", of: (each) => each.validation_loss },
    ],
    write: fine,
  },
  {
    title: "Self-play speed",
    unit: "games a second",
    lines: [{ name: "Games", of: (each) => rate(each.games, each.selfplay_seconds) }],
    write: whole,
    fromZero: true,
  },
  {
    title: "Training speed",
    unit: "samples a second",
    lines: [{ name: "Samples", of: (each) => rate(each.samples, each.train_seconds) }],
    write: whole,
    fromZero: true,
  },
];

/**
 * @param {HTMLElement} view
 * @param {Route} route
 */
export async function show(view, { signal }) {
  const first = await get("/api/training", { signal });
  setTitle("Training");
  const lede = h(
    "p",
    { class: "lede" },
    "The run in the folder ",
    h("b", null, first.name),
    ", as it learns.",
    first.others.length > 0 &&
      " The plots put other runs beside it, by their training time, with the held-out loss.",
  );
  const challenge = new Challenge();
  const trouble = h("p", { class: "notice bad", role: "alert" });
  const waiting = h(
    "p",
    { class: "empty" },
    "No generation has finished yet. The first will appear here by itself.",
  );
  const [totals, latest] = [h("dl", { class: "run-totals" }), h("tbody")];
  const plots = PLOTS.map((design) => new Plot(design, signal));
  const columns = ["Generation", "Strength", "Loss", "Value error", "Simulations", "Time", "Game"];
  const heading = h(
    "tr",
    null,
    columns.map((name) => h("th", { scope: "col" }, name)),
  );
  const table = h("table", { class: "table run-table" }, h("thead", null, heading), latest);
  const progress = h(
    "div",
    { class: "stack" },
    totals,
    h(
      "div",
      { class: "run-plots" },
      plots.map((plot) => plot.element),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, "Latest generations"),
      h("div", { class: "scroll-x" }, table),
    ),
  );
  const head = h("div", { class: "page-head" }, h("h1", null, "Training"), lede);
  fill(
    view,
    h("div", { class: "row apart run-head" }, head, challenge.element),
    h("div", { class: "stack" }, trouble, waiting, progress),
  );

  /** @param {Run} run */
  const update = (run) => {
    const last = run.generations.at(-1);
    const runs = [run, ...run.others];
    const faults = run.others.flatMap((each) =>
      each.trouble ? `${each.name}: ${each.trouble}` : [],
    );
    setText(trouble, [run.trouble ?? [], faults].flat().join("; "));
    [waiting.hidden, progress.hidden] = [
      Boolean(last || run.trouble),
      runs.every((each) => each.generations.length === 0),
    ];
    challenge.show(run);
    plots[0].design = runs.some(isRated) ? onFixedScale(run.levels) : OVER_FIRST_MODEL;
    for (const plot of plots) plot.show(runs);
    if (!last) return;
    fill(totals, tiles(run, last));
    fill(
      latest,
      run.generations
        .slice(-LATEST)
        .reverse()
        .map((each) => row(run, each)),
    );
  };
  update(first);
  follow("/api/training/live", update, signal);
}

/**
 * @param {Run} run
 * @param {Generation | undefined} each
 */
function strength(run, each) {
  return isRated(run) ? whole(each?.rating) : `${elo(each ? each.elo : 0)} Elo`;
}

/**
 * @param {Run} run
 * @param {Generation} last
 */
function tiles(run, last) {
  const best = run.generations.find((each) => each.generation === run.best);
  const facts = [
    ["Generations", whole(last.generation)],
    [`Best: generation ${whole(run.best)}`, strength(run, best)],
    ["Games played", whole(last.total_games)],
    ["Time", duration(last.total_seconds)],
  ];
  return facts.map(([name, value]) =>
    h("div", { class: "card" }, h("dt", { class: "caption" }, name), h("dd", null, value)),
  );
}

/**
 * @param {Run} run
 * @param {Generation} each
 */
function row(run, each) {
  const number = each.generation;
  const badge = number === run.best && h("span", { class: "badge good" }, "Best");
  const figures = [
    strength(run, each),
    fine(each.loss),
    discs(each.value_error),
    whole(each.sims),
    duration(each.total_seconds),
  ];
  const link = {
    class: "button small",
    href: gameAgainst(number),
    "aria-label": `Play generation ${number}`,
  };
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, `${number} `, badge),
    figures.map((figure) => h("td", null, figure)),
    h("td", null, run.models.includes(number) ? h("a", link, "Play") : "–"),
  );
}
