//! What an exercise asks for. Its answers, and what is said of any move, follow from the position.

use montano_core::{Move, Position, Square, SquareSet};
use montano_mcts::heuristics::{self, EDGES, after, highest};
use montano_messages::{Message, message};
use montano_solve::Solver;

use crate::{
    tactics::{self, StonerTrap, X_SQUARES},
    words::{listed, side},
};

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
    /// An X-square whose whole diagonal is then the mover's.
    SafeXSquare,
    /// The X-square at the open end of an unbalanced edge.
    AttackEdge,
    StonerTrap,
    /// The best move of an endgame that is small enough to count.
    Count,
}

/// What is said of a move.
pub(crate) struct Feedback {
    pub messages: Vec<Message>,
    /// The squares that they speak of.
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
            Self::Wedge => those(&|at, _| tactics::gaps(position, !own).contains(at)),
            Self::SafeXSquare => those(&|at, _| tactics::is_safe_x_square(position, at)),
            Self::AttackEdge => legal & tactics::attacks_on_edges(position),
            Self::StonerTrap => those(&|at, _| tactics::stoner_trap(position, at).is_some()),
            Self::FewestReplies => min(&|at| after(position, at).legal_squares().len()),
            Self::Quietest => heuristics::quietest(position),
            Self::TakeTheirs => legal & heuristics::quietest(&position.passed()),
            Self::OddRegion => those(&|at, _| heuristics::region(position, at).len() % 2 == 1),
            Self::Count => highest(legal, |at| counted_out(&after(position, at)).0),
        }
    }

    /// The message that says where to look after a wrong answer.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Legal | Self::MostLines => "hint-directions",
            Self::MostFlips => "hint-flips",
            Self::ForcePass | Self::FewestReplies => "hint-replies",
            Self::KeepCorners => "hint-corners",
            Self::MostStable => "hint-stable",
            Self::WinCorner => "hint-win-corner",
            Self::SafeEdge => "hint-safe-edge",
            Self::Wedge => "hint-wedge",
            Self::Quietest => "hint-quiet",
            Self::TakeTheirs => "hint-theirs",
            Self::OddRegion => "hint-region",
            Self::SafeXSquare | Self::AttackEdge | Self::StonerTrap => "hint-x-square",
            Self::Count => "hint-count",
        }
    }

    /// What the legal move `at` does about the goal.
    pub fn feedback(self, position: &Position, at: Square) -> Feedback {
        if self == Self::Count {
            let (lead, sequel) = counted_out(&after(position, at));
            let messages = [tally(position, at, &sequel), vec![result(lead)]].concat();
            return Feedback { messages, marked: SquareSet::EMPTY, sequel };
        }
        let (said, marked) = self.remark(position, at);
        let said = said.with("square", at.to_string()).with("side", side(position.to_move()));
        Feedback { messages: vec![said], marked, sequel: Vec::new() }
    }

    /// A sentence about the move `at`, and the squares that it speaks of.
    fn remark(self, position: &Position, at: Square) -> (Message, SquareSet) {
        let (own, next) = (position.to_move(), after(position, at));
        let (flips, replies) = (heuristics::flips(position, at), next.legal_squares());
        let is_right = self.answers(position).contains(at);
        let either = |right, wrong| message!(if is_right { right } else { wrong });
        match self {
            Self::Legal | Self::MostFlips | Self::Count => {
                (message!("answer-flips", discs = flips.len()), flips)
            }
            Self::MostLines => {
                (message!("answer-lines", discs = flips.len(), lines = lines(position, at)), flips)
            }
            Self::ForcePass | Self::FewestReplies => {
                (message!("answer-replies", moves = replies.len()), replies)
            }
            Self::KeepCorners => match heuristics::open_corners(&next) {
                SquareSet::EMPTY => (message!("answer-no-corner"), replies),
                open => (message!("answer-open-corner", squares = listed(open)), open),
            },
            Self::MostStable => {
                let stable = heuristics::stable(&next, own);
                (message!("answer-stable", discs = stable.len()), stable)
            }
            Self::WinCorner => match heuristics::corner_savers(&next).first() {
                None if replies.is_empty() => (message!("answer-passes"), replies),
                None => (message!("answer-wins-corner"), replies),
                Some(safe) => (message!("answer-escapes", reply = safe.to_string()), safe.into()),
            },
            Self::SafeEdge | Self::Wedge if !EDGES.contains(at) => {
                (message!("answer-not-edge"), SquareSet::EMPTY)
            }
            Self::SafeEdge => match retakes(&next, at) {
                SquareSet::EMPTY => (message!("answer-safe-edge"), at.into()),
                by => (message!("answer-flipped-back", squares = listed(by)), by),
            },
            Self::Wedge => (either("answer-wedge", "answer-no-wedge"), along_edge(at)),
            Self::Quietest => {
                let opened = flips.neighbours() & next.board().empty_squares();
                (message!("answer-noise", count = opened.len()), opened)
            }
            Self::TakeTheirs if heuristics::moves(position, !own).contains(at) => {
                (either("answer-theirs", "answer-shared"), at.into())
            }
            Self::TakeTheirs => (message!("answer-private"), at.into()),
            Self::OddRegion => {
                let (region, parity) =
                    (heuristics::region(position, at), if is_right { "odd" } else { "even" });
                (
                    message!("answer-region", parity = parity, size = region.len()),
                    region ^ at.into(),
                )
            }
            Self::SafeXSquare
                if !(X_SQUARES & heuristics::beside_empty_corners(position)).contains(at) =>
            {
                (message!("answer-not-x"), at.into())
            }
            Self::SafeXSquare => {
                (either("answer-safe-x", "answer-unsafe-x"), tactics::diagonal(at))
            }
            Self::AttackEdge => (either("answer-attack", "answer-no-attack"), at.into()),
            Self::StonerTrap => match tactics::stoner_trap(position, at) {
                Some(StonerTrap { attack, corner }) => (
                    message!(
                        "answer-trap",
                        attack = attack.to_string(),
                        corner = corner.to_string()
                    ),
                    [attack, corner].into_iter().collect(),
                ),
                None => (message!("answer-no-trap"), at.into()),
            },
        }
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

/// The margin of the side that has just moved, and the best play that leads to it.
fn counted_out(next: &Position) -> (i32, Vec<Move>) {
    let solution = Solver::new(1 << 14).solve(next);
    (-solution.margin.discs(), solution.line)
}

/// The mover's discs counted through a line, as a person would: `From 30: h1 +4, g2 −2 makes 32.`
fn tally(position: &Position, first: Square, sequel: &[Move]) -> Vec<Message> {
    let own = position.to_move();
    let (mut now, mut changes, mut passer) = (*position, Vec::new(), None);
    for play in [first.into()].iter().chain(sequel) {
        let next = play.square().map_or(now.passed(), |at| after(&now, at));
        let (from, to) = (now.discs(own).len(), next.discs(own).len());
        match play {
            Move::Pass => passer = Some(now.to_move()),
            Move::Place(at) if to > from => changes.push(format!("{at}\u{a0}+{}", to - from)),
            Move::Place(at) => changes.push(format!("{at}\u{a0}−{}", from - to)),
        }
        now = next;
    }
    let [from, to] = [position, &now].map(|at| at.discs(own).len());
    let count = message!("answer-count", from = from, changes = changes.join(", "), to = to);
    let pass = passer.map(|color| message!("answer-count-pass", side = side(color)));
    pass.into_iter().chain([count]).collect()
}

fn result(lead: i32) -> Message {
    let [yours, theirs] = [32 + lead / 2, 32 - lead / 2].map(i32::unsigned_abs);
    match lead {
        1.. => message!("answer-win", yours = yours, theirs = theirs),
        0 => message!("answer-draw"),
        _ => message!("answer-loss", yours = yours, theirs = theirs),
    }
}
