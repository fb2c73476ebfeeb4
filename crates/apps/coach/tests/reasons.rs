//! Overlays and reasons, held to what can be counted on the board.

use std::collections::BTreeSet;

use montano_coach::{Overlays, Reason, Review, Reviewer, lessons};
use montano_core::{Color, Game, Move, Position, Rules, Square, SquareSet};
use montano_mcts::{Analyst, Budget, Settings};
use montano_messages::Language;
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

/// Each square of a line, with who played it and the position after.
fn steps(line: &Game) -> Vec<(Square, Color, Position)> {
    let step =
        |(at, play): (Position, Move)| Some((play.square()?, at.to_move(), at.play(play).ok()?));
    line.plies().filter_map(step).collect()
}

fn touching(among: SquareSet, others: SquareSet) -> u32 {
    among.into_iter().filter(|&a| others.into_iter().any(|b| touch(a, b))).count() as u32
}

/// Checks the squares and numbers in a reason's own words, on the line played and the best.
fn is_true(reason: &Reason, lines: &[Game; 2]) -> bool {
    let text = reason.to_string();
    let words = || text.split(|c: char| !c.is_alphanumeric());
    let numbers: Vec<u32> = words().filter_map(|word| word.parse().ok()).collect();
    let squares: Vec<Square> = words().filter_map(|word| word.parse().ok()).collect();
    let (start, [played, best]) = (lines[0].start(), lines.each_ref().map(steps));
    let (own, other, at, better) = (start.to_move(), !start.to_move(), played[0].0, best[0].0);
    let (after_played, after_best) = (played[0].2, best[0].2);
    let can = |position: &Position, square| position.legal_squares().contains(square);
    let then = |position: &Position, square: Square| position.play(square.into()).unwrap();
    let is_empty_corner =
        |square| SquareSet::CORNERS.contains(square) && start.disc_at(square).is_none();
    let is_diagonal_to =
        |corner: Square| at.row() != corner.row() && at.column() != corner.column();
    let gives_corner = |position: &Position| {
        let reaches =
            |reply| !(then(position, reply).legal_squares() & SquareSet::CORNERS).is_empty();
        !position.legal_squares().is_empty() && position.legal_squares().into_iter().all(reaches)
    };
    let last_in = |region: SquareSet| {
        [&played, &best].map(|line| line.iter().rfind(|step| region.contains(step.0)).unwrap().1)
    };
    // Whether the move that it names is the best one or the reply, and where that is played.
    let is_missed = text.starts_with("Misses") || text.starts_with("Loses access");
    let (before, mover) = if is_missed { (start, own) } else { (after_played, other) };
    let is_named_move = || can(&before, squares[0]) && (!is_missed || squares[0] == better);
    let touches = |position: &Position, square: Square| {
        let next = then(position, square);
        let flips = next.discs(position.to_move()) & position.discs(!position.to_move());
        touching(next.board().empty_squares(), flips)
    };
    match reason.kind() {
        "wipe-out" => then(&after_played, squares[0]).discs(own).is_empty(),
        "corner" => is_empty_corner(squares[0]) && can(&after_played, squares[0]),
        "missed-corner" => is_empty_corner(squares[0]) && squares[0] == better,
        "forced-corner" => is_named_move() && gives_corner(&then(&before, squares[0])),
        kind @ ("x-square" | "c-square") => {
            is_empty_corner(squares[0])
                && touch(at, squares[0])
                && is_diagonal_to(squares[0]) == (kind == "x-square")
        }
        "stoner-trap" => {
            let attacked = then(&then(&before, squares[0]).passed(), squares[1]);
            is_named_move() && can(&attacked.passed(), squares[2]) && gives_corner(&attacked)
        }
        "wedge" => {
            let is_along = |it: &Square| {
                is_on_edge(*it)
                    && (it.row() == squares[0].row() || it.column() == squares[0].column())
            };
            let theirs = before.discs(!mover).into_iter().filter(is_along).collect();
            is_named_move() && is_on_edge(squares[0]) && touching(theirs, squares[0].into()) == 2
        }
        "unbalanced-edge" => {
            let discs = reason.squares();
            discs.len() == 5
                && discs.contains(at)
                && discs & after_played.discs(own) == discs
                && discs.into_iter().all(is_on_edge)
        }
        "diagonal" => {
            is_named_move()
                && (reason.squares() & then(&before, squares[0]).discs(!mover)).is_empty()
        }
        "access" if is_missed => {
            is_named_move() && touches(&start, better) <= 1 && !can(&after_played.passed(), better)
        }
        "access" => {
            is_named_move()
                && touches(&before, squares[0]) <= 1
                && !can(&start.passed(), squares[0])
        }
        "tempo" => {
            squares == [better] && played[1].0 == better && touches(&after_played, better) <= 1
        }
        "frontier" => {
            let frontier = |at: &Position| touching(at.discs(own), at.board().empty_squares());
            let moves = |at: &Position| at.legal_squares().len();
            numbers
                == [
                    frontier(&after_played),
                    frontier(&after_best),
                    moves(&after_played),
                    moves(&after_best),
                ]
                && numbers[0] > numbers[1]
                && numbers[2] > numbers[3]
        }
        "last-move" => {
            last_in(SquareSet::ALL) == [other, own] && squares[0] == played.last().unwrap().0
        }
        "swindle" => {
            let pair: SquareSet = squares[..2].iter().copied().collect();
            let takes = |&square| played.iter().any(|step| (step.0, step.1) == (square, other));
            Overlays::of(&start).regions().iter().any(|region| region.squares == pair)
                && squares[..2].iter().all(takes)
                && last_in(pair) == [other, own]
        }
        "parity" => {
            let overlays = Overlays::of(&start);
            let region =
                overlays.regions().iter().find(|it| it.squares.contains(squares[0])).unwrap();
            numbers == [region.squares.len()]
                && region.is_odd() == text.contains("odd")
                && last_in(region.squares) == [other, own]
        }
        kind => kind == "search" && squares == [better],
    }
}

