use std::fmt;

/// What a Montano file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A quantised network.
    Model,
    /// Training games.
    Shard,
    /// The float weights and optimiser state of a run.
    Checkpoint,
    /// Scores of opening moves.
    Book,
}

impl Kind {
    pub(crate) const fn magic(self) -> [u8; 8] {
        match self {
            Self::Model => *b"MONTANOM",
            Self::Shard => *b"MONTANOS",
            Self::Checkpoint => *b"MONTANOC",
            Self::Book => *b"MONTANOB",
        }
    }

    /// The version of the format that this release writes, and the newest that it reads.
    pub const fn version(self) -> u32 {
        match self {
            Self::Shard | Self::Book => 2,
            Self::Model | Self::Checkpoint => 3,
        }
    }

    /// The most bytes that the contents may take before compression. A book's are only its index.
    pub(crate) const fn limit(self) -> u64 {
        match self {
            Self::Shard => 16 << 20,
            Self::Book => 64 << 20,
            Self::Model => 128 << 20,
            Self::Checkpoint => MAX_BYTES as u64,
        }
    }

    /// zstd's level: shards and checkpoints are written all the time.
    pub(crate) const fn compression(self) -> i32 {
        match self {
            Self::Model | Self::Shard | Self::Book => 3,
            Self::Checkpoint => -5,
        }
    }

    /// The kind of file that starts with these bytes.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        [Self::Model, Self::Shard, Self::Checkpoint, Self::Book]
            .into_iter()
            .find(|kind| bytes.starts_with(&kind.magic()))
    }
}

/// The largest of the limits.
pub(crate) const MAX_BYTES: usize = 1 << 30;

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Model => "model",
            Self::Shard => "shard",
            Self::Checkpoint => "checkpoint",
            Self::Book => "book",
        })
    }
}
