//! The search as its callers use it.

mod agent;
mod analysis;
mod book;
mod evaluator;
mod support;
mod time;
