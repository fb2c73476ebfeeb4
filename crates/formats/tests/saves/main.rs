//! What other programs save and players paste.

mod damage;
mod data;
mod diagrams;
mod edax;
mod passages;
mod spellings;
mod support;
