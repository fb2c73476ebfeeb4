//! What an exercise asks for. Its answers, and what is said of any move, follow from the position.

use montano_core::{Move, Position, Square, SquareSet};
use montano_mcts::heuristics::{self, EDGES, after, highest};
use montano_solve::Solver;

use crate::words::{counted, listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Any legal move.
    Legal,
    MostLines,
    MostFlips,
    /// The other side must pass, and the game goes on.
    ForcePass,
    /// The other side cannot take a corner next.
    KeepCorners,
    MostStable,
    /// Whatever the reply, a corner can be taken next.
    WinCorner,
    /// An edge square whose disc no reply flips.
    SafeEdge,
    /// An edge square between two discs of the other side.
    Wedge,
    FewestReplies,
    Quietest,
    /// A square that is also the other side's quietest move.
    TakeTheirs,
    OddRegion,
    /// The best move of an endgame that is small enough to count.
    Count,
}

/// What is said of a move.
pub(crate) struct Feedback {
    pub text: String,
    /// The squares that the text speaks of.
    pub marked: SquareSet,
    /// The moves to show after it.
    pub sequel: Vec<Move>,
}

impl Goal {
    pub fn answers(self, position: &Position) -> SquareSet {
        let (legal, own) = (position.legal_squares(), position.to_move());
        let those = |test: &dyn Fn(Square, &Position) -> bool| {
            legal.into_iter().filter(|&at| test(at, &after(position, at))).collect()
        };
        let max = |rate: &dyn Fn(Square) -> u32| highest(legal, |at| rate(at) as i32);
        let min = |rate: &dyn Fn(Square) -> u32| highest(legal, |at| -(rate(at) as i32));
        match self {
            Self::Legal => legal,
            Self::MostLines => max(&|at| lines(position, at)),
            Self::MostFlips => max(&|at| heuristics::flips(position, at).len()),
            Self::ForcePass => those(&|_, next| next.must_pass()),
            Self::KeepCorners => heuristics::corner_savers(position),
            Self::MostStable => max(&|at| heuristics::stable(&after(position, at), own).len()),
            Self::WinCorner => those(&|_, next| heuristics::must_give_corner(next)),
            Self::SafeEdge => those(&|at, next| EDGES.contains(at) && retakes(next, at).is_empty()),
            Self::Wedge => those(&|at, _| is_wedge(position, at)),
            Self::FewestReplies => min(&|at| after(position, at).legal_squares().len()),
            Self::Quietest => heuristics::quietest(position),
            Self::TakeTheirs => legal & heuristics::quietest(&position.passed()),
            Self::OddRegion => those(&|at, _| heuristics::region(position, at).len() % 2 == 1),
            Self::Count => highest(legal, |at| counted_out(&after(position, at)).0),
        }
    }

