//! A book in memory, as a graph of positions.

use std::collections::{HashMap, hash_map::Entry};

use montano_core::{Position, kernel::Portable};
use montano_store::Cause;
use rayon::prelude::*;

use super::{
    entry::{BookEntry, Key},
    file,
};

/// Where a move leads.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Link {
    /// Out of the book, as far as is known.
    Leaf,
    /// To a node with less search behind it than the move's own score has, so that score stays.
    Weaker(u32),
    /// To the node that gives the move its score.
    Follows(u32),
}

impl Link {
    pub fn node(self) -> Option<usize> {
        match self {
            Self::Leaf => None,
            Self::Weaker(node) | Self::Follows(node) => Some(node as usize),
        }
    }
}

pub(crate) struct Node {
    pub key: Key,
    /// Its moves are in no order.
    pub entry: BookEntry,
    /// One for each move.
    pub links: Vec<Link>,
}

impl Node {
    pub fn position(&self) -> Position {
        self.key.position().expect("the key was made from a position")
    }

    /// The position after the move at `index`.
    pub fn after(&self, index: usize) -> Position {
        self.position().play_unchecked(Portable, self.entry.moves[index].play)
    }

    pub fn empties(&self) -> u32 {
        (self.key.mover | self.key.opponent).count_zeros()
    }

    /// The empty squares that its moves leave. A pass counts as any other move.
    pub fn empties_after(&self) -> u32 {
        self.empties().saturating_sub(1)
    }

    pub fn best_score(&self) -> f32 {
        self.entry.moves.iter().map(|each| each.discs).fold(-64.0, f32::max)
    }
}

/// A book that can be changed. No change replaces a score by one with less search behind it.
#[derive(Default)]
pub struct BookDraft {
    pub(crate) nodes: Vec<Node>,
    index: HashMap<Key, u32>,
    /// The nodes by how far the end of the game is, so that a move always leads to an earlier layer.
    pub(crate) layers: Vec<Vec<u32>>,
}

impl BookDraft {
    /// The number of positions.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub(crate) fn find(&self, position: &Position) -> Option<u32> {
        self.index.get(&Key::of(position).0).copied()
    }

    /// Adds a position. If it is there already, each move keeps its better known score.
    pub fn insert(&mut self, position: &Position, mut entry: BookEntry) {
        entry.moves.retain(|each| position.play(each.play).is_ok());
        if entry.moves.is_empty() {
            return;
        }
        let (key, turn) = Key::of(position);
        let entry = entry.transformed(turn);
        match self.index.entry(key) {
            Entry::Occupied(known) => {
                let node = &mut self.nodes[*known.get() as usize];
                node.entry.merge(entry);
                node.links = vec![Link::Leaf; node.entry.moves.len()];
            }
            Entry::Vacant(place) => {
                let number = *place.insert(self.nodes.len() as u32);
                // A pass leads to a position with as many empty squares.
                let layer = 2 * position.empties() as usize + usize::from(position.must_pass());
                self.layers.resize_with(self.layers.len().max(layer + 1), Vec::new);
                self.layers[layer].push(number);
                self.nodes.push(Node { key, links: vec![Link::Leaf; entry.moves.len()], entry });
            }
        }
    }

    /// Finds the moves that lead to other nodes, and puts each layer in order.
    pub(super) fn link(&mut self) {
        self.nodes.par_iter_mut().for_each(|node| link(node, &self.index));
        // Sums over a layer then do not depend on the order in which its nodes came.
        let nodes = &self.nodes;
        self.layers
            .par_iter_mut()
            .for_each(|layer| layer.sort_by_key(|&at| nodes[at as usize].key));
    }

    /// The bytes of its file.
    ///
    /// # Errors
    /// If it has more positions than a file can hold.
    pub fn encode(&self) -> Result<Vec<u8>, Cause> {
        let mut nodes: Vec<&Node> = self.nodes.iter().collect();
        nodes.par_sort_unstable_by_key(|node| node.key);
        file::encode(nodes.into_iter().map(|node| (node.key, node.entry.clone())))
    }
}

/// Finds the moves of `node` that lead to other nodes.
fn link(node: &mut Node, index: &HashMap<Key, u32>) {
    for at in 0..node.links.len() {
        if node.links[at] == Link::Leaf
            && let Some(&child) = index.get(&Key::of(&node.after(at)).0)
        {
            node.links[at] = Link::Weaker(child);
        }
    }
}

impl FromIterator<(Position, BookEntry)> for BookDraft {
    fn from_iter<I: IntoIterator<Item = (Position, BookEntry)>>(entries: I) -> Self {
        let mut draft = Self::default();
        entries.into_iter().for_each(|(position, entry)| draft.insert(&position, entry));
        draft
    }
}
