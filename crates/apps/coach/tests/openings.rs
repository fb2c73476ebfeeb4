//! The names of openings, what there is to learn in a book, and repertoires.

use montano_coach::openings::{self, LineCounter, Repertoire};
use montano_core::{Color, Game, Move, Rules, Symmetry};
use montano_mcts::{Book, BookEntry};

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

/// A draw with two lines for Black to learn after f5, and one for White.
fn small_book() -> Book {
    let entries: [(&str, &[(&str, f32)]); 6] = [
        ("", &[("f5", 0.0), ("e6", 0.0), ("c4", 0.0), ("d3", 0.0)]),
        ("f5", &[("d6", 0.0), ("f6", 0.0), ("f4", -6.0)]),
        ("f5d6", &[("c3", 0.0), ("c5", 0.0), ("c4", -2.0)]),
        ("f5d6c3", &[("d3", 0.0), ("g5", -2.0)]),
        ("f5d6c5", &[("f4", 0.0), ("b4", 0.0)]),
        ("f5f6", &[("e6", 0.0)]),
    ];
    let entries = entries.map(|(moves, scores)| {
        let scores = scores.iter().map(|&(play, discs)| (play.parse().unwrap(), discs));
        (game(moves).position(), BookEntry::from_scores(scores, 20))
    });
    Book::from_bytes(Book::encode(entries).unwrap()).unwrap()
}

#[test]
fn a_learner_needs_one_own_move_and_every_reply() {
    let (book, position) = (small_book(), game("f5").position());
    let lines = |color, position| LineCounter::new(&book, color).lines(&position);
    assert_eq!(
        [Color::Black, Color::White].map(|color| lines(color, position)),
        [Some(2), Some(1)]
    );
    let drawing = |max| {
        let lines = openings::drawing_lines(&book, &position, max);
        lines.iter().map(|line| Move::transcript(line)).collect::<Vec<_>>()
    };
    assert_eq!(drawing(9), ["d6c3d3", "d6c5b4", "d6c5f4", "f6e6"]);
    assert_eq!(drawing(2).iter().map(|line| &line[..2]).collect::<Vec<_>>(), ["d6", "f6"]);
}

#[test]
fn a_repertoire_is_the_same_in_any_orientation_and_shows_its_gaps() {
    let survey = |repertoire: &Repertoire| {
        let (lines, gaps) = repertoire.lines_and_gaps(&small_book());
        let gaps = gaps.iter().map(|gap| format!("{} {}", gap.game.transcript(), gap.loss));
        (lines.iter().map(Game::transcript).collect::<Vec<_>>().join(" "), gaps.collect::<Vec<_>>())
    };
    let mut repertoire = Repertoire::new(Color::Black, &[game("e6f4c3"), game("f5f4e3f6")]);
    let (lines, gaps) = survey(&repertoire);
    assert_eq!(lines, "f5d6c3 f5f4e3");
    assert_eq!(gaps, ["f5f6 0", "f5d6c3d3 0", "f5d6c3g5 2"]);

    repertoire.remove(&game("f5d6c3"));
    assert_eq!(survey(&repertoire), ("f5f4e3".into(), vec!["f5d6 0".into(), "f5f6 0".into()]));
}

#[test]
fn an_opening_is_found_by_its_japanese_name() {
    let found = ["虎定石", "虎", "ﾊﾞｯﾌｧﾛｰ"].map(|name| openings::by_name(name).map(|it| it.name));
    assert_eq!(found, [Some("Tiger"), Some("Tiger"), Some("Buffalo")]);
}