    /// Where to look after a wrong answer.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Legal | Self::MostLines => "Look along all eight directions from each square.",
            Self::MostFlips => "Another move flips more.",
            Self::ForcePass | Self::FewestReplies => "Another move leaves fewer.",
            Self::KeepCorners => "Follow the edges and the long diagonals to each empty corner.",
            Self::MostStable => "Another move makes more.",
            Self::WinCorner => "Find a move that leaves no way out.",
            Self::SafeEdge => "Look along each edge for a disc that could trap yours.",
            Self::Wedge => "Look for a gap of one square on an edge.",
            Self::Quietest => "Another move is quieter.",
            Self::TakeTheirs => "Ask what you would play if you had the other colour.",
            Self::OddRegion => "The other side can have the last word there.",
            Self::Count => "Another move ends with more.",
        }
    }

    /// What the legal move `at` does about the goal.
    pub fn feedback(self, position: &Position, at: Square) -> Feedback {
        let (own, other, next) = (position.to_move(), !position.to_move(), after(position, at));
        let (flips, replies) = (heuristics::flips(position, at), next.legal_squares());
        let discs = counted(flips.len(), "disc");
        let mut sequel = Vec::new();
        let (text, marked) = match self {
            Self::Legal | Self::MostFlips => (format!("{at} flips {discs}."), flips),
            Self::MostLines => (
                format!("{at} flips {discs} along {}.", counted(lines(position, at), "line")),
                flips,
            ),
            Self::ForcePass | Self::FewestReplies => {
                (format!("After {at}, {other} has {}.", counted(replies.len(), "move")), replies)
            }
            Self::KeepCorners => match heuristics::open_corners(&next) {
                SquareSet::EMPTY => (format!("After {at}, {other} can reach no corner."), replies),
                open => (format!("After {at}, {other} can take {}.", listed(open, "or")), open),
            },
            Self::MostStable => {
                let stable = heuristics::stable(&next, own);
                (format!("After {at} you have {}.", counted(stable.len(), "stable disc")), stable)
            }
            Self::WinCorner => match heuristics::corner_savers(&next).first() {
                None if replies.is_empty() => {
                    (format!("After {at}, {other} just passes."), replies)
                }
                None if replies.len() > 3 => (
                    format!("Whatever {other} replies, you then take a corner."),
                    heuristics::open_corners(&next.passed()),
                ),
                None => {
                    let text = format!(
                        "{other} must play {}, and you then take a corner.",
                        listed(replies, "or")
                    );
                    (text, replies)
                }
                Some(safe) => (
                    format!("After {at}, {other} plays {safe}, and you reach no corner."),
                    safe.into(),
                ),
            },
            Self::SafeEdge | Self::Wedge if !EDGES.contains(at) => {
                (format!("{at} is not on an edge."), SquareSet::EMPTY)
            }
            Self::SafeEdge => match retakes(&next, at) {
                SquareSet::EMPTY => (format!("No reply flips your disc on {at}."), at.into()),
                by => (format!("{other} flips {at} back by playing {}.", listed(by, "or")), by),
            },
            Self::Wedge => {
                let is = if is_wedge(position, at) { "is" } else { "is not" };
                (format!("{at} {is} between two of {other}'s discs."), along_edge(at))
            }
            Self::Quietest => {
                let opened = flips.neighbours() & next.board().empty_squares();
                let touch = counted(opened.len(), "empty square");
                (format!("{at} flips {discs}, with {touch} next to the flips."), opened)
            }
            Self::TakeTheirs => {
                let theirs = heuristics::quietest(&position.passed());
                if theirs.contains(at) {
                    (format!("{at} was {other}'s quietest move too."), at.into())
                } else if heuristics::moves(position, other).contains(at) {
                    (format!("{other} could play {at} too, but had a quieter move."), at.into())
                } else {
                    (format!("{other} could not play {at}, so it was in no hurry."), at.into())
                }
            }
            Self::OddRegion => {
                let region = heuristics::region(position, at);
                let kind = if region.len() % 2 == 1 { "odd" } else { "even" };
                let size = counted(region.len(), "square");
                (format!("{at} is in an {kind} region of {size}."), region ^ at.into())
            }
            Self::Count => {
                let lead;
                (lead, sequel) = counted_out(&next);
                (format!("{} {}", tally(position, at, &sequel), result(lead)), SquareSet::EMPTY)
            }
        };
        Feedback { text, marked, sequel }
    }
}

/// The moves that flip the disc on `square`.
fn retakes(position: &Position, square: Square) -> SquareSet {
    let moves = position.legal_squares().into_iter();
    moves.filter(|&at| heuristics::flips(position, at).contains(square)).collect()
}

/// The number of directions in which a move flips.
fn lines(position: &Position, square: Square) -> u32 {
    (heuristics::flips(position, square) & SquareSet::from(square).neighbours()).len()
}

/// The two squares on either side of an edge square.
fn along_edge(square: Square) -> SquareSet {
    let touching = (SquareSet::from(square).neighbours() & EDGES).into_iter();
    touching.filter(|at| at.row() == square.row() || at.column() == square.column()).collect()
}

fn is_wedge(position: &Position, square: Square) -> bool {
    (EDGES ^ SquareSet::CORNERS).contains(square)
        && (along_edge(square) & position.board().opponent).len() == 2
}

/// The margin of the side that has just moved, and the best play that leads to it.
fn counted_out(next: &Position) -> (i32, Vec<Move>) {
    let solution = Solver::new(1 << 14).solve(next);
    (-solution.margin.discs(), solution.line)
}

/// The mover's discs counted through a line, as a person would: `From 30: h1 +4, g2 −2 makes 32.`
fn tally(position: &Position, first: Square, sequel: &[Move]) -> String {
    let own = position.to_move();
    let (mut now, mut changes) = (*position, Vec::new());
    for play in [first.into()].iter().chain(sequel) {
        let next = play.square().map_or(now.passed(), |at| after(&now, at));
        let (from, to) = (now.discs(own).len(), next.discs(own).len());
        changes.push(match play {
            Move::Pass => format!("{} passes", now.to_move()),
            Move::Place(at) if to > from => format!("{at}\u{a0}+{}", to - from),
            Move::Place(at) => format!("{at}\u{a0}−{}", from - to),
        });
        now = next;
    }
    let [from, to] = [position, &now].map(|at| at.discs(own).len());
    format!("From {from} discs: {}. That makes {to}.", changes.join(", "))
}

fn result(lead: i32) -> String {
    let (yours, theirs) = (32 + lead / 2, 32 - lead / 2);
    match lead {
        1.. => format!("You win, {yours}–{theirs}."),
        0 => "It is a draw.".to_owned(),
        _ => format!("You lose, {yours}–{theirs}."),
    }
}
