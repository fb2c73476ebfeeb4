use montano_formats::Ending;
use montano_tournament::{Change, Config, Format, Tournament};
use proptest::test_runner::RngSeed;
pub use proptest::{collection::vec, prelude::*, sample::Index};

/// The same cases in every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn config(format: Format, adjust: impl FnOnce(&mut Config)) -> Config {
    let mut config = Config::new("Test", format);
    adjust(&mut config);
    config
}

pub fn named(config: Config, names: &[impl AsRef<str>]) -> Tournament {
    let mut event = Tournament::new(config).unwrap();
    names.iter().for_each(|name| event.apply(&Change::enter(name.as_ref())).unwrap());
    event
}

pub fn field(config: Config, players: usize) -> Tournament {
    named(config, &(0..players).map(|number| format!("Player {number}")).collect::<Vec<_>>())
}

/// Pairs the next round, and returns its tables and its bye.
pub fn pair(event: &mut Tournament) -> (Vec<[usize; 2]>, Option<usize>) {
    let round = event.next_round().unwrap();
    event.apply(&round).unwrap();
    let Change::Pair { tables, bye } = round else { panic!("{round:?}") };
    (tables, bye)
}

/// Gives each waiting game the discs for Black that `result` picks for its players.
pub fn score(event: &mut Tournament, mut result: impl FnMut([usize; 2]) -> u8) {
    for (game, players) in event.pending().map(|g| (g.number, g.players)).collect::<Vec<_>>() {
        let (black, ending) = (result(players), Ending::Normal);
        event.apply(&Change::Score { game, black, ending, reason: None, line: None }).unwrap();
    }
}

/// A round with the given tables, and their results as they would be typed.
pub fn play(event: &mut Tournament, games: &[(usize, usize, &str)], bye: Option<usize>) {
    let first = event.fixtures().len() + 1;
    let tables = games.iter().map(|&(black, white, _)| [black, white]).collect();
    event.apply(&Change::Pair { tables, bye }).unwrap();
    for (number, game) in (first..).zip(games) {
        event.apply(&Change::typed(number, game.2).unwrap()).unwrap();
    }
}

/// For each player, games as Black less games as White.
pub fn color_balance(event: &Tournament) -> Vec<i32> {
    let mut balance = vec![0; event.players().len()];
    for [black, white] in event.fixtures().iter().map(|game| game.players) {
        balance[black] += 1;
        balance[white] -= 1;
    }
    balance
}
