//! What can be counted against one move, beside a better one.

use montano_core::{Color, Margin, Move, Position, Square, SquareSet};
use montano_players::terrain;
use montano_solve::Solver;

use crate::words::{counted, listed};

/// With at most this many empty squares, both moves are played out to see who moves last.
const PLAYED_OUT: u32 = 10;
/// In a larger region, parity is too far off to blame.
const SMALL_REGION: u32 = 8;

type Test = fn(&Comparison) -> Option<String>;

/// The plainest fault comes first.
const TESTS: &[(&str, Test)] = &[
    ("wipe-out", Comparison::wipe_out),
    ("corner", Comparison::corner),
    ("missed-corner", Comparison::missed_corner),
    ("forced-corner", Comparison::forced_corner),
    ("last-move", Comparison::last_move),
    ("beside-corner", Comparison::beside_corner),
    ("stability", Comparison::stability),
    ("mobility", Comparison::mobility),
    ("parity", Comparison::parity),
    ("tempo", Comparison::tempo),
    ("frontier", Comparison::frontier),
    ("squeeze", Comparison::squeeze),
    ("edge", Comparison::edge),
    ("loud", Comparison::loud),
];

/// The kind and the words of the first fault that `played` has and `best` has not.
pub(super) fn first(before: &Position, played: Move, best: Move) -> Option<(&'static str, String)> {
    let choice = |play: Move| Some(Choice { at: play.square()?, next: before.play(play).ok()? });
    let (own, played, best) = (before.to_move(), choice(played)?, choice(best)?);
    let comparison = Comparison { before: *before, own, other: !own, played, best };
    TESTS.iter().find_map(|&(kind, test)| Some((kind, test(&comparison)?)))
}

/// A square, and the position after playing it.
struct Choice {
    at: Square,
    next: Position,
}

struct Comparison {
    before: Position,
    own: Color,
    other: Color,
    played: Choice,
    best: Choice,
}

impl Comparison {
    /// `measure` of the move played, and of the best.
    fn both<T>(&self, measure: impl Fn(&Choice) -> T) -> (T, T) {
        (measure(&self.played), measure(&self.best))
    }

    fn wipe_out(&self) -> Option<String> {
        let (played, best) = self.both(|Choice { next, .. }| {
            let ends = |at| terrain::after(next, at).result_for(self.other) == Some(Margin::MAX);
            next.legal_squares()
                .into_iter()
                .find(|&at| terrain::flips(next, at) == next.discs(self.own) && ends(at))
        });
        let at = played.filter(|_| best.is_none())?;
        Some(format!("Lets {} flip every disc with {at}.", self.other))
    }

