//! What each move of a game was worth.

use std::fmt;

use montano_core::{Color, Move, Position, kernel::Portable};
use montano_formats::{Record, Tag};
use montano_frontend::results::Discs;
use montano_mcts::{Analysis, Score};
use montano_messages::{Language, Message, message};

use crate::{
    Reason,
    line::Line,
    openings,
    reconcile::{Step, reconcile},
    words::side,
};

/// A loss of this many discs is proved, or too large to be the search's own error.
pub(crate) const PLAIN_LOSS: f32 = 2.0;
/// A smaller loss would be shown as 0.0, so it is none.
const MIN_LOSS: f32 = 0.05;
/// The moves of a refutation that a text shows.
const SHOWN: usize = 13;

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// More than 40 squares are empty.
    Opening,
    /// From 40 to 21 are.
    Midgame,
    /// At most 20 are.
    Endgame,
}

impl Phase {
    /// The three, in order.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Midgame, Self::Endgame];

    /// The phase of a position.
    pub fn of(position: &Position) -> Self {
        let is_its = |phase: &Self| phase.empties().contains(&position.empties());
        Self::ALL.into_iter().find(is_its).unwrap_or(Self::Opening)
    }

    /// The numbers of empty squares that its positions have.
    pub fn empties(self) -> std::ops::RangeInclusive<u32> {
        match self {
            Self::Opening => 41..=64,
            Self::Midgame => 21..=40,
            Self::Endgame => 0..=20,
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["opening", "midgame", "endgame"][*self as usize])
    }
}

/// One move of a game, which may be a pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    /// The position before it.
    pub position: Position,
    /// Its number in the kifu, from 1. A pass has none.
    pub number: Option<u32>,
    /// The move.
    pub played: Move,
    /// The best move, which is the one played if that loses nothing.
    pub best: Move,
    /// The mover's margin after it.
    pub score: Score,
    /// The discs that it loses against the best.
    pub loss: f32,
    /// Whether the loss is proved.
    pub exact: bool,
    /// Whether the loss is by the opening book.
    pub is_from_book: bool,
    /// Whether it was given to the player, who is then not blamed for it.
    pub given: bool,
    /// Whether it turns a win into a draw or a loss, or a draw into a loss.
    pub changes_result: bool,
    refutation: Line,
    best_line: Line,
}

impl ReviewedMove {
    /// Black's margin after the move.
    pub fn black_score(&self) -> Score {
        if self.position.to_move() == Color::Black { self.score } else { -self.score }
    }

    /// What is wrong with the move, if it loses anything. A loss that may be the search's own error
    /// gets no idea.
    pub fn reason(&self) -> Option<Reason> {
        let played = [&[self.played], self.refutation()?].concat();
        let best = [&[self.best], self.best_line()?].concat();
        Some(match self.loss >= PLAIN_LOSS {
            true => Reason::of_lines(&self.position, &played, &best),
            false => Reason::search(self.best),
        })
    }

