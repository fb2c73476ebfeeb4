//! Many games between two players, in pairs with the colours swapped.

use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasher, RandomState},
    mem::take,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use montano_core::{Color, Game, Position, Rules, derive_seed};
use rand::{
    SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Effort, Entrant, Fault, MatchError, Outcome, Sprt, Tally, Verdict,
    error::Cause,
    referee::{Referee, Seat, admit},
};

/// A random opening leaves this many squares empty.
const EMPTIES_AFTER_OPENING: u32 = 54;

/// The settings of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The most games to play.
    pub games: u64,
    /// The rules of random openings.
    pub rules: Rules,
    /// The openings, used in an order drawn from the seed. Without any, each pair opens at random.
    pub openings: Vec<Game>,
    /// Decides the openings and the players' random choices.
    pub seed: u64,
    /// A test that ends the match when it has a verdict.
    pub sprt: Option<Sprt>,
    /// How long an engine may take over one answer.
    pub timeout: Duration,
    /// A flag for another thread. Once it is set, the games under way are dropped, and the match
    /// ends with those that are finished.
    pub stop: Arc<AtomicBool>,
    /// Pairs before this one are left out, so that a match can be played in parts.
    pub first_pair: u64,
}

/// The result of a match, for the first player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The results.
    pub tally: Tally,
    /// The games that differ from all before them, in who had which colour, or in their moves by more
    /// than a turn of the board.
    pub distinct_games: u64,
    /// The games that each player forfeited.
    pub forfeits: [u64; 2],
    /// The time that each player took in all.
    pub efforts: [Effort; 2],
    /// The verdict of the sequential test.
    pub verdict: Option<Verdict>,
}

impl Match {
    /// How long an engine may take over one answer, unless told otherwise.
    pub const TIMEOUT: Duration = Duration::from_secs(120);

    /// Games of Othello from random openings, with seed 0.
    pub fn new(games: u64) -> Self {
        Self {
            games,
            rules: Rules::Othello,
            openings: Vec::new(),
            seed: 0,
            sprt: None,
            timeout: Self::TIMEOUT,
            stop: Arc::default(),
            first_pair: 0,
        }
    }

    /// Plays the match on as many threads as the current rayon pool has. Players without a time limit
    /// give the same result on any number of threads.
    ///
    /// `progress` is shown each game in order. When it returns false, the match ends with that pair.
    ///
    /// # Errors
    /// If a player cannot start or cannot play the openings, or its evaluator fails.
    pub fn play(
        &self,
        entrants: [&Entrant; 2],
        progress: &(dyn Fn(&Outcome) -> bool + Sync),
    ) -> Result<Report, MatchError> {
        entrants.iter().try_for_each(|entrant| admit(entrant, self.rules, &self.openings))?;
        let sheet = Mutex::new(ScoreSheet::new(self.sprt));
        let played = self.fill(&sheet, entrants, progress);
        let mut sheet = sheet.into_inner().expect("no table panics");
        sheet.close(progress);
        if !self.stop.load(Relaxed) {
            played?;
        }
        Ok(sheet.report)
    }

    fn fill(
        &self,
        sheet: &Mutex<ScoreSheet>,
        entrants: [&Entrant; 2],
        progress: &(dyn Fn(&Outcome) -> bool + Sync),
    ) -> Result<(), MatchError> {
        let start = |index: usize| {
            Seat::take_until(entrants[index], self.timeout, self.stop.clone())
                .map_err(|fault| MatchError::Start(index, fault))
        };
        let pairs = self.games.div_ceil(2);
        let tables = (rayon::current_num_threads() as u64).min(pairs);
        let tables =
            (0..tables).map(|_| Ok([start(0)?, start(1)?])).collect::<Result<Vec<_>, _>>()?;
        let referee = Referee { time: None, alone: tables.len() == 1 };
        let mut openings: Vec<&Game> = self.openings.iter().collect();
        openings.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));

        let (next, ended) = (AtomicU64::new(self.first_pair), AtomicBool::new(false));
        let run_table = |mut players: [Seat; 2]| {
            while let pair = next.fetch_add(1, Relaxed)
                && pair < pairs
                && !ended.load(Relaxed)
            {
                let opening = match pair.checked_rem(openings.len() as u64) {
                    Some(index) => openings[index as usize].clone(),
                    None => self.random_opening(pair),
                };
                let mut outcomes = Vec::new();
                for (number, color) in (2 * pair..self.games).zip([Color::Black, Color::White]) {
                    let seed = derive_seed(self.seed, number);
                    let outcome =
                        referee.play(players.each_mut(), opening.clone(), color, number, seed);
                    if self.stop.load(Relaxed) {
                        let mut sheet = sheet.lock().expect("no table panics");
                        sheet.cut_short.extend(outcomes);
                        return Ok(());
                    }
                    if let Some((_, Fault(Cause::Evaluator(cause)))) = outcome.forfeit {
                        ended.store(true, Relaxed);
                        return Err(MatchError::Evaluator(cause));
                    } else if let Some((index, _)) = outcome.forfeit {
                        players[index] =
                            start(index).inspect_err(|_| ended.store(true, Relaxed))?;
                    }
                    outcomes.push(outcome);
                }
                let mut sheet = sheet.lock().expect("no table panics");
                if !sheet.add(pair - self.first_pair, outcomes, progress) {
                    ended.store(true, Relaxed);
                }
            }
            Ok(())
        };
        // These are not jobs of the pool: an evaluator that uses the pool could otherwise take up a
        // table that waits for that same evaluator.
        thread::scope(|scope| {
            let running: Vec<_> =
                tables.into_iter().map(|table| scope.spawn(|| run_table(table))).collect();
            running.into_iter().try_for_each(|table| table.join().expect("no table panics"))
        })
    }

    fn random_opening(&self, pair: u64) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(!self.seed, pair));
        let discs = Position::start(self.rules).empties() - EMPTIES_AFTER_OPENING;
        Game::chosen(self.rules, discs, |position| position.legal_moves().choose(&mut rng))
    }
}

