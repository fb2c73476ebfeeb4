//! Opponents for people: the agent at weaker levels, and the classic rules of thumb.

mod computer;
pub mod heuristics;
mod level;
mod strategy;

pub use computer::Computer;
pub use level::{Level, ParseLevelError};
pub use strategy::{ParseStrategyError, Strategy};