    /// How the move [changes the result](Self::changes_result), such as `win-loss`.
    pub fn change(&self) -> Option<&'static str> {
        let (before, after) = (self.score.discs() + self.loss, self.score.discs());
        self.changes_result.then_some(match (before > 0.0, after < 0.0) {
            (true, true) => "win-loss",
            (true, false) => "win-draw",
            (false, _) => "draw-loss",
        })
    }

    /// That change if there is one, and the reason if the loss is plain.
    pub fn explanation(&self, language: Language) -> Option<String> {
        let change = self.change().map(|change| message!(format!("change-{change}")));
        let sentences = change.into_iter().chain([self.plain_reason()?.message().clone()]);
        Some(sentences.map(|each| each.text(language)).collect::<Vec<_>>().join(" "))
    }

    /// If the move loses anything, the best play after it, from the opponent's reply on and with
    /// its passes. Where the result is proved, it goes on to the end of the game.
    pub fn refutation(&self) -> Option<&[Move]> {
        (self.loss > 0.0).then(|| self.refutation.moves())
    }

    /// As [`refutation`](Self::refutation), after the best move.
    pub fn best_line(&self) -> Option<&[Move]> {
        (self.loss > 0.0).then(|| self.best_line.moves())
    }

    /// The start of the refutation, for a reader: `Then: h6 b8 pass a8 …`.
    pub fn refutation_text(&self, language: Language) -> String {
        let line = self.refutation.moves();
        let shown = line.iter().take(SHOWN).map(Move::to_string);
        let shown: Vec<_> = shown.chain((line.len() > SHOWN).then(|| "…".to_owned())).collect();
        message!("report-then", line = shown.join(" ")).text(language)
    }

    /// The reason, if the loss is plain.
    pub(crate) fn plain_reason(&self) -> Option<Reason> {
        (self.loss >= PLAIN_LOSS).then(|| self.reason()).flatten()
    }

    /// Whether it loses enough for a report to mark it.
    pub(crate) fn is_mistake(&self) -> bool {
        self.loss >= 4.0 || self.changes_result
    }

    /// What it loses, and which move is best.
    pub fn verdict(&self) -> Message {
        let (played, best) = (self.played.to_string(), self.best.to_string());
        let (number, loss) = (self.number.unwrap_or(0), self.loss_text());
        message!("report-mistake", number = number, move = played, loss = loss, best = best)
    }

    /// The loss, with a decimal if it is an estimate.
    pub fn loss_text(&self) -> String {
        format!("{:.*}", usize::from(!self.exact), self.loss)
    }
}

/// What the searches say of one move of a game.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    /// The move that the search of the position before it chose.
    pub favourite: Move,
    /// Whether that search proved that no move is better.
    pub is_best: bool,
    /// Whether the solver, and not the tree, has given that search's score.
    pub is_solved: bool,
    /// Whether the opening book has given both margins.
    pub is_from_book: bool,
    /// The mover's margin after that one, and after the one played.
    pub after_favourite: Score,
    pub after_played: Score,
    /// The play expected after each.
    pub favourite_line: Line,
    pub refutation: Line,
}

impl Comparison {
    /// One for each of some moves in a row, from a search of each position before and after them.
    pub fn of_moves(moves: &[Move], searches: &[Analysis]) -> Vec<Self> {
        // The move played may have had few visits in the first search, so the second values it.
        let compare = |(&played, [before, after]): (&Move, &[Analysis; 2])| {
            let booked = before.moves.iter().find(|each| each.play == played && each.is_from_book);
            let booked = booked.filter(|each| after.is_from_book() || each.error <= after.error());
            Self {
                favourite: before.best().unwrap_or(played),
                is_best: before.score.is_exact(),
                is_solved: before.score.is_exact() || before.confidence().is_some(),
                is_from_book: before.is_from_book() && booked.is_some(),
                after_favourite: before.score,
                after_played: booked.map_or(-after.score, |each| each.score),
                favourite_line: Line::new(before.line.get(1..).unwrap_or_default(), false),
                refutation: Line::of(after),
            }
        };
        moves.iter().zip(searches.array_windows()).map(compare).collect()
    }

    pub fn is_exact(&self) -> bool {
        self.after_favourite.is_exact() && self.after_played.is_exact()
    }

    /// The discs that `played` loses. A mirror image of the favourite loses none.
    pub fn loss(&self, position: &Position, played: Move) -> f32 {
        let after = |play| position.play_unchecked(Portable, play).canonical().0;
        let loss =
            Discs::new(self.after_favourite.discs() - self.after_played.discs()).get() as f32;
        if loss < MIN_LOSS || after(self.favourite) == after(played) { 0.0 } else { loss }
    }
}

