//! Ctrl-C. The first asks a command to save and stop; the second ends the process.

use std::{
    fmt,
    sync::{
        Arc, LazyLock,
        atomic::{
            AtomicBool,
            Ordering::{Relaxed, SeqCst},
        },
    },
};

use crate::output::note;

/// What shells report for a process that Ctrl-C ended.
pub const EXIT_CODE: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IDLE: AtomicBool = AtomicBool::new(false);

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
    on_first(|| {})
}

/// As [`catch`], and says at once what the command does before it stops.
pub fn catch_saying(doing: &'static str) -> anyhow::Result<()> {
    on_first(move || note(format_args!("{doing}; Ctrl-C again ends at once")))
}

fn on_first(act: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(move || {
        if REQUESTED.swap(true, SeqCst) || IDLE.load(SeqCst) {
            std::process::exit(EXIT_CODE.into());
        }
        act();
    })?)
}

/// Runs `wait`, which may block while there is nothing to save. Meanwhile the first Ctrl-C ends
/// the process.
pub fn idle<R>(wait: impl FnOnce() -> R) -> R {
    IDLE.store(true, SeqCst);
    if REQUESTED.load(SeqCst) {
        std::process::exit(EXIT_CODE.into());
    }
    let result = wait();
    IDLE.store(false, SeqCst);
    result
}

pub fn requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// The flag behind [`requested`], for work that watches one.
pub fn flag() -> Arc<AtomicBool> {
    REQUESTED.clone()
}
