use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use montano_core::{Board, Move, Position, SquareSet, kernel::Portable};

use super::{
    Entry,
    layout::{MAGIC, NO_MOVE, NO_SCORE, VERSION, position_of},
};

/// The release of Edax whose layout is written.
const RELEASE: u8 = 6;
/// The discs by which Edax doubts a score in the midgame and in the endgame, as it does by default.
const ERRORS: [u8; 2] = [2, 1];

/// A position's scored moves, and its level.
type Node = (Vec<(Move, f32)>, u8);

/// What [`write_edax_book`] wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EdaxBookWritten {
    /// The positions in the file.
    pub positions: usize,
    /// The given positions among them. Edax cannot have one with an empty centre.
    pub kept: usize,
    /// The moves that leave the book, other than the best of each position.
    pub lost_moves: usize,
    /// The level of the book as a whole, at which Edax goes on growing it: the median of its positions'.
    pub level: u8,
}

/// Writes positions of Othello for Edax, with scores rounded to whole discs.
///
/// # Errors
/// Those of the output, which should be buffered.
pub fn write_edax_book(
    entries: impl IntoIterator<Item = Entry>,
    mut output: impl Write,
) -> io::Result<EdaxBookWritten> {
    let has_centre =
        |position: &Position| (position.board().empty_squares() & SquareSet::CENTRE).is_empty();
    let kept = entries.into_iter().filter(|at| has_centre(&at.position) && !at.moves.is_empty());
    let mut nodes: BTreeMap<_, _> =
        kept.map(|at| (at.position.board(), (at.moves, at.level))).collect();
    let mut levels: Vec<u8> = nodes.values().map(|&(_, level)| level).collect();
    levels.sort_unstable();
    let (kept, level) = (nodes.len(), levels.get(nodes.len() / 2).copied().unwrap_or(0));
    add_forced(&mut nodes);

    let min_empties = nodes.keys().map(|board| board.empty_squares().len()).min().unwrap_or(60);
    // A fixed date, 1 January 2000, makes the same book the same file.
    let date = [&2000_u16.to_le_bytes()[..], &[1, 1, 0, 0, 0, 0]].concat();
    output.write_all(&[&MAGIC[..], &[VERSION, RELEASE], &date].concat())?;
    // The level, the empty squares that it may grow to, the errors, its verbosity, and the count.
    for number in
        [level.into(), min_empties, ERRORS[0].into(), ERRORS[1].into(), 0, nodes.len() as u32]
    {
        output.write_all(&u32::to_le_bytes(number))?;
    }

    let mut lost_moves = 0;
    for (&board, (moves, level)) in &nodes {
        let Some(position) = position_of(board) else { continue };
        let (mut links, others): (Vec<_>, Vec<_>) = moves
            .iter()
            .partition(|(play, _)| nodes.contains_key(&after(&position, *play).board()));
        // Edax wants a leaf unless every move is a link.
        let leaf = others
            .first()
            .copied()
            .or_else(|| (links.len() < position.legal_moves().count()).then(|| links.pop())?);
        let is_leaf =
            |play| leaf.is_some_and(|(leaf, _)| after(&position, leaf) == after(&position, play));
        lost_moves += others.iter().filter(|(play, _)| !is_leaf(*play)).count();
        output.write_all(&encode(&position, &links, leaf, *level))?;
    }
    output.flush()?;
    Ok(EdaxBookWritten { positions: nodes.len(), kept, lost_moves, level })
}

/// Where a move leads, in the orientation that both programs store.
fn after(position: &Position, play: Move) -> Position {
    position.play_unchecked(Portable, play).canonical().0
}

/// Adds the positions without a choice that moves lead to, so that those moves can be links: ends
/// of games, and passes into the book.
fn add_forced(nodes: &mut BTreeMap<Board, Node>) {
    let positions =
        nodes.iter().filter_map(|(&board, (moves, _))| Some((position_of(board)?, moves)));
    let reached = positions
        .flat_map(|(position, moves)| moves.iter().map(move |&(play, _)| after(&position, play)));
    let forced = reached.filter(|next| !nodes.contains_key(&next.board())).filter_map(|next| {
        match next.legal_moves().next() {
            None => Some((next.board(), (Vec::new(), 60))),
            Some(Move::Pass) => {
                let (moves, level) = nodes.get(&after(&next, Move::Pass).board())?;
                Some((next.board(), (vec![(Move::Pass, -moves.first()?.1)], *level)))
            }
            Some(Move::Place(_)) => None,
        }
    });
    let forced: Vec<_> = forced.collect();
    nodes.extend(forced);
}

fn encode(
    position: &Position,
    links: &[(Move, f32)],
    leaf: Option<(Move, f32)>,
    level: u8,
) -> Vec<u8> {
    let link = |(play, score): (Move, f32)| (score.round() as i8, play.to_byte());
    let ended = position.result_for(position.to_move()).map(|margin| margin.discs() as i8);
    let leaf = leaf.map_or((ended.unwrap_or(NO_SCORE), NO_MOVE), link);
    let moves: Vec<(i8, u8)> = links.iter().copied().map(link).chain([leaf]).collect();
    let value = moves.iter().map(|&(score, _)| i16::from(score)).max().unwrap_or_default();
    let error = if ended.is_some() { 0 } else { i16::from(ERRORS[0]) };

    let Board { mover, opponent } = position.board();
    let mut bytes = [mover.0, opponent.0].map(u64::to_le_bytes).concat();
    // Edax counts the won, drawn, lost and other lines again whenever it backs up the scores.
    bytes.extend([0; 16]);
    bytes.extend([value, value - error, value + error].map(i16::to_le_bytes).as_flattened());
    bytes.extend([links.len() as u8, level]);
    bytes.extend(moves.into_iter().flat_map(|(score, byte)| [score.cast_unsigned(), byte]));
    bytes
}
