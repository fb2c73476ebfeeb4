//! Books: their files, how they are built, and how the agent uses them.

use std::{collections::HashSet, sync::Arc};

use montano_core::{Game, Move, Position, Rules};
use montano_mcts::{
    Agent, Analyst, Book, BookBuilder, BookDraft, BookEntry, Budget, Score, Settings,
};
use montano_net::Model;
use montano_solve::Solver;

fn after(moves: &str) -> Position {
    Game::from_transcript(Rules::Othello, moves).unwrap().position()
}

fn entry(moves: &str, scores: &[(&str, f32)], depth: u8) -> (Position, BookEntry) {
    let scores = scores.iter().map(|&(play, discs)| (play.parse().unwrap(), discs));
    (after(moves), BookEntry::from_scores(scores, depth))
}

fn book_of(draft: &BookDraft) -> Book {
    Book::from_bytes(draft.encode().unwrap()).unwrap()
}

fn draft_of(book: &Book) -> BookDraft {
    book.entries().map(Result::unwrap).collect()
}

fn scores(book: &Book, moves: &str) -> String {
    let each = book.moves(&after(moves)).into_iter().map(|it| format!("{} {}", it.play, it.discs));
    each.collect::<Vec<_>>().join(", ")
}

fn grown(draft: BookDraft, root: Position, sims: u64, size: usize) -> BookDraft {
    let analyst = Analyst::new(montano_model::builtin(), Settings::new(Budget::Sims(sims)));
    let mut builder = BookBuilder::new(draft, &analyst, vec![root]);
    while builder.grow(size) {}
    builder.finish()
}

#[test]
fn a_book_holds_both_sides_of_a_pass_and_backs_its_scores_up() {
    let analyst = Analyst::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(30)));
    let line = Game::from_transcript(Rules::Othello, "d3c3b3b2f5a3a1c1e3").unwrap();
    let mut builder = BookBuilder::new(BookDraft::default(), &analyst, vec![Position::default()]);
    while builder.grow(600) {}
    builder.add(line.positions());
    while builder.work() {}
    let book = book_of(&builder.finish());

    assert!((600..=600 + 11).contains(&book.len()));
    assert_eq!(book.entries().count(), book.len());
    assert!(line.moves().contains(&Move::Pass));
    for (position, played) in line.plies() {
        let moves = book.moves(&position);
        assert_eq!(moves.len(), position.legal_moves().count());
        let score = moves.iter().find(|each| each.play == played).unwrap().discs;
        let replies = book.moves(&position.play(played).unwrap());
        let sum: f32 = replies.iter().map(|each| (each.discs / 0.6).exp()).sum();
        assert_eq!(score, -(2.0 * 0.6 * sum.ln()).round() / 2.0);
    }
}

#[test]
fn a_build_counts_a_second_good_reply_and_a_merge_keeps_either_kind_of_score() {
    let minimax = [
        entry("f5", &[("d6", 0.0), ("f6", 0.0)], 10),
        entry("f5d6", &[("c3", 0.0), ("c5", 0.0)], 10),
        entry("f5f6", &[("e6", 0.0), ("d3", -4.0)], 10),
    ];
    let minimax = book_of(&minimax.into_iter().collect());
    let built = book_of(&grown(draft_of(&minimax), Position::default(), 2, 3));
    for (book, expected) in [(minimax, "d6 0, f6 0"), (built, "f6 0, d6 -0.5")] {
        let mut merged = draft_of(&book);
        merged.back_up();
        let mut found: Vec<_> = [book, book_of(&merged)].map(|it| scores(&it, "f5")).into();
        found.dedup();
        assert_eq!(found, [expected]);
    }
}

#[test]
fn threads_do_not_change_a_book_and_a_larger_budget_deepens_it() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| grown(BookDraft::default(), Position::default(), 40, 150))
    };
    let first = on(1);
    assert_eq!(first.encode().unwrap(), on(3).encode().unwrap());

    let old = book_of(&first);
    let deeper = book_of(&grown(draft_of(&old), Position::default(), 2000, 170));
    assert!(old.entries().all(|each| deeper.entry(&each.unwrap().0).is_some()));
    let depth = |book: &Book| book.entry(&after("f5d6")).unwrap().depth;
    assert!(depth(&deeper) > depth(&old));
}

