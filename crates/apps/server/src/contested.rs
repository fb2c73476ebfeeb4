//! The positions that people who may have no help are playing from now, which the coach and the
//! computer keep out of.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard},
};

use montano_core::{Board, Game, Position, Symmetry, kernel::Portable};
use montano_frontend::{results::game::Status, session::Time};
use montano_service::table::Table;

use crate::error::{Error, Result};

/// Many games share their first plies, so one game does not keep the coach out of them.
const COMMON_PLIES: u32 = 8;
/// Nor does a game that has seen no move for this long.
pub const MAX_THINKING_TIME: Time = 30 * 60 * 1000;

/// By the game's id.
#[derive(Default)]
pub struct Contested(Mutex<HashMap<String, Contest>>);

struct Contest {
    /// The [keys](key) of the board, and of the board after each legal move.
    board: Board,
    after: Vec<Board>,
    changed: Time,
}

/// The position on the board, if it is one to keep out of. An invitation has none.
pub fn position_of(table: &Table) -> Option<Position> {
    let position = table.session.game().position();
    let is_played = table.session.status() == Status::Running && !table.is_coached();
    // By the discs, so that a board that was set up counts too.
    let plies = Position::start(position.rules()).empties().saturating_sub(position.empties());
    (is_played && plies >= COMMON_PLIES).then_some(position)
}

/// The same for a board in every orientation and with its colours swapped, whoever is to move and
/// by whatever rules.
fn key(position: &Position) -> Board {
    let board = position.board();
    let images = Symmetry::ALL.into_iter().map(|turn| board.transformed(turn));
    images.flat_map(|image| [image, image.passed()]).fold(board, Board::min)
}

/// The keys of the boards after each move of the side that has one.
fn keys_after(position: &Position) -> impl Iterator<Item = Board> + use<> {
    let from = if position.must_pass() { position.passed() } else { *position };
    from.legal_moves().map(move |play| key(&from.play_unchecked(Portable, play)))
}

impl Contested {
    /// Takes note of a game as it was stored at `changed`.
    pub fn note(&self, table: &Table, changed: Time) {
        let Some(position) = position_of(table) else { return self.forget(&table.id) };
        let (board, after) = (key(&position), keys_after(&position).collect());
        self.lock().insert(table.id.clone(), Contest { board, after, changed });
    }

    pub fn forget(&self, id: &str) {
        self.lock().remove(id);
    }

    /// Refuses a line that would tell a player what to do:
    ///
    /// - it reaches or passes their position, since what follows tells as much;
    /// - it reaches or passes the board after one of their moves, whose score is that move's;
    /// - it ends one move short of their position, so that its best lines give the reply.
    pub fn check(&self, line: &Game, now: Time) -> Result<()> {
        let mut passed = [None; 65];
        for position in line.positions() {
            passed[position.empties() as usize] = Some(key(&position));
        }
        let is_passed =
            |board: &Board| passed[board.empty_squares().len() as usize] == Some(*board);
        let ahead: Vec<Board> = keys_after(&line.position()).collect();
        let is_spoiled = |Contest { board, after, .. }: &Contest| {
            is_passed(board) || after.iter().any(is_passed) || ahead.contains(board)
        };
        let mut games = self.lock();
        games.retain(|_, game| game.changed > now - MAX_THINKING_TIME);
        if games.values().any(is_spoiled) {
            return Err(Error::forbidden(
                "two people are playing this line online now, so the computer keeps out of it",
            ));
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Contest>> {
        self.0.lock().expect("no holder panics")
    }
}
