//! `tournament`.
