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
mod tactics;

use montano_core::{Game, Move, Position, Rules, Square, SquareSet};
use montano_mcts::Strategy;
use montano_messages::{Message, message};

use self::goal::{Feedback, Goal};
use crate::words::side;

/// One idea, in a few steps.
#[derive(Debug)]
pub struct Lesson {
    /// A word that names it in addresses.
    pub id: &'static str,
    /// The opponent that plays by it.
    pub strategy: Option<Strategy>,
    /// Its steps, in order.
    pub steps: &'static [Step],
}

/// A position with something to read, and perhaps something to find.
#[derive(Debug)]
pub struct Step {
    /// What its messages are called after, such as `rules-2`.
    name: &'static str,
    rules: Rules,
    moves: &'static str,
    marks: fn(&Position) -> SquareSet,
    goal: Option<Goal>,
}

/// What an answer to an exercise did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether it is right.
    pub correct: bool,
    /// Why, in a few sentences.
    pub messages: Vec<Message>,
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
        tactics::EDGE_TACTICS,
        basics::COUNTING,
    ]
}

/// The lesson with this id.
pub fn by_id(id: &str) -> Option<&'static Lesson> {
    all().iter().find(|lesson| lesson.id == id)
}

impl Lesson {
    /// Its heading.
    pub fn title(&self) -> Message {
        message!(format!("lesson-{}", self.id))
    }

    /// What it teaches, in a sentence.
    pub fn summary(&self) -> Message {
        message!(format!("lesson-{}-summary", self.id))
    }
}

impl Verdict {
    /// Its sentences in English.
    pub fn text(&self) -> String {
        self.messages.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Step {
    /// The position after `moves`.
    const fn at(name: &'static str, moves: &'static str) -> Self {
        Self { name, rules: Rules::Othello, moves, marks: |_| SquareSet::EMPTY, goal: None }
    }

    const fn marking(self, marks: fn(&Position) -> SquareSet) -> Self {
        Self { marks, ..self }
    }

    const fn asking(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// What to read.
    pub fn text(&self) -> Message {
        message!(format!("lesson-{}", self.name))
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
    pub fn task(&self) -> Option<Message> {
        self.goal.map(|_| message!(format!("lesson-{}-task", self.name)))
    }

    /// Whether marking the legal squares would give the answer away.
    pub fn hides_legal_squares(&self) -> bool {
        self.goal == Some(Goal::Legal)
    }

    /// The right moves. There are none unless this is an exercise.
    pub fn answers(&self) -> SquareSet {
        self.goal.map(|goal| goal.answers(&self.game().position())).unwrap_or_default()
    }

    /// Judges a disc on `square`, which need not be legal, if this is an exercise.
    pub fn check(&self, square: Square) -> Option<Verdict> {
        let (goal, mut game) = (self.goal?, self.game());
        let position = game.position();
        if game.play(square.into()).is_err() {
            let kind = position.disc_at(square).map_or("answer-illegal", |_| "answer-taken");
            let said = message!(kind, square = square.to_string(), side = side(position.to_move()));
            return Some(Verdict {
                correct: false,
                messages: vec![said],
                game,
                marked: square.into(),
            });
        }
        let Feedback { mut messages, marked, sequel } = goal.feedback(&position, square);
        for next in sequel {
            game.play(next).expect("the solver's moves are legal");
        }
        let correct = goal.answers(&position).contains(square);
        let moral = format!("lesson-{}-moral", self.name);
        messages.push(if correct { message!(moral) } else { message!(goal.hint()) });
        Some(Verdict { correct, messages, game, marked })
    }
}
