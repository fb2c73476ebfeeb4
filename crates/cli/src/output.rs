//! Results on standard output and warnings on standard error, without a panic when either closes.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Context, Result};
use serde::Serialize;

static OUTLASTS_READER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints one result, in the form that was asked for.
    pub fn result(self, json: impl Serialize, text: impl Display) -> Result<()> {
        if self.json { line(serde_json::to_string(&json)?) } else { line(text) }
    }

    /// Prints a line that only people need, such as a table's heading.
    pub fn text(self, text: impl Display) -> Result<()> {
        if self.json { Ok(()) } else { line(text) }
    }
}

/// From here on the command has work to do besides printing, and goes on with it when whoever read
/// its output is gone. Any other command ends then.
pub fn outlast_reader() {
    OUTLASTS_READER.store(true, Relaxed);
}

pub fn line(text: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{text}").context("standard output") {
        Err(error) if is_closed_pipe(&error) && OUTLASTS_READER.load(Relaxed) => Ok(()),
        printed => printed,
    }
}

pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> impl Display {
    indicatif::HumanCount(number).to_string()
}
