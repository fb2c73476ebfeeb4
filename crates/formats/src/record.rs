use std::collections::{BTreeMap, BTreeSet};

use montano_core::{Color, Game, Margin, Move, Position, SquareSet};

use crate::{
    Ending, GameResult, Notes, Outcome, Place,
    error::{ErrorKind, Fault},
    result::number,
};

/// A game or a position, with all that its file says about it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The moves. A position is a game without any.
    pub game: Game,
    /// Names, dates and the like.
    pub tags: BTreeMap<Tag, String>,
    /// The PGN tags that no [`Tag`] stands for, such as `Round`, by name.
    pub other_tags: Vec<(String, String)>,
    /// The result as recorded.
    pub result: Option<GameResult>,
    /// How many of the first moves were given to the players, as in a game from an XOT opening.
    pub given: usize,
    /// For each move, passes included, what was noted. It may be shorter than the game.
    pub annotations: Vec<Annotation>,
    /// A number of empty squares, and Black's margin with perfect play from there.
    pub theoretical: Option<(u8, Margin)>,
    /// Moves of the last position, each with the mover's exact margin.
    pub scores: Vec<(Move, Margin)>,
    /// The mover's margin that a data set gives the last position. It need not be exact.
    pub label: Option<f32>,
    /// Its variations and comments, if they [were asked for](crate::Reader::with_notes).
    pub notes: Notes,
    /// The kinds of notes, such as glyphs, that the file has and `notes` has no place for.
    pub unread: BTreeSet<&'static str>,
    /// Where it was read.
    pub place: Place,
}

/// A piece of text about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tag {
    /// Black's name.
    Black,
    /// White's name.
    White,
    /// The tournament.
    Event,
    /// The place or server.
    Site,
    /// The date, as the file writes it.
    Date,
    /// Black's rating.
    BlackRating,
    /// White's rating.
    WhiteRating,
    /// The clock, as the file writes it.
    TimeControl,
    /// The discs taken off Black's margin in the result.
    Komi,
    /// The name of the game or line.
    Title,
    /// White's clock, where it is not that of [`TimeControl`](Self::TimeControl).
    WhiteTimeControl,
}

/// What was noted about one move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Annotation {
    /// The margin that the mover expected.
    pub evaluation: Option<f32>,
    /// The time that the move took.
    pub seconds: Option<f32>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

impl Record {
    /// The name of the player of `color`.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.tag(if color == Color::Black { Tag::Black } else { Tag::White })
    }

    /// The text of `tag`.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags.get(&tag).map(String::as_str)
    }

    /// The recorded result, or else that of the board if the game is over.
    pub fn final_result(&self) -> Option<GameResult> {
        self.result.or_else(|| self.game.position().result_for(Color::Black).map(GameResult::from))
    }

    /// Whether the game starts from a position that was set up.
    pub fn is_set_up(&self) -> bool {
        self.game.start() != Position::start(self.game.start().rules())
    }

    /// Sets a tag, unless `text` is blank or says "unknown".
    pub(crate) fn set_tag(&mut self, tag: Tag, text: &str) {
        let says_nothing = |c: char| {
            c.is_whitespace() || matches!((c, tag), ('?' | '.' | '-', _) | ('0', Tag::Date))
        };
        if !text.chars().all(says_nothing) {
            self.tags.insert(tag, text.trim().to_owned());
        }
    }

    /// Whether a komi other than zero changes the result.
    pub(crate) fn has_komi(&self) -> bool {
        self.tag(Tag::Komi).is_some_and(|komi| number(komi) != Some(0.0))
    }

    /// Sets the result, after the moves and tags. Some programs record only the winner of a game that was
    /// played out, or leave empty squares out of its margin; the board then gives the margin.
    pub(crate) fn set_result(&mut self, mut result: GameResult) {
        // Edax marks an unfinished game with a margin that no board can show.
        if matches!(result.outcome, Outcome::Margin(lead) if lead.abs() > 64.0) && !self.has_komi()
        {
            return;
        }
        let end = self.game.position();
        if let (Some(margin), Ending::Normal) = (end.result_for(Color::Black), result.ending) {
            let played = Outcome::Margin(margin.into());
            let on_board =
                end.discs(Color::Black).len() as f32 - end.discs(Color::White).len() as f32;
            let vaguer = [played.winner().map(Outcome::Winner), Some(Outcome::Margin(on_board))];
            // Edax records nothing but the board's result, and for some games with the wrong sign.
            let by_edax = self.tag(Tag::Site).is_some_and(|site| site.eq_ignore_ascii_case("edax"));
            if (by_edax || vaguer.contains(&Some(result.outcome))) && !self.has_komi() {
                result.outcome = played;
            }
        }
        self.result = Some(result);
    }

    /// The number, from 1, that messages give the next move. Passes are not counted.
    pub(crate) fn next_move_number(&self) -> u32 {
        self.game.start().empties() - self.game.position().empties() + 1
    }

    /// Plays a move as files give it: a forced pass may be left out, and passes may follow the
    /// end of the game. `side` is its colour, if the file says.
    pub(crate) fn play(&mut self, side: Option<Color>, next: Move) -> Result<(), Fault> {
        let (position, number) = (self.game.position(), self.next_move_number());
        let illegal = |cause| Fault::new(ErrorKind::IllegalMove, format!("move {number}: {cause}"));
        if next == Move::Pass && position.is_over() {
            return Ok(());
        }
        if let Some(side) = side
            && !position.is_over()
        {
            let passed = next != Move::Pass && position.must_pass();
            let mover = if passed { !position.to_move() } else { position.to_move() };
            if side != mover {
                return Err(illegal(format!("{side} plays {next}, but it is {mover}'s turn")));
            }
        }
        self.game.play_implying_pass(next).map_err(|error| illegal(error.to_string()))
    }

    /// Notes something about the last move.
    pub(crate) fn annotate(&mut self, annotation: Annotation) {
        let last = self.game.moves().len().saturating_sub(1);
        if annotation != Annotation::default()
            && self.annotations.len() <= last
            && !self.game.moves().is_empty()
        {
            self.annotations.resize(last, Annotation::default());
            self.annotations.push(annotation);
        }
    }
}

/// Whose turn it is if nobody has passed, unless only the other side can play.
pub(crate) fn likely_mover(black: SquareSet, white: SquareSet) -> Color {
    let by_count =
        if (black | white).len().is_multiple_of(2) { Color::Black } else { Color::White };
    let must_pass =
        Position::from_discs(black, white, by_count).is_ok_and(|position| position.must_pass());
    if must_pass { !by_count } else { by_count }
}
