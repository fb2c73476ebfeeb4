//! Short lessons, with exercises that are checked against the position.
//!
//! ```
//! use montano_coach::lessons;
//!
//! let rules = lessons::by_id("rules").expect("there is a lesson on the rules");
//! let exercise = rules.steps.iter().find(|step| step.task().is_some()).expect("it has exercises");
//! let answer = exercise.answers().first().expect("each has an answer");
//! assert!(exercise.check(answer).is_some_and(|verdict| verdict.correct));
//! ```

mod basics;
mod goal;
mod strategies;

use montano_core::{Game, Move, Position, Rules, Square, SquareSet};
use montano_mcts::Strategy;

use self::goal::{Feedback, Goal};

/// One idea, in a few steps.
#[derive(Debug)]
pub struct Lesson {
    /// A word that names it in addresses.
    pub id: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// What it teaches, in a sentence.
    pub summary: &'static str,
    /// The opponent that plays by it.
    pub strategy: Option<Strategy>,
    /// Its steps, in order.
    pub steps: &'static [Step],
}

/// A position with something to read, and perhaps something to find.
#[derive(Debug)]
pub struct Step {
    /// What to read.
    pub text: &'static str,
    rules: Rules,
    moves: &'static str,
    marks: fn(&Position) -> SquareSet,
    exercise: Option<Exercise>,
}

#[derive(Debug)]
struct Exercise {
    goal: Goal,
    task: &'static str,
    /// What is said after a right answer.
    moral: &'static str,
}

/// What an answer to an exercise did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether it is right.
    pub correct: bool,
    /// Why.
    pub text: String,
    /// The step's game, with the move if it is legal, and any play that the text counts.
    pub game: Game,
    /// The squares that the text speaks of.
    pub marked: SquareSet,
}

/// Every lesson, the first to take first.
pub fn all() -> &'static [Lesson] {
    &[
        basics::RULES,
        strategies::FLIPS,
        strategies::CORNERS,
        strategies::EDGES,
        strategies::MOBILITY,
        strategies::TEMPO,
        basics::COUNTING,
    ]
}

/// The lesson with this id.
pub fn by_id(id: &str) -> Option<&'static Lesson> {
    all().iter().find(|lesson| lesson.id == id)
}

impl Step {
    /// The position after `moves`, with a text.
    const fn at(moves: &'static str, text: &'static str) -> Self {
        Self { text, rules: Rules::Othello, moves, marks: |_| SquareSet::EMPTY, exercise: None }
    }

    const fn marking(self, marks: fn(&Position) -> SquareSet) -> Self {
        Self { marks, ..self }
    }

    const fn asking(self, goal: Goal, task: &'static str, moral: &'static str) -> Self {
        Self { exercise: Some(Exercise { goal, task, moral }), ..self }
    }

    /// The game that leads to the position.
    pub fn game(&self) -> Game {
        let mut game =
            Game::from_transcript(self.rules, self.moves).expect("a lesson's moves are legal");
        if game.position().must_pass() {
            game.play(Move::Pass).expect("the pass is forced");
        }
        game
    }

    /// The squares that the text points at.
    pub fn marked(&self) -> SquareSet {
        (self.marks)(&self.game().position())
    }

    /// What to find, if this is an exercise.
    pub fn task(&self) -> Option<&'static str> {
        Some(self.exercise.as_ref()?.task)
    }

    /// Whether marking the legal squares would give the answer away.
    pub fn hides_legal_squares(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.goal == Goal::Legal)
    }

    /// The right moves. There are none unless this is an exercise.
    pub fn answers(&self) -> SquareSet {
        let answers = |exercise: &Exercise| exercise.goal.answers(&self.game().position());
        self.exercise.as_ref().map(answers).unwrap_or_default()
    }

    /// Judges a disc on `square`, which need not be legal, if this is an exercise.
    pub fn check(&self, square: Square) -> Option<Verdict> {
        let (Exercise { goal, moral, .. }, mut game) = (self.exercise.as_ref()?, self.game());
        let position = game.position();
        if game.play(square.into()).is_err() {
            let text = match position.disc_at(square) {
                Some(_) => format!("{square} is taken. A disc goes on an empty square."),
                None => format!(
                    "{square} traps no disc of {}'s, so it is no move.",
                    !position.to_move()
                ),
            };
            return Some(Verdict { correct: false, text, game, marked: square.into() });
        }
        let Feedback { text, marked, sequel } = goal.feedback(&position, square);
        for next in sequel {
            game.play(next).expect("the solver's moves are legal");
        }
        let correct = goal.answers(&position).contains(square);
        let ending = if correct { moral } else { goal.hint() };
        Some(Verdict { correct, text: format!("{text} {ending}"), game, marked })
    }
}
