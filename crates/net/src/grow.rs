//! Making a trained network larger without changing what it computes.

use crate::{
    features::Features,
    shape::{Pattern, Shape},
    weights::{FIRST_INPUT, Layer, Weights},
};

impl Shape {
    /// Whether a network of this shape can compute all that one of `smaller` does, by
    /// [growing](Weights::grown) from it.
    pub fn contains(&self, smaller: &Self) -> bool {
        self.views >= smaller.views
            && self.width >= smaller.width
            && self.layers.len() == smaller.layers.len()
            && self.layers.iter().zip(&smaller.layers).all(|(new, old)| new >= old)
            && self.buckets.is_multiple_of(smaller.buckets)
            && self.places_of(smaller).is_some()
    }

    /// For each feature of `smaller`, the number of the same feature here, if it has them all.
    fn places_of(&self, smaller: &Self) -> Option<Vec<usize>> {
        let find = |among: &[Pattern], pattern| among.iter().position(|other| other == pattern);
        let discs = smaller.patterns.iter().map(|pattern| find(&self.patterns, pattern));
        let moves = smaller.move_patterns.iter().map(|pattern| find(&self.move_patterns, pattern));
        let moves = moves.map(|place| Some(place? + self.patterns.len()));
        let mobility = self.patterns.len() + self.move_patterns.len();
        let counts = smaller.disc_counts.then_some(self.disc_counts.then_some(mobility + 1));
        let empties = self.feature_rows().len() - 1;
        discs.chain(moves).chain([Some(mobility)]).chain(counts).chain([Some(empties)]).collect()
    }
}

impl Weights {
    /// The same function in a network of `shape`, if that [contains](Shape::contains) this one's.
    /// What is new starts as in [`random`](Self::random), but has no effect yet.
    pub fn grown(&self, shape: &Shape, seed: u64) -> Option<Self> {
        let old = &self.shape;
        let places = shape.places_of(old).filter(|_| shape.contains(old))?;
        let mut new = Self::random(shape, seed);

        new.embedding.chunks_exact_mut(shape.width).for_each(|row| row[..old.width].fill(0.0));
        let (from, to) = (Features::new(old), Features::new(shape));
        for (feature, place) in places.into_iter().enumerate() {
            for (from, to) in from.rows_of(feature).zip(to.rows_of(place)) {
                let row = &self.embedding[from * old.width..][..old.width];
                new.embedding[to * shape.width..]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(new, old)| *new += old);
            }
        }

        let of_table = |input: usize| match (input / shape.width, input % shape.width) {
            (_, column) if column >= old.width => Input::Constant,
            (view, _) if view >= old.views => Input::New,
            (view, column) => Input::Old(view * old.width + column),
        };
        for (index, bucket) in new.buckets.iter_mut().enumerate() {
            let layers = bucket.iter_mut().zip(&self.buckets[index * old.buckets / shape.buckets]);
            for (depth, (layer, trained)) in layers.enumerate() {
                match depth.checked_sub(1).and_then(|before| old.layers.get(before)) {
                    Some(&kept) => inherit(layer, trained, |input| {
                        if input < kept { Input::Old(input) } else { Input::New }
                    }),
                    None => inherit(layer, trained, of_table),
                }
            }
        }
        Some(new)
    }
}

/// What an input of a grown layer is.
enum Input {
    /// The one with this number in the trained layer.
    Old(usize),
    /// One that varies, and so must start without a weight.
    New,
    /// A new column of the embedding. It keeps its random weights, or it would never get a gradient.
    Constant,
}

/// Makes the first outputs of `layer` those of `trained`.
fn inherit(layer: &mut Layer, trained: &Layer, input: impl Fn(usize) -> Input) {
    /// How much of a constant input's random weight is kept, so that learning it upsets little.
    const DAMPING: f32 = 0.25;
    let (outputs, kept) = (layer.biases.len(), trained.biases.len());
    layer.biases[..kept].copy_from_slice(&trained.biases);
    for (index, weights) in layer.weights.chunks_exact_mut(outputs).enumerate() {
        let weights = &mut weights[..kept];
        match input(index) {
            Input::Old(old) => weights.copy_from_slice(&trained.weights[old * kept..][..kept]),
            Input::New => weights.fill(0.0),
            Input::Constant => {
                for (weight, bias) in weights.iter_mut().zip(&mut layer.biases) {
                    // On the grid of a model's weights and inputs, this cancels there too.
                    *weight = (*weight * DAMPING * 128.0).round() / 128.0;
                    *bias -= *weight * (FIRST_INPUT * 127.0).round() / 127.0;
                }
            }
        }
    }
}
