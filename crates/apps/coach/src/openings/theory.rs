//! What a book means for a player who prepares: how much there is to learn, and which lines draw.

use std::collections::{HashMap, HashSet, VecDeque};

use montano_core::{Color, Move, Position, kernel::Portable};
use montano_mcts::Book;

/// Lines count up to this move. Few players prepare further.
pub const LAST_PREPARED_MOVE: u32 = 24;
/// A move that loses less than this many discs keeps the value, since real margins are even.
const KEEPS_VALUE: f32 = 1.0;
/// The most look-ups for one question, which keeps it quick in a book of any size.
const MAX_LOOK_UPS: usize = 20_000;

/// The moves that keep a position's value, the best first, with the positions that they lead to.
/// Mirror images count once.
fn holding_moves(book: &Book, position: &Position) -> Vec<(Move, Position)> {
    if position.empties() + LAST_PREPARED_MOVE <= 60 {
        return Vec::new();
    }
    let (moves, mut seen) = (book.moves(position), HashSet::new());
    let holding = moves.iter().filter(|each| moves[0].discs - each.discs < KEEPS_VALUE);
    let after = holding.map(|each| (each.play, position.play_unchecked(Portable, each.play)));
    after.filter(|(_, next)| seen.insert(next.canonical().0)).collect()
}

/// Counts the lines that one side must learn.
pub struct LineCounter<'a> {
    book: &'a Book,
    learner: Color,
    counted: HashMap<Position, u64>,
}

impl<'a> LineCounter<'a> {
    /// A counter for the player of `learner`.
    pub fn new(book: &'a Book, learner: Color) -> Self {
        Self { book, learner, counted: HashMap::new() }
    }

    /// The fewest lines that answer every best reply from `position` on, unless they are too many to
    /// count. The learner chooses one move each time, and the opponent may choose any.
    pub fn lines(&mut self, position: &Position) -> Option<u64> {
        let key = position.canonical().0;
        if let Some(&lines) = self.counted.get(&key) {
            return Some(lines);
        } else if self.counted.len() >= MAX_LOOK_UPS {
            return None;
        }
        let moves = holding_moves(self.book, position);
        let each = moves.iter().map(|(_, next)| self.lines(next)).collect::<Option<Vec<_>>>()?;
        let lines = match position.to_move() == self.learner {
            true => each.into_iter().min(),
            false => each.into_iter().reduce(u64::saturating_add),
        };
        Some(*self.counted.entry(key).or_insert(lines.unwrap_or(1)))
    }
}

/// Up to `max` lines in which both sides keep the draw, if `book` holds `position` drawn. They part
/// as early as they can, so that they give an overview.
pub fn drawing_lines(book: &Book, position: &Position, max: usize) -> Vec<Vec<Move>> {
    if book.moves(position).first().is_none_or(|best| best.discs.abs() >= KEEPS_VALUE) {
        return Vec::new();
    }
    let (mut open, mut ended) = (VecDeque::from([(Vec::new(), *position)]), Vec::new());
    let mut seen = HashSet::new();
    while let Some((line, at)) = open.pop_front() {
        let moves = holding_moves(book, &at);
        let room = max.saturating_sub(open.len() + ended.len());
        if moves.is_empty() && !line.is_empty() {
            ended.push(line);
            continue;
        }
        let new = moves.into_iter().filter(|(_, next)| seen.insert(next.canonical().0));
        open.extend(new.take(room).map(|(play, next)| ([&line[..], &[play]].concat(), next)));
    }
    ended.sort_by_key(|line| Move::transcript(line));
    ended
}
