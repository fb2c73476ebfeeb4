// A report on a player. Results are there at once, and the rest fills in as games are reviewed.

import { fill, h, setTitle } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { openingName } from "../../lib/openings.js";
import { gamesText, SIDES } from "../../lib/words.js";

import { resultsOf } from "../../library/report.js";
import { keptReviews } from "../../library/reviews.js";
import { search, searchAddress } from "../../library/search.js";
import { Errors } from "./errors.js";
import { byOpenings, byPhase, overTime } from "./figures.js";
import { Reviewing } from "./reviewing.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Route } from "../../lib/router.js" */
/** @import { Seat } from "../../library/report.js" */

/** What narrows the report, in words. @param {Record<string, string>} parts */
function terms({ side, opponent, event, years, opening, moves, start, files }) {
  return [
    side && t("library-as-side-inline", { side }),
    opponent && t("library-against-opponent", { opponent }),
    event && t("library-at-event", { event }),
    years && t("library-in-years", { years }),
    opening && t("library-in-the-opening", { opening: openingName(opening) }),
    (moves || start) && t("library-with-one-position"),
    files && t("library-from-some-files"),
  ]
    .flatMap((term) => (term ? [` ${term}`] : []))
    .join(",");
}

/** Fills `element` anew, and keeps what the user has opened or has the keyboard on.
 * @param {HTMLElement} element @param {Child} content */
function redraw(element, content) {
  const controls = () => Array.from(element.querySelectorAll("a, button, summary"));
  const nameOf = (/** @type {Element | null} */ control) =>
    `${control?.closest("[data-name]")?.getAttribute("data-name")} ${control?.tagName} ${control?.getAttribute("href")}`;
  const focused = element.contains(document.activeElement) && nameOf(document.activeElement);
  const opened = new Set(Array.from(element.querySelectorAll("details[open] > summary"), nameOf));
  fill(element, content);
  for (const details of element.querySelectorAll("details")) {
    details.open = opened.has(nameOf(details.firstElementChild));
  }
  const again = controls().find((control) => nameOf(control) === focused);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} main
 * @param {Route} route
 */
export async function showReport(main, { query, signal }) {
  const parts = Object.fromEntries(query);
  const { catalogue, filter, games, openingOf } = await search(parts, signal);
  if (!parts.player?.trim() || games.length === 0) {
    const text = h("p", { class: "lede" }, t("library-this-browsers-library"));
    const onward = h("a", { class: "button primary", href: "/library" }, t("library-go-library"));
    setTitle(t("library-no-report"));
    return void fill(
      main,
      h("div", { class: "failure" }, h("h1", null, t("library-no-report")), text, onward),
    );
  }
  const isSeated = catalogue.seating(filter);
  /** @type {Seat[]} */
  const seats = games.flatMap((entry) => {
    const about = { entry, game: catalogue.record(entry), opening: openingOf(entry) };
    return SIDES.filter((side) => isSeated(entry, side)).map((side) => ({ ...about, side }));
  });
  const reviews = await keptReviews(seats.map(({ game }) => game));
  for (const [index, seat] of seats.entries()) seat.review = reviews[index];

  const names = [...new Set(seats.map(({ game, side }) => game[side]))];
  const name = (names.length === 1 && names[0]) || parts.player;
  const { wins, draws, losses } = resultsOf(seats);
  const head = h(
    "header",
    { class: "page-head" },
    h("h1", null, h("bdi", null, name)),
    h(
      "p",
      { class: "lede" },
      h("a", { href: searchAddress("/library", parts) }, gamesText(games.length)),
      `${terms(parts)}: ${t("library-wins-won-draws", { wins, draws, losses })}.`,
      names.length > 1 &&
        ` ${t("library-they-are-under", { count: names.length, names: names.slice(0, 5).join(", ") })}${names.length > 5 ? "…" : "."}`,
    ),
  );

  const [body, errors] = [h("div", { class: "stack" }), new Errors(parts, signal)];
  // A link that is replaced between the press and the release would not be clicked.
  let [isPressed, isStale] = [false, false];
  const draw = () => {
    isStale = isPressed;
    if (isPressed) return;
    const losses = h("div", { class: "halves" }, byPhase(seats), overTime(seats, parts));
    redraw(body, [losses, errors.draw(seats), byOpenings(seats, parts)]);
  };
  const release = () =>
    setTimeout(() => {
      isPressed = false;
      if (isStale) draw();
    }, 100);
  body.addEventListener("pointerdown", () => {
    isPressed = true;
  });
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, release, { signal });

  const reviewing = new Reviewing(seats, draw, signal);
  setTitle(name);
  draw();
  fill(main, h("div", { class: "stack library report" }, head, reviewing.element, body));
  reviewing.begin(name);
}
