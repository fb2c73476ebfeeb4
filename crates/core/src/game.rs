use crate::{IllegalMove, Move, ParseSquareError, Position, Rules, kernel::Portable};

/// A starting position and the legal moves played from it, passes included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    current: Position,
}

/// A transcript that is not a legal game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// The move with this number, counted from 1, is not a square.
    #[error("move {0}: {1}")]
    Syntax(usize, ParseSquareError),
    /// The move with this number, counted from 1, is not legal.
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
}

impl Game {
    /// A game from the start under `rules`.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game that starts from `start`.
    pub fn from_position(start: Position) -> Self {
        Self { start, moves: Vec::new(), current: start }
    }

    /// Replays squares written one after another, such as `f5d6c3`, with passes left out.
    ///
    /// # Errors
    /// At the first move that is not a square or not legal.
    pub fn from_transcript(rules: Rules, transcript: &str) -> Result<Self, TranscriptError> {
        let mut game = Self::new(rules);
        let letters: Vec<char> = transcript.chars().collect();
        for (number, pair) in (1..).zip(letters.chunks(2)) {
            let text: String = pair.iter().collect();
            let next = text.parse().map_err(|error| TranscriptError::Syntax(number, error))?;
            game.play_implying_pass(next)
                .map_err(|error| TranscriptError::Illegal(number, error))?;
        }
        Ok(game)
    }

    /// A game of the moves that `choose` picks, until `discs` are placed, or it picks none or an
    /// illegal one.
    pub fn chosen(
        rules: Rules,
        discs: u32,
        mut choose: impl FnMut(&Position) -> Option<Move>,
    ) -> Self {
        let mut game = Self::new(rules);
        while game.start.empties() - game.current.empties() < discs
            && choose(&game.current).is_some_and(|next| game.play(next).is_ok())
        {}
        game
    }

    /// Where the game started.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the game stands.
    pub fn position(&self) -> Position {
        self.current
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move so far, with the position that it was played in.
    pub fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            *position = before.play_unchecked(Portable, played);
            Some((before, played))
        })
    }

    /// Every position so far, from the start to where the game stands.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.plies().map(|(before, _)| before).chain([self.current])
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.current = self.current.play(next)?;
        self.moves.push(next);
        Ok(())
    }

    /// Plays a move, after a forced pass if one is due and `next` is a square.
    ///
    /// # Errors
    /// If it is illegal. The game is then unchanged.
    pub fn play_implying_pass(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.play(next).or_else(|error| {
            let passed = self.current.play(Move::Pass).map_err(|_| error)?;
            self.current = passed.play(next)?;
            self.moves.extend([Move::Pass, next]);
            Ok(())
        })
    }

    /// Takes back the last move, which may be a pass, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, _) = self.plies().last()?;
        self.current = before;
        self.moves.pop()
    }

    /// The squares played, in lower case and without passes.
    pub fn transcript(&self) -> String {
        Move::transcript(&self.moves)
    }
}
