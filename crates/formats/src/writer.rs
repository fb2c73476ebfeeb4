use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use montano_core::Rules;

use crate::{
    Format, Reader, Record, Tag, WriteError, WthorNames, board, clock::Clock, date, ggf, jsonl,
    pgn, sgf, transcript, wthor::Spool,
};

/// Writes games in one format. Nothing is complete until [`finish`](Self::finish).
pub struct Writer<W> {
    format: Format,
    output: W,
    spool: Spool,
    written: Written,
}

/// What a [`Writer`] wrote.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Written {
    /// The number of games.
    pub games: u64,
    /// What the format dropped or changed, each with the number of games.
    pub losses: BTreeMap<&'static str, u64>,
    /// For WTHOR, the names, which go in files of their own.
    pub names: Option<WthorNames>,
}

impl<W: Write> Writer<W> {
    /// Writes to `output`, which should be buffered.
    pub fn new(format: Format, output: W) -> Self {
        Self { format, output, spool: Spool::new(), written: Written::default() }
    }

    /// Writes one game.
    ///
    /// # Errors
    /// If the format cannot hold the game's start or rules, its notes do not fit it, or the
    /// output fails.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        let rules = record.game.start().rules();
        match self.format {
            Format::Ggf | Format::Wthor | Format::Obf if rules != Rules::Othello => {
                return Err(WriteError::CannotHold(self.format, "a game under classic rules"));
            }
            _ if rules != Rules::Othello && record.is_set_up() => {
                return Err(WriteError::CannotHold(
                    self.format,
                    "a classic position without the moves that led to it",
                ));
            }
            Format::Transcript | Format::Wthor if record.is_set_up() => {
                return Err(WriteError::CannotHold(
                    self.format,
                    "a game from a position that was set up",
                ));
            }
            _ => {}
        }
        let text = match self.format {
            Format::Transcript => Some(transcript::write(record)),
            Format::Ggf => Some(ggf::write(record)),
            Format::Pgn => Some(pgn::write(record)?),
            Format::Sgf => Some(sgf::write(record)?),
            Format::Obf => Some(board::write(record)),
            Format::Jsonl => Some(jsonl::write(record)),
            Format::Wthor => None,
        };
        // Reading the game back shows what was lost, with no table of formats to keep true.
        let echo = match text {
            Some(text) => {
                self.output.write_all(text.as_bytes())?;
                let reader = Reader::new(text.as_bytes(), rules);
                let mut reader = if record.notes.is_empty() { reader } else { reader.with_notes() };
                reader.next().and_then(Result::ok)
            }
            None => self.spool.add(record)?,
        };
        for lost in losses(record, &echo.unwrap_or_default()) {
            *self.written.losses.entry(lost).or_default() += 1;
        }
        self.written.games += 1;
        Ok(())
    }

    /// What has been written so far.
    pub fn written(&self) -> &Written {
        &self.written
    }

    /// Completes and flushes the output, and hands it back.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<(W, Written)> {
        if self.format == Format::Wthor {
            let (names, dropped) = self.spool.finish(&mut self.output)?;
            self.written.names = Some(names);
            if dropped > 0 {
                self.written.losses.insert(THEORETICAL, dropped);
            }
        }
        self.output.flush()?;
        Ok((self.output, self.written))
    }
}

const THEORETICAL: &str = "theoretical scores";

/// Whether `echo` is a tag's `text`, perhaps in another format's spelling.
fn says_the_same(tag: Tag, text: &str, echo: Option<&str>) -> bool {
    echo.is_some_and(|echo| match tag {
        _ if echo == text => true,
        Tag::Date => date::is_only_a_day(text) && date::iso(text).is_some_and(|day| day == echo),
        Tag::TimeControl | Tag::WhiteTimeControl => {
            Clock::read(text).is_some_and(|clock| Clock::read(echo) == Some(clock))
        }
        _ => false,
    })
}

fn losses(record: &Record, echo: &Record) -> impl Iterator<Item = &'static str> {
    let tags = |tags: &[Tag]| {
        tags.iter().any(|&tag| {
            record.tag(tag).is_some_and(|text| !says_the_same(tag, text, echo.tag(tag)))
        })
    };
    let squares =
        |record: &Record| record.game.start().empties() - record.game.position().empties();
    let aspects = [
        ("moves", squares(record) != squares(echo)),
        ("names", tags(&[Tag::Black, Tag::White])),
        ("events", tags(&[Tag::Event])),
        ("places", tags(&[Tag::Site])),
        ("dates", tags(&[Tag::Date])),
        ("ratings", tags(&[Tag::BlackRating, Tag::WhiteRating])),
        ("clocks", tags(&[Tag::TimeControl, Tag::WhiteTimeControl])),
        ("komi", record.has_komi() && tags(&[Tag::Komi])),
        ("other tags", record.other_tags.len() > echo.other_tags.len()),
        ("titles", tags(&[Tag::Title])),
        (
            "recorded results",
            record.result.is_some() && record.final_result() != echo.final_result(),
        ),
        ("the lack of a result", record.final_result().is_none() && echo.result.is_some()),
        ("which moves were given", record.given != echo.given),
        ("evaluations and times", record.annotations != echo.annotations),
        (THEORETICAL, record.theoretical.is_some() && record.theoretical != echo.theoretical),
        ("variations", !record.notes.variations.is_empty() && echo.notes.variations.is_empty()),
        ("comments", record.notes.comments.len() > echo.notes.comments.len()),
        ("labels", record.label != echo.label),
        ("scores of moves", record.scores != echo.scores),
    ];
    let lost = aspects.into_iter().filter_map(|(aspect, lost)| lost.then_some(aspect));
    lost.chain(record.unread.clone())
}
