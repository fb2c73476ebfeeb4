//! A batch laid out with equally many seats for each head, so that all heads make one product.

use crate::sample::Sample;

/// A head's seats come in multiples of this, which suit a GPU's vectors and its pool of buffers.
const ROW: usize = 32;

/// Where the samples of a batch sit. They are numbered through all heads.
pub(super) struct Seats {
    /// For each sample, its seat.
    pub seat_of: Vec<u32>,
    /// For each seat, its sample. A spare seat repeats the first.
    pub sample_in: Vec<u32>,
}

impl Seats {
    pub fn new(heads: &[Vec<Sample>]) -> Self {
        let each = heads.iter().map(Vec::len).max().unwrap_or(0).next_multiple_of(ROW);
        let seats = heads.iter().zip((0..).step_by(each));
        let seat_of: Vec<u32> =
            seats.flat_map(|(head, first)| (first..).take(head.len())).collect();
        let mut sample_in = vec![0; each * heads.len()];
        (0..).zip(&seat_of).for_each(|(sample, &seat)| sample_in[seat as usize] = sample);
        Self { seat_of, sample_in }
    }

    /// For each seat 1, or 0 if it is spare.
    pub fn counted(&self) -> Vec<f32> {
        let mut counted = vec![0.0; self.sample_in.len()];
        self.seat_of.iter().for_each(|&seat| counted[seat as usize] = 1.0);
        counted
    }
}
