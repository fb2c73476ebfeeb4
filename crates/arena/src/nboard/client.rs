//! Driving another engine.

use std::time::Duration;

use montano_core::{Game, Move};
use montano_formats::{Format, Record, Tag, Writer};
use montano_mcts::Budget;

use super::notation::parse_move;
use crate::{
    Fault,
    error::Cause,
    player::{Player, wait_for_move},
    process::Process,
};

pub(crate) struct NBoardEngine {
    process: Process,
    timeout: Duration,
    pings: u64,
    allowed: Option<Budget>,
}

impl NBoardEngine {
    pub fn start(process: Process, depth: u32, timeout: Duration) -> Result<Self, Fault> {
        let mut engine = Self { process, timeout, pings: 0, allowed: None };
        engine.process.send("nboard 2");
        engine.process.send(&format!("set depth {depth}"));
        engine.ping().map(|()| engine)
    }

    /// Waits until the engine has dealt with all that was sent.
    fn ping(&mut self) -> Result<(), Fault> {
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings));
        let pong = |line: &str| {
            (line.strip_prefix("pong")?.trim().parse() == Ok(self.pings)).then_some(())
        };
        self.process.await_line(self.timeout, pong)
    }
}

impl Player for NBoardEngine {
    fn new_game(&mut self, _seed: u64) -> Result<(), Fault> {
        self.ping()
    }

    fn allow(&mut self, time: Budget) {
        self.allowed = Some(time);
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let mut record = Record::from(game.clone());
        // No move of the record has a time, so the engine takes its whole clock to be left.
        if let Some(Budget::Clock(left)) = self.allowed {
            let seconds = left.as_secs().max(1);
            record.tags.insert(Tag::TimeControl, format!("{}:{:02}", seconds / 60, seconds % 60));
        }
        let mut ggf = Vec::new();
        Writer::new(Format::Ggf, &mut ggf)
            .write(&record)
            .map_err(|error| Fault(Cause::Unwritable(error.to_string())))?;
        self.process.send(&format!("set game {}", String::from_utf8_lossy(&ggf).trim_end()));
        self.process.send("go");
        let wait = wait_for_move(self.allowed, self.timeout);
        let answer =
            self.process.await_line(wait, |line| line.strip_prefix("===").map(parse_move))?;
        answer.map(|(play, _)| play).map_err(|error| Fault(Cause::NoMove(error)))
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.process.cpu_time()
    }
}

impl Drop for NBoardEngine {
    fn drop(&mut self) {
        self.process.send("quit");
    }
}
