//! Whether a line of moves goes on with the game above it, or starts another.

use montano_core::{Game, Position, Rules, Square, SquareSet};

use crate::{
    kind::Moves,
    moves::{Token, tokens},
    transcript::starts_with_move,
};

/// A line of so many moves may have been broken for its width.
const WIDE: usize = 16;

/// How the lines of one game have looked so far.
#[derive(Default)]
pub(super) struct Wrap {
    lines: usize,
    /// The squares on the last line.
    width: usize,
    /// That line's number, and how far it was from the one before.
    line: u64,
    spacing: u64,
    /// Every square named, legal or not, and how many there were.
    named: SquareSet,
    count: usize,
    numbering: Option<Numbering>,
}

pub(super) enum Verdict {
    GoesOn,
    Starts,
    /// The rules allow both.
    Either,
}

/// The numbers of a list that numbers every move or pair, unlike a list of whole games.
#[derive(Clone, Copy, Default)]
struct Numbering {
    first: u32,
    last: u32,
    /// The most moves between two numbers.
    stride: u32,
    /// The moves since the last number.
    since: u32,
}

impl Numbering {
    /// With the numbers and moves of one more line, if it keeps to the pattern.
    fn after(mut self, line: &str) -> Option<Self> {
        for token in tokens(line) {
            match token {
                Token::Numbering(number) | Token::Number(number) => {
                    self.first = if self.first == 0 { number } else { self.first };
                    (self.last, self.stride, self.since) = (number, self.stride.max(self.since), 0);
                }
                Token::Move(_) if self.since < 2 => self.since += 1,
                Token::Result(_) | Token::Side(_) => {}
                _ => return None,
            }
        }
        Some(self)
    }
}

/// How many of `squares` can be played from `start`, and where they lead.
fn reach(start: Position, squares: &[Square]) -> (usize, Position) {
    let mut game = Game::from_position(start);
    let count = squares
        .iter()
        .take_while(|&&square| game.play_implying_pass(square.into()).is_ok())
        .count();
    (count, game.position())
}

impl Wrap {
    /// For the moves that followed a board on its line, if any.
    pub fn after_board(game: &Game, line: u64) -> Self {
        let mut wrap = Self::default();
        if !game.moves().is_empty() {
            wrap.add(&Moves::bare(&game.transcript()), line);
            // The board has filled the line.
            wrap.width = wrap.width.max(WIDE);
        }
        wrap
    }

    pub fn add(&mut self, moves: &Moves, line: u64) {
        (self.line, self.spacing) = (line, line.saturating_sub(self.line));
        let squares = moves.squares();
        let so_far = if self.lines == 0 && moves.indices.is_none() {
            Some(Numbering::default())
        } else {
            self.numbering
        };
        // A slip in one item does not end a list.
        let spoiled = self.numbering.filter(|_| self.is_next_item(&moves.text));
        let spoiled = spoiled.map(|list| Numbering { last: list.last + 1, since: 0, ..list });
        let kept = so_far.and_then(|numbering| numbering.after(&moves.text));
        self.numbering = kept.or(spoiled).filter(|numbering| numbering.first == 1);
        (self.lines, self.width, self.count) =
            (self.lines + 1, squares.len(), self.count + squares.len().max(1));
        self.named = self.named | squares.into_iter().collect();
    }

    /// Whether a folded line starts with the next number of a numbered list.
    pub fn is_next_item(&self, line: &str) -> bool {
        matches!((self.numbering, tokens(line).next()), (Some(so_far), Some(Token::Numbering(next)))
            if matches!(next.checked_sub(so_far.last), Some(1 | 2)))
    }

    /// Whether the numbers alone show that `line` goes on, so that it must be legal.
    fn is_numbered_on(&self, line: &str) -> bool {
        let Some(so_far) = self.numbering else { return false };
        match Numbering::default().after(line) {
            Some(Numbering { first: 0, since, .. }) => {
                since > 0 && so_far.since + since <= so_far.stride
            }
            Some(next) => next.first > so_far.last,
            None => so_far.last > 1 && self.is_next_item(line),
        }
    }

    /// What `next`, on `line`, does. `position` is where the game stands, unless it has had a fault.
    pub fn judge(
        &self,
        next: &Moves,
        position: Option<Position>,
        rules: Rules,
        line: u64,
    ) -> Verdict {
        let goes_on = |yes| if yes { Verdict::GoesOn } else { Verdict::Starts };
        if next.indices.is_none() && self.is_numbered_on(&next.text) {
            return Verdict::GoesOn;
        }
        let (squares, wrapped) = (next.squares(), self.lines > 1);
        if squares.is_empty() && matches!(tokens(&next.text).next(), Some(Token::Move(_))) {
            return goes_on(self.lines > 0);
        }
        // A game never names a square twice, and two games soon do. One repeat may be a slip.
        let taken = position.map_or(self.named, |position| !position.board().empty_squares());
        let (count, repeats) =
            (squares.len(), squares.iter().filter(|&&square| taken.contains(square)).count());
        let is_over = position.is_some_and(|position| position.is_over());
        if is_over
            || repeats > 1
                && count > repeats.min(2)
                && squares.first().is_some_and(|&first| taken.contains(first))
        {
            return Verdict::Starts;
        }
        let can_start = next.indices.is_some() || starts_with_move(&next.text);
        let fresh = if can_start { reach(Position::start(rules), &squares).0 } else { 0 };
        let fits =
            wrapped && line <= self.line + self.spacing && repeats == 0 && count <= self.width;
        let looks_wrapped = wrapped
            || self.width >= WIDE
            || count.abs_diff(self.width) <= 1 && count.max(self.width) > 4;
        let is_damaged_rest =
            looks_wrapped && repeats <= 1 && (fresh == 0 || fresh < count && count > 5);
        let Some(position) = position else {
            return goes_on(self.count < 64 && (is_damaged_rest || fits));
        };
        let (onward, end) = reach(position, &squares);
        match (count > 0 && onward == count, count > 0 && fresh == count) {
            (true, false) => Verdict::GoesOn,
            (true, true) if fits || end.is_over() => Verdict::GoesOn,
            (true, true) => Verdict::Either,
            (false, true) => goes_on(fits && count <= 2 && self.numbering.is_none()),
            (false, false) => goes_on(self.lines > 0 && onward > fresh || is_damaged_rest),
        }
    }
}

/// Whether one of the `later` lines can only go on with a game that stands at `position` and then
/// has `next` and the lines between.
pub(super) fn is_needed(
    position: Position,
    next: &Moves,
    later: impl Iterator<Item = Moves>,
    rules: Rules,
) -> bool {
    let mut all = next.squares();
    let mut legal = later.map(|line| line.squares()).take_while(|squares| {
        all.extend(squares);
        reach(position, &all).0 == all.len()
    });
    legal.any(|squares| reach(Position::start(rules), &squares).0 < squares.len())
}