fn is_on_edge(at: Square) -> bool {
    at.row().is_multiple_of(7) || at.column().is_multiple_of(7)
}

#[test]
fn every_reason_is_true_of_its_lines() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut kinds = BTreeSet::new();
    // Random games have no Stoner trap.
    let trap = lessons::by_id("edge-tactics").unwrap().steps[4].game().position();
    let positions = random_positions(600).chain([trap; 50]);
    for position in positions.filter(|position| position.legal_squares().len() > 1) {
        let lines = [(); 2].map(|()| {
            let mut line = Game::from_position(position);
            while (position.empties() < 26 || line.moves().len() < 13)
                && let Some(next) = line.position().legal_moves().choose(&mut rng)
            {
                line.play(next).unwrap();
            }
            line
        });
        let reason = Reason::of_lines(&position, lines[0].moves(), lines[1].moves());
        let [played, best] = lines.each_ref().map(Game::transcript);
        assert!(is_true(&reason, &lines), "{position} {played} {best}: {reason}");
        assert_eq!(
            Reason::of_lines(&position, lines[0].moves(), lines[0].moves()).kind(),
            "search"
        );
        // A corner that only the move played gives away, or only the best move takes, comes first.
        let [[at, better], [given, otherwise]] = [0, 1].map(|part| {
            lines.each_ref().map(|line| {
                let (square, _, next) = steps(line)[0];
                [SquareSet::from(square), next.legal_squares()][part] & SquareSet::CORNERS
            })
        });
        if !(given & !otherwise & !better | better & !at).is_empty() {
            assert!(["corner", "missed-corner", "wipe-out"].contains(&reason.kind()), "{reason}");
        }
        if kinds.insert(reason.kind()) {
            assert!(Language::ALL.iter().all(|&it| !reason.message().text(it).contains('{')));
            let step =
                reason.lesson().map(|(id, step)| &lessons::by_id(id).unwrap().steps[step - 1]);
            assert_eq!(step.is_none(), reason.kind() == "search");
        }
    }
    kinds.remove("wipe-out");
    assert_eq!(kinds.len(), 16, "{kinds:?}");
}

