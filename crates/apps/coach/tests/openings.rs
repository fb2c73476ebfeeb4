//! The names of openings.

use montano_coach::openings;
use montano_core::{Game, Move, Rules, Symmetry};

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
