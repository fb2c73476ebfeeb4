//! Every exercise can be solved, can be got wrong, and teaches good play.

use montano_coach::lessons::{self, Lesson, Step};
use montano_core::{Color, Margin, Square, SquareSet};
use montano_mcts::{Agent, Budget, Settings, Strategy};
use montano_messages::Language;

fn exercises() -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    let steps = lessons::all().iter().flat_map(|it| it.steps.iter().map(move |step| (it, step)));
    steps.filter(|(_, step)| step.task().is_some())
}

#[test]
fn there_is_a_lesson_for_the_rules_each_strategy_and_counting() {
    let ids: Vec<&str> = lessons::all().iter().map(|lesson| lesson.id).collect();
    assert_eq!(
        ids,
        ["rules", "flips", "corners", "edges", "mobility", "tempo", "edge-tactics", "counting"]
    );
    for &strategy in Strategy::ALL {
        assert_eq!(lessons::by_id(strategy.name()).unwrap().strategy, Some(strategy));
    }
    for lesson in lessons::all() {
        assert!(lesson.steps.iter().filter(|step| step.task().is_some()).count() >= 2);
        for step in lesson.steps.iter().filter(|step| step.task().is_none()) {
            assert!(!step.game().position().legal_squares().is_empty(), "{}", step.text());
            assert!(step.answers().is_empty() && step.check(Square::new(0).unwrap()).is_none());
        }
    }
}

#[test]
fn only_the_answers_are_accepted_and_every_try_is_explained() {
    for (lesson, step) in exercises() {
        let (position, answers) = (step.game().position(), step.answers());
        assert_eq!(position.to_move(), Color::Black, "{}", step.text());
        assert!(answers.len() == 1 || lesson.id == "rules" && answers == position.legal_squares());
        assert!(position.legal_squares().len() >= 2, "{}", step.text());
        for square in SquareSet::ALL {
            let verdict = step.check(square).unwrap();
            assert_eq!(verdict.correct, answers.contains(square));
            assert!(verdict.text().contains(&square.to_string()) || verdict.correct, "{verdict:?}");
            assert_eq!(verdict.game == step.game(), !position.legal_squares().contains(square));
        }
    }
}

/// Each answer was chosen to be several discs better than any other move, so that any sound model
/// agrees. Only exercises that drill counting flips are not about good play.
#[test]
fn the_engine_plays_each_answer_itself() {
    for (_, step) in exercises().filter(|(lesson, _)| lesson.id != "rules") {
        let position = step.game().position();
        if position.empties() > 20 && step.task().unwrap().to_string().contains("flips the most") {
            continue;
        }
        let mut agent = Agent::new(montano_model::builtin(), Settings::new(Budget::Sims(30_000)));
        let moves = agent.analyze(&position).moves;
        let answer =
            moves.iter().find(|each| each.play.square() == step.answers().first()).unwrap();
        assert!(answer.score.discs() > moves[0].score.discs() - 1.0, "{}: {moves:?}", step.text());
    }
}

#[test]
fn a_count_ends_as_the_board_does_and_only_the_answer_wins() {
    for (_, step) in exercises().filter(|(lesson, _)| lesson.id == "counting") {
        for square in step.game().position().legal_squares() {
            let verdict = step.check(square).unwrap();
            let end = verdict.game.position();
            assert_eq!(end.result_for(Color::Black).unwrap() > Margin::DRAW, verdict.correct);
            let total = format!("That makes {}.", end.discs(Color::Black).len());
            assert!(verdict.text().contains(&total), "{}", verdict.text());
        }
    }
}

#[test]
fn every_text_of_a_lesson_is_in_the_catalogue() {
    for lesson in lessons::all() {
        let mut all = vec![lesson.title(), lesson.summary()];
        for step in lesson.steps {
            all.extend([step.text()].into_iter().chain(step.task()));
            all.extend(
                SquareSet::ALL.into_iter().flat_map(|at| step.check(at)).flat_map(|it| it.messages),
            );
        }
        for (message, language) in all.iter().flat_map(|it| Language::ALL.map(|each| (it, each))) {
            let text = message.text(language);
            assert!(text != message.kind && !text.contains('{'), "{text}");
        }
    }
}
