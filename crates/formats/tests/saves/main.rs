//! What Montano and other programs save, and players paste.

mod damage;
mod data;
mod diagrams;
mod edax;
mod encodings;
mod guesses;
mod kifu;
mod notes;
mod passages;
mod pieces;
mod round_trip;
mod spellings;
mod support;
