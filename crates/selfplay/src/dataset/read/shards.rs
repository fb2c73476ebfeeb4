//! The games and positions of shards, with one shard in memory at a time.

use montano_formats::Place;
use montano_store::FileError;

use super::Entries;
use crate::{
    Shard,
    dataset::{Entry, SourceError},
};

/// Entries are numbered on from shard to shard, and so are the games of labelled positions.
pub(crate) fn open(shards: impl Iterator<Item = Result<Shard, FileError>> + 'static) -> Entries {
    let (mut entries, mut games) = (0, 0);
    Box::new(shards.flat_map(move |shard| {
        let shard = match shard {
            Ok(shard) => shard,
            Err(error) => return vec![Err(SourceError::Shard(error))],
        };
        let (mut all, mut last) = (Vec::new(), None);
        for mut labelled in shard.labelled() {
            games += u64::from(last.replace(labelled.game) != Some(labelled.game));
            (entries, labelled.game) = (entries + 1, games);
            all.push(Ok(Entry::of_position(labelled, Place { game: entries, line: None })));
        }
        for game in shard.into_games() {
            entries += 1;
            games = entries;
            all.push(Ok(Entry::of_game(game, entries)));
        }
        all
    }))
}
