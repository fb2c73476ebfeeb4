//! Typed lines, read on a thread of their own so that a clock or Ctrl-C can end the wait.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use montano_arena::read_line_capped;

use crate::{interrupt, output::line};

const GLANCE: Duration = Duration::from_millis(50);

pub enum Typed {
    Line(String),
    /// The time ran out first.
    Late,
    /// The input ended, or Ctrl-C was pressed.
    End,
}

pub struct Keyboard(Receiver<io::Result<String>>);

impl Keyboard {
    pub fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            while let Some(read) = read_line_capped(&mut io::stdin().lock()).transpose()
                && sender.send(read).is_ok()
            {}
        });
        Self(lines)
    }

    /// Whether a person types, who can be asked a question that a script would not expect.
    pub fn is_attended(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Shows `prompt`, and waits for a line for at most `timeout`.
    pub fn ask(&self, prompt: &str, timeout: Option<Duration>) -> Result<Typed> {
        // Without a terminal, nothing echoes the end of the typed line.
        let echoes = io::stdin().is_terminal() && io::stdout().is_terminal();
        write!(io::stdout(), "{prompt}:{}", if echoes { " " } else { "\n" })?;
        io::stdout().flush()?;
        let started = Instant::now();
        let typed = loop {
            match self.0.recv_timeout(GLANCE) {
                _ if interrupt::requested() => break Typed::End,
                Ok(read) => return Ok(Typed::Line(read.context("standard input")?)),
                Err(RecvTimeoutError::Disconnected) => break Typed::End,
                Err(_) if timeout.is_some_and(|time| started.elapsed() >= time) => {
                    break Typed::Late;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        };
        if echoes {
            line("")?;
        }
        Ok(typed)
    }
}
