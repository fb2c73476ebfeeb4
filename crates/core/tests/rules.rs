//! The rules against published counts, known games and a naive twin.

use std::cell::Cell;

use montano_core::{
    Board, Color, Game, Margin, Move, Position, Rules, Square, SquareSet, Symmetry,
    kernel::{Kernel, Portable},
    perft, with_kernel,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const ALL_RULES: [Rules; 3] = [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement];

/// The same cases in every run.
fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Whole games under one of these rule sets.
fn any_game(rules: &'static [Rules]) -> impl Strategy<Value = Game> {
    (select(rules), vec(any::<Index>(), 65)).prop_map(|(rules, picks)| {
        Game::chosen(rules, 64, |position| {
            let moves: Vec<_> = position.legal_moves().collect();
            (!moves.is_empty()).then(|| *picks[position.empties() as usize].get(&moves))
        })
    })
}

/// Sets of about a half, a quarter or an eighth of the squares.
fn any_squares() -> impl Strategy<Value = SquareSet> {
    vec(any::<u64>(), 1..=3).prop_map(|sets| SquareSet(sets.iter().fold(!0, |all, set| all & set)))
}

fn othello(transcript: &str) -> Game {
    Game::from_transcript(Rules::Othello, transcript).unwrap()
}

/// Walks outwards square by square.
fn naive_flips(board: Board, from: Square) -> SquareSet {
    let mut flips = SquareSet::EMPTY;
    for (right, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let ray: Vec<Square> = (1..8)
            .map_while(|distance: i8| {
                let column = from.column().checked_add_signed(right * distance)?;
                Square::at(column, from.row().checked_add_signed(down * distance)?)
            })
            .collect();
        let run = ray.iter().take_while(|&&at| board.opponent.contains(at)).count();
        if ray.get(run).is_some_and(|&end| board.mover.contains(end)) {
            flips = flips | ray[..run].iter().copied().collect();
        }
    }
    flips
}

fn check_kernel(kernel: impl Kernel) {
    // Crowded boards of mostly one colour have the long runs.
    proptest!(cases(6000), |(empty in any_squares(), own in any_squares())| {
        let board = Board { mover: !empty & own, opponent: !empty & !own };
        let mut moves = SquareSet::EMPTY;
        for square in board.empty_squares() {
            let expected = naive_flips(board, square);
            assert_eq!(board.flips(kernel, square), expected, "{board:?} {square}");
            if !expected.is_empty() {
                moves = moves | square.into();
            }
        }
        assert_eq!(board.flipping_squares(kernel), moves, "{board:?}");
    });
}

#[test]
fn every_kernel_agrees_with_the_naive_rules() {
    check_kernel(Portable);
    montano_core::kernel::usual().into_iter().for_each(check_kernel);
    with_kernel!(|kernel| check_kernel(kernel));
}

/// Or the tests above and the network's would hold the portable kernel to itself.
#[cfg(target_arch = "aarch64")]
#[test]
fn an_arm_processor_gets_neon() {
    let is_turned_off = std::env::var_os("MONTANO_PORTABLE").is_some_and(|value| value == "1");
    assert_eq!(montano_core::kernel::name(), if is_turned_off { "portable" } else { "neon" });
}

#[test]
fn the_last_squares_flips_are_counted_as_the_naive_rules_do() {
    let squares: Vec<Square> = SquareSet::ALL.into_iter().collect();
    proptest!(cases(20_000), |(square in select(squares), own in any_squares())| {
        let others = !SquareSet::from(square);
        let board = Board { mover: others & own, opponent: others & !own };
        assert_eq!(board.last_flip_count(square), naive_flips(board, square).len(), "{board:?}");
    });
}

#[test]
fn perft_gives_the_published_counts() {
    let counts = |rules, depths| -> Vec<u64> {
        (0..=depths).map(|depth| perft(&Position::start(rules), depth)).collect()
    };
    assert_eq!(
        counts(Rules::Othello, 11),
        [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800]
    );
    assert_eq!(counts(Rules::Classic, 6), [1, 4, 12, 24, 24, 96, 320]);
    assert_eq!(counts(Rules::ClassicFreePlacement, 5), [1, 4, 12, 24, 24, 24 * 12]);
}

#[test]
fn a_move_flips_along_several_lines() {
    for (obf, square, flips) in [
        (
            "X-------O-------O-------O-------O-------O-------O--------OOOOOOX X",
            "a8",
            "a2 a3 a4 a5 a6 a7 b8 c8 d8 e8 f8 g8",
        ),
        ("--------------------OX-----OO------XXX-------------------------- X", "d3", "e3 d4 e4"),
    ] {
        let before: Position = obf.parse().unwrap();
        assert_eq!(before.to_string(), obf);
        let after = before.play(square.parse().unwrap()).unwrap();
        assert_eq!((before.discs(Color::White) & after.discs(Color::Black)).to_string(), flips);
    }
}

#[test]
fn a_side_without_a_square_must_pass() {
    let mut game = othello(
        "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3",
    );
    assert_eq!(game.position().to_move(), Color::White);
    assert_eq!(game.position().legal_moves().collect::<Vec<_>>(), [Move::Pass]);

    let before = game.clone();
    assert!(game.play_implying_pass("a1".parse().unwrap()).is_err());
    assert_eq!(game, before);

    game.play(Move::Pass).unwrap();
    assert_eq!(game.position().legal_squares().len(), 12);
    assert!(game.play(Move::Pass).is_err());
}

#[test]
fn empty_squares_go_to_the_winner() {
    let wipe_out = othello("d3c3b3d2e1d6d7e3f4").position();
    assert_eq!(wipe_out.discs(Color::Black).len(), 13);
    assert_eq!(wipe_out.result_for(Color::Black), Some(Margin::MAX));
    assert_eq!(wipe_out.legal_moves().count(), 0);
    assert_eq!(Position::default().result_for(Color::Black), None);

    let draw = othello(concat!(
        "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6",
        "G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1"
    ));
    assert_eq!(draw.moves().len(), 61);
    assert_eq!(draw.position().result_for(Color::White), Some(Margin::DRAW));
}

#[test]
fn a_bad_transcript_names_the_move_and_the_choices() {
    let error = |text| Game::from_transcript(Rules::Othello, text).unwrap_err().to_string();
    assert_eq!(error("f5a1"), "move 2: a1 is illegal: White can play f4 d6 f6");
    assert_eq!(error("f5é9"), "move 2: \"é9\" is not a square (a1 to h8)");
    assert_eq!(error("d3c3b3d2e1d6d7e3f4a1"), "move 10: a1 is illegal: the game is over");
}

#[test]
fn games_replay_and_undo() {
    proptest!(cases(90), |(mut game in any_game(&ALL_RULES))| {
        let rules = game.start().rules();
        assert_eq!(Game::from_transcript(rules, &game.transcript()).unwrap(), game);
        let plies: Vec<_> = game.plies().collect();
        for (before, played) in plies.into_iter().rev() {
            assert_eq!(game.undo(), Some(played));
            assert_eq!(game.position(), before);
        }
        assert_eq!(game.undo(), None);
    });
}

#[test]
fn a_classic_side_plays_no_more_than_its_own_discs() {
    let ran_out = Cell::new(false);
    proptest!(cases(300), |(game in any_game(&[Rules::Classic]))| {
        assert_eq!(game.start().to_move(), Color::White);
        for color in [Color::Black, Color::White] {
            let own =
                game.plies().filter(|(at, next)| at.to_move() == color && *next != Move::Pass);
            let left = game.position().discs_in_hand(color).unwrap();
            assert_eq!(own.count() + usize::from(left), 32);
        }
        let end = game.position();
        let movable = |board: Board| !board.flipping_squares(Portable).is_empty();
        ran_out.set(ran_out.get() || movable(end.board()) || movable(end.board().passed()));
    });
    assert!(ran_out.get(), "some game should end with a move on the board and no disc for it");
}

#[test]
fn symmetries_commute_with_the_rules() {
    let symmetries = select(&Symmetry::ALL[..]);
    proptest!(cases(100), |(game in any_game(&[Rules::Othello]), symmetry in symmetries)| {
        for (position, _) in game.plies() {
            let turned = position.transformed(symmetry);
            let squares = position.legal_squares().into_iter().map(|at| symmetry.square(at));
            assert_eq!(turned.legal_squares(), squares.collect());
            assert_eq!(turned.transformed(symmetry.inverse()), position);
        }
    });
    let b1: Square = "b1".parse().unwrap();
    assert_eq!(Symmetry::ALL.iter().map(|turn| turn.square(b1)).collect::<SquareSet>().len(), 8);
    let turned = Symmetry::ROTATIONS.map(|turn| turn.square(b1).to_string());
    assert_eq!(turned, ["b1", "a7", "g8", "h2"]);
}

#[test]
fn stable_discs_never_flip() {
    proptest!(cases(600), |(game in any_game(&ALL_RULES))| {
        let mut stable = [SquareSet::EMPTY; 2];
        for (position, _) in game.plies() {
            for color in [Color::Black, Color::White] {
                assert_eq!(stable[color as usize] & !position.discs(color), SquareSet::EMPTY);
            }
            let known = &mut stable[position.to_move() as usize];
            *known = *known | position.board().stable_discs();
        }
    });
    let corner: Position = format!("XXXO----XX------X--X----{} X", "-".repeat(40)).parse().unwrap();
    assert_eq!(corner.board().stable_discs().to_string(), "a1 b1 c1 a2 b2 a3");
}
