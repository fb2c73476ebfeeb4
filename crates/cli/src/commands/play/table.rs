//! The state of a game: its moves, what was taken back, the clocks, and how it ended.

use std::time::Duration;

use montano_core::{Color, Game, IllegalMove, Move, Position};
use montano_formats::{Ending, GameResult, Outcome, Record};

pub struct Table {
    record: Record,
    /// How the game stood before each take-back since the last new move.
    undone: Vec<(Game, Option<GameResult>)>,
    /// Black's time left, and White's.
    clocks: Option<[Duration; 2]>,
}

impl Table {
    pub fn new(mut record: Record, clock: Option<Duration>) -> Self {
        // These would not fit the moves after a take-back.
        (record.annotations, record.scores, record.theoretical) = Default::default();
        Self { record, undone: Vec::new(), clocks: clock.map(|time| [time; 2]) }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn position(&self) -> Position {
        self.record.game.position()
    }

    pub fn result(&self) -> Option<GameResult> {
        self.record.final_result()
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        Some(self.clocks?[color as usize])
    }

    /// Takes `time` off the mover's clock, which may lose the game.
    pub fn charge(&mut self, time: Duration) {
        let mover = self.position().to_move();
        if let (Some(clocks), None) = (&mut self.clocks, self.record.final_result()) {
            clocks[mover as usize] = clocks[mover as usize].saturating_sub(time);
            if clocks[mover as usize].is_zero() {
                // Whoever takes a move back after this plays on without a clock.
                self.clocks = None;
                self.lose(Ending::Timeout);
            }
        }
    }

    /// Ends the game against the mover.
    pub fn lose(&mut self, ending: Ending) {
        let outcome = Outcome::Winner(!self.position().to_move());
        self.record.result = Some(GameResult { outcome, ending });
    }

    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.record.game.play(next)?;
        if next != Move::Pass {
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back a resignation or a loss on time, or else the last disc of a side that `is_person`
    /// and all after it. Returns whether there was anything to take back.
    pub fn undo(&mut self, is_person: impl Fn(Color) -> bool) -> bool {
        if self.record.result.is_some() && !self.position().is_over() {
            self.rewind(self.game().moves().len());
            return true;
        }
        let chosen =
            self.discs().filter(|&(ply, color)| ply >= self.record.given && is_person(color));
        chosen.last().map(|(ply, _)| self.rewind(ply)).is_some()
    }

    /// Goes back to just before the move with this number in the kifu. Returns whether it has one.
    pub fn go_back_to(&mut self, number: usize) -> bool {
        let found = number.checked_sub(1).and_then(|index| self.discs().nth(index));
        found.map(|(ply, _)| self.rewind(ply)).is_some()
    }

    /// Reverses the last take-back. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|stood| (self.record.game, self.record.result) = stood).is_some()
    }

    /// The index among the moves, and the colour, of each disc played.
    fn discs(&self) -> impl Iterator<Item = (usize, Color)> {
        let plies = self.game().plies().enumerate();
        plies.filter_map(|(ply, (at, played))| played.square().map(|_| (ply, at.to_move())))
    }

    fn rewind(&mut self, plies: usize) {
        let Record { game, result, given, .. } = &mut self.record;
        self.undone.push((game.clone(), result.take()));
        while game.moves().len() > plies {
            game.undo();
        }
        *given = plies.min(*given);
    }
}
