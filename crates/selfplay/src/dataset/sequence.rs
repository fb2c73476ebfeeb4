//! A game as a list of squares, which is what sequence models learn from.

use montano_core::{Color, Game, Margin, Position, Rules, Square, Symmetry};

use crate::dataset::BuildError;

pub(crate) struct Sequence {
    /// The squares played, without passes.
    pub squares: Vec<Square>,
    /// Black's margin, if the game is over.
    pub result: Option<Margin>,
    pub game: u64,
}

impl Sequence {
    pub fn of(game: &Game, number: u64, rules: Rules) -> Result<Self, BuildError> {
        if game.start() != Position::start(rules) {
            return Err(BuildError::NoSequence(rules));
        }
        let squares = game.moves().iter().filter_map(|played| played.square()).collect();
        Ok(Self { squares, result: game.position().result_for(Color::Black), game: number })
    }

    pub fn indices(&self) -> Vec<u8> {
        self.turned(Symmetry::IDENTITY)
    }

    /// The same list for all games that are turns or mirror images of each other.
    pub fn canonical(&self) -> Vec<u8> {
        Symmetry::ALL.into_iter().map(|turn| self.turned(turn)).min().unwrap_or_default()
    }

    fn turned(&self, turn: Symmetry) -> Vec<u8> {
        self.squares.iter().map(|&square| turn.square(square).index() as u8).collect()
    }
}
