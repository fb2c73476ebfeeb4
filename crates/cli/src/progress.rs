//! Progress on standard error: a bar on a terminal, and a line now and then in a log.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::output::{grouped, note};

const LOG_EVERY: Duration = Duration::from_secs(30);

pub struct Meter {
    bar: ProgressBar,
    /// What the bar counts, and when a log last heard of it.
    state: Mutex<(&'static str, Instant)>,
}

impl Meter {
    pub fn new() -> Self {
        let template = "{msg} {wide_bar} {human_pos}/{human_len}, {eta} left";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        Self { bar: ProgressBar::new(0).with_style(style), state: Mutex::new(("", Instant::now())) }
    }

    pub fn show(&self, what: &'static str, done: u64, total: u64) {
        // Another thread is reporting much the same.
        let Ok(mut state) = self.state.try_lock() else { return };
        if state.0 != what {
            state.0 = what;
            self.bar.reset();
            self.bar.set_message(what);
        }
        self.bar.set_length(total);
        self.bar.set_position(done);
        if self.bar.is_hidden() && state.1.elapsed() >= LOG_EVERY {
            state.1 = Instant::now();
            note(format_args!("{what}: {} of {}", grouped(done), grouped(total)));
        }
    }

    /// Runs `print` with the bar out of the way.
    pub fn aside<R>(&self, print: impl FnOnce() -> R) -> R {
        self.bar.suspend(print)
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
