//! Time controls as game files write them.

use crate::result::number;

/// Each side's time, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub main: f32,
    /// What each move adds.
    pub increment: f32,
    /// What follows the main time.
    pub grace: f32,
}

impl Clock {
    /// GGF's `05:00/00:03/02:00`, PGN's `300+3`, or SGF's `300`.
    pub fn read(text: &str) -> Option<Self> {
        // PGN's `40/7200` counts moves.
        if text.contains('/') && !text.contains(':') && !text.contains("//") {
            return None;
        }
        let mut parts = text.split(['/', '+']).map(|part| match part.split(',').next()?.trim() {
            "" => Some(0.0),
            time => seconds(time).filter(|&time| time >= 0.0),
        });
        let mut next = || parts.next().unwrap_or(Some(0.0));
        Some(Self { main: next()?, increment: next()?, grace: next()? })
    }

    /// `text` as GGF has it, which knows nothing of PGN's `+`.
    pub fn for_ggf(text: &str) -> String {
        let minutes = |time: f32| format!("{:02}:{:02}", (time / 60.0).floor(), time % 60.0);
        let of_pgn = Self::read(text).filter(|_| text.contains('+'));
        of_pgn.map_or(text.to_owned(), |clock| {
            format!("{}/{}", minutes(clock.main), minutes(clock.increment))
        })
    }
}

/// Seconds, or minutes and seconds, or hours, minutes and seconds.
pub fn seconds(text: &str) -> Option<f32> {
    let total = text.split(':').try_fold(0.0, |total, part| Some(total * 60.0 + number(part)?));
    total.filter(|total: &f32| total.is_finite())
}
