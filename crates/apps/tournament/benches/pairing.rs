//! Times each round of a Swiss of 200 players, and its table: `cargo bench --bench pairing`.

use std::{collections::HashSet, time::Instant};

use montano_core::derive_seed;
use montano_tournament::{Change, Config, Format, Tournament, TournamentError};

fn main() -> Result<(), TournamentError> {
    let mut config = Config::new("Benchmark", Format::Swiss);
    config.rounds = Some(13);
    let mut event = Tournament::new(config)?;
    (0..200).try_for_each(|number| event.apply(&Change::enter(&format!("Player {number}"))))?;
    let (mut met, mut slowest) = (HashSet::new(), [0.0_f64; 2]);
    println!("round  pairing ms  table ms");
    while event.has_more_rounds() {
        let started = Instant::now();
        let round = event.next_round()?;
        let pairing = started.elapsed().as_secs_f64() * 1e3;
        event.apply(&round)?;
        for (game, [a, b]) in event.pending().map(|g| (g.number, g.players)).collect::<Vec<_>>() {
            assert!(met.insert([a.min(b), a.max(b)]), "a rematch");
            // Players with higher numbers are stronger.
            let black = 12 + derive_seed(0, game as u64) % 21 + (200 + a - b) as u64 / 20;
            event.apply(&Change::typed(game, &format!("{black}-{}", 64 - black))?)?;
        }
        let started = Instant::now();
        assert_eq!(event.table().games, 100 * event.rounds().len());
        let table = started.elapsed().as_secs_f64() * 1e3;
        println!("{:5}  {pairing:10.1}  {table:8.1}", event.rounds().len());
        slowest = [slowest[0].max(pairing), slowest[1].max(table)];
    }
    println!(" most  {:10.1}  {:8.1}", slowest[0], slowest[1]);
    Ok(())
}
