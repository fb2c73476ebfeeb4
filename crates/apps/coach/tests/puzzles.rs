//! Puzzles, against a naive minimax.

use montano_coach::puzzles::{self, Candidate, Finder, Puzzle};
use montano_core::{Game, Move, Position, Rules, Square};
use montano_formats::Record;
use montano_mcts::{Agent, Book, BookEntry};
use montano_solve::Solver;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

fn minimax(position: &Position) -> i32 {
    let scores = position.legal_moves().map(|play| -minimax(&position.play(play).unwrap()));
    scores.max().unwrap_or_else(|| position.result_for(position.to_move()).unwrap().discs())
}

fn worth(position: &Position, play: Square) -> i32 {
    -minimax(&position.play(play.into()).unwrap())
}

fn random_game(rules: Rules, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    Game::chosen(rules, 64, |position| position.legal_moves().choose(&mut rng))
}

#[test]
fn a_game_gives_exactly_its_mistakes_and_every_equal_move_is_right() {
    let (solver, mut ties) = (Solver::new(1 << 20), 0);
    for (seed, rules) in (0..24).zip([Rules::Othello, Rules::Classic].into_iter().cycle()) {
        let record = Record::from(random_game(rules, seed));
        let late = record.game.plies().filter(|(at, _)| (2..=7).contains(&at.empties()));
        let mistakes = late.filter_map(|(at, played)| Some((at, played.square()?)));
        let mistakes: Vec<_> =
            mistakes.filter(|(at, play)| worth(at, *play) < minimax(at)).collect();

        let found = Finder::new(2..=7).find(&record, &solver, |_| true);
        let places = found.iter().map(|each| (*each.puzzle.position(), each.played.unwrap()));
        assert_eq!(places.collect::<Vec<_>>(), mistakes);
        for each in found {
            let (puzzle, at) = (&each.puzzle, each.puzzle.position());
            let squares = record.game.transcript();
            assert_eq!(
                squares[2 * each.number as usize - 2..][..2],
                each.played.unwrap().to_string()
            );
            assert_eq!(puzzle.moves().len(), at.legal_squares().len() as usize);
            for &Candidate { play, score, reply, .. } in puzzle.moves() {
                assert_eq!(score.discs(), worth(at, play) as f32);
                assert_eq!(puzzle.is_right(play), worth(at, play) == minimax(at));
                let next = at.play(play.into()).unwrap();
                let best = (!next.legal_squares().is_empty()).then(|| minimax(&next));
                assert_eq!(reply.map(|reply| worth(&next, reply)), best);
            }
            ties += usize::from(puzzle.answers().count() > 1);
        }
    }
    assert!(ties > 0);
}

#[test]
fn a_search_gives_the_solvers_scores_under_all_rules() {
    let solver = Solver::new(1 << 20);
    for rules in [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement] {
        let game = random_game(rules, 3);
        let is_late = |at: &Position| at.empties() <= 10 && !at.legal_squares().is_empty();
        let at = game.positions().find(is_late).unwrap();
        let mut agent = Agent::new(montano_model::builtin(), Candidate::settings(rules));
        let moves = at.legal_squares().into_iter();
        let moves = moves.map(|play| Candidate::searched(&at, play, &mut agent)).collect();
        let scores = |puzzle: Puzzle| -> Vec<_> {
            puzzle.moves().iter().map(|each| (each.play, each.score)).collect()
        };
        assert_eq!(Puzzle::new(&at, moves).map(scores), Puzzle::solved(&at, &solver).map(scores));
    }
}

#[test]
fn a_made_up_endgame_hangs_on_its_move() {
    let mut agent = Agent::new(montano_model::builtin(), puzzles::endgame_settings());
    let games: Vec<_> = (0..40).filter_map(|seed| puzzles::endgame(&mut agent, 7, seed)).collect();
    assert!(games.len() >= 4, "{} of 40", games.len());
    for at in games.iter().map(Game::position) {
        let best = minimax(&at);
        let scores = at.legal_squares().into_iter().map(|play| worth(&at, play));
        let (right, wrong): (Vec<_>, Vec<_>) = scores.partition(|&score| score == best);
        assert!(at.empties() == 7 && best >= 0 && wrong.len() >= 2 * right.len());
        assert!(wrong.iter().all(|score| score.signum() < best.signum()));
    }
}

#[test]
fn a_book_allows_its_tolerance_and_names_replies_only_within_it() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let after = |moves| Game::from_transcript(Rules::Othello, moves).unwrap().position();
    let scored = |(name, discs)| (Move::from(square(name)), discs);
    let first = BookEntry::from_scores([("d6", 0.0), ("f6", -1.0), ("f4", -2.0)].map(scored), 20);
    let second = BookEntry::from_scores([("c3", 0.0)].map(scored), 20);
    let bytes = Book::encode([(after("f5"), first), (after("f5d6"), second)]).unwrap();
    let book = Book::from_bytes(bytes).unwrap();

    let puzzle = |tolerance| Puzzle::booked(&after("f5"), &book, tolerance).unwrap();
    assert_eq!([0.0, 1.0, 2.0].map(|tolerance| puzzle(tolerance).answers().count()), [1, 2, 3]);
    let puzzle = puzzle(1.0);
    assert_eq!(puzzle.answers().collect::<Vec<_>>(), ["d6", "f6"].map(square));
    let replies: Vec<_> = puzzle.moves().iter().map(|each| each.reply).collect();
    assert_eq!(replies, [Some(square("c3")), None, None]);
    assert_eq!(Puzzle::booked(&after("f5f6"), &book, 1.0), None);
}
