//! A whole review at once, on an analyst's threads.

use montano_formats::Record;

use crate::{Analyst, Review, Reviewer};

impl Analyst {
    /// Reviews a game.
    pub fn review(&self, record: Record) -> Review {
        let mut reviewer = Reviewer::new(record);
        while let Some(questions) = reviewer.questions() {
            reviewer.take(&self.each(&questions, |agent, question| question.ask(agent)));
        }
        reviewer.finish()
    }
}
