//! Why one move is worse than another, from the play that the search expects after each.
//!
//! An idea is a way in which the two lines differ. It is named only if it holds along them, or in
//! the boards that they end with.

mod activity;
mod corners;
mod ending;
mod lines;

use std::fmt;

use montano_core::{Move, Position};
use montano_mcts::heuristics;
use montano_solve::Solver;

use self::lines::Lines;

/// With at most this many empty squares, a reason without a search plays both moves out.
const PLAYED_OUT: u32 = 10;
/// With at most this many, the final boards say more than the play on the way to them.
const ENDGAME: u32 = 20;

type Idea = fn(&Lines) -> Option<Reason>;

/// A sentence about a mistake. What it says of the two lines of play is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: &'static str,
    text: String,
}

impl Reason {
    /// What is wrong with `played` in `position`, beside `best`, as far as the board shows it
    /// without a search. A [review's reason](crate::ReviewedMove::reason) sees further.
    pub fn of(position: &Position, played: Move, best: Move) -> Self {
        let line = |first| {
            let rest = position.play(first).map(|next| evident_line(&next));
            [vec![first], rest.unwrap_or_default()].concat()
        };
        Self::of_lines(position, &line(played), &line(best))
    }

    /// What is wrong with the first move of `played`, beside that of `best`. Each goes on with the
    /// best play after it, passes included, and counts as far as it is legal.
    pub fn of_lines(position: &Position, played: &[Move], best: &[Move]) -> Self {
        let (early, late): (Idea, Idea) = (activity::idea, ending::idea);
        let (first, second) =
            if position.empties() > ENDGAME { (early, late) } else { (late, early) };
        let ideas = [
            corners::wipe_out,
            corners::soon,
            first,
            second,
            corners::opened,
            activity::early_edge,
        ];
        let lines = Lines::new(position, played, best);
        lines.and_then(|lines| ideas.iter().find_map(|idea| idea(&lines))).unwrap_or_else(|| {
            let best = best.first().unwrap_or(&Move::Pass);
            Self::new(
                "search",
                format!("No single idea: only the line shows why {best} is better."),
            )
        })
    }

    fn new(kind: &'static str, text: String) -> Self {
        Self { kind, text }
    }

    /// A word for programs, such as `corner`, `mobility` or `last-move`, and `search` if the line
    /// is the only reason. Later releases may add more.
    pub fn kind(&self) -> &'static str {
        self.kind
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Perfect play in a small endgame; otherwise a reply that flips every disc, or takes a corner.
fn evident_line(position: &Position) -> Vec<Move> {
    if position.empties() < PLAYED_OUT {
        return Solver::new(1 << 14).solve(position).line;
    }
    let all = position.discs(!position.to_move());
    let mut replies = position.legal_squares().into_iter();
    let wipe_out = replies.find(|&at| heuristics::flips(position, at) == all);
    wipe_out.or(heuristics::open_corners(position).first()).map(Move::Place).into_iter().collect()
}
