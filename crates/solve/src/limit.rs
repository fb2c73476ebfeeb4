use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

/// When a search must give up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limit<'a> {
    /// At this time.
    pub deadline: Option<Instant>,
    /// When another thread sets this flag.
    pub interrupt: Option<&'a AtomicBool>,
}

impl Limit<'_> {
    /// Never.
    pub const NONE: Self = Self { deadline: None, interrupt: None };

    /// At `deadline`.
    pub fn until(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), interrupt: None }
    }

    /// Whether that moment has come.
    pub fn is_reached(&self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// What a search asks whether to give up.
pub trait Stop: Sync {
    /// Whether to give up, after `work` more nodes' worth of searching.
    fn is_due(&self, work: u64) -> bool;
}

impl Stop for Limit<'_> {
    fn is_due(&self, _: u64) -> bool {
        self.is_reached()
    }
}