#[test]
fn lines_end_in_solves_whose_results_reach_the_root() {
    let root = after(&"f5d6c3d3c4f4f6f3e6e7d7g6g5c5b6f7c7c6b5c8d2a5e3g3g4f2a6a4e8a7e2h3"[..60]);
    let mut player = Agent::new(montano_model::builtin(), Settings::new(Budget::Sims(20)));
    let root = (0..8).fold(root, |at, _| at.play(player.choose(&at).unwrap()).unwrap());
    let truth = Solver::new(1 << 24).with_model(montano_model::builtin()).solve(&root).margin;

    let book = book_of(&grown(BookDraft::default(), root, 2500, 60));
    let end = book.line(&root).into_iter().fold(root, |at, play| at.play(play).unwrap());
    assert!((17..=20).contains(&end.empties()), "{}", end.empties());
    assert_eq!(book.moves(&root)[0].score(), Score::Exact(truth));
}

#[test]
fn no_merge_cut_or_extension_replaces_a_score_by_a_less_sure_one() {
    let deep = [entry("f5", &[("d6", 0.0), ("f6", -2.0)], 30), entry("f5d6", &[("c3", 0.0)], 30)];
    let shallow = [
        entry("f5", &[("d6", -8.0), ("f6", 3.0), ("f4", 5.0)], 4),
        entry("f5f6", &[("e6", -9.0)], 4),
    ];
    for entries in [[deep.clone(), shallow.clone()], [shallow, deep]] {
        let mut merged: BookDraft = entries.into_iter().flatten().collect();
        merged.back_up();
        assert_eq!(scores(&book_of(&merged), "f5"), "d6 0, f4 -0.5, f6 -2");
    }

    let whole = book_of(&grown(BookDraft::default(), Position::default(), 500, 200));
    let cut = draft_of(&whole).cut_to(2, &[Position::default()]);
    assert_eq!((cut.len(), scores(&book_of(&cut), "f5")), (2, scores(&whole, "f5")));
    let extended = book_of(&grown(cut, Position::default(), 2, 12));
    assert_eq!((extended.len(), scores(&extended, "f5")), (12, scores(&whole, "f5")));
}

#[test]
fn an_extension_first_goes_where_one_search_can_change_a_score() {
    let known = [entry("f5", &[("d6", 0.0)], 30), entry("f5", &[("f6", -6.0)], 4)];
    let book = book_of(&grown(known.into_iter().collect(), after("f5"), 500, 2));
    assert!(book.entry(&after("f5f6")).is_some());
    assert!(book.entry(&after("f5d6")).is_none());
}

#[test]
fn every_truncation_and_every_changed_byte_of_a_file_is_refused() {
    let bytes = grown(BookDraft::default(), Position::default(), 5, 8).encode().unwrap();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        assert!(Book::from_bytes(changed).is_err(), "byte {at}");
        assert!(Book::from_bytes(bytes[..at].to_vec()).is_err(), "length {at}");
    }
    assert!(Book::from_bytes([&bytes[..], b"x"].concat()).is_err());
}

#[test]
fn the_agent_varies_among_equal_moves_and_only_a_yielding_book_gives_way() {
    let draft: BookDraft =
        [entry("f5", &[("f4", 0.0), ("f6", 0.0), ("d6", -0.5)], 2)].into_iter().collect();
    let agent = |book: Book| {
        let agent = Agent::new(montano_model::builtin(), Settings::new(Budget::Sims(3000)));
        agent.with_book(Some(Arc::new(book)))
    };
    let (mut follower, position) = (agent(book_of(&draft)), after("f5"));
    let chosen: HashSet<_> = (0..30).map(|_| follower.choose(&position).unwrap()).collect();
    assert_eq!(chosen, ["f4", "f6"].map(|play| play.parse().unwrap()).into());
    let analysis = follower.analyze(&position);
    assert!(analysis.moves.iter().all(|each| each.is_from_book));
    assert_eq!((analysis.score.discs(), analysis.moves[2].play.to_string()), (0.0, "d6".into()));

    let mut searcher = agent(book_of(&draft).yielding_to_search());
    assert_eq!(searcher.choose(&position).unwrap().to_string(), "d6");
    assert!(!searcher.analyze(&position).is_from_book());
}