/// A game with each of its moves judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The game.
    pub record: Record,
    /// Its moves, passes included.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The review of the last moves of a game, as many as there are `comparisons`.
    pub(crate) fn of(record: Record, comparisons: &[Comparison]) -> Self {
        let game = &record.game;
        let first = game.moves().len() - comparisons.len();
        let plies: Vec<_> = game.plies().skip(first).zip(comparisons).collect();
        let step = |&((position, played), compared): &((Position, Move), &Comparison)| {
            let side = if position.to_move() == Color::Black { 1.0 } else { -1.0 };
            let (loss, after) =
                (compared.loss(&position, played), side * compared.after_played.discs());
            Step {
                side,
                loss,
                after,
                is_fixed: compared.is_solved,
                is_from_book: compared.is_from_book,
            }
        };
        let mut steps: Vec<_> = plies.iter().map(step).collect();
        // The graph follows the moves that were given, though they count as no loss.
        let given = record.given.saturating_sub(first).min(steps.len());
        reconcile(&mut steps[given.saturating_sub(1)..]);

        let judge = |index: usize| {
            let (((position, played), compared), step) = (plies[index], steps[index]);
            let loss = if index < given { 0.0 } else { step.loss };
            let discs = step.side * step.after + 0.0;
            let is_as_searched = discs == compared.after_played.discs();
            let line = |line: Line, play, score: f32| {
                line.bearing_out(&position.play_unchecked(Portable, play), -score)
            };
            // The tree's estimate says who wins only if it is well away from a draw.
            let outcome = |discs: f32| {
                (compared.is_solved || discs.abs() >= PLAIN_LOSS).then(|| discs.partial_cmp(&0.0))
            };
            ReviewedMove {
                position,
                number: played.square().map(|_| game.start().empties() - position.empties() + 1),
                played,
                best: if loss > 0.0 { compared.favourite } else { played },
                score: if is_as_searched { compared.after_played } else { Score::Estimate(discs) },
                loss,
                exact: compared.is_best && compared.is_exact(),
                is_from_book: compared.is_from_book,
                given: index < given,
                changes_result: outcome(discs)
                    .zip(outcome(discs + loss))
                    .is_some_and(|(a, b)| a != b),
                refutation: line(compared.refutation, played, discs),
                best_line: line(compared.favourite_line, compared.favourite, discs + loss),
            }
        };
        Self { moves: (0..plies.len()).map(judge).collect(), record }
    }

    /// Up to `max` of the moves that lose something: first those that change the result, and then
    /// the costliest.
    pub fn worst(&self, max: usize) -> Vec<&ReviewedMove> {
        let mut worst: Vec<_> = self.moves.iter().filter(|each| each.loss > 0.0).collect();
        worst.sort_by(|a, b| {
            b.changes_result.cmp(&a.changes_result).then(b.loss.total_cmp(&a.loss))
        });
        worst.truncate(max);
        worst
    }

    /// The name of the player of `color`, or else the colour.
    pub fn player(&self, color: Color) -> String {
        self.record.player(color).map_or_else(|| color.to_string(), str::to_owned)
    }

    /// The names of both players, or else their colours, in a heading.
    pub(crate) fn title(&self, language: Language) -> String {
        let name = |color| {
            let own = self.record.player(color).map(str::to_owned);
            own.unwrap_or_else(|| message!("own", side = side(color)).text(language))
        };
        let (number, black, white) =
            (self.record.place.game, name(Color::Black), name(Color::White));
        message!("report-game", number = number, black = black, white = white).text(language)
    }

    /// The result, the opening, the event and the date, as far as they are known.
    pub(crate) fn particulars(&self, language: Language) -> Vec<String> {
        let record = &self.record;
        let result = record.final_result().map(|result| result.to_string());
        let opening = openings::of_game(&record.game).map(|opening| opening.name_in(language));
        let texts = [opening, record.tag(Tag::Event), record.tag(Tag::Date)].into_iter().flatten();
        result.into_iter().chain(texts.map(str::to_owned)).collect()
    }
}
