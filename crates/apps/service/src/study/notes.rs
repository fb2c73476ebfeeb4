//! Side lines and comments, as requests have them and as files do.

use montano_formats::{Notes, Variation};
use montano_frontend::results::study::{self, Comment};

use crate::error::{Error, Result};

pub fn from_request(variations: Vec<study::Variation>, comments: Vec<Comment>) -> Result<Notes> {
    let variation = |study::Variation { from, moves }| {
        let square = |pair| String::from_utf8_lossy(pair).parse();
        let moves = moves.as_bytes().chunks(2).map(square).collect::<Result<_, _>>();
        let moves = moves.map_err(|error| Error::bad(format_args!("in a side line, {error}")))?;
        Ok(Variation { from, moves })
    };
    Ok(Notes {
        variations: variations.into_iter().map(variation).collect::<Result<_>>()?,
        comments: comments.into_iter().map(|Comment { at, text }| (at, text)).collect(),
    })
}

pub fn for_page(notes: Notes) -> (Vec<study::Variation>, Vec<Comment>) {
    let variations = notes.variations.into_iter().map(|Variation { from, moves }| {
        study::Variation { from, moves: moves.iter().map(ToString::to_string).collect() }
    });
    let comments = notes.comments.into_iter().map(|(at, text)| Comment { at, text });
    (variations.collect(), comments.collect())
}
