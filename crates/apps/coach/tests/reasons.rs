//! Overlays and reasons, held to what can be counted on the board.

use std::collections::BTreeSet;

use montano_coach::{Overlays, Reason, Review, Reviewer};
use montano_core::{Color, Game, Move, Position, Rules, Square, SquareSet};
use montano_mcts::{Analyst, Budget, Settings};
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

fn is_on_edge(at: Square) -> bool {
    at.row().is_multiple_of(7) || at.column().is_multiple_of(7)
}

fn quiet_moves(position: &Position, side: Color) -> u32 {
    let at = if position.to_move() == side { *position } else { position.passed() };
    let is_quiet = |&square: &Square| {
        let next = at.play(square.into()).unwrap();
        touching(
            square.into(),
            at.board().empty_squares() & SquareSet::CORNERS & !SquareSet::from(square),
        ) == 0
            && touching(next.board().empty_squares(), next.discs(side) & at.discs(!side)) <= 2
    };
    at.legal_squares().into_iter().filter(is_quiet).count() as u32
}

/// Checks the numbers and squares in a reason's own words, on the line played and the best.
fn is_true(reason: &Reason, lines: &[Game; 2]) -> bool {
    let text = reason.to_string().replace(" no ", " 0 ");
    let words = || text.split(|c: char| !c.is_alphanumeric());
    let mut numbers: Vec<u32> = words().filter_map(|word| word.parse().ok()).collect();
    let squares: Vec<Square> = words().filter_map(|word| word.parse().ok()).collect();
    let has_turns = text.contains(" later");
    let turns = if has_turns { numbers.remove(0) as usize } else { 0 };
    let (start, [played, best]) = (lines[0].start(), lines.each_ref().map(steps));
    let (own, other, ends) =
        (start.to_move(), !start.to_move(), lines.each_ref().map(Game::position));
    let takes = |line: &[(Square, Color, Position)], turn: usize, side| {
        SquareSet::CORNERS.contains(line[turn].0)
            && squares.contains(&line[turn].0)
            && line[turn].1 == side
    };
    let fewer = |count: &dyn Fn(&Position, Color) -> u32, sign: i32| {
        let found =
            [&played, &best].map(|line| [own, other].map(|side| count(&line[turns].2, side)));
        let [worse, better] = found.map(|[own, other]| sign * (own as i32 - other as i32));
        numbers == found.as_flattened() && worse < better && squares == [best[0].0]
    };
    let frontier = |at: &Position, side| touching(at.discs(side), at.board().empty_squares());
    let noise = |side| {
        lines.each_ref().map(|line| {
            let plies =
                line.plies().filter(|&(at, play)| at.to_move() == side && play != Move::Pass);
            let opened = plies.take(4).map(|(at, play)| {
                let next = at.play(play).unwrap();
                touching(next.board().empty_squares(), next.discs(side) & at.discs(!side))
            });
            opened.sum::<u32>()
        })
    };
    let last_in = |region: SquareSet| {
        [&played, &best].map(|line| line.iter().rfind(|step| region.contains(step.0)).unwrap().1)
    };
    let ends_worse =
        ends.iter().all(Position::is_over) && ends[0].result_for(own) < ends[1].result_for(own);
    match reason.kind() {
        "wipe-out" => played[turns.max(1)].2.discs(own).is_empty(),
        "corner" => takes(&played, 1, other),
        "missed-corner" => takes(&best, 0, own),
        "beside-corner" => takes(&played, turns, other) && touch(squares[0], played[0].0),
        "forced-corner" if text.starts_with("Misses") => takes(&best, turns, own),
        "forced-corner" => {
            takes(&played, turns, other)
                && best[turns.min(best.len() - 1)].2.disc_at(squares[0]) != Some(other)
        }
        "mobility" => fewer(&|at, side| Overlays::of(at).mobility(side).len(), 1),
        "stability" => fewer(&|at, side| Overlays::of(at).stable(side).len(), 1),
        "frontier" => fewer(&frontier, -1),
        "potential-mobility" => {
            fewer(&|at, side| touching(at.board().empty_squares(), at.discs(!side)), 1)
        }
        "tempo" => fewer(&quiet_moves, 1),
        "quiet-moves" => numbers[1..] == noise(other) && numbers[1] < numbers[2],
        "loud" => numbers[1..] == noise(own) && numbers[1] > numbers[2],
        "early-edge" => {
            let mut early = best[..numbers[0] as usize].iter();
            squares == [played[0].0, best[0].0]
                && is_on_edge(squares[0])
                && !is_on_edge(squares[1])
                && !Overlays::of(&played[0].2).stable(own).contains(squares[0])
                && early.all(|step| (step.0, step.1) != (squares[0], own))
        }
        "edge" | "diagonal" | "sweep" => {
            let (from, to) = (squares[0].index(), squares[1].index());
            let stripe =
                || SquareSet::ALL.into_iter().take(to + 1).skip(from).step_by((to - from) / 7);
            let held =
                ends.map(|end| stripe().filter(|&at| end.disc_at(at) == Some(own)).count() as u32);
            ends_worse
                && numbers == held
                && held[0] < held[1]
                && stripe().all(is_on_edge) == (reason.kind() == "edge")
        }
        "last-move" => ends_worse && last_in(SquareSet::ALL) == [other, own],
        "parity" => {
            let overlays = Overlays::of(&start);
            let region =
                overlays.regions().iter().find(|it| it.squares.contains(squares[0])).unwrap();
            ends_worse
                && numbers == [region.squares.len()]
                && last_in(region.squares) == [other, own]
        }
        "count" => {
            let kept = |line: &[(Square, Color, Position)], end: Position| {
                (line[0].2.discs(own) & start.discs(other) & end.discs(own)).len()
            };
            ends_worse && numbers == [kept(&played, ends[0]), kept(&best, ends[1])]
        }
        kind => kind == "search" && squares == [best[0].0],
    }
}

#[test]
fn every_reason_is_true_of_its_lines() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut kinds = BTreeSet::new();
    for position in random_positions(60).filter(|position| position.legal_squares().len() > 1) {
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
        kinds.insert(reason.kind());
    }
    kinds.remove("wipe-out");
    assert_eq!(kinds.len(), 19, "{kinds:?}");
}

#[test]
fn plain_faults_are_named_without_a_search() {
    let reason = |moves: &str, played: &str, best: &str| {
        let position = Game::from_transcript(Rules::Othello, moves).unwrap().position();
        Reason::of(&position, played.parse().unwrap(), best.parse().unwrap()).to_string()
    };
    assert_eq!(reason("d3c3b3d2e1d6d7", "e3", "c5"), "Lets Black flip every disc with f4.");
    assert_eq!(reason("f5f6e6d6", "g7", "c5"), "Gives up the corner h8.");
    assert!(reason("f5", "a1", "d6").starts_with("No single idea"));
    assert_eq!(Reason::of(&Position::default(), Move::Pass, Move::Pass).kind(), "search");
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
