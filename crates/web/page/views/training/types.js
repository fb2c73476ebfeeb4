// The shape of a run's JSON.

/**
 * @typedef {object} Figures
 * @property {number | null} elo
 * @property {number | null} elo_low
 * @property {number | null} elo_high
 * @property {number | null} loss
 * @property {number | null} validation_loss
 * @property {number | null} value_error
 * @property {number | null} sims
 * @property {number | null} games
 * @property {number | null} samples
 * @property {number | null} selfplay_seconds
 * @property {number | null} train_seconds
 * @property {number | null} total_games
 * @property {number | null} total_seconds
 */
/** @typedef {Figures & { generation: number }} Generation */

/**
 * @typedef {object} Progress
 * @property {string | null} name
 * @property {number | null} best
 * @property {Generation[]} generations
 * @property {string | null} trouble
 */
/**
 * The first run, with the generations that can be played, and the runs to draw beside it.
 * @typedef {Progress & { models: number[], others: Progress[] }} Run
 */

export {};
