//! The seam between the search and whatever evaluates its leaves.
//!
//! The pattern network answers in well under a microsecond, so it is asked on the spot. Any other
//! [`Evaluator`](crate::Evaluator) gains from batches. Its leaves wait in a [`Batch`](crate::batch::Batch),
//! and the search goes on meanwhile. The search is `async` for that reason alone, and needs no runtime.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use arrayvec::ArrayVec;
use montano_core::{Board, Move, SquareSet, kernel::Kernel};
use montano_net::Model;

use crate::Prediction;

/// Each legal move with its logit.
pub(crate) type Logits = ArrayVec<(f32, Move), 64>;

/// What the search asks about a board on which the mover has a square.
pub(crate) trait Network: Copy + Sync {
    /// Whether it answers only in batches.
    const IS_BATCHED: bool = false;

    /// The mover's margin, unless that must wait for a batch.
    fn value(self, kernel: impl Kernel, board: Board) -> Option<f32>;

    /// Adds the logits of `squares`, unless those must wait for a batch.
    fn logits(
        self,
        kernel: impl Kernel,
        board: Board,
        squares: SquareSet,
        out: &mut Logits,
    ) -> Option<()>;

    /// Answers a batch, which may have to wait for other searches' batches.
    fn poll_batch(
        self,
        _boards: &[Board],
        _legal: &[SquareSet],
        _out: &mut [Prediction],
    ) -> Poll<()> {
        Poll::Ready(())
    }

    /// Whether its answers have stopped meaning anything.
    fn has_failed(self) -> bool {
        false
    }
}

impl Network for &Model {
    #[inline(always)]
    fn value(self, kernel: impl Kernel, board: Board) -> Option<f32> {
        Some(self.activate(kernel, board).margin(kernel))
    }

    #[inline(always)]
    fn logits(
        self,
        kernel: impl Kernel,
        board: Board,
        squares: SquareSet,
        out: &mut Logits,
    ) -> Option<()> {
        let activations = self.activate(kernel, board);
        for square in squares {
            out.push((activations.logit(kernel, square), Move::Place(square)));
        }
        Some(())
    }
}

/// An answer from a batch, for the one board that it is about.
impl Network for &Prediction {
    fn value(self, _: impl Kernel, _: Board) -> Option<f32> {
        Some(self.value.clamp(-64.0, 64.0))
    }

    fn logits(self, _: impl Kernel, _: Board, squares: SquareSet, out: &mut Logits) -> Option<()> {
        out.extend(
            squares.into_iter().map(|square| (self.logits[square.index()], Move::Place(square))),
        );
        Some(())
    }
}

/// The result of a search that waits for no other.
pub(crate) fn finish<T>(search: impl Future<Output = T>) -> T {
    match pin!(search).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only the agents of `Searches` wait"),
    }
}
