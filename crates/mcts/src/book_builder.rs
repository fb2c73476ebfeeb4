//! Building a book from the agent's own search.

use std::collections::{BTreeMap, HashSet};

use montano_core::{Game, Move, Position, kernel::Portable};

use crate::{Agent, Analyst, Book};

/// The positions searched at a time. It is fixed, so that threads do not change the book.
const BATCH: usize = 32;
/// The discs of error that weigh as much as one more move. More makes a wider, shallower book.
const COST_OF_A_MOVE: f32 = 0.5;

/// A book of `size` positions, and of every position in `lines` besides.
///
/// It grows where the way from one of the `roots` is shortest and has the fewest errors. Each move's score
/// is then that of best play within the book. `progress` gets the positions so far, and ends the
/// book early by returning false.
pub fn build_book(
    analyst: &Analyst,
    roots: &[Position],
    size: usize,
    lines: &[Game],
    progress: &dyn Fn(usize) -> bool,
) -> Book {
    let mut seen = HashSet::new();
    let mut is_new = |position: &Position| {
        !position.is_over() && seen.insert((position.canonical().0.board(), position.table_tag()))
    };
    let given = lines.iter().flat_map(Game::positions);
    let given: Vec<Position> = given.filter(&mut is_new).collect();

    let (mut book, mut positions) = (Book::default(), Vec::new());
    let mut search = |book: &mut Book, batch: &[Position]| {
        for (position, analysis) in batch.iter().zip(analyst.search(batch, Agent::analyze)) {
            book.insert(
                position,
                analysis.moves.iter().map(|each| (each.play, each.score.discs())),
            );
            positions.push(*position);
        }
    };
    for batch in given.chunks(BATCH) {
        if progress(book.len()) {
            search(&mut book, batch);
        }
    }

    // Keyed by cost, whose bits order as it does, and then by arrival.
    let mut frontier: BTreeMap<_, _> =
        (0..).zip(roots).map(|(at, &root)| ((0, at), root)).collect();
    let (mut reached, mut arrivals) = (HashSet::new(), roots.len());
    while reached.len() < size && !frontier.is_empty() && progress(book.len()) {
        let nearest = std::iter::from_fn(|| frontier.pop_first());
        let room = BATCH.min(size - reached.len());
        let batch: Vec<_> = nearest
            .filter(|(_, at)| !at.is_over() && reached.insert(at.canonical().0))
            .take(room)
            .collect();
        search(&mut book, &batch.iter().map(|&(_, at)| at).filter(&mut is_new).collect::<Vec<_>>());
        for ((cost, _), position) in batch {
            let moves = book.moves(&position);
            for &(play, score) in &moves {
                let cost = f32::from_bits(cost) + COST_OF_A_MOVE + (moves[0].1 - score);
                arrivals += 1;
                frontier
                    .insert((cost.to_bits(), arrivals), position.play_unchecked(Portable, play));
            }
        }
    }
    back_up(&mut book, positions);
    book
}

/// Gives each move that stays in the book the score of the position that it leads to.
fn back_up(book: &mut Book, mut positions: Vec<Position>) {
    // A pass leads to a position with as many empty squares, which must come before it.
    positions.sort_by_key(|position| (position.empties(), position.must_pass()));
    for position in positions {
        let deeper = |(play, score): (Move, f32)| {
            let replies = book.moves(&position.play_unchecked(Portable, play));
            (play, replies.first().map_or(score, |best| -best.1))
        };
        let moves: Vec<_> = book.moves(&position).into_iter().map(deeper).collect();
        book.insert(&position, moves);
    }
}
