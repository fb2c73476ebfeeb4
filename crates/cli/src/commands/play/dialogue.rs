//! What the terminal says at each turn of a game, and its answer to each request.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use anyhow::Result;
use montano_coach::{Phase, openings};
use montano_core::{Color, Move};
use montano_formats::{Ending, GameResult, Record, Tag, kifu};
use montano_frontend::{
    results::{Both, game::Role},
    session::{Clock, End, Session, Time},
};
use montano_mcts::Computer;

use super::{
    coaching::{self, Coach},
    keyboard::{Keyboard, Typed},
    request::{HELP, Request},
    saving::Saver,
};
use crate::{interrupt, output::line};

pub struct Opponent {
    pub name: String,
    pub color: Color,
    pub computer: Computer,
}

pub struct Dialogue<'a> {
    session: Session,
    tags: BTreeMap<Tag, String>,
    /// The time that the players have thought for. Hints and reviews are not on the clock.
    thought: Duration,
    opponent: Option<Opponent>,
    coach: Coach,
    saver: &'a mut Saver,
    keyboard: Keyboard,
}

/// What follows a request.
#[derive(PartialEq)]
enum Next {
    Prompt,
    Board,
    /// The board, after a new move.
    Played,
    Leave,
}

impl<'a> Dialogue<'a> {
    pub fn new(
        record: Record,
        clock: Option<Duration>,
        opponent: Option<Opponent>,
        coach: Coach,
        saver: &'a mut Saver,
    ) -> Self {
        let computer = opponent.as_ref().map(|opponent| opponent.color);
        let seats =
            Both::each(|color| if Some(color) == computer { Role::Computer } else { Role::Person });
        let mut session = Session::from_record(&record, seats, clock.map(Clock::sudden_death));
        session.resume(0);
        let (tags, keyboard) = (record.tags, Keyboard::new());
        Self { session, tags, thought: Duration::ZERO, opponent, coach, saver, keyboard }
    }

    /// The game as it stands, with its names.
    pub fn record(&self) -> Record {
        let mut record = self.session.record();
        record.tags = self.tags.clone();
        record
    }

    fn now(&self) -> Time {
        self.thought.as_millis() as Time
    }

    fn time_left(&self, color: Color) -> Option<Duration> {
        Some(Duration::from_millis(self.session.time_left(self.now())?[color] as u64))
    }

    /// Takes the time since `started` off the mover's clock, which may lose the game.
    fn charge(&mut self, started: Instant) {
        self.thought += started.elapsed();
        self.session.drop_flag(self.now());
    }

    /// Plays until the people leave. `first` is the colour of the first, or only, one.
    pub fn run(&mut self, first: Color) -> Result<()> {
        line(match &self.opponent {
            Some(opponent) => format!("You play {first} against {}.", opponent.name),
            None => format!("Player 1 plays {first}, and Player 2 plays {}.", !first),
        })?;
        line("Type a square such as f5, or hint, undo, help or quit. + marks the legal moves.")?;
        self.tell_of_pass()?;
        while !interrupt::requested() && self.turn()? != Next::Leave {}
        if !self.session.game().moves().is_empty() {
            line(format_args!("Moves: {}", self.session.game().transcript()))?;
        }
        Ok(())
    }

    fn turn(&mut self) -> Result<Next> {
        let position = self.session.game().position();
        let left = self.time_left(position.to_move());
        if let (Some(Role::Computer), Some(opponent)) = (self.session.to_move(), &mut self.opponent)
        {
            let started = Instant::now();
            let choice = opponent.computer.choose(&position, left).and_then(Move::square);
            self.charge(started);
            if let Some(square) = choice.filter(|_| !self.session.is_over()) {
                line(format_args!("Montano plays {square}."))?;
                self.session.play(square, self.now())?;
                self.tell_of_pass()?;
            }
            return Ok(Next::Board);
        }
        self.show()?;
        loop {
            match self.ask()? {
                Next::Prompt => {}
                Next::Played => return self.tell_of_pass().map(|()| Next::Board),
                next => return Ok(next),
            }
        }
    }

    /// Says so if the last disc has forced a pass.
    fn tell_of_pass(&self) -> Result<()> {
        if self.session.is_over() || self.session.game().moves().last() != Some(&Move::Pass) {
            return Ok(());
        }
        let passer = !self.session.mover();
        line(format_args!("{} no legal move: {passer} passes.", self.says(passer, "have", "has")))
    }

    /// The start of a sentence about the side of `color`, such as "You win" or "White wins".
    fn says(&self, color: Color, you: &str, they: &str) -> String {
        match &self.opponent {
            Some(opponent) if opponent.color == color => format!("Montano {they}"),
            Some(_) => format!("You {you}"),
            None => format!("{color} {they}"),
        }
    }

    fn show(&self) -> Result<()> {
        let (game, position) = (self.session.game(), self.session.game().position());
        let last = game.moves().iter().rev().find_map(|played| played.square());
        line(format_args!("\n{}", self.coach.painter.position(&position, last)))?;
        if let Some(result) = self.session.result() {
            return line(format_args!("\n{}", self.verdict(result)));
        }
        let number = game.start().empties() - position.empties() + 1;
        let name = openings::of_game(game).map(|opening| format!(", {}", opening.name));
        line(format_args!(
            "   Move {number}, {}{}",
            Phase::of(&position),
            name.unwrap_or_default()
        ))?;
        let clocks = [Color::Black, Color::White].map(|color| self.time_left(color).map(dial));
        if let [Some(black), Some(white)] = clocks {
            line(format_args!("   Clock: Black {black}, White {white}"))?;
        }
        line("")
    }

