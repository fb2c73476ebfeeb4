//! Books in Edax's format.

use std::io::Cursor;

use montano_core::{Game, Move, Position, Rules, Symmetry};
use montano_formats::edax_book::{EdaxBookError, read_edax_book, write_edax_book};
use montano_mcts::Book;

/// Black must pass after the first eight moves.
const PASSING: &str = "d3c3b3b2f5a3a1c1e3";
/// Over at 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn game(moves: &str) -> Game {
    Game::from_transcript(Rules::Othello, moves).unwrap()
}

/// The positions of a line in which each side's best is the move played, worth `lead` to Black.
fn book_of(line: &str, lead: f32) -> Book {
    let mut book = Book::default();
    for (ply, (position, played)) in game(line).plies().enumerate() {
        let score = if ply % 2 == 0 { lead } else { -lead };
        let twins = position.legal_moves().filter(|&play| {
            position.play(play).unwrap().canonical().0
                == position.play(played).unwrap().canonical().0
        });
        book.insert(&position, twins.map(|play| (play, score)));
    }
    book
}

fn exported(book: &Book) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_edax_book(book.othello_entries(), 21, &mut bytes).unwrap();
    bytes
}

fn imported(bytes: &[u8]) -> Result<Book, EdaxBookError> {
    read_edax_book(Cursor::new(bytes), 60)
}

fn sorted(mut moves: Vec<(Move, f32)>) -> Vec<(Move, f32)> {
    moves.sort_by_key(|(play, _)| play.to_byte());
    moves
}

#[test]
fn passes_and_symmetric_positions_keep_their_values() {
    for (line, lead) in [(PASSING, 40.0), (WIPE_OUT, 64.0), ("f5", -2.0)] {
        let book = book_of(line, lead);
        let copy = imported(&exported(&book)).unwrap();
        assert_eq!(copy.len(), book.len());
        for ((position, _), turn) in
            game(line).plies().flat_map(|ply| Symmetry::ALL.map(|turn| (ply, turn)))
        {
            let turned = position.transformed(turn);
            assert_eq!(sorted(copy.moves(&turned)), sorted(book.moves(&turned)));
        }
        assert_eq!(copy.moves(&Position::default()).len(), 4);
    }
}

#[test]
fn the_file_has_edaxs_layout() {
    let mut book = Book::default();
    let position = game("f5").position();
    book.insert(
        &position,
        [("d6", 1.4), ("f6", 0.0), ("f4", -6.0)]
            .map(|(play, score)| (play.parse().unwrap(), score)),
    );
    let mut bytes = Vec::new();
    assert_eq!(write_edax_book(book.othello_entries(), 18, &mut bytes).unwrap().lost_moves, 2);

    let (stored, turn) = position.canonical();
    let leaf = "d6".parse::<Move>().unwrap().transformed(turn);
    let expected = [
        &b"XADEKOOB\x04\x06\xd0\x07\x01\x01\0\0\0\0"[..],
        [18_u32, 59, 2, 1, 0, 1].map(u32::to_le_bytes).as_flattened(),
        [stored.board().mover.0, stored.board().opponent.0, 0, 0]
            .map(u64::to_le_bytes)
            .as_flattened(),
        [1_i16, -1, 3].map(i16::to_le_bytes).as_flattened(),
        &[0, 18, 1, leaf.to_byte()],
    ]
    .concat();
    assert_eq!(bytes, expected);
}

#[test]
fn a_pass_that_the_book_skips_is_filled_in() {
    let (whole, mut book) = (book_of(PASSING, 40.0), Book::default());
    let positions: Vec<Position> = game(PASSING).positions().collect();
    for position in [positions[7], positions[9]] {
        book.insert(&position, whole.moves(&position));
    }
    assert_eq!(imported(&exported(&book)).unwrap().moves(&positions[8]), [(Move::Pass, 40.0)]);
}

#[test]
fn a_damaged_book_is_refused() {
    let bytes = exported(&book_of(PASSING, 40.0));
    for length in 8..bytes.len() {
        assert!(
            imported(&bytes[..length]).unwrap_err().to_string().contains("cut short"),
            "{length}"
        );
    }
    let changed = |at: usize, new: &[u8]| {
        let mut bytes = bytes.clone();
        bytes[at..][..new.len()].copy_from_slice(new);
        imported(&bytes).unwrap_err().to_string()
    };
    assert!(changed(38, &[0xff; 4]).contains("claims 4294967295 positions, and has room for 10"));
    assert!(changed(0, b"M").contains("not an opening book"));
    assert!(changed(8, &[3]).contains("Edax 3"));
    assert!(changed(42, &[0xff; 8]).contains("position 1: both sides"));
    assert!(changed(83, &[27]).contains("position 1: d4 is illegal"));
}
