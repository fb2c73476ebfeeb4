/// The system cannot supply the memory that a search was told to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the system cannot supply {} MiB of memory for the search", .0.div_ceil(1 << 20))]
pub struct OutOfMemory(usize);

impl OutOfMemory {
    /// The error for a request of this many bytes.
    pub fn of(bytes: usize) -> Self {
        Self(bytes)
    }
}