    fn verdict(&self, result: GameResult) -> String {
        let Some(winner) = result.outcome.winner() else { return "A draw, 32-32.".to_owned() };
        let wins = self.says(winner, "win", "wins");
        match (result.ending, result.outcome.discs()) {
            (Ending::Resignation, _) => {
                format!("{}. {wins}.", self.says(!winner, "resign", "resigns"))
            }
            (Ending::Timeout, _) => format!("{wins} on time."),
            (_, Some((black, white))) => {
                format!("{wins}, {}-{}.", black.max(white), black.min(white))
            }
            _ => format!("{wins}."),
        }
    }

    /// Reads one line, and answers it.
    fn ask(&mut self) -> Result<Next> {
        let position = self.session.game().position();
        let (squares, running) = (position.legal_squares(), self.session.result().is_none());
        let prompt = match self.opponent {
            _ if !running => "Type review, kifu, save FILE, undo or quit".to_owned(),
            Some(_) => format!("Your move ({squares})"),
            None => format!("{}'s move ({squares})", position.to_move()),
        };
        let left = self.time_left(position.to_move()).filter(|_| running);
        let started = Instant::now();
        let ask = || self.keyboard.ask(&prompt, left);
        let typed = match self.opponent.as_mut().filter(|_| running) {
            Some(opponent) => opponent.computer.ponder_while(&position, ask)?,
            None => ask()?,
        };
        self.charge(started);
        let request = match typed {
            Typed::End => return Ok(Next::Leave),
            Typed::Line(text) if running == self.session.result().is_none() => {
                Request::parse(&text)
            }
            Typed::Line(_) | Typed::Late => return Ok(Next::Board),
        };
        let (next, reply) = match request {
            Ok(Request::Pause) if left.is_some() => return self.pause(),
            Ok(Request::Resign(None))
                if running && self.opponent.is_none() && self.keyboard.is_attended() =>
            {
                self.ask_who_resigns()?
            }
            Ok(request) => self.answer(request, running),
            Err(fault) if running => (Next::Prompt, format!("{fault}. Legal moves: {squares}")),
            Err(fault) => (Next::Prompt, format!("{fault}.")),
        };
        if !reply.is_empty() {
            line(reply.trim_end())?;
        }
        Ok(next)
    }

    /// Only the wait for a request is charged, so this one stops the clock.
    fn pause(&self) -> Result<Next> {
        let typed = self.keyboard.ask("Paused. Press Enter to go on", None)?;
        Ok(if matches!(typed, Typed::End) { Next::Leave } else { Next::Board })
    }

    fn ask_who_resigns(&mut self) -> Result<(Next, String)> {
        let Typed::Line(side) = self.keyboard.ask("Who resigns, black or white", None)? else {
            return Ok((Next::Leave, String::new()));
        };
        Ok(match Request::parse(&format!("resign {side}")) {
            Ok(request @ Request::Resign(Some(_))) => self.answer(request, true),
            _ => (Next::Prompt, "Nobody resigns.".to_owned()),
        })
    }

    /// What comes next, and what to say first.
    fn answer(&mut self, request: Request, running: bool) -> (Next, String) {
        let (position, coach, now) = (self.session.game().position(), self.coach, self.now());
        let (record, session) = (self.record(), &mut self.session);
        let say = |text: String| (Next::Prompt, text);
        let draw = |text: String| (Next::Prompt, format!("\n{text}"));
        let changed = |done: bool, otherwise: &str| {
            if done { (Next::Board, String::new()) } else { say(otherwise.to_owned()) }
        };
        match request {
            Request::Play(_) | Request::Hint | Request::Resign(_) | Request::Pause if !running => {
                say("The game is over.".to_owned())
            }
            Request::Play(Move::Place(square)) if session.play(square, now).is_ok() => {
                (Next::Played, String::new())
            }
            Request::Play(attempt) => {
                say(format!("{attempt} is illegal. Legal moves: {}", position.legal_squares()))
            }
            Request::Pause => say("There is no clock, so take your time.".to_owned()),
            Request::Resign(Some(color)) if session.seats()[color] == Role::Computer => {
                say(format!("You play {}.", !color))
            }
            Request::Resign(color) => {
                let end = End::Resignation(color.unwrap_or(position.to_move()).into());
                changed(session.finish(end, now).is_ok(), "The game is over.")
            }
            Request::Undo => changed(session.undo(now).is_ok(), "There is no move to take back."),
            Request::Redo => changed(session.redo(now).is_ok(), "There is no move to play again."),
            Request::Try(number) => changed(
                (1..=session.plies()).contains(&number) && session.rewind(number - 1, now).is_ok(),
                &format!("The game has no move {number}."),
            ),
            Request::Hint => draw(coach.hint(&position)),
            Request::Stable => draw(coach.stable(&position)),
            Request::Mobility => draw(coach.mobility(&position)),
            Request::Parity => draw(coach.parity(&position)),
            Request::Review if record.game.moves().is_empty() => say(coaching::moves(&record.game)),
            Request::Review => draw(coach.review(&record)),
            Request::Kifu => draw(coach.painter.on_paper(kifu::text(&record))),
            Request::Moves => say(coaching::moves(&record.game)),
            Request::Save(path) => say(match self.saver.save(&path, &record) {
                Ok(()) => format!("Saved to {}.", path.display()),
                Err(error) => format!("Not saved: {error:#}"),
            }),
            Request::Help => say(HELP.to_owned()),
            Request::Nothing => say(String::new()),
            Request::Board => (Next::Board, String::new()),
            Request::Quit => (Next::Leave, String::new()),
        }
    }
}

/// Minutes and seconds, rounded up so that only a fallen flag shows zero.
fn dial(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
