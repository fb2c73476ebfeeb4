//! Playing an event's games, until the last or until Ctrl-C.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use montano_tournament::{Fixture, Journal, Runner, Tournament};

use crate::{
    interrupt,
    output::{grouped, note},
    progress::Meter,
};

/// How often Ctrl-C is looked for, and how long running games then have to end.
const GRACE: Duration = Duration::from_millis(250);
/// The files of more games would keep Ctrl-C waiting for over a second.
const MAX_PUBLISHED_IN_HASTE: u64 = 5000;

/// Plays, writes the tables, and returns the tournament as it stands.
pub fn play(runner: Runner, journal: Journal) -> Result<Tournament> {
    let stored = journal.tournament();
    let (done, total) = (scored(stored), stored.config().games_for(stored.players().len()) as u64);
    if done > 0 && !stored.is_over() {
        note(format_args!("resuming after {} of {} games", grouped(done), grouped(total)));
    }
    interrupt::catch_saying("saving the finished games")?;
    let (journal, meter) = (Arc::new(Mutex::new(journal)), Arc::new(Meter::new()));

    // A search or an engine may take minutes over a move, so games that still run after Ctrl-C
    // are left to end with the process. The same command plays them again.
    let (sender, ended) = mpsc::channel();
    let (shared, shown, done) = (journal.clone(), Arc::downgrade(&meter), AtomicU64::new(done));
    thread::spawn(move || {
        sender.send(runner.play_shared(&shared, &|tournament, game| {
            let Some(meter) = shown.upgrade() else { return false };
            meter.show("games", done.fetch_add(1, Relaxed) + 1, total);
            if let Some(forfeit) = forfeit(tournament, game) {
                meter.aside(|| note(forfeit));
            }
            !interrupt::requested()
        }))
    });
    loop {
        let is_last_wait = interrupt::requested();
        match ended.recv_timeout(GRACE) {
            Ok(outcome) => break outcome?,
            Err(RecvTimeoutError::Timeout) if is_last_wait => break,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => bail!("a game failed; those finished are kept"),
        }
    }
    drop(meter);
    let journal = journal.lock().expect("no table panics");
    let tournament = journal.tournament();
    if tournament.is_over() || scored(tournament) <= MAX_PUBLISHED_IN_HASTE {
        journal.publish()?;
    } else {
        journal.sync()?;
        note("the tables of so many games are left for the end; --show gives them now");
    }
    Ok(tournament.clone())
}

fn scored(tournament: &Tournament) -> u64 {
    (tournament.fixtures().len() - tournament.pending().count()) as u64
}

fn forfeit(tournament: &Tournament, game: &Fixture) -> Option<String> {
    let score = game.score.as_ref()?;
    let loser = &tournament.players()[game.players[usize::from(score.discs[0] > 32)]];
    Some(format!("game {}: {} forfeits: {}", game.number, loser.name, score.reason.as_ref()?))
}
