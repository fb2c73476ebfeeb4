//! The turns of a game, and the answer to each request.

use std::time::{Duration, Instant};

use anyhow::Result;
use montano_arena::Computer;
use montano_coach::{Phase, openings};
use montano_core::{Color, Move};
use montano_formats::{Ending, GameResult, kifu};

use super::{
    coaching,
    keyboard::{Keyboard, Typed},
    request::{HELP, Request},
    saving::Saver,
    table::Table,
};
use crate::{board::Painter, interrupt, output::line};

pub struct Opponent {
    pub name: String,
    pub color: Color,
    pub computer: Computer,
}

pub struct Session<'a> {
    table: &'a mut Table,
    opponent: Option<Opponent>,
    painter: Painter,
    saver: &'a mut Saver,
    keyboard: Keyboard,
}

/// What follows a request.
#[derive(PartialEq)]
enum Next {
    Prompt,
    Board,
    Leave,
}

impl<'a> Session<'a> {
    pub fn new(
        table: &'a mut Table,
        opponent: Option<Opponent>,
        painter: Painter,
        saver: &'a mut Saver,
    ) -> Self {
        Self { table, opponent, painter, saver, keyboard: Keyboard::new() }
    }

    /// Plays until the people leave. `first` is the colour of the first, or only, one.
    pub fn run(mut self, first: Color) -> Result<()> {
        line(match &self.opponent {
            Some(opponent) => format!("You play {first} against {}.", opponent.name),
            None => format!("Player 1 plays {first}, and Player 2 plays {}.", !first),
        })?;
        line("Type a square such as f5, or hint, undo, help or quit. + marks the legal moves.")?;
        while !interrupt::requested() && self.turn()? != Next::Leave {}
        if !self.table.game().moves().is_empty() {
            line(format_args!("Moves: {}", self.table.game().transcript()))?;
        }
        Ok(())
    }

    fn turn(&mut self) -> Result<Next> {
        let position = self.table.position();
        let (mover, running) = (position.to_move(), self.table.result().is_none());
        if running && position.must_pass() {
            line(format_args!(
                "{} no legal move: {mover} passes.",
                self.says(mover, "have", "has")
            ))?;
            self.table.play(Move::Pass)?;
        } else if let Some(opponent) =
            self.opponent.as_mut().filter(|it| running && it.color == mover)
        {
            let started = Instant::now();
            let choice = opponent.computer.choose(&position, self.table.time_left(mover));
            self.table.charge(started.elapsed());
            if let Some(choice) = choice.filter(|_| self.table.result().is_none()) {
                line(format_args!("Montano plays {choice}."))?;
                self.table.play(choice)?;
            }
        } else {
            self.show()?;
            loop {
                match self.ask()? {
                    Next::Prompt => {}
                    next => return Ok(next),
                }
            }
        }
        Ok(Next::Board)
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
        let (game, position) = (self.table.game(), self.table.position());
        let last = game.moves().iter().rev().find_map(|played| played.square());
        line(format_args!("\n{}", self.painter.position(&position, last)))?;
        if let Some(result) = self.table.result() {
            return line(format_args!("\n{}", self.verdict(result)));
        }
        let number = game.start().empties() - position.empties() + 1;
        let name = openings::of_game(game).map(|opening| format!(", {}", opening.name));
        line(format_args!(
            "   Move {number}, {}{}",
            Phase::of(&position),
            name.unwrap_or_default()
        ))?;
        let clocks =
            [Color::Black, Color::White].map(|color| self.table.time_left(color).map(dial));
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
        let position = self.table.position();
        let (squares, running) = (position.legal_squares(), self.table.result().is_none());
        let prompt = match self.opponent {
            _ if !running => "Type review, kifu, save FILE, undo or quit".to_owned(),
            Some(_) => format!("Your move ({squares})"),
            None => format!("{}'s move ({squares})", position.to_move()),
        };
        let left = self.table.time_left(position.to_move()).filter(|_| running);
        let started = Instant::now();
        let typed = self.keyboard.ask(&prompt, left)?;
        self.table.charge(started.elapsed());
        let request = match typed {
            Typed::End => return Ok(Next::Leave),
            Typed::Line(text) if running == self.table.result().is_none() => Request::parse(&text),
            Typed::Line(_) | Typed::Late => return Ok(Next::Board),
        };
        let (next, reply) = match request {
            Ok(request) => self.answer(request, running),
            Err(fault) if running => (Next::Prompt, format!("{fault}. Legal moves: {squares}")),
            Err(fault) => (Next::Prompt, format!("{fault}.")),
        };
        if !reply.is_empty() {
            line(reply.trim_end())?;
        }
        Ok(next)
    }

    /// What comes next, and what to say first.
    fn answer(&mut self, request: Request, running: bool) -> (Next, String) {
        let (position, painter, table) = (self.table.position(), self.painter, &mut *self.table);
        let say = |text: String| (Next::Prompt, text);
        let draw = |text: String| (Next::Prompt, format!("\n{text}"));
        let changed = |done: bool, otherwise: &str| {
            if done { (Next::Board, String::new()) } else { say(otherwise.to_owned()) }
        };
        let computer = self.opponent.as_ref().map(|opponent| opponent.color);
        match request {
            Request::Play(_) | Request::Hint | Request::Resign if !running => {
                say("The game is over.".to_owned())
            }
            Request::Play(attempt) => changed(
                table.play(attempt).is_ok(),
                &format!("{attempt} is illegal. Legal moves: {}", position.legal_squares()),
            ),
            Request::Resign => {
                table.lose(Ending::Resignation);
                (Next::Board, String::new())
            }
            Request::Undo => changed(
                table.undo(|color| Some(color) != computer),
                "There is no move to take back.",
            ),
            Request::Redo => changed(table.redo(), "There is no move to play again."),
            Request::Try(number) => {
                changed(table.go_back_to(number), &format!("The game has no move {number}."))
            }
            Request::Hint => draw(coaching::hint(painter, &position)),
            Request::Stable => draw(coaching::stable(painter, &position)),
            Request::Mobility => draw(coaching::mobility(painter, &position)),
            Request::Parity => draw(coaching::parity(painter, &position)),
            Request::Review if table.game().moves().is_empty() => {
                say(coaching::moves(table.game()))
            }
            Request::Review => draw(coaching::review(table.record())),
            Request::Kifu => draw(painter.on_paper(kifu::text(table.record()))),
            Request::Moves => say(coaching::moves(table.game())),
            Request::Save(path) => say(match self.saver.save(&path, table.record()) {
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
