//! Names and books.

use std::sync::Arc;

use montano_coach::{Analyst, openings};
use montano_core::{Game, Move, Rules, Symmetry};
use montano_mcts::{Book, Budget, Settings};
use montano_net::Model;
use montano_store::Existing;

fn game(transcript: &str) -> Game {
    Game::from_transcript(Rules::Othello, transcript).unwrap()
}

#[test]
fn every_opening_is_known_in_its_four_orientations() {
    let start = Game::default().position();
    let turns: Vec<_> =
        Symmetry::ALL.into_iter().filter(|&turn| start.transformed(turn) == start).collect();
    assert_eq!(turns.len(), 4);
    for opening in openings::all() {
        assert_eq!(openings::by_name(&opening.name.to_uppercase()), Some(opening));
        for &turn in &turns {
            let moves: Vec<Move> =
                opening.game.moves().iter().map(|played| played.transformed(turn)).collect();
            assert_eq!(openings::of_game(&game(&Move::transcript(&moves))), Some(opening));
        }
    }
    assert_eq!(openings::of_game(&game("f5")), None);
}

#[test]
fn a_transposition_has_the_same_name() {
    let (usual, other) = (game("f5d6c3d3c4"), game("f5d6c4d3c3"));
    assert_eq!(usual.position(), other.position());
    assert_eq!(openings::of_game(&other).unwrap().name, "Tiger");
}

#[test]
fn a_book_holds_both_sides_of_a_pass_and_survives_its_file() {
    let analyst = Analyst::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(30)));
    let line = game("d3c3b3b2f5a3a1c1e3");
    let built =
        openings::build_book(&analyst, Rules::Othello, 40, std::slice::from_ref(&line), &|_| true);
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
