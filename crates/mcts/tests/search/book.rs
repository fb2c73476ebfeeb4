//! Building a book, and its file.

use std::sync::Arc;

use montano_core::{Game, Move, Position, Rules};
use montano_mcts::{Analyst, Book, Budget, Settings, build_book};
use montano_net::Model;
use montano_store::Existing;

#[test]
fn a_book_holds_both_sides_of_a_pass_and_survives_its_file() {
    let analyst = Analyst::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(30)));
    let line = Game::from_transcript(Rules::Othello, "d3c3b3b2f5a3a1c1e3").unwrap();
    let built =
        build_book(&analyst, &[Position::default()], 40, std::slice::from_ref(&line), &|_| true);
    assert!((40..=40 + 11).contains(&built.len()));

    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.book");
    built.save(&path, Existing::Keep).unwrap();
    let book = Book::load(&path).unwrap();
    assert_eq!(book, built);
    assert!(line.moves().contains(&Move::Pass));
    for (position, played) in line.plies() {
        let moves = book.moves(&position);
        assert_eq!(moves.len(), position.legal_moves().count());
        let score = moves.iter().find(|entry| entry.0 == played).unwrap().1;
        assert_eq!(score, -book.moves(&position.play(played).unwrap())[0].1);
    }
}
