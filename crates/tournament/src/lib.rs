//! Reversi tournaments: pairings, scores, ratings and cross tables.
