//! A whole review at once, on an analyst's threads.

use montano_formats::Record;

use crate::{Analyst, Review, Reviewer};

impl Analyst {
    /// Reviews a game.
    pub fn review(&self, record: Record) -> Review {
        self.answer(Reviewer::new(record))
    }

    /// Answers all the questions of `reviewer`.
    pub fn answer(&self, mut reviewer: Reviewer) -> Review {
        while let Some(questions) = reviewer.questions() {
            reviewer.take(&self.each(&questions, |agent, question| question.ask(agent)));
        }
        reviewer.finish()
    }
}
