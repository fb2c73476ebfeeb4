//! Driving another engine. Engines disagree on passes and scoring, so neither is asked of them.

use std::time::Duration;

use montano_core::{Game, Move};
use montano_mcts::Budget;

use crate::{
    Fault,
    error::Cause,
    player::{Player, wait_for_move},
    process::Process,
};

pub(crate) struct GtpEngine {
    process: Process,
    timeout: Duration,
    /// The plies of the current game that the engine knows of.
    known: usize,
    allowed: Option<Budget>,
}

impl GtpEngine {
    pub fn start(process: Process, timeout: Duration) -> Result<Self, Fault> {
        let engine = Self { process, timeout, known: 0, allowed: None };
        // An engine that plays only Othello may refuse these, but it must answer.
        for request in ["set_game Othello", "boardsize 8"] {
            let _refusal = engine.ask(request, timeout)?;
        }
        Ok(engine)
    }

    /// The engine's answer or its refusal. Lines that are neither, such as a banner, are skipped.
    fn ask(&self, request: &str, wait: Duration) -> Result<Result<String, String>, Fault> {
        self.process.send(request);
        let text = |rest: &str| rest.trim().chars().take(80).collect();
        self.process.await_line(wait, |line| {
            line.strip_prefix('=')
                .map(text)
                .map(Ok)
                .or_else(|| line.strip_prefix('?').map(text).map(Err))
        })
    }

    fn demand(&self, request: &str, wait: Duration) -> Result<String, Fault> {
        let answer = self.ask(request, wait)?;
        answer.map_err(|why| Fault(Cause::Refused(request.to_owned(), why)))
    }

    /// Tells the engine its time, in the protocol's whole seconds. It need not know of clocks.
    fn tell_time(&self, side: &str, wait: Duration) -> Result<(), Fault> {
        let seconds = |time: Duration| time.as_secs().max(1);
        let (main, period, left, stones) = match self.allowed {
            Some(Budget::Clock(left)) => (seconds(left), 0, left.as_secs(), 0),
            // Less than a second cannot be told, and a whole one would be more than others have.
            Some(Budget::MoveTime(time)) if time.as_secs() > 0 => {
                (0, time.as_secs(), time.as_secs(), 1)
            }
            _ => return Ok(()),
        };
        if self.known == 0 {
            // Edax takes its time for a move from the main time. To others that would be extra.
            let main = if stones == 1 && self.is_edax(wait)? { period } else { main };
            let _refusal = self.ask(&format!("time_settings {main} {period} {stones}"), wait)?;
        }
        self.ask(&format!("time_left {side} {left} {stones}"), wait).map(drop)
    }

    fn is_edax(&self, wait: Duration) -> Result<bool, Fault> {
        Ok(self.ask("name", wait)?.is_ok_and(|name| name.to_lowercase().starts_with("edax")))
    }
}

impl Player for GtpEngine {
    fn new_game(&mut self, _seed: u64) -> Result<(), Fault> {
        self.known = 0;
        self.demand("clear_board", self.timeout).map(drop)
    }

    fn allow(&mut self, time: Budget) {
        self.allowed = Some(time);
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let wait = wait_for_move(self.allowed, self.timeout);
        let side = game.position().to_move().to_string().to_lowercase();
        for (position, played) in game.plies().skip(self.known) {
            if played != Move::Pass {
                self.demand(&format!("play {} {played}", position.to_move()).to_lowercase(), wait)?;
            }
        }
        self.tell_time(&side, wait)?;
        self.known = game.moves().len() + 1;
        let answer = self.demand(&format!("genmove {side}"), wait)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(Fault(Cause::Resigned));
        }
        answer.parse().map_err(|error| Fault(Cause::NoMove(error)))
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
