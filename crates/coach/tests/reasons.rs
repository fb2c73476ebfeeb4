//! Overlays and reasons, held to what can be counted on the board.

use std::collections::BTreeSet;

use montano_coach::{Overlays, Reason};
use montano_core::{Color, Game, Move, Position, Rules, Square, SquareSet};
use montano_solve::Solver;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

fn random_positions(games: u64) -> impl Iterator<Item = Position> {
    let rules = [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement];
    rules.into_iter().cycle().zip(0..games).flat_map(|(rules, seed)| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = Game::chosen(rules, 64, |position| position.legal_moves().choose(&mut rng));
        game.positions().collect::<Vec<_>>()
    })
}

fn touch(a: Square, b: Square) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1
}

#[test]
fn regions_are_the_separate_groups_of_empty_squares() {
    for position in random_positions(9) {
        let (overlays, mut all) = (Overlays::of(&position), SquareSet::EMPTY);
        for region in overlays.regions() {
            assert!(region.squares.into_iter().all(|a| !all.into_iter().any(|b| touch(a, b))));
            all = all | region.squares;
        }
        assert_eq!(all, position.board().empty_squares());
        assert_eq!(overlays.mobility(position.to_move()), position.legal_squares());
    }

    let position: Position =
        format!("--XXXXO-X-XXXXOO{}OOOOOOX-XXXXXX-X O", "X".repeat(32)).parse().unwrap();
    let overlays = Overlays::of(&position);
    let regions = overlays.regions().iter().map(|each| (each.squares.to_string(), each.is_odd()));
    let expected = [("a1 b1 b2", true), ("h1", true), ("h7 g8", false)];
    assert!(regions.eq(expected.map(|(squares, odd)| (squares.to_owned(), odd))));
    assert!(overlays.stable(Color::Black).contains("a8".parse().unwrap()));
    assert_eq!(overlays.mobility(Color::Black).to_string(), "h1 g8");
}

/// Checks the numbers and squares in a reason's own words.
fn is_true(reason: &Reason, position: &Position, played: Square, best: Square) -> bool {
    let text = reason.to_string().replace(" no ", " 0 ");
    let words = || text.split(|c: char| !c.is_alphanumeric());
    let numbers: Vec<u32> = words().filter_map(|word| word.parse().ok()).collect();
    let squares: SquareSet = words().filter_map(|word| word.parse::<Square>().ok()).collect();
    let (own, other) = (position.to_move(), !position.to_move());
    let named = if text.contains(&other.to_string()) { other } else { own };
    let [worse, better] = [played, best].map(|at| position.play(at.into()).unwrap());
    let counts = |count: &dyn Fn(&Position) -> u32| {
        numbers == [count(&worse), count(&better)] && squares == best.into()
    };
    let square = squares.first().unwrap();
    match reason.kind() {
        "wipe-out" => worse.play(square.into()).unwrap().discs(own).is_empty(),
        "corner" => squares.into_iter().all(|at| {
            let can = |next: &Position| next.play(at.into()).is_ok();
            SquareSet::CORNERS.contains(at) && can(&worse) && !can(&better)
        }),
        "missed-corner" => square == best && SquareSet::CORNERS.contains(best),
        "beside-corner" => {
            SquareSet::CORNERS.contains(square)
                && touch(square, played)
                && worse.disc_at(square).is_none()
        }
        "last-move" => [(worse, other), (better, own)].into_iter().all(|(start, side)| {
            let mut game = Game::from_position(start);
            Solver::new(1 << 14)
                .solve(&start)
                .line
                .iter()
                .for_each(|&next| game.play(next).unwrap());
            game.plies().last().map_or(own, |(at, _)| at.to_move()) == side
        }),
        "stability" if named == own => counts(&|at| Overlays::of(at).stable(own).len()),
        "stability" => counts(&|at| {
            let replies = at.legal_moves().map(|reply| at.play(reply).unwrap()).chain([*at]);
            replies.map(|next| Overlays::of(&next).stable(other).len()).max().unwrap()
        }),
        "mobility" => {
            counts(&|at| Overlays::of(at).mobility(named).len())
                && (numbers[0] > numbers[1]) == (named == other)
        }
        "parity" => {
            let overlays = Overlays::of(position);
            let region =
                |at| *overlays.regions().iter().find(|it| it.squares.contains(at)).unwrap();
            numbers == [region(played).squares.len()]
                && !region(played).is_odd()
                && region(best).is_odd()
        }
        "forced-corner" => {
            let cornered = if square == best && named == own {
                better
            } else {
                worse.play(square.into()).unwrap()
            };
            cornered.legal_moves().all(|next| {
                let open = cornered.play(next).unwrap().legal_squares();
                !(open & SquareSet::CORNERS).is_empty()
            })
        }
        "squeeze" => counts(&|at| {
            at.legal_moves().map(|next| at.play(next).unwrap().legal_squares().len()).min().unwrap()
        }),
        "edge" => {
            let on_edge = |at: &Square| [at.row(), at.column()].iter().any(|line| line % 7 == 0);
            let held =
                |at: &Position, side| at.discs(side).into_iter().filter(on_edge).count() as i32;
            let [played, best] = [worse, better].map(|at| {
                let replies = at.legal_squares().into_iter().map(|to| at.play(to.into()).unwrap());
                replies.chain([at]).map(|next| held(&next, own) - held(&next, other)).min().unwrap()
            });
            text.contains(&format!("{played:+}, against {best:+}"))
        }
        "loud" => {
            let opened = |next: &Position| {
                let flips = next.discs(own) & position.discs(other);
                let empty = next.board().empty_squares().into_iter();
                empty.filter(|&at| flips.into_iter().any(|disc| touch(disc, at))).count() as u32
            };
            counts(&opened)
        }
        "tempo" => square == best && worse.play(best.into()).is_ok(),
        "frontier" => counts(&|at| {
            let open =
                |&disc: &Square| at.board().empty_squares().into_iter().any(|to| touch(disc, to));
            at.discs(own).into_iter().filter(open).count() as u32
        }),
        _ => text.starts_with("No simple reason") && square == best,
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut kinds = BTreeSet::new();
    for position in random_positions(150) {
        let mut draw = || position.legal_squares().into_iter().choose(&mut rng);
        if let (Some(played), Some(best)) = (draw(), draw())
            && played != best
        {
            let reason = Reason::of(&position, played.into(), best.into());
            assert!(is_true(&reason, &position, played, best), "{position} {played}: {reason}");
            kinds.insert(reason.kind());
        }
    }
    kinds.remove("wipe-out");
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}

#[test]
fn plain_faults_are_named() {
    let reason = |moves: &str, played: &str, best: &str| {
        let position = Game::from_transcript(Rules::Othello, moves).unwrap().position();
        Reason::of(&position, played.parse().unwrap(), best.parse().unwrap()).to_string()
    };
    assert_eq!(reason("d3c3b3d2e1d6d7", "e3", "c5"), "Lets Black flip every disc with f4.");
    assert_eq!(reason("f5f6e6d6", "g7", "c5"), "Gives up the corner h8.");
    assert_eq!(Reason::of(&Position::default(), Move::Pass, Move::Pass).kind(), "search");
}
