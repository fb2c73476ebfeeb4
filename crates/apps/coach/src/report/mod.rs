//! Reviews as files.

mod csv;
mod graph;
mod html;
mod text;

use std::io::{self, Write};

use montano_formats::{Annotation, Format, Record, WriteError, Writer};
use montano_frontend::results::Discs;
use montano_messages::Language;
use serde_json::json;

use crate::{Review, Summary};

/// The form of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    /// Tables for a terminal, with the summary last.
    Text,
    /// One JSON object for each game.
    Json,
    /// A row for each move.
    Csv,
    /// The games, with the mover's margin after each move as its evaluation.
    Ggf,
    /// One page that needs no other file, with graph, kifu and summary.
    Html,
}

/// Writes reviews as they come, and keeps only the players' totals.
pub struct Report<W> {
    format: ReportFormat,
    summary_only: bool,
    language: Language,
    output: W,
    summary: Summary,
}

impl<W: Write> Report<W> {
    /// Starts a report of every game, or with `summary_only` of the players' totals alone, for
    /// which GGF has no place. The keys of JSON and the columns of CSV stay in English.
    ///
    /// # Errors
    /// If the output fails.
    pub fn new(
        format: ReportFormat,
        summary_only: bool,
        language: Language,
        mut output: W,
    ) -> io::Result<Self> {
        match format {
            ReportFormat::Csv => csv::heading(summary_only, &mut output)?,
            ReportFormat::Html => output.write_all(html::start(language).as_bytes())?,
            _ => {}
        }
        Ok(Self { format, summary_only, language, output, summary: Summary::default() })
    }

    /// Adds a game.
    ///
    /// # Errors
    /// If the output fails, or GGF cannot hold the game.
    pub fn add(&mut self, review: &Review) -> Result<(), WriteError> {
        self.summary.add(review);
        match self.format {
            _ if self.summary_only => {}
            ReportFormat::Text => {
                self.output.write_all(text::game(review, self.language).as_bytes())?
            }
            ReportFormat::Json => {
                writeln!(self.output, "{}", json!(review.to_result(self.language)))?
            }
            ReportFormat::Csv => csv::game(review, self.language, &mut self.output)?,
            ReportFormat::Ggf => {
                Writer::new(Format::Ggf, &mut self.output).write(&annotated(review))?
            }
            ReportFormat::Html => {
                self.output.write_all(html::game(review, self.language).as_bytes())?
            }
        }
        Ok(self.output.flush()?)
    }

    /// Ends the report.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<()> {
        match self.format {
            ReportFormat::Text => {
                self.output.write_all(text::summary(&self.summary, self.language).as_bytes())?
            }
            ReportFormat::Html => {
                self.output.write_all(html::end(&self.summary, self.language).as_bytes())?
            }
            ReportFormat::Csv if self.summary_only => {
                csv::summary(&self.summary, &mut self.output)?
            }
            ReportFormat::Json if self.summary_only => {
                for (name, player) in &self.summary.players {
                    writeln!(self.output, "{}", json!(player.to_result(name.clone())))?;
                }
            }
            _ => {}
        }
        self.output.flush()
    }
}

fn annotated(review: &Review) -> Record {
    let mut record = review.record.clone();
    record.annotations.resize(review.moves.len(), Annotation::default());
    for (annotation, each) in record.annotations.iter_mut().zip(&review.moves) {
        annotation.evaluation = Some(Discs::new(each.score.discs()).get() as f32);
    }
    record
}
