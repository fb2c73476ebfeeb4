//! A shallow alpha-beta search on the network. It verifies ProbCut's cuts, and orders moves.
//!
//! The policy decides where its depth goes: an unlikely move is searched less deeply, and a very
//! unlikely one not at all. Values are in [`PARTS`] of a disc, and depths in [`PLY`]s.

use std::mem::take;

use arrayvec::ArrayVec;
use bytemuck::Zeroable;
use montano_core::{Board, Square, kernel::Kernel};
use montano_net::{Model, pages::zeroed_table};

use crate::{
    shared::{POLL_INTERVAL, SharedState},
    slot::place,
};

/// The value of one disc.
pub(crate) const PARTS: i32 = 16;
/// The depth of one move.
pub(crate) const PLY: i32 = 8;
/// A move's logit below the favourite's is kept in these parts.
const GAP_PARTS: f32 = 16.0;
/// Each pair is a number, and what each ply of depth adds to it. A value this many discs outside
/// the window is returned as it is (futility pruning),
const FUTILE: (f32, f32) = (12.0, 1.0);
/// and a move this many logits below the favourite is left out.
const MAX_GAP: (f32, f32) = (2.5, 0.5);
/// The plies that a move loses for each logit below the favourite, unless it then succeeds.
const PLIES_PER_LOGIT: f32 = 0.7;
/// The solver's nodes that take as long as one evaluation by the network, and as a visit to the cache.
pub(crate) const NODES_PER_EVALUATION: u64 = 20;
const NODES_PER_VISIT: u64 = 2;
/// Only searches of this depth look at the clock. A shallower one is over at once.
const POLL_FROM: i32 = 3 * PLY;
const MAX_MOVES: usize = 21;
pub(crate) const INFINITY: i32 = 65 * PARTS;

/// What is known of a board. The network's answer takes far longer than a miss in the processor's
/// cache, and searches at other thresholds and depths come back to the same boards.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct Entry {
    /// A hash of the board. Nothing here is proved, so a rare collision does no harm.
    key: u64,
    value: i16,
    lower: i16,
    upper: i16,
    /// The depths of the searches that gave the bounds.
    lower_depth: u8,
    upper_depth: u8,
    /// The index of the move that last succeeded.
    best: u8,
    len: u8,
    /// The likeliest squares, the favourite first, each with its gap to the favourite.
    moves: [[u8; 2]; MAX_MOVES],
}

const _: () = assert!(size_of::<Entry>() == 64);

/// One thread's entries.
pub(crate) struct Cache {
    entries: Box<[Entry]>,
    /// Part of every key, so that changing it empties the cache.
    salt: u64,
}

impl Cache {
    /// None if the system cannot supply the memory.
    pub fn new(bytes: usize) -> Option<Self> {
        Some(Self { entries: zeroed_table((bytes / size_of::<Entry>()).max(1))?, salt: 1 })
    }

    pub fn clear(&mut self) {
        self.salt += 1;
    }

    /// Writes to all its memory, so that the system supplies it now.
    pub fn touch(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.key = 0);
    }
}

pub(crate) struct Lookahead<'a, K> {
    kernel: K,
    pub model: &'a Model,
    /// How many times the built-in model's error this model has, and at least 1.
    pub error_scale: f32,
    cache: &'a mut Cache,
    shared: &'a SharedState<'a>,
    /// Its work that has not been reported to `shared` yet, in nodes.
    pub work: u64,
    /// Whether it was told to stop. From then on its searches mean nothing.
    pub is_stopped: bool,
}