#[test]
fn what_a_player_sees_first_is_named() {
    let reason = |moves: &str, best: &str| {
        let (position, played) =
            Game::from_transcript(Rules::Othello, moves).unwrap().plies().last().unwrap();
        Reason::of_lines(&position, &[played], &[best.parse().unwrap()]).to_string()
    };
    assert_eq!(reason("d3c3b3d2e1d6d7e3", "c5"), "Lets Black flip every disc with f4.");
    let gives_a1 = "e6f6g6c5c3f3f4e3e2g4b5d6c4a5h4h6d7d3g3f2c6b3a3b6c7a2";
    assert_eq!(reason(gives_a1, "f5"), "Gives Black the corner a1 at once.");
    assert_eq!(
        reason("f5f6c4f4g7", "e6"),
        "An early X-square, which is likely to cost the corner h8."
    );
    assert!(reason("f5f4", "a1").starts_with("No single idea"));
}

fn reviewed(reviewer: Reviewer, sims: u64) -> Review {
    reviewer.run(&Analyst::new(montano_model::builtin(), Settings::new(Budget::Sims(sims))))
}

#[test]
fn a_quiet_reply_that_loses_a_corner_is_not_recommended() {
    let moves = "f5d6c5f4e3c6d3f3e6f6g4e2d2g3g6g5e1b5d7e7h4c1h5c3e8f1g1f8g8h7c7";
    let mut record =
        montano_formats::Record::from(Game::from_transcript(Rules::Othello, moves).unwrap());
    record.given = 30;
    let c7 = *reviewed(Reviewer::new(record), 2000).moves.last().unwrap();
    let (reason, reply) = (c7.reason().unwrap(), c7.refutation().unwrap()[0]);
    assert_eq!(c7.best.to_string(), "h6");
    assert!(reply != c7.best && !reason.to_string().contains("take"), "{reply}: {reason}");
}

#[test]
fn refutations_are_legal_and_a_proved_one_ends_with_its_score() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut proved, mut estimated) = (0, 0);
    for rules in [Rules::Othello, Rules::Othello, Rules::Classic] {
        let game = Game::chosen(rules, 64, |position| position.legal_moves().choose(&mut rng));
        let review = reviewed(Reviewer::new(game.clone().into()), 300);
        let quick = reviewed(Reviewer::new(game.into()).without_lines(), 300);
        for (each, quick) in review.moves.iter().zip(&quick.moves) {
            assert_eq!((each.best, each.loss, each.score), (quick.best, quick.loss, quick.score));
            assert_eq!(each.refutation().is_some(), each.loss > 0.0);
            let Some(reason) = each.reason() else { continue };
            let lines = [(each.played, each.refutation()), (each.best, each.best_line())].map(
                |(first, rest)| {
                    let mut line = Game::from_position(each.position);
                    [first].iter().chain(rest.unwrap()).for_each(|&play| line.play(play).unwrap());
                    assert!(line.position().is_over() || line.moves().len() > 12, "{each:?}");
                    line
                },
            );
            assert!(is_true(&reason, &lines), "{each:?}: {reason}");
            if !each.exact {
                estimated += 1;
                continue;
            }
            let side = each.position.to_move();
            let ends = lines.each_ref().map(|line| line.position().result_for(side).unwrap());
            assert_eq!(ends.map(f32::from), [each.score.discs(), each.score.discs() + each.loss]);
            if each.position.empties() < 16 {
                assert_eq!(Solver::new(1 << 16).solve(&each.position).margin, ends[1]);
            }
            proved += 1;
        }
    }
    assert!(proved > 8 && estimated > 60, "{proved} and {estimated}");
}
