//! A file too large to hold in memory: a container that lists blocks, and then those blocks.

use std::{
    fs::File,
    io::{BufReader, Cursor, Read, Seek, SeekFrom},
    sync::{Mutex, PoisonError},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Cause, Contents, Kind, compression,
    container::{encode, unpack_start},
};

/// The most bytes in a block, before or after compression.
const MAX_BLOCK: u32 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Block {
    stored_length: u32,
    plain_length: u32,
    checksum: u32,
}

/// Collects the blocks of a new file.
pub struct BlockWriter {
    kind: Kind,
    blocks: Vec<Block>,
    stored: Vec<u8>,
}

impl BlockWriter {
    /// A file of this `kind` without blocks.
    pub fn new(kind: Kind) -> Self {
        Self { kind, blocks: Vec::new(), stored: Vec::new() }
    }

    /// Adds a block of at most 1 MiB.
    pub fn push(&mut self, plain: &[u8]) {
        let stored = compression::compress(plain, self.kind.compression())
            .expect("compressing into memory cannot fail");
        self.blocks.push(Block {
            stored_length: stored.len() as u32,
            plain_length: plain.len() as u32,
            checksum: crc32fast::hash(&stored),
        });
        self.stored.extend(stored);
    }

    /// The bytes of the file. `index` is whatever a reader needs to choose a block.
    ///
    /// # Errors
    /// If the index is past the kind's limit.
    pub fn finish(mut self, index: &impl Serialize) -> Result<Vec<u8>, Cause> {
        self.stored.splice(..0, encode(self.kind, &(index, &self.blocks))?);
        Ok(self.stored)
    }
}

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// The bytes of a file, on a disk or in memory.
pub struct Source(Box<dyn Seekable>);

impl Source {
    /// An open file, which must allow seeking.
    pub fn file(file: File) -> Self {
        Self(Box::new(file))
    }

    /// Bytes in memory.
    pub fn bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Self {
        Self(Box::new(Cursor::new(bytes)))
    }

    /// The container at its start.
    ///
    /// # Errors
    /// If that is damaged, of another kind or from a newer release.
    pub fn unpack(&mut self, kind: Kind) -> Result<Contents, Cause> {
        unpack_start(&mut self.0, kind)
    }
}

/// An open file whose blocks are read one at a time.
pub struct Blocks {
    /// Each with its offset in the file.
    blocks: Vec<(u64, Block)>,
    source: Mutex<Source>,
}

impl Blocks {
    /// The index and the blocks, from a `source` whose `contents` have just been
    /// [unpacked](Source::unpack). Every block's checksum is checked now, without keeping the block.
    ///
    /// # Errors
    /// If the file is damaged or cut short.
    pub fn open<T: DeserializeOwned>(
        contents: Contents,
        mut source: Source,
    ) -> Result<(T, Self), Cause> {
        let (index, listed): (T, Vec<Block>) = contents.decode()?;
        let mut offset = source.0.stream_position()?;
        let mut reader = BufReader::with_capacity(1 << 18, &mut source.0);
        let (mut blocks, mut stored) = (Vec::with_capacity(listed.len()), Vec::new());
        for block in listed {
            if block.stored_length.max(block.plain_length) > MAX_BLOCK {
                return Err(Cause::Damaged("a block claims more than 1 MiB".to_owned()));
            }
            stored.clear();
            let length =
                reader.by_ref().take(block.stored_length.into()).read_to_end(&mut stored)?;
            if length < block.stored_length as usize {
                return Err(Cause::Truncated);
            } else if crc32fast::hash(&stored) != block.checksum {
                return Err(Cause::Damaged("its checksum does not match".to_owned()));
            }
            blocks.push((offset, block));
            offset += length as u64;
        }
        if reader.read(&mut [0])? > 0 {
            return Err(Cause::Damaged("it goes on after its end".to_owned()));
        }
        Ok((index, Self { blocks, source: Mutex::new(source) }))
    }

    /// The number of blocks.
    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    /// The block with this number, from 0.
    ///
    /// # Errors
    /// If the file has been changed since it was opened, or cannot be read.
    ///
    /// # Panics
    /// If there is no such block.
    pub fn read(&self, number: usize) -> Result<Vec<u8>, Cause> {
        let (offset, block) = &self.blocks[number];
        let mut stored = vec![0; block.stored_length as usize];
        let mut source = self.source.lock().unwrap_or_else(PoisonError::into_inner);
        source.0.seek(SeekFrom::Start(*offset))?;
        source.0.read_exact(&mut stored)?;
        drop(source);
        if crc32fast::hash(&stored) != block.checksum {
            return Err(Cause::Damaged("it has changed since it was opened".to_owned()));
        }
        compression::decompress(&stored, block.plain_length as usize)
            .map_err(|error| Cause::Damaged(error.to_string()))
    }
}
