//! What the threads of one search share besides the table.
//!
//! All threads search the same tree. Each announces the nodes that it is working on, and the
//! others leave those for last (the ABDADA scheme), so they spread out where all moves must be
//! searched.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::available_parallelism,
};

use montano_core::Board;

use crate::Stop;

/// The fewest empty squares at which a node's moves are shared out.
pub(crate) const SHARE_FROM: u32 = 13;
/// The work between two looks at the clock and at the other threads' results, in nodes.
pub(crate) const POLL_INTERVAL: u64 = 4096;

/// `wanted` threads, but at least one and no more than the machine has cores. A thread without a
/// core only holds the others up.
pub fn usable_threads(wanted: usize) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| available_parallelism().map_or(1, usize::from));
    wanted.clamp(1, *CORES)
}

pub(crate) struct SharedState<'a> {
    stop: &'a dyn Stop,
    finished: AtomicBool,
    /// Empty when one thread searches alone.
    busy: Box<[AtomicU64]>,
}

impl<'a> SharedState<'a> {
    pub fn new(threads: usize, stop: &'a dyn Stop) -> Self {
        let busy = bytemuck::zeroed_slice_box(if threads > 1 { 1 << 12 } else { 0 });
        Self { stop, finished: AtomicBool::new(false), busy }
    }

    #[inline(always)]
    pub fn is_shared(&self) -> bool {
        !self.busy.is_empty()
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn should_stop(&self, work: u64) -> bool {
        self.stop.is_due(work) || self.finished.load(Relaxed)
    }

    fn mark(&self, board: Board) -> (&AtomicU64, u64) {
        let hash = board.table_hash();
        (&self.busy[(hash >> 52) as usize], hash)
    }

    pub fn is_busy(&self, board: Board) -> bool {
        let (mark, hash) = self.mark(board);
        mark.load(Relaxed) == hash
    }

    pub fn announce(&self, board: Board) {
        let (mark, hash) = self.mark(board);
        mark.store(hash, Relaxed);
    }

    pub fn withdraw(&self, board: Board) {
        self.mark(board).0.store(0, Relaxed);
    }
}
