//! Forced wipe-outs. The network likes having few discs, and its patterns are too small to see that
//! none would be left. So they are found by a search of their own, which is narrow enough for
//! every leaf: it follows only moves that leave the other side hardly a disc.

use montano_core::{
    Margin, Move, Position, Rules, Square, SquareSet,
    kernel::{Kernel, Portable},
};

/// A side with more discs than this hardly ever loses them all in one move.
const FEW_DISCS: u32 = 10;
/// The most discs that an attacking move may leave.
const CORNERED: u32 = 2;
/// The most moves of an attack.
const TURNS: u32 = 4;

/// The mover's margin, if either side can force an end in which the other has hardly a disc. The
/// winner may have a better way, unless the margin [is whole](is_whole). `squares` are the mover's.
#[inline(always)]
pub(crate) fn margin(
    kernel: impl Kernel,
    position: &Position,
    squares: SquareSet,
) -> Option<Margin> {
    if let Some((margin, _)) = attack(kernel, position, squares, TURNS) {
        Some(margin)
    } else if position.board().mover.len() <= CORNERED {
        defend(kernel, position, TURNS - 1)
    } else {
        None
    }
}

/// Whether the loser has no disc left.
#[inline(always)]
pub(crate) fn is_whole(margin: Margin) -> bool {
    margin == Margin::MAX || margin == -Margin::MAX
}

/// The moves of a whole wipe-out that [`margin`] finds, or none.
pub(crate) fn line(mut position: Position) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(any) = position.legal_moves().next()
        && margin(Portable, &position, position.legal_squares()).is_some_and(is_whole)
    {
        let mut attacks =
            (1..=TURNS).filter_map(|n| attack(Portable, &position, position.legal_squares(), n));
        let quickest = attacks.find(|&(margin, _)| is_whole(margin));
        let play = quickest.map_or(any, |(_, square)| Move::Place(square));
        position = position.play_unchecked(Portable, play);
        line.push(play);
    }
    line
}

/// The most that the mover can force within `turns` moves, and the one of `squares` to start with.
#[inline(always)]
fn attack(
    kernel: impl Kernel,
    position: &Position,
    squares: SquareSet,
    turns: u32,
) -> Option<(Margin, Square)> {
    let (board, mut best) = (position.board(), None);
    // With free placement, a side without a disc on the board plays on.
    if !(1..=FEW_DISCS).contains(&board.opponent.len())
        || position.rules() == Rules::ClassicFreePlacement
    {
        return None;
    }
    // A closure here would not be compiled for the kernel.
    for square in squares {
        if (board.opponent ^ board.flips(kernel, square)).len() <= CORNERED
            && let Some(margin) =
                defend(kernel, &position.play_unchecked(kernel, Move::Place(square)), turns - 1)
        {
            best = best.max(Some((-margin, square)));
        }
    }
    best
}

/// The mover's margin, if it cannot escape an attack of `turns` moves.
fn defend<K: Kernel>(kernel: K, position: &Position, turns: u32) -> Option<Margin> {
    kernel.enter(
        #[inline(always)]
        move || {
            let mut left = position.legal_squares_with(kernel).into_iter();
            let mut play = left.next().map_or(Move::Pass, Move::Place);
            if play == Move::Pass && position.passed().legal_squares_with(kernel).is_empty() {
                return Some(position.board().final_margin());
            } else if turns == 0 {
                return None;
            }
            let mut best = -Margin::MAX;
            loop {
                let next = position.play_unchecked(kernel, play);
                best = best.max(-attack(kernel, &next, next.legal_squares_with(kernel), turns)?.0);
                let Some(square) = left.next() else { return Some(best) };
                play = Move::Place(square);
            }
        },
    )
}

#[cfg(test)]
mod tests {
    use montano_core::{Color, Game};
    use rand::{SeedableRng, seq::IteratorRandom};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    /// Games that end early with one disc of the loser's left, which random moves hardly ever give.
    const BLOCKED: [&str; 4] = [
        "e6d6c4d3c6d7c5b5e3f5c3c2b4a4b6b7c7f2e8c8",
        "e6f6g6d6c3f4c4h6f5d3g5h5e2b4c5d2e3c6c1e1b6a7",
        "d3e3f3c5b6c3c4g3d2d1f2e2d6b5f6g7f4c7f5f1d8b8b4a5",
        "e6f4d3e7f5e3f6c4f3g5c5d2c6b5g4h4f7g6d6b6e2g3f2g2d8f8",
    ];

    /// Whether `winner` gets `min` within `plies`, by a search of every move.
    fn forces(at: &Position, winner: Color, min: Margin, plies: u32) -> bool {
        if let Some(margin) = at.result_for(winner) {
            return margin >= min;
        }
        let wins = |play| forces(&at.play(play).unwrap(), winner, min, plies - 1);
        let mut moves = at.legal_moves();
        plies > 0 && if at.to_move() == winner { moves.any(wins) } else { moves.all(wins) }
    }

    #[test]
    fn what_is_found_can_be_forced_and_its_line_ends_so() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        // Of some moves chosen at random, one side flips the most, and the other the least.
        let lopsided = [Rules::Othello, Rules::Classic].repeat(3000).into_iter().map(|rules| {
            Game::chosen(rules, 30, |at| {
                let discs = |&play: &Move| at.play(play).unwrap().discs(Color::White).len();
                at.legal_moves().sample(&mut rng, 7).into_iter().min_by_key(discs)
            })
        });
        let blocked = BLOCKED.map(|moves| Game::from_transcript(Rules::Othello, moves).unwrap());
        let (mut long, mut partial) = (0, 0);
        for game in lopsided.chain(blocked) {
            for (at, _) in game.plies() {
                let Some(found) = margin(Portable, &at, at.legal_squares()) else { continue };
                let winner = if found > Margin::DRAW { at.to_move() } else { !at.to_move() };
                let is_forced = |plies| forces(&at, winner, found.max(-found), plies);
                assert!((1..2 * TURNS).any(is_forced), "{at:?}");
                let line = line(at);
                let end = line.iter().fold(at, |at, &play| at.play(play).unwrap());
                assert_eq!(end.result_for(at.to_move()), is_whole(found).then_some(found));
                long += u32::from(line.len() > 3);
                partial += u32::from(!is_whole(found));
            }
        }
        assert!(long > 10 && partial >= 2 * BLOCKED.len() as u32, "{long} and {partial}");
    }
}
