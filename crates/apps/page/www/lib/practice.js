// The puzzles that this browser keeps, and when each comes back.

import { t } from "./messages.js";
import { go } from "./router.js";
import { persist, recall, remember } from "./storage.js";
import { toast } from "./toast.js";

/** @import { Rules } from "./types.js" */

/**
 * A position to practise: the end of a line.
 * @typedef {object} Item
 * @property {Rules} [rules]
 * @property {string | null} [start]
 * @property {string} moves
 * @property {string | null} [played] The mistake that was made there.
 * @property {string} [source] Where it is from, in a few words.
 * @property {boolean} [booked] Whether the book judges it, and not a search.
 * @property {number} [tolerance] The most discs that a right move then loses.
 * @property {boolean} [prepared] Whether the user's repertoire judges it.
 */
/**
 * @typedef {object} Standing
 * @property {number} streak The right answers since it was last missed.
 * @property {number} due When it comes back, in milliseconds since 1970.
 * @property {number} [earned] When it was due before it was asked for early. An answer counts from then.
 * @property {string} [position] The same in any orientation; known once it has been shown.
 */
/** @typedef {Item & Standing} Card */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a puzzle stays away, by its streak. With a longer one it is learned. */
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
const MAX_CARDS = 2000;
const MAX_SOURCE = 120;
const KEY = "practice";

/** @param {Item} item */
export const keyOf = ({ rules, start, moves }) => `${rules ?? "othello"} ${start ?? ""} ${moves}`;

/** @param {Card} card */
export const isLearned = (card) => card.streak >= INTERVALS.length;

/** Every card, the first that is due first. It is read each time, as another tab may change it. */
export function deck() {
  const stored = recall(KEY, /** @type {Card[]} */ ([]));
  /** @param {Card} card */
  const isSound = (card) =>
    typeof card?.moves === "string" && Number.isInteger(card.streak) && Number.isFinite(card.due);
  return (Array.isArray(stored) ? stored : []).filter(isSound).sort((a, b) => a.due - b.due);
}

/** The cards that are still to be learned, due or not. */
export const waiting = () => deck().filter((card) => !isLearned(card));

export const due = () => waiting().filter((card) => card.due <= Date.now());

/** @param {Card[]} cards */
function store(cards) {
  persist();
  if (remember(KEY, cards)) return;
  toast(t("page-browsers-storage-full"), "bad");
}

/**
 * Adds the items that are new, and changes the standing of all.
 * @param {Item[]} items
 * @param {(card: Card, index: number) => Partial<Standing>} change
 */
function update(items, change) {
  const cards = new Map(deck().map((card) => [keyOf(card), card]));
  let refused = 0;
  items.forEach(({ rules, start, moves, played, source, booked, tolerance, prepared }, index) => {
    const judge = { booked, tolerance, prepared };
    const item = { rules, start, moves, played, source: source?.slice(0, MAX_SOURCE), ...judge };
    const known = cards.get(keyOf(item));
    const card = known ?? { ...item, streak: 0, due: 0 };
    if (known || cards.size < MAX_CARDS)
      cards.set(keyOf(item), { ...card, ...(prepared && judge), ...change(card, index) });
    else refused += 1;
  });
  store([...cards.values()]);
  if (refused) toast(t("page-practice-keeps-max", { max: MAX_CARDS, refused }), "bad");
}

/** Adds these positions, and opens Practice with them first. @param {Item[]} items */
export function practise(items) {
  const first = Math.min(0, ...deck().map((card) => card.due)) - items.length;
  update(items, (card, index) => ({
    due: first + index,
    earned: card.earned ?? card.due,
    streak: Math.min(card.streak, INTERVALS.length - 1),
  }));
  return go("/practice/puzzles");
}

/** Keeps a position that was missed, to come back soon. @param {Item} item */
export function noteMiss(item) {
  update([item], () => ({ streak: 0, due: Date.now() + INTERVALS[0], earned: undefined }));
}

/** Sends a card away for longer. One that was not due yet only starts its wait again.
 * @param {Item} item
 */
export function noteRight(item) {
  update([item], (card) => {
    const streak = card.streak + Number((card.earned ?? card.due) <= Date.now());
    return { streak, due: Date.now() + (INTERVALS[streak] ?? 0), earned: undefined };
  });
}

/**
 * Notes a card's position. If another card has it already, by other moves, this one goes, and
 * the other takes the worse standing of the two, so that no miss is lost.
 * @param {Card} card
 * @param {string} position
 * @returns {boolean} Whether the card stays.
 */
export function notePosition(card, position) {
  if (card.position === position) return true;
  const own = deck().find((each) => keyOf(each) === keyOf(card)) ?? card;
  const twin = deck().find((each) => each.position === position && keyOf(each) !== keyOf(card));
  if (twin) {
    remove((each) => keyOf(each) === keyOf(card));
    if (own.streak <= twin.streak) {
      update([twin], () => ({ streak: own.streak, due: own.due, earned: undefined }));
    }
  } else update([card], () => ({ position }));
  return !twin;
}

/** @param {(card: Card) => boolean} isUnwanted */
export function remove(isUnwanted) {
  store(deck().filter((card) => !isUnwanted(card)));
}
