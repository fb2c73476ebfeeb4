//! Playing the games between engines.

use std::{
    borrow::BorrowMut,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use montano_arena::{
    Entrant, Fault, Match,
    referee::{Referee, Seat, admit},
};
use montano_core::{Color, Game, Rules, derive_seed};
use montano_formats::Ending;
use montano_mcts::Budget;
use montano_store::FileError;
use rayon::prelude::*;

use crate::{Change, Fixture, Format, Journal, Reason, Tournament, TournamentError};

/// The players of a tournament of engines, ready to be started.
#[derive(Clone, Debug)]
pub struct Runner {
    /// One for each player, in the order of entry.
    pub entrants: Vec<Entrant>,
    /// What other programs are told of their time. A player who oversteps a clock loses.
    pub time: Option<Budget>,
    /// How long a program may take over one answer, when no clock runs.
    pub timeout: Duration,
}

/// A tournament that cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The player with this number cannot take part.
    #[error("{1}")]
    Player(usize, String),
    /// The tournament does not allow it.
    #[error(transparent)]
    Refused(#[from] TournamentError),
    /// A result could not be stored.
    #[error(transparent)]
    File(#[from] FileError),
}

impl Runner {
    /// No time limit, and a timeout of two minutes.
    pub fn new(entrants: Vec<Entrant>) -> Self {
        Self { entrants, time: None, timeout: Match::TIMEOUT }
    }

    /// Starts each player once, to find out before the first game that it can play.
    ///
    /// # Errors
    /// For the first that cannot start, cannot play these rules or openings, or takes far more
    /// than a time for each move that it [cannot be told](Self::untold_time).
    pub fn check(&self, rules: Rules, openings: &[Game]) -> Result<(), RunError> {
        self.entrants.iter().enumerate().try_for_each(|(player, entrant)| {
            let admitted = admit(entrant, rules, openings);
            admitted.map_err(|error| RunError::Player(player, error.to_string()))?;
            let seat = Seat::take(entrant, self.timeout);
            let mut seat =
                seat.map_err(|fault| RunError::Player(player, format!("does not start: {fault}")))?;
            let Some(time) = self.untold_time(entrant) else { return Ok(()) };
            let usual = usual_time(&mut seat, rules);
            if usual <= 2 * time + SLACK {
                return Ok(());
            }
            let cause = format!(
                "takes about {} ms a move, and its protocol cannot tell it to take {} ms as the \
                 others do; lower its level, or use --game-time",
                usual.as_millis(),
                time.as_millis()
            );
            Err(RunError::Player(player, cause))
        })
    }

    /// The time for a move, if this player is a program that cannot be told of it: GTP counts
    /// whole seconds, and the NBoard protocol has only clocks.
    pub fn untold_time(&self, entrant: &Entrant) -> Option<Duration> {
        match (self.time?, entrant) {
            (Budget::MoveTime(time), Entrant::Gtp(_)) if time.as_secs() == 0 => Some(time),
            (Budget::MoveTime(time), Entrant::NBoard(..)) => Some(time),
            _ => None,
        }
    }

    /// Plays every game that has no result yet, on the threads of the current rayon pool. Players
    /// without a time limit give the same games however often it is stopped, on any threads.
    ///
    /// `progress` is shown each game once it is stored. When it returns false, no further game starts.
    ///
    /// # Errors
    /// If the players are not those of the tournament, or a result cannot be stored.
    pub fn play(
        &self,
        journal: &mut Journal,
        progress: &(dyn Fn(&Tournament, &Fixture) -> bool + Sync),
    ) -> Result<(), RunError> {
        self.play_shared(&Mutex::new(journal), progress)
    }

    /// As [`play`](Self::play), but others can use the journal while games run.
    pub fn play_shared(
        &self,
        journal: &Mutex<impl BorrowMut<Journal> + Send>,
        progress: &(dyn Fn(&Tournament, &Fixture) -> bool + Sync),
    ) -> Result<(), RunError> {
        let config = with(journal, |journal| {
            let fits = self.entrants.len() == journal.tournament().players().len();
            fits.then(|| journal.tournament().config().clone())
        });
        let config = config.ok_or(TournamentError::from(Reason::OtherPlayers))?;
        let openings = config.openings.iter().map(|line| Ok(line.replay(config.rules)?.game));
        let mut openings = openings.collect::<Result<Vec<Game>, TournamentError>>()?;
        if openings.is_empty() {
            openings.push(Game::new(config.rules));
        }
        let stopped = AtomicBool::new(false);
        while !stopped.load(Relaxed) {
            let games = with(journal, pair_ahead)?;
            if games.is_empty() {
                break;
            }
            let next = AtomicUsize::new(0);
            let tables = rayon::current_num_threads().min(games.len());
            (0..tables).into_par_iter().with_max_len(1).try_for_each(|_| {
                let mut seated = Vec::new();
                while let Some(game) = games.get(next.fetch_add(1, Relaxed))
                    && !stopped.load(Relaxed)
                {
                    let opening = openings[game.opening % openings.len()].clone();
                    let result = self.play_game(game, opening, config.seed, &mut seated)?;
                    with(journal, |journal| {
                        journal.record(&result).inspect_err(|_| stopped.store(true, Relaxed))?;
                        let tournament = journal.tournament();
                        let game = tournament.fixture(game.number)?;
                        stopped.fetch_or(!progress(tournament, game), Relaxed);
                        Ok::<_, RunError>(())
                    })?;
                }
                Ok::<_, RunError>(())
            })?;
        }
        Ok(())
    }

    /// `seated` holds the players of the thread's last game, unless they forfeited it.
    fn play_game(
        &self,
        game: &Fixture,
        opening: Game,
        seed: u64,
        seated: &mut Vec<(usize, Seat)>,
    ) -> Result<Change, TournamentError> {
        seated.retain(|(player, _)| game.players.contains(player));
        let seats = game.players.map(|player| {
            match seated.iter().position(|(sitting, _)| *sitting == player) {
                Some(index) => Ok(seated.swap_remove(index).1),
                None => Seat::take(&self.entrants[player], self.timeout),
            }
        });
        let absent = |black: u8, fault: Fault| Change::Score {
            game: game.number,
            black,
            ending: Ending::Forfeit,
            reason: Some(format!("did not start again: {fault}")),
            line: Some((&opening).into()),
        };
        let mut seats = match seats {
            [Ok(black), Ok(white)] => [black, white],
            [Err(fault), _] => return Ok(absent(0, fault)),
            [_, Err(fault)] => return Ok(absent(64, fault)),
        };
        let (number, referee) = (game.number as u64, Referee { time: self.time, alone: false });
        let outcome = referee.play(
            seats.each_mut(),
            opening,
            Color::Black,
            number,
            derive_seed(seed, number),
        );
        let faulty = outcome.forfeit.as_ref().map(|(side, _)| game.players[*side]);
        seated.extend(game.players.into_iter().zip(seats).filter(|seat| Some(seat.0) != faulty));
        let reason = outcome.forfeit.as_ref().map(|(_, fault)| fault.to_string());
        Change::played(game.number, &outcome.record(), reason)
    }
}

/// What a busy machine may add to a program's answer.
const SLACK: Duration = Duration::from_millis(10);

/// The median time that a player takes over some positions of the middle game, which no book has.
/// A fault is left for the games to judge.
fn usual_time(seat: &mut Seat, rules: Rules) -> Duration {
    let timed = |discs| {
        let game = Game::chosen(rules, discs, |position| {
            let count = position.legal_moves().count().max(1);
            position.legal_moves().nth(position.empties() as usize % count)
        });
        let (started, has_move) = (Instant::now(), !game.position().legal_squares().is_empty());
        has_move.then(|| seat.answer(&game, 0).ok().map(|_| started.elapsed()))?
    };
    let mut times: Vec<Duration> = (16..=24).step_by(2).map_while(timed).collect();
    times.sort();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

fn with<T>(journal: &Mutex<impl BorrowMut<Journal>>, act: impl FnOnce(&mut Journal) -> T) -> T {
    act((*journal.lock().expect("no table panics")).borrow_mut())
}

/// Pairs all rounds that can be, and returns the games that wait. Only a Swiss must wait for
/// results; elsewhere all rounds can share the threads.
fn pair_ahead(journal: &mut Journal) -> Result<Vec<Fixture>, RunError> {
    while let tournament = journal.tournament()
        && tournament.has_more_rounds()
        && (tournament.config().format != Format::Swiss || tournament.pending().next().is_none())
    {
        let round = tournament.next_round()?;
        journal.record(&round)?;
    }
    Ok(journal.tournament().pending().cloned().collect())
}
