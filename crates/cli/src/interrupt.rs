//! Ctrl-C. The first asks a command to save and stop; the second ends the process.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// What shells report for a process that Ctrl-C ended.
pub const EXIT_CODE: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// A command stopped on request. The text says what was kept.
#[derive(Debug)]
pub struct Interrupted(pub &'static str);

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "interrupted: {}", self.0)
    }
}

impl std::error::Error for Interrupted {}

/// From here on, Ctrl-C and SIGTERM set [`requested`].
pub fn catch() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| {
        if REQUESTED.swap(true, Relaxed) {
            std::process::exit(EXIT_CODE.into());
        }
    })?)
}

pub fn requested() -> bool {
    REQUESTED.load(Relaxed)
}
