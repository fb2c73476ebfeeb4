// The shapes of the server's JSON. docs/routes.md describes them.

/** @typedef {"black" | "white"} Side */
/** @typedef {"othello" | "classic" | "classic-free-placement"} Rules */
/**
 * @template T
 * @typedef {{ black: T, white: T }} Both
 */

/**
 * @typedef {object} Frame
 * @property {Rules} rules
 * @property {string} board
 * @property {Side | null} turn
 * @property {string[]} legal
 * @property {string | null} last
 * @property {Side | null} passed
 * @property {Both<number>} discs
 * @property {Both<number> | null} in_hand
 * @property {string} phase
 * @property {string | null} opening
 */

/**
 * @typedef {object} Result
 * @property {Side | null} winner
 * @property {number | null} margin
 * @property {Both<number> | null} score
 * @property {string} ending
 */

/** @typedef {{ type: "person" | "computer" | "open", name?: string | null, id?: string }} Player */
/** @typedef {{ seconds: number, increment: number }} TimeControl */
/** @typedef {TimeControl & { left: Both<number>, running: Side | null }} Clock */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"open" | "running" | "finished" | "cancelled"} status
 * @property {Rules} rules
 * @property {string | null} start
 * @property {string} moves
 * @property {string} movers
 * @property {number} given
 * @property {Frame} frame
 * @property {Both<Player>} players
 * @property {Clock | null} clock
 * @property {Result | null} result
 * @property {boolean} online
 * @property {boolean} public
 * @property {string | null} event
 * @property {number} pace
 * @property {boolean} coached
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string | null} trouble
 */

/**
 * What the routes for study take: a stored game, or a line of play.
 * @typedef {object} Subject
 * @property {string} [game]
 * @property {Rules} [rules]
 * @property {string | null} [start]
 * @property {string} [moves]
 * @property {number} [ply]
 * @property {number} [given]
 * @property {string | null} [black]
 * @property {string | null} [white]
 * @property {string | null} [event]
 * @property {string | null} [date]
 * @property {Result | null} [result]
 */

/** @typedef {{ score: number, exact: boolean }} Score */
/** @typedef {Score & { moves: (Score & { move: string })[], line: string }} Hints */

/**
 * @typedef {object} Overlays
 * @property {Both<string[]>} stable
 * @property {Both<string[]>} mobility
 * @property {{ squares: string[], odd: boolean }[]} regions
 */

/**
 * @typedef {object} ReviewedMove
 * @property {number} number
 * @property {Side} side
 * @property {string} move
 * @property {string} best
 * @property {number} loss
 * @property {boolean} exact
 * @property {boolean} given
 * @property {number} black_score
 * @property {{ kind: string, text: string } | null} reason
 */

/** @typedef {{ moves: number, best_moves: number, loss: number }} Errors */
/** @typedef {{ moves: ReviewedMove[], summary: Both<Errors> }} Review */

/**
 * What a view is shown with.
 * @typedef {object} Route
 * @property {string[]} path The parts of the address after the view's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 */

export {};