/// Counts pairs in the order of their numbers, however they finish, so that quick games do not
/// sway a sequential test.
struct ScoreSheet {
    report: Report,
    sprt: Option<Sprt>,
    waiting: BTreeMap<u64, Vec<Outcome>>,
    /// The first games of pairs that a stop has ended.
    cut_short: Vec<Outcome>,
    /// The hashes of the games so far, and of the pairs.
    seen: HashSet<u64>,
    seen_pairs: HashSet<Vec<u64>>,
    hasher: RandomState,
    open: bool,
}

impl ScoreSheet {
    fn new(sprt: Option<Sprt>) -> Self {
        let efforts = [Effort { wall: Duration::ZERO, cpu: Some(Duration::ZERO) }; 2];
        let report = Report {
            tally: Tally::default(),
            distinct_games: 0,
            forfeits: [0; 2],
            efforts,
            verdict: None,
        };
        Self {
            report,
            sprt,
            waiting: BTreeMap::new(),
            cut_short: Vec::new(),
            seen: HashSet::new(),
            seen_pairs: HashSet::new(),
            hasher: RandomState::new(),
            open: true,
        }
    }

    /// Returns whether the match goes on.
    fn add(
        &mut self,
        pair: u64,
        outcomes: Vec<Outcome>,
        progress: &dyn Fn(&Outcome) -> bool,
    ) -> bool {
        self.waiting.insert(pair, outcomes);
        while self.open
            && let Some(outcomes) = self.waiting.remove(&self.report.tally.games().div_ceil(2))
        {
            self.count(&outcomes, progress);
        }
        self.open
    }

    /// Counts the games that still wait for earlier ones, which will not be finished.
    fn close(&mut self, progress: &dyn Fn(&Outcome) -> bool) {
        let halves = take(&mut self.cut_short).into_iter().map(|outcome| vec![outcome]);
        let mut rest: Vec<_> = take(&mut self.waiting).into_values().chain(halves).collect();
        rest.sort_by_key(|outcomes| outcomes[0].number);
        for outcomes in rest {
            if self.open {
                self.count(&outcomes, progress);
            }
        }
    }

    fn count(&mut self, outcomes: &[Outcome], progress: &dyn Fn(&Outcome) -> bool) {
        let report = &mut self.report;
        let hash = |outcome: &Outcome| {
            let positions: Vec<_> = outcome.game.positions().map(|at| at.canonical().0).collect();
            self.hasher.hash_one((positions, outcome.color, outcome.margin))
        };
        let hashes: Vec<u64> = outcomes.iter().map(hash).collect();
        let margins: Vec<_> = outcomes.iter().map(|game| game.margin).collect();
        self.seen.extend(&hashes);
        if self.seen_pairs.insert(hashes) {
            report.tally.add_pair(&margins);
        } else {
            report.tally.add_repeat(&margins);
        }
        for outcome in outcomes {
            if let Some((index, _)) = outcome.forfeit {
                report.forfeits[index] += 1;
            }
            for (total, effort) in report.efforts.iter_mut().zip(outcome.efforts) {
                total.wall += effort.wall;
                total.cpu = total.cpu.zip(effort.cpu).map(|(sum, more)| sum + more);
            }
            self.open &= progress(outcome);
        }
        report.distinct_games = self.seen.len() as u64;
        report.verdict = self.sprt.and_then(|sprt| sprt.verdict(&report.tally));
        self.open &= report.verdict.is_none();
    }
}
