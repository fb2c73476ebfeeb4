//! A book's file: its positions in sorted blocks, so that one is found without reading the others.

use montano_core::{Move, Position, Rules};
use montano_store::{BlockWriter, Blocks, Cause, Kind, Source};

use super::{
    block::{self, BLOCK_POSITIONS},
    entry::{BookEntry, BookMove, Key, Work},
};
use crate::BATCH_SIMS;

/// The number of positions, a bit for each rule set that they have, and each block's first key.
type Index = (u64, u8, Vec<(u64, u64, u8)>);
/// Version 1: for each position its key, and its moves with their scores.
type Version1 = Vec<(u64, u64, u8, Vec<(u8, f32)>)>;

pub(super) struct BookFile {
    pub len: usize,
    pub rules: Vec<Rules>,
    first_keys: Vec<Key>,
    blocks: Blocks,
}

/// The bytes of a file with these entries, which come in the order of their keys.
pub(super) fn encode(
    mut entries: impl Iterator<Item = (Key, BookEntry)>,
) -> Result<Vec<u8>, Cause> {
    let (mut writer, mut index) = (BlockWriter::new(Kind::Book), Index::default());
    loop {
        let block: Vec<_> = entries.by_ref().take(BLOCK_POSITIONS).collect();
        let Some((first, _)) = block.first() else { return writer.finish(&index) };
        index.0 += block.len() as u64;
        index.1 = block.iter().fold(index.1, |bits, (key, _)| bits | 1 << (key.tag >> 6));
        index.2.push((first.mover, first.opponent, first.tag));
        writer.push(&block::encode(&block));
    }
}

fn senseless() -> Cause {
    Cause::Damaged("a position, a move or its score makes no sense".to_owned())
}

impl BookFile {
    pub fn open(mut source: Source) -> Result<Self, Cause> {
        let contents = source.unpack(Kind::Book)?;
        if contents.version() == 1 {
            let entries = contents.decode::<Version1>()?.into_iter().map(from_version_1);
            let mut entries = entries.collect::<Option<Vec<_>>>().ok_or_else(senseless)?;
            entries.retain(|(_, entry)| !entry.moves.is_empty());
            entries.sort_by_key(|&(key, _)| key);
            return Self::open(Source::bytes(encode(entries.into_iter())?));
        }
        let ((len, rules, first_keys), blocks): (Index, _) = Blocks::open(contents, source)?;
        if first_keys.len() != blocks.count() {
            return Err(senseless());
        }
        let key = |(mover, opponent, tag)| Key { mover, opponent, tag };
        Ok(Self {
            len: len as usize,
            rules: Rules::ALL.into_iter().filter(|&each| rules >> each as u8 & 1 == 1).collect(),
            first_keys: first_keys.into_iter().map(key).collect(),
            blocks,
        })
    }

    /// The file was checked when it was opened. A block that has been spoiled since then has no entry.
    pub fn find(&self, key: Key) -> Option<BookEntry> {
        let number = self.first_keys.partition_point(|&first| first <= key).checked_sub(1)?;
        let bytes = self.blocks.read(number).ok()?;
        let found = block::rows(&bytes)?.find(|row| row.key == key)?;
        Some(found.decode()?.1)
    }

    /// Every position, a block at a time.
    pub fn entries(&self) -> impl Iterator<Item = Result<(Position, BookEntry), Cause>> {
        (0..self.blocks.count()).flat_map(|number| {
            let decode = |bytes: Vec<u8>| -> Option<Vec<_>> {
                block::rows(&bytes)?.map(|row| row.decode()).collect()
            };
            let block = self.blocks.read(number);
            match block.and_then(|bytes| decode(bytes).ok_or_else(senseless)) {
                Ok(entries) => entries.into_iter().map(Ok).collect(),
                Err(cause) => vec![Err(cause)],
            }
        })
    }
}

/// Version 1 did not record its searches, so they count as those of the default budget.
fn from_version_1(
    (mover, opponent, tag, moves): (u64, u64, u8, Vec<(u8, f32)>),
) -> Option<(Key, BookEntry)> {
    let (key, search) = (Key { mover, opponent, tag }, Work::of(BATCH_SIMS as f64));
    let (position, work) = (key.position()?, Work::of(BATCH_SIMS as f64 / 8.0));
    let scored = |(byte, discs): (u8, f32)| {
        let play = Move::from_byte(byte).filter(|&play| position.play(play).is_ok())?;
        (discs.abs() <= 64.0).then_some(BookMove { play, discs, work })
    };
    let moves = moves.into_iter().map(scored).collect::<Option<_>>()?;
    Some((key, BookEntry { moves, depth: 0, search }))
}
