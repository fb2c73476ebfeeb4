//! Ideas of the opening and the midgame: who has moves, and who will have.

use montano_core::{Color, Position, SquareSet};
use montano_mcts::heuristics::{self, EDGES};

use super::{
    Reason,
    lines::{Lines, Steps},
};
use crate::words::{counted, later};

/// The turns that are compared. A line is less sure the further it goes.
const HORIZON: usize = 12;
/// The flips of a quiet move touch at most this many empty squares.
const QUIET: u32 = 2;
/// With this few empty squares, counts of moves only follow the squares that are left.
const MIN_EMPTIES: usize = 8;
/// The moves of one side whose quietness is compared, and the squares by which it must differ.
const QUIET_MOVES: usize = 4;
const QUIET_GAP: u32 = 5;

/// Something that each side has a number of.
struct Asset {
    kind: &'static str,
    verdict: &'static str,
    noun: &'static str,
    count: fn(&Position, Color) -> SquareSet,
    /// 1 if more is better, and -1 if fewer is.
    sign: i32,
    /// The least gap between the lines that makes it an idea.
    min: i32,
}

/// Three views of one thing, so one counts only if their sum agrees with it.
const MOVES: [Asset; 3] = [
    Asset {
        kind: "mobility",
        verdict: "Loses mobility",
        noun: "move",
        count: heuristics::moves,
        sign: 1,
        min: 2,
    },
    Asset {
        kind: "frontier",
        verdict: "Builds a wall",
        noun: "frontier disc",
        count: heuristics::frontier,
        sign: -1,
        min: 2,
    },
    Asset {
        kind: "potential-mobility",
        verdict: "Loses potential mobility",
        noun: "possible future move",
        count: |at, color| at.discs(!color).neighbours() & at.board().empty_squares(),
        sign: 1,
        min: 2,
    },
];
const STABLE: Asset = Asset {
    kind: "stability",
    verdict: "Loses stability",
    noun: "stable disc",
    count: heuristics::stable,
    sign: 1,
    min: 4,
};
const TEMPO: Asset = Asset {
    kind: "tempo",
    verdict: "Loses a tempo",
    noun: "quiet move",
    count: |at, color| {
        let at = if at.to_move() == color { *at } else { at.passed() };
        let safe = at.legal_squares() & !heuristics::beside_empty_corners(&at);
        safe.into_iter().filter(|&square| heuristics::noise(&at, square) <= QUIET).collect()
    },
    sign: 1,
    min: 2,
};

pub(super) fn idea(lines: &Lines) -> Option<Reason> {
    let is_agreed = MOVES.iter().flat_map(|asset| asset.gaps(lines)).sum::<i32>() > 0;
    let widest = |turns| {
        let assets = MOVES.iter().filter(|_| is_agreed).chain([&TEMPO, &STABLE]);
        // Of equals, the last is taken, and mobility is the plainest.
        let lost = assets.rev().filter_map(|asset| asset.lost(lines, turns));
        lost.max_by_key(|&(size, _)| size).map(|(_, reason)| reason)
    };
    widest(HORIZON).or_else(|| quiet_moves(lines)).or_else(|| widest(HORIZON / 2))
}

impl Asset {
    fn counts(&self, lines: &Lines, position: &Position) -> [u32; 2] {
        [lines.own, lines.other].map(|color| (self.count)(position, color).len())
    }

    /// At each turn, how much better the best line stands than the one played.
    fn gaps(&self, lines: &Lines) -> Vec<i32> {
        let open = (lines.start.empties() as usize).saturating_sub(MIN_EMPTIES);
        let gap = |turn| {
            let (played, best) = lines.both(|line| {
                let [own, other] = self.counts(lines, line.after(turn));
                own as i32 - other as i32
            });
            self.sign * (best - played)
        };
        (0..=lines.turns().min(HORIZON)).take(open).map(gap).collect()
    }

    /// The median gap up to `turns` as a percentage of the least, and the reason, unless the rest of
    /// the lines undo it. The reason quotes the first turn with that gap: a typical one, not the worst.
    fn lost(&self, lines: &Lines, turns: usize) -> Option<(i32, Reason)> {
        let gaps = self.gaps(lines);
        let mut sorted: Vec<_> = gaps.iter().copied().take(turns + 1).collect();
        sorted.sort_unstable();
        let median = sorted[sorted.len().checked_sub(1)? / 2];
        if median < self.min || gaps.iter().sum::<i32>() <= 0 {
            return None;
        }
        let turn = gaps.iter().position(|&gap| gap == median)?;
        let ([own, other], [own_best, other_best]) =
            lines.both(|line| self.counts(lines, line.after(turn)));
        let when = if turn == 0 { String::new() } else { format!("{}, ", later(turn)) };
        let text = format!(
            "{}: {when}{} has {} to {}'s {other}, against {own_best} to {other_best} after {}.",
            self.verdict,
            lines.own,
            counted(own, self.noun),
            lines.other,
            lines.better()
        );
        Some((100 * median / self.min, Reason::new(self.kind, text)))
    }
}

/// The opponent gets the quiet moves, or the erring side has only loud ones.
fn quiet_moves(lines: &Lines) -> Option<Reason> {
    let noise = |color| {
        let (played, best) = lines.both(|line: &Steps| {
            let steps = line.0.iter().filter(|step| step.by() == color).take(QUIET_MOVES);
            let each: Vec<_> = steps.map(|step| heuristics::noise(&step.before, step.at)).collect();
            (each.len() == QUIET_MOVES).then(|| each.iter().sum::<u32>())
        });
        played.zip(best)
    };
    let (Lines { own, other, .. }, better) = (lines, lines.better());
    let ((own_played, own_best), (other_played, other_best)) = (noise(*own)?, noise(*other)?);
    let (kind, verdict, played, best) = if own_played + other_best <= own_best + other_played {
        return None;
    } else if other_best >= other_played + QUIET_GAP {
        (
            "quiet-moves",
            format!("Leaves {other} the quiet moves: its next {QUIET_MOVES}"),
            other_played,
            other_best,
        )
    } else if own_played >= own_best + QUIET_GAP {
        (
            "loud",
            format!("Runs out of quiet moves: this and {own}'s next {}", QUIET_MOVES - 1),
            own_played,
            own_best,
        )
    } else {
        return None;
    };
    let squares = counted(played, "square");
    let text = format!("{verdict} open {squares}, against {best} after {better}.");
    Some(Reason::new(kind, text))
}

/// An edge move costs no mobility at once, and is a burden later. It is the idea if the best line
/// does without it, and it makes no disc stable.
pub(super) fn early_edge(lines: &Lines) -> Option<Reason> {
    let (own, at, better) = (lines.own, lines.played.first().at, lines.better());
    let turns = lines.turns().min(HORIZON);
    let (played, best) = lines.both(|line| heuristics::stable(line.after(turns), own));
    let waits = lines.best.turn_of(own, at).unwrap_or(HORIZON).min(turns);
    let holds = EDGES.contains(at) && !EDGES.contains(better) && waits > QUIET_MOVES;
    let is_idle = !played.contains(at) && played.len() <= best.len();
    (holds && is_idle && !STABLE.gaps(lines).is_empty()).then(|| {
        let text = format!(
            "Goes to the edge too soon: {at} makes nothing stable, and after {better} {own} does \
             without it for {waits} turns."
        );
        Reason::new("early-edge", text)
    })
}
