//! Books in Edax's format.

use std::io::Cursor;

use montano_core::{Game, Move, Position, Rules, Symmetry};
use montano_formats::edax_book::{EdaxBookError, Entry, read_edax_book, write_edax_book};
use montano_mcts::{Book, BookEntry};

/// Black must pass after the first eight moves.
const PASSING: &str = "d3c3b3b2f5a3a1c1e3";
/// Over at 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn game(moves: &str) -> Game {
    Game::from_transcript(Rules::Othello, moves).unwrap()
}

fn book(entries: impl IntoIterator<Item = Entry>) -> Book {
    let entry = |at: Entry| (at.position, BookEntry::from_scores(at.moves, at.level));
    Book::from_bytes(Book::encode(entries.into_iter().map(entry)).unwrap()).unwrap()
}

/// The positions of a line in which each side's best is the move played, worth `lead` to Black.
fn book_of(line: &str, lead: f32) -> Book {
    book(game(line).plies().enumerate().map(|(ply, (position, played))| {
        let score = if ply % 2 == 0 { lead } else { -lead };
        let twins = position.legal_moves().filter(|&play| {
            position.play(play).unwrap().canonical().0
                == position.play(played).unwrap().canonical().0
        });
        Entry { position, moves: twins.map(|play| (play, score)).collect(), level: 20 + ply as u8 }
    }))
}

fn entries(book: &Book) -> impl Iterator<Item = Entry> {
    book.entries().map(Result::unwrap).map(|(position, entry)| Entry {
        position,
        moves: entry.moves.iter().map(|each| (each.play, each.discs)).collect(),
        level: entry.depth,
    })
}

fn exported(book: &Book) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_edax_book(entries(book), &mut bytes).unwrap();
    bytes
}

fn imported(bytes: &[u8]) -> Result<Book, EdaxBookError> {
    read_edax_book(Cursor::new(bytes), 60, 100).map(book)
}

#[test]
fn passes_and_symmetric_positions_keep_their_values_and_levels() {
    for (line, lead) in [(PASSING, 40.0), (WIPE_OUT, 64.0), ("f5", -2.0)] {
        let book = book_of(line, lead);
        let copy = imported(&exported(&book)).unwrap();
        assert_eq!(copy.len(), book.len());
        for ((position, _), turn) in
            game(line).plies().flat_map(|ply| Symmetry::ALL.map(|turn| (ply, turn)))
        {
            let turned = position.transformed(turn);
            assert_eq!(copy.entry(&turned), book.entry(&turned));
        }
        assert_eq!(copy.moves(&Position::default()).len(), 4);
    }
}

#[test]
fn the_file_has_edaxs_layout() {
    let position = game("f5").position();
    let moves = [("d6", 1.4), ("f6", 0.0), ("f4", -6.0)];
    let moves = moves.map(|(play, score)| (play.parse().unwrap(), score)).to_vec();
    let (book, mut bytes) = (book([Entry { position, moves, level: 18 }]), Vec::new());
    assert_eq!(write_edax_book(entries(&book), &mut bytes).unwrap().lost_moves, 2);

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
    let passing = game(PASSING).positions().nth(8).unwrap();
    let whole = book_of(PASSING, 40.0);
    let is_around = |at: &Entry| (52..=53).contains(&at.position.empties());
    let around = book(entries(&whole).filter(|at| is_around(at) && !at.position.must_pass()));
    assert_eq!((around.len(), around.entry(&passing)), (2, None));
    let [filled] = imported(&exported(&around)).unwrap().moves(&passing)[..] else { panic!() };
    assert_eq!((filled.play, filled.discs), (Move::Pass, 40.0));
}

#[test]
fn a_book_past_the_limit_says_which_depth_fits() {
    let error = read_edax_book(Cursor::new(exported(&book_of(PASSING, 40.0))), 60, 3).unwrap_err();
    assert!(matches!(error, EdaxBookError::TooLarge { max: 3, fitting: 4 }));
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
