//! A game with its notes as a tree, in which every move is legal and stands once.

use montano_core::{Game, Move, Position, Square};

use super::{Notes, NotesError, Variation};

/// The position after a disc, or the start.
pub(crate) struct Node {
    /// Before any pass that the disc forces.
    pub position: Position,
    /// The node before it, and the disc.
    pub origin: Option<(usize, Square)>,
    /// The moves since the start, passes included.
    pub moves: usize,
    /// The main one first.
    pub children: Vec<usize>,
    pub comment: String,
}

impl Node {
    /// The position in which the next disc is placed.
    pub fn after_pass(&self) -> Position {
        self.position.play(Move::Pass).unwrap_or(self.position)
    }
}

pub(crate) struct MoveTree {
    /// The start, the game's own nodes, and then the others.
    pub nodes: Vec<Node>,
    end: usize,
    characters: usize,
}

impl MoveTree {
    pub fn new(game: &Game) -> Self {
        let (position, children, comment) = (game.start(), Vec::new(), String::new());
        let start = Node { position, origin: None, moves: 0, children, comment };
        let mut tree = Self { nodes: vec![start], end: 0, characters: 0 };
        for square in game.moves().iter().filter_map(|played| played.square()) {
            tree.end = tree.play(tree.end, square).expect("a game's own moves are legal");
        }
        tree
    }

    /// The tree, and its node for each number of a position.
    pub fn with_notes(game: &Game, notes: &Notes) -> Result<(Self, Vec<usize>), NotesError> {
        if notes.variations.iter().map(|each| each.moves.len()).sum::<usize>() > Notes::MAX_MOVES {
            return Err(NotesError::TooManyMoves);
        }
        let mut tree = Self::new(game);
        let mut numbered: Vec<_> = (0..=tree.end).collect();
        let node =
            |numbered: &[usize], at| numbered.get(at).copied().ok_or(NotesError::NoPosition(at));
        for Variation { from, moves } in &notes.variations {
            let mut last = node(&numbered, *from)?;
            for &square in moves {
                last = tree.play(last, square)?;
                numbered.push(last);
            }
        }
        for (&at, text) in &notes.comments {
            tree.comment(node(&numbered, at)?, text)?;
        }
        Ok((tree, numbered))
    }

    /// The game's last node. Any node after it is a variation's.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The node after `square`, which is added unless it is there.
    pub fn play(&mut self, from: usize, square: Square) -> Result<usize, NotesError> {
        let (origin, parent) = (Some((from, square)), &self.nodes[from]);
        if let Some(&known) = parent.children.iter().find(|&&at| self.nodes[at].origin == origin) {
            return Ok(known);
        }
        let position = parent.after_pass().play(square.into()).map_err(NotesError::Illegal)?;
        let moves = parent.moves + 1 + usize::from(parent.position.must_pass());
        let added = self.nodes.len();
        if added - self.end > Notes::MAX_MOVES {
            return Err(NotesError::TooManyMoves);
        }
        let (children, comment) = (Vec::new(), String::new());
        self.nodes.push(Node { position, origin, moves, children, comment });
        self.nodes[from].children.push(added);
        Ok(added)
    }

    /// Adds a line to a node's comment, without the control characters that would spoil a file.
    pub fn comment(&mut self, node: usize, text: &str) -> Result<(), NotesError> {
        let text = text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "");
        let (text, comment) = (text.trim(), &mut self.nodes[node].comment);
        let gap = if comment.is_empty() || text.is_empty() { "" } else { "\n" };
        let characters = self.characters + gap.len() + text.chars().count();
        if characters > Notes::MAX_CHARACTERS {
            return Err(NotesError::TooMuchText);
        }
        self.characters = characters;
        comment.extend([gap, text]);
        Ok(())
    }

    pub fn game_to(&self, node: usize) -> Game {
        let before = |&(parent, _): &(usize, Square)| self.nodes[parent].origin;
        let back: Vec<_> = std::iter::successors(self.nodes[node].origin, before).collect();
        let mut game = Game::from_position(self.nodes[0].position);
        for &(_, square) in back.iter().rev() {
            game.play_implying_pass(square.into()).expect("the tree's moves are legal");
        }
        // A pass is legal only when it is forced.
        let _ = game.play(Move::Pass);
        game
    }

    /// The notes, in which each position has the number of its node.
    pub fn into_notes(self) -> Notes {
        let mut notes = Notes::default();
        for (at, Node { origin, comment, .. }) in self.nodes.into_iter().enumerate() {
            if !comment.is_empty() {
                notes.comments.insert(at, comment);
            }
            let Some((from, square)) = origin.filter(|_| at > self.end) else { continue };
            match notes.variations.last_mut().filter(|_| from + 1 == at) {
                Some(variation) => variation.moves.push(square),
                None => notes.variations.push(Variation { from, moves: vec![square] }),
            }
        }
        notes
    }
}
