//! The strategies and the levels.
