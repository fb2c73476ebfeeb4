//! Driving another engine. Engines disagree on passes and scoring, so neither is asked of them.

use std::time::Duration;

use montano_core::{Game, Move};

use crate::{Fault, player::Player, process::Process};

pub(crate) struct GtpEngine {
    process: Process,
    patience: Duration,
    /// The plies of the current game that the engine knows of.
    known: usize,
}

impl GtpEngine {
    pub fn start(command: &[String], patience: Duration) -> Result<Self, Fault> {
        let engine = Self { process: Process::start(command)?, patience, known: 0 };
        // An engine that plays only Othello may refuse these, but it must answer.
        for request in ["set_game Othello", "boardsize 8"] {
            let _refusal = engine.ask(request)?;
        }
        Ok(engine)
    }

    /// The engine's answer or its refusal. Lines that are neither, such as a banner, are skipped.
    fn ask(&self, request: &str) -> Result<Result<String, String>, Fault> {
        self.process.send(request);
        let text = |rest: &str| rest.trim().chars().take(80).collect();
        self.process.await_line(self.patience, |line| {
            line.strip_prefix('=')
                .map(text)
                .map(Ok)
                .or_else(|| line.strip_prefix('?').map(text).map(Err))
        })
    }

    fn demand(&self, request: &str) -> Result<String, Fault> {
        self.ask(request)?.map_err(|why| Fault(format!("the engine refused `{request}`: {why:?}")))
    }
}

impl Player for GtpEngine {
    fn new_game(&mut self, _seed: u64) -> Result<(), Fault> {
        self.known = 0;
        self.demand("clear_board").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        for (position, played) in game.plies().skip(self.known) {
            if played != Move::Pass {
                self.demand(&format!("play {} {played}", position.to_move()).to_lowercase())?;
            }
        }
        self.known = game.moves().len() + 1;
        let answer =
            self.demand(&format!("genmove {}", game.position().to_move()).to_lowercase())?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(Fault("the engine resigned".to_owned()));
        }
        answer.parse().map_err(|error| Fault(format!("the engine's move {error}")))
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.process.cpu_time()
    }
}

impl Drop for GtpEngine {
    fn drop(&mut self) {
        self.process.send("quit");
    }
}
