// A tournament's JSON. docs/tournaments.md describes it.

/** @import { Message, Rules, Side, TimeControl } from "../../lib/types.js" */

/**
 * @typedef {object} Fixture
 * @property {number} number
 * @property {number} black
 * @property {number} white
 * @property {[number, number] | null} discs
 * @property {string | null} ending
 * @property {boolean} has_moves
 */

/**
 * @typedef {object} Cell
 * @property {number | null} game
 * @property {number | null} round
 * @property {number | null} opponent A rank.
 * @property {Side | null} color
 * @property {[number, number]} discs
 * @property {number} points
 * @property {string} ending
 * @property {boolean} has_moves
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {number} player
 * @property {string} name
 * @property {number} points
 * @property {number} brightwell
 * @property {number} discs
 * @property {number | null} elo
 * @property {number | null} elo_high
 * @property {boolean} withdrawn
 * @property {boolean} by_lot
 * @property {Cell[]} results
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {number} version
 * @property {string} name
 * @property {string} format
 * @property {Rules} rules
 * @property {number} games Of each pairing.
 * @property {boolean} online
 * @property {TimeControl | null} clock
 * @property {number} planned_rounds
 * @property {boolean} has_more_rounds
 * @property {{ name: string, computer: string | null, withdrawn: boolean }[]} players
 * @property {{ games: Fixture[], bye: number | null, sitting_out?: number[] }[]} rounds
 * @property {Record<number, string>} online_games
 * @property {Aside[]} [set_aside] This and the legend come moments after an upgrade of the server.
 * @property {Message[]} [legend_messages]
 * @property {{ finished: boolean, games: number, brightwell_constant: number, standings: Standing[] }} table
 */

/**
 * A game that no longer counts.
 * @typedef {object} Aside
 * @property {string} game
 * @property {number} black
 * @property {number} white
 * @property {number} plies
 * @property {Message | null} remark_message
 */

/**
 * A running game.
 * @typedef {object} Board
 * @property {number} plies
 * @property {Side[]} absent
 * @property {"waiting" | "started" | null} clock
 */

/**
 * @typedef {object} Links
 * @property {number | null} player
 * @property {string[] | null} players
 * @property {{ number: number, game: string, player: number, token: string }[]} seats
 */

export {};
