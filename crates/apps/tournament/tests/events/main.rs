//! Whole events, with results that are typed in or simulated.

mod formats;
mod journal;
mod ratings;
mod scoring;
mod support;
mod swiss;