    fn corner(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::open_corners(&each.next));
        let given = played & !best;
        let noun = if given.len() > 1 { "corners" } else { "corner" };
        (played.len() > best.len())
            .then(|| format!("Gives up the {noun} {}.", listed(given, "and")))
    }

    fn missed_corner(&self) -> Option<String> {
        (self.both(|each| SquareSet::CORNERS.contains(each.at)) == (false, true))
            .then(|| format!("Misses the corner {}.", self.best.at))
    }

    fn forced_corner(&self) -> Option<String> {
        let (played, best) = self.both(|Choice { next, .. }| {
            let mut replies = next.legal_squares().into_iter();
            replies.find(|&at| terrain::must_give_corner(&terrain::after(next, at)))
        });
        if let (Some(at), None) = (played, best) {
            return Some(format!("Lets {} make sure of a corner with {at}.", self.other));
        }
        (self.both(|each| terrain::must_give_corner(&each.next)) == (false, true))
            .then(|| format!("Misses {}, which makes sure of a corner.", self.best.at))
    }

    fn last_move(&self) -> Option<String> {
        if self.before.empties() > PLAYED_OUT {
            return None;
        }
        let last = self.both(|each| {
            let line = Solver::new(1 << 14).solve(&each.next).line;
            // The other side has the line's first turn, and a pass is a turn.
            let last = line.iter().rposition(|&play| play != Move::Pass);
            if last.is_some_and(|turn| turn % 2 == 0) { self.other } else { self.own }
        });
        (last == (self.other, self.own)).then(|| {
            format!(
                "Loses the last move: with best play {} gets it, but not after {}.",
                self.other, self.best.at
            )
        })
    }

    fn beside_corner(&self) -> Option<String> {
        let risky = terrain::beside_empty_corners(&self.before);
        let corner = (SquareSet::from(self.played.at).neighbours() & SquareSet::CORNERS).first()?;
        (self.both(|each| risky.contains(each.at)) == (true, false))
            .then(|| format!("Plays next to the empty corner {corner}."))
    }

    fn stability(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::stable(&each.next, self.own).len());
        if best >= played + 3 {
            let (kept, at) = (counted(played, "stable disc"), self.best.at);
            return Some(format!("Has {kept}, against {best} after {at}."));
        }
        let (played, best) = self.both(|Choice { next, .. }| {
            let stable = |at| terrain::stable(&terrain::after(next, at), self.other).len();
            let most = next.legal_squares().into_iter().map(stable).max();
            most.unwrap_or_else(|| terrain::stable(next, self.other).len())
        });
        (played >= best + 3).then(|| {
            format!(
                "Lets {} reach {played} stable discs, against {best} after {}.",
                self.other, self.best.at
            )
        })
    }

    fn mobility(&self) -> Option<String> {
        let loses = |color, verb: &str, played: u32, best: u32| {
            let (moves, at) = (counted(played, "move"), self.best.at);
            format!("Loses mobility: {color} {verb} {moves}, against {best} after {at}.")
        };
        let (played, best) = self.both(|each| each.next.legal_squares().len());
        if played >= best + 2 || (played, best) == (1, 0) {
            return Some(loses(self.other, "gets", played, best));
        }
        let (played, best) = self.both(|each| terrain::moves(&each.next, self.own).len());
        (best >= played + 2).then(|| loses(self.own, "is left with", played, best))
    }

    fn parity(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::region(&self.before, each.at));
        let answered = !(self.played.next.legal_squares() & played).is_empty();
        let (size, odd) = (played.len(), best.len() % 2 == 1);
        (size % 2 == 0 && size <= SMALL_REGION && odd && answered).then(|| {
            format!(
                "Plays first in an even region of {size}, where {} can answer; {} is in an odd one.",
                self.other, self.best.at
            )
        })
    }

    fn tempo(&self) -> Option<String> {
        let (next, at) = (&self.played.next, self.best.at);
        (terrain::quietest(next).contains(at) && terrain::noise(next, at) <= 2)
            .then(|| format!("Loses a tempo: {} can take the quiet move {at} first.", self.other))
    }

    fn frontier(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::frontier(&each.next, self.own).len());
        (played >= best + 2).then(|| {
            format!(
                "Builds a wall: {played} discs touch empty squares, against {best} after {}.",
                self.best.at
            )
        })
    }

    fn squeeze(&self) -> Option<String> {
        let (played, best) = self.both(|Choice { next, .. }| {
            let left = |at| terrain::after(next, at).legal_squares().len();
            next.legal_squares().into_iter().map(left).min()
        });
        let (played, best) = played.zip(best).filter(|&(played, best)| best >= played + 2)?;
        Some(format!(
            "Loses mobility: a reply can leave {} {}, against {best} after {}.",
            self.own,
            counted(played, "move"),
            self.best.at
        ))
    }

    fn edge(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::edge_lead(&each.next, self.own));
        (best >= played + 3).then(|| {
            format!(
                "Loses ground on the edges: the lead there can fall to {played:+}, against {best:+} \
                 after {}.",
                self.best.at
            )
        })
    }

    fn loud(&self) -> Option<String> {
        let (played, best) = self.both(|each| terrain::noise(&self.before, each.at));
        (played >= best + 2).then(|| {
            format!(
                "Opens the board: its flips touch {played} empty squares, against {best} for {}.",
                self.best.at
            )
        })
    }
}
