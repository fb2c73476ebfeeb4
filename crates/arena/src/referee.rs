//! One game between two players.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;
use montano_core::{Color, Game, Margin, Move, Position, Rules, derive_seed};
use montano_formats::{Ending, GameResult, Record};
use montano_mcts::Budget;

use crate::{Entrant, Fault, MatchError, error::Cause, player::Player};

/// The time that a player took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// By the clock on the wall.
    pub wall: Duration,
    /// On the processor, where that can be measured.
    pub cpu: Option<Duration>,
}

/// How a game of a match went. Lists hold the first player's entry, then the second's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The game's place in the match, from 0.
    pub number: u64,
    /// The moves, the opening's included.
    pub game: Game,
    /// The number of moves in the opening.
    pub given: usize,
    /// The first player's colour.
    pub color: Color,
    /// The first player's margin. A forfeit counts as the widest.
    pub margin: Margin,
    /// The index of a player that forfeited, and why.
    pub forfeit: Option<(usize, Fault)>,
    /// How it ended.
    pub ending: Ending,
    /// The time that each took.
    pub efforts: [Effort; 2],
}

impl Outcome {
    /// The game and its result, without the players' names.
    pub fn record(&self) -> Record {
        let mut record = Record::from(self.game.clone());
        let margin = if self.color == Color::Black { self.margin } else { -self.margin };
        record.result = Some(GameResult { ending: self.ending, ..margin.into() });
        record.given = self.given;
        record
    }
}

/// Checks that a player's protocol can carry these rules and openings.
///
/// # Errors
/// If it cannot.
pub fn admit(entrant: &Entrant, rules: Rules, openings: &[Game]) -> Result<(), MatchError> {
    let set_up = |game: &Game| game.start() != Position::start(game.start().rules());
    match entrant {
        Entrant::Gtp(_) if openings.iter().any(set_up) => Err(MatchError::SetUpOpening),
        Entrant::NBoard(..) if rules != Rules::Othello => Err(MatchError::ClassicRules),
        Entrant::Agent(_, _, Some(book)) => book.check_rules(rules).map_err(MatchError::Book),
        _ => Ok(()),
    }
}

/// A player that has been started. After a forfeit it must be replaced.
pub struct Seat {
    player: Box<dyn Player>,
    in_this_process: bool,
    stop: Arc<AtomicBool>,
}

impl Seat {
    /// Starts a player. An engine may take `timeout` over each answer.
    ///
    /// # Errors
    /// If it is a program that cannot be run, or does not answer.
    pub fn take(entrant: &Entrant, timeout: Duration) -> Result<Self, Fault> {
        Self::take_until(entrant, timeout, Arc::default())
    }

    /// As [`take`](Self::take). Once `stop` is set, a game ends at once, and its outcome means nothing.
    pub(crate) fn take_until(
        entrant: &Entrant,
        timeout: Duration,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, Fault> {
        let in_this_process = !matches!(entrant, Entrant::Gtp(_) | Entrant::NBoard(..));
        Ok(Self { player: entrant.start(timeout, &stop)?, in_this_process, stop })
    }

    /// The player's move in any game, whatever it was asked before. The mover must have a square.
    ///
    /// # Errors
    /// If it gives no legal move. The seat must then be replaced.
    pub fn answer(&mut self, game: &Game, seed: u64) -> Result<Move, Fault> {
        self.player.new_game(seed)?;
        let choice = self.player.choose(game)?;
        game.position().play(choice).map_err(|error| Fault(Cause::Illegal(error)))?;
        Ok(choice)
    }
}

/// What holds for all games of an event.
#[derive(Clone, Copy, Debug)]
pub struct Referee {
    /// What other programs are told of their time. A clock is also enforced, on all players.
    pub time: Option<Budget>,
    /// Whether this process runs one game at a time, so that all its processor time is the mover's.
    pub alone: bool,
}

impl Referee {
    /// Plays on from `game`, with the first player as `color`.
    pub fn play(
        self,
        mut seats: [&mut Seat; 2],
        mut game: Game,
        color: Color,
        number: u64,
        seed: u64,
    ) -> Outcome {
        let cpu_before = seats.each_ref().map(|seat| seat.player.cpu_time());
        let given = game.moves().len();
        let (mut wall, mut process) = ([Duration::ZERO; 2], [Duration::ZERO; 2]);
        let mut play = || -> Result<Margin, (usize, Fault, Ending)> {
            for (index, seat) in seats.iter_mut().enumerate() {
                let ready = seat.player.new_game(derive_seed(seed, index as u64));
                ready.map_err(|fault| (index, fault, Ending::Forfeit))?;
            }
            loop {
                let position = game.position();
                if let Some(margin) = position.result_for(color) {
                    return Ok(margin);
                }
                let index = usize::from(position.to_move() != color);
                if seats[index].stop.load(Relaxed) {
                    return Err((index, Fault(Cause::Stopped), Ending::Forfeit));
                }
                let (started, cpu) = (Instant::now(), self.alone.then(ProcessTime::now));
                let choice = self.ask(&mut *seats[index].player, &game, wall[index]);
                wall[index] += started.elapsed();
                process[index] += cpu.map_or(Duration::ZERO, |cpu| cpu.elapsed());
                if matches!(self.time, Some(Budget::Clock(clock)) if wall[index] >= clock) {
                    return Err((index, Fault(Cause::OutOfTime), Ending::Timeout));
                }
                choice
                    .and_then(|next| game.play(next).map_err(|error| Fault(Cause::Illegal(error))))
                    .map_err(|fault| (index, fault, Ending::Forfeit))?;
            }
        };
        let (margin, forfeit, ending) = match play() {
            Ok(margin) => (margin, None, Ending::Normal),
            Err((index, fault, ending)) => {
                ([-Margin::MAX, Margin::MAX][index], Some((index, fault)), ending)
            }
        };
        let efforts = [0, 1].map(|index| {
            let own = seats[index].player.cpu_time().zip(cpu_before[index]);
            let own = own.map(|(after, before)| after.saturating_sub(before));
            let shared = (self.alone && seats[index].in_this_process).then_some(process[index]);
            Effort { wall: wall[index], cpu: own.or(shared) }
        });
        Outcome { number, game, given, color, margin, forfeit, ending, efforts }
    }

    /// The move of a player who has used this much time.
    fn ask(self, player: &mut dyn Player, game: &Game, used: Duration) -> Result<Move, Fault> {
        if game.position().must_pass() {
            return Ok(Move::Pass);
        }
        match self.time {
            Some(Budget::Clock(clock)) => player.allow(Budget::Clock(clock.saturating_sub(used))),
            Some(time) => player.allow(time),
            None => {}
        }
        player.choose(game)
    }
}
