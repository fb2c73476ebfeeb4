//! Ideas of the opening and the midgame: who has quiet moves, and who opens the board.

use montano_core::{Position, Square, SquareSet};
use montano_mcts::heuristics::{self, beside_empty_corners};

use super::{Reason, lines::Lines};

/// With fewer empty squares, parity and counting decide, and walls no longer do.
const MIN_EMPTIES: u32 = 17;
/// The flips of a quiet move touch at most this many empty squares.
const QUIET: u32 = 1;
/// The frontier discs and the opponent's moves that a wall adds at least, beside the best move.
const WALL: [u32; 2] = [3, 2];

fn quiet_moves(position: &Position) -> SquareSet {
    let safe = position.legal_squares() & !beside_empty_corners(position);
    safe.into_iter().filter(|&at| heuristics::noise(position, at) <= QUIET).collect()
}

fn midgame_reply(lines: &Lines) -> Option<Square> {
    lines.reply().filter(|_| lines.start.empties() >= MIN_EMPTIES)
}

/// The move gives the opponent access to a quiet move, or gives up the player's own access to one.
pub(super) fn access(lines: &Lines) -> Option<Reason> {
    let (reply, better) = (midgame_reply(lines)?, lines.better());
    let (played, best) = lines.both(|line| *line.position());
    let had = heuristics::moves(&lines.start, lines.other) | best.legal_squares();
    let (by, at) = if quiet_moves(&played).contains(reply) && !had.contains(reply) {
        ("reply", reply)
    } else if quiet_moves(&lines.start).contains(better)
        && !played.passed().legal_squares().contains(better)
    {
        ("best", better)
    } else {
        return None;
    };
    Some(Reason::new("access", lines, at).with("by", by).with("square", at.to_string()))
}

/// The best move is quiet for both sides, and the opponent takes it.
pub(super) fn tempo(lines: &Lines) -> Option<Reason> {
    let shared = quiet_moves(&lines.start) & quiet_moves(lines.played.position());
    let square = midgame_reply(lines).filter(|&at| at == lines.better() && shared.contains(at))?;
    Some(Reason::new("tempo", lines, square))
}

pub(super) fn wall(lines: &Lines) -> Option<Reason> {
    let (frontier, best) = lines.both(|line| heuristics::frontier(line.position(), lines.own));
    let moves = lines.both(|line| line.position().legal_squares().len());
    let holds = frontier.len() >= best.len() + WALL[0] && moves.0 >= moves.1 + WALL[1];
    let new = frontier & !lines.start.discs(lines.own);
    let reason = Reason::new("frontier", lines, new).with("discs", frontier.len());
    let reason =
        reason.with("bestDiscs", best.len()).with("moves", moves.0).with("bestMoves", moves.1);
    (holds && lines.start.empties() >= MIN_EMPTIES).then_some(reason)
}