impl<'a, K: Kernel> Lookahead<'a, K> {
    pub fn new(
        kernel: K,
        (model, error_scale): (&'a Model, f32),
        cache: &'a mut Cache,
        shared: &'a SharedState<'a>,
    ) -> Self {
        Self { kernel, model, error_scale, cache, shared, work: 0, is_stopped: false }
    }

    /// The entry of a board on which the mover has a square.
    #[inline(always)]
    fn entry(&mut self, board: Board) -> &mut Entry {
        let (kernel, key) = (self.kernel, board.table_hash() ^ self.cache.salt);
        let entry = &mut self.cache.entries[place(board, self.cache.entries.len())];
        self.work += NODES_PER_VISIT;
        if entry.key != key {
            self.work += NODES_PER_EVALUATION;
            *entry = kernel.enter(
                #[inline(always)]
                || evaluate(kernel, self.model, board, key),
            );
        }
        entry
    }

    /// The network's value of a board on which the mover has a square.
    #[inline(always)]
    pub fn value(&mut self, board: Board) -> i32 {
        self.entry(board).value.into()
    }

    /// The logit of each square below the favourite's, for a board on which the mover has one.
    #[inline(always)]
    pub fn gaps(&mut self, board: Board) -> impl Fn(Square) -> f32 + use<K> {
        let (entry, mut gaps) = (self.entry(board), [u8::MAX; 64]);
        for &[square, gap] in &entry.moves[..entry.len.into()] {
            gaps[usize::from(square & 63)] = gap;
        }
        move |square| f32::from(gaps[square.index()]) * (1.0 / GAP_PARTS)
    }

    /// The mover's value if that is between `alpha` and `beta`, and else a bound beyond them.
    pub fn search(&mut self, board: Board, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || {
                if board.flipping_squares(kernel).is_empty() {
                    return match board.passed().flipping_squares(kernel).is_empty() {
                        true => PARTS * board.final_margin().discs(),
                        false => -self.search(board.passed(), depth, -beta, -alpha),
                    };
                }
                let known = *self.entry(board);
                let (value, lower, upper) =
                    (known.value.into(), known.lower.into(), known.upper.into());
                if i32::from(known.lower_depth) >= depth.max(1) && lower >= beta {
                    return lower;
                } else if i32::from(known.upper_depth) >= depth.max(1) && upper <= alpha {
                    return upper;
                }
                let plies = depth as f32 / PLY as f32;
                let futile = (PARTS as f32 * (FUTILE.0 + FUTILE.1 * plies)) as i32;
                if depth < PLY / 2 || value - futile >= beta || value + futile <= alpha {
                    return value;
                }

                if depth >= POLL_FROM && self.work >= POLL_INTERVAL {
                    self.is_stopped |= self.shared.should_stop(take(&mut self.work));
                }
                if self.is_stopped {
                    return value;
                }

                let max_gap = (GAP_PARTS * (MAX_GAP.0 + MAX_GAP.1 * plies)) as i32;
                let (floor, mut best) = (alpha, (-INFINITY, known.best));
                let others = (0..known.len).filter(|&index| index != known.best);
                for index in [known.best].into_iter().chain(others) {
                    let [square, gap] = known.moves[usize::from(index)];
                    if i32::from(gap) > max_gap && index != known.best {
                        break;
                    }
                    let square = Square::new(square & 63).expect("six bits are a square");
                    let child = board.after(square, board.flips(kernel, square));
                    let reduction = if index == known.best {
                        0
                    } else {
                        (f32::from(gap) * (PLIES_PER_LOGIT * PLY as f32 / GAP_PARTS)) as i32
                    };
                    let mut score = -self.search(child, depth - PLY - reduction, -beta, -alpha);
                    if score > alpha && reduction >= PLY / 2 && depth - PLY >= PLY / 2 {
                        score = -self.search(child, depth - PLY, -beta, -alpha);
                    }
                    if score > best.0 {
                        best = (score, index);
                        alpha = alpha.max(score);
                        if score >= beta {
                            break;
                        }
                    }
                }

                let (score, mut entry) = (best.0, known);
                if score > floor {
                    (entry.lower, entry.lower_depth, entry.best) =
                        (score as i16, depth as u8, best.1);
                }
                if score < beta {
                    (entry.upper, entry.upper_depth) = (score as i16, depth as u8);
                }
                let at = place(board, self.cache.entries.len());
                if !self.is_stopped {
                    self.cache.entries[at] = entry;
                }
                score
            },
        )
    }
}

#[inline(always)]
fn evaluate(kernel: impl Kernel, model: &Model, board: Board, key: u64) -> Entry {
    let activations = model.activate(kernel, board);
    let value = (activations.margin(kernel) * PARTS as f32) as i16;
    let (mut logits, mut top) = (ArrayVec::<_, 64>::new(), f32::MIN);
    for square in board.flipping_squares(kernel) {
        let logit = activations.logit(kernel, square);
        logits.push((logit, square));
        top = if logit > top { logit } else { top };
    }
    let mut keys = [i16::MAX; 32];
    for (key, &(logit, square)) in keys.iter_mut().zip(&logits) {
        *key = i16::from(((top - logit) * GAP_PARTS) as u8) << 6 | square.index() as i16;
    }
    let len = logits.len().min(MAX_MOVES) as u8;
    let mut entry = Entry { key, value, len, ..Entry::zeroed() };
    for &key in &keys[..logits.len().min(32)] {
        // Counting the smaller keys sorts without a branch to mispredict.
        let place = keys.iter().map(|&other| u16::from(other < key)).sum::<u16>();
        if let Some(slot) = entry.moves.get_mut(usize::from(place)) {
            *slot = [key as u8 & 63, (key >> 6) as u8];
        }
    }
    entry
}
