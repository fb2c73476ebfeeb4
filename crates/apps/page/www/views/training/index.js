// `/training`: a run's progress as it goes, and games against its generations.

import { follow, get } from "../../lib/api.js";
import { fill, h, setText, setTitle } from "../../lib/dom.js";
import { parts, t } from "../../lib/messages.js";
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
  title: t("training-strength"),
  unit: t("training-elo-over-runs"),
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
  title: t("training-strength"),
  unit: t("training-on-fixed-scale"),
  lines: [{ name: t("training-rating"), of: (each) => each.rating }],
  band: [(each) => each.rating_low, (each) => each.rating_high],
  marks: levels.map((height, index) => ({
    name: t("page-level-level", { level: index + 1 }),
    height,
  })),
  write: whole,
});

/** @param {Progress} run */
const isRated = (run) => run.generations.some((each) => each.rating !== null);

/** @type {Design[]} */
const PLOTS = [
  OVER_FIRST_MODEL,
  {
    title: t("training-loss"),
    unit: t("training-against-targets-move"),
    lines: [
      { name: t("training-training"), of: (each) => each.loss },
      { name: t("training-held-out"), of: (each) => each.validation_loss },
    ],
    write: fine,
  },
  {
    title: t("training-self-play-speed"),
    unit: t("training-games-a-second"),
    lines: [{ name: t("page-games"), of: (each) => rate(each.games, each.selfplay_seconds) }],
    write: whole,
    fromZero: true,
  },
  {
    title: t("training-training-speed"),
    unit: t("training-samples-a-second"),
    lines: [{ name: t("training-samples"), of: (each) => rate(each.samples, each.train_seconds) }],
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
  setTitle(t("training-training"));
  const lede = h(
    "p",
    { class: "lede" },
    parts("training-run-in-folder", { name: h("b", null, first.name) }),
    " ",
    first.others.length > 0 && t("training-plots-put-other"),
  );
  const challenge = new Challenge();
  const trouble = h("p", { class: "notice bad", role: "alert" });
  const waiting = h("p", { class: "empty" }, t("training-no-generation-has"));
  const [totals, latest] = [h("dl", { class: "run-totals" }), h("tbody")];
  const plots = PLOTS.map((design) => new Plot(design, signal));
  const columns = [
    t("training-generation"),
    t("training-strength"),
    t("training-loss"),
    t("training-value-error"),
    t("training-simulations"),
    t("training-time"),
    t("page-game"),
  ];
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
      h("h2", null, t("training-latest-generations")),
      h("div", { class: "scroll-x" }, table),
    ),
  );
  const head = h("div", { class: "page-head" }, h("h1", null, t("training-training")), lede);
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
    [t("training-generations"), whole(last.generation)],
    [t("training-best-generation-number", { number: whole(run.best) }), strength(run, best)],
    [t("training-games-played"), whole(last.total_games)],
    [t("training-time"), duration(last.total_seconds)],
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
  const badge = number === run.best && h("span", { class: "badge good" }, t("training-best"));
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
    "aria-label": t("training-play-generation-number", { number }),
  };
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, `${number} `, badge),
    figures.map((figure) => h("td", null, figure)),
    h("td", null, run.models.includes(number) ? h("a", link, t("page-play")) : "–"),
  );
}
