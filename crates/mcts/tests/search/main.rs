//! The search as its callers use it.

mod agent;
mod analysis;
mod evaluator;
mod support;
mod time;
