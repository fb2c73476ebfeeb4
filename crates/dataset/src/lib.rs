//! Games and positions as tables for other frameworks.
