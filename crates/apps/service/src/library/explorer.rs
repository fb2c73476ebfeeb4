//! What is known of a position and its moves without a library: names, the book's values, and keys.

use std::{collections::HashMap, sync::LazyLock};

use montano_coach::openings::{self, LineCounter};
use montano_core::{Game, Move, Position};
use montano_frontend::results::{
    Discs,
    library::{Continuation, DrawingLine, Exploration, NamedSpot, Spot},
};
use montano_mcts::Book;

use crate::library::key;

/// The openings that a move without a name is said to lead toward.
const MAX_AHEAD: usize = 3;
const MAX_DRAWING_LINES: usize = 12;

/// Each position on the way to a named opening, with the nearest such openings and their distance.
static AHEAD: LazyLock<HashMap<Position, Vec<(usize, &str)>>> = LazyLock::new(|| {
    let mut ahead: HashMap<_, Vec<_>> = HashMap::new();
    for opening in openings::all() {
        let positions: Vec<Position> = opening.game.positions().collect();
        let is_named = |position| openings::of_game(&Game::from_position(position)).is_some();
        let since_last_name = positions.into_iter().rev().enumerate();
        for (distance, position) in
            since_last_name.take_while(|&(far, at)| far == 0 || !is_named(at))
        {
            ahead.entry(position.canonical().0).or_default().push((distance, opening.name));
        }
    }
    ahead.values_mut().for_each(|names| names.sort_by_key(|&(distance, _)| distance));
    ahead
});

pub fn spot(position: &Position) -> Spot {
    let after = |legal| key::of(&key::after(position, legal));
    let mut next: Vec<u32> = position.legal_moves().map(after).collect();
    next.sort_unstable();
    next.dedup();
    Spot { empties: position.empties(), key: key::of(position), next }
}

/// The position of every named opening.
pub fn named_spots() -> Vec<NamedSpot> {
    let named = |opening: &openings::Opening| NamedSpot {
        name: opening.name,
        moves: opening.game.transcript(),
        spot: spot(&opening.game.position()),
    };
    openings::all().iter().map(named).collect()
}

/// The last position of `game`, with the values that `book` has for its moves.
pub fn explore(game: &Game, book: &Book) -> Exploration {
    let position = key::settled(game.position());
    let values = book.moves(&position);
    let mut counter = LineCounter::new(book, position.to_move());
    let mut moves: Vec<Continuation> = Vec::new();
    for legal in position.legal_moves() {
        let after = key::after(&position, legal);
        let key = key::of(&after);
        let value =
            values.iter().find(|each| each.play == legal).map(|each| Discs::new(each.discs));
        if let Some(twin) = moves.iter_mut().find(|earlier| earlier.key == key) {
            twin.squares.push(legal.to_string());
            twin.value = twin.value.or(value);
            continue;
        }
        let (name, toward) = match AHEAD.get(&after.canonical().0).map_or(&[][..], Vec::as_slice) {
            [(0, name), ..] => (Some(*name), Vec::new()),
            ahead => (None, ahead.iter().take(MAX_AHEAD).map(|&(_, name)| name).collect()),
        };
        let is_booked =
            after.empties() + openings::LAST_PREPARED_MOVE > 60 && book.entry(&after).is_some();
        let lines = is_booked.then(|| counter.lines(&after)).flatten();
        moves.push(Continuation {
            squares: vec![legal.to_string()],
            key,
            name,
            toward,
            value,
            lines,
        });
    }
    // Openings are known by their moves after f5.
    for twins in &mut moves {
        twins.squares.sort_by_key(|square| square != "f5");
    }
    Exploration {
        spot: spot(&position),
        turn: (!position.is_over()).then(|| position.to_move().into()),
        opening: openings::of_game(game).map(|opening| opening.name),
        moves,
        drawing_lines: drawing_lines(game, book),
    }
}

fn drawing_lines(game: &Game, book: &Book) -> Vec<DrawingLine> {
    // Openings are known by their moves after f5.
    let is_start = game.position() == Position::default();
    let first: Vec<Move> = "f5".parse().into_iter().filter(|_| is_start).collect();
    let after = |line: &[Move]| {
        let mut game = game.clone();
        line.iter().for_each(|&play| game.play(play).expect("the book's moves are legal"));
        game
    };
    let lines = openings::drawing_lines(book, &after(&first).position(), MAX_DRAWING_LINES);
    let named = |line: Vec<Move>| {
        let line = [&first[..], &line].concat();
        let opening = openings::of_game(&after(&line)).map(|opening| opening.name);
        DrawingLine { moves: Move::transcript(&line), opening }
    };
    lines.into_iter().map(named).collect()
}
