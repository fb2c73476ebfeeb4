//! The network in integers, laid out for the inference kernels.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};

use crate::{
    features::Features,
    pages::prefer_huge_pages,
    shape::{BLOCK, SQUARES, Shape},
    weights::{Layer, Weights},
};

/// What 1.0 becomes in the embedding, and so in a bucket's inputs.
pub(crate) const INPUT_ONE: i32 = 127;
/// What 1.0 becomes in a weight on the inputs.
pub(crate) const NARROW_ONE: i32 = 128;
/// The bits dropped from the first layer's sums.
pub(crate) const FIRST_SHIFT: i32 = 4;
/// What 1.0 becomes in a hidden layer.
pub(crate) const HIDDEN_ONE: i32 = (INPUT_ONE * NARROW_ONE) >> FIRST_SHIFT;
/// The bits dropped from the sums of a later hidden layer.
pub(crate) const HIDDEN_SHIFT: i32 = 10;
/// What 1.0 becomes in a weight on a hidden layer.
pub(crate) const WIDE_ONE: i32 = 1 << HIDDEN_SHIFT;
/// What is added to each weight of the embedding, so that none is negative.
pub(crate) const ROW_OFFSET: u8 = 128;

pub(crate) type IntegerLayer = Layer<i16, i32>;

/// Numbers that start on a cache line.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Line(pub [u8; 64]);

/// The weights from four bytes, or from two words, to each output of a block.
pub(crate) type Group = [Line; 2];

/// A hidden layer, in blocks of outputs.
#[derive(Clone, PartialEq)]
pub(crate) struct Hidden {
    /// For each block, the groups of all the inputs.
    pub groups: Vec<Group>,
    pub biases: Vec<[i32; BLOCK]>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Bucket {
    /// The first has weights of a byte, and the others of a word.
    pub hidden: Vec<Hidden>,
    /// Whether [short sums](Hidden::has_short_sums) are safe in the first.
    pub has_short_sums: bool,
    pub value: Vec<i16>,
    pub value_bias: i32,
    /// For each square, a byte for each input.
    pub policy: Vec<Line>,
    pub policy_bias: [i32; SQUARES],
}

impl Hidden {
    /// Lays out `layer` with `N` weights of type `T` in each four bytes.
    fn new<T: Pod, const N: usize>(layer: &IntegerLayer, narrow: impl Fn(i16) -> T) -> Self {
        let outputs = layer.biases.len();
        let per_block = layer.weights.len() / outputs / N;
        let mut groups = vec![Group::zeroed(); per_block * outputs / BLOCK];
        for (index, group) in groups.iter_mut().enumerate() {
            let (block, first) = (index / per_block, index % per_block * N);
            for (at, weight) in cast_slice_mut(group).iter_mut().enumerate() {
                let (input, output) = (first + at % N, block * BLOCK + at / N);
                *weight = narrow(layer.weights[input * outputs + output]);
            }
        }
        Self { groups, biases: layer.biases.as_chunks().0.to_vec() }
    }

    /// Whether the first layer's products can be added four at a time in 16 bits, whatever the
    /// inputs are: two of a group, and the same two of the next.
    fn has_short_sums(&self) -> bool {
        self.groups.chunks_exact(2).all(|groups| {
            let [one, next] = [0, 1].map(|at| cast_slice::<_, [i8; 2]>(&groups[at]));
            one.iter().zip(next).all(|(one, next)| {
                let size: i32 = one.iter().chain(next).map(|&w| i32::from(w).abs()).sum();
                size * INPUT_ONE <= i16::MAX.into()
            })
        })
    }

    /// Each block's groups and biases.
    #[inline(always)]
    pub fn blocks(&self, per_block: usize) -> impl Iterator<Item = (&[Group], &[i32; BLOCK])> {
        let groups = move |block: usize| &self.groups[block * per_block..][..per_block];
        self.biases.iter().enumerate().map(move |(block, biases)| (groups(block), biases))
    }
}

impl Bucket {
    fn new(layers: &[IntegerLayer]) -> Self {
        let [first, later @ .., value, policy] = layers else { unreachable!("a head has three") };
        let first = Hidden::new::<_, 4>(first, byte);
        let later = later.iter().map(|layer| Hidden::new::<_, 2>(layer, |weight| weight));
        let inputs = policy.weights.len() / SQUARES;
        let mut by_square = vec![Line::zeroed(); policy.weights.len() / size_of::<Line>()];
        for (at, weight) in cast_slice_mut(&mut by_square).iter_mut().enumerate() {
            *weight = byte(policy.weights[at % inputs * SQUARES + at / inputs]);
        }
        Self {
            has_short_sums: first.has_short_sums(),
            hidden: [first].into_iter().chain(later).collect(),
            value: value.weights.clone(),
            value_bias: value.biases[0],
            policy: by_square,
            policy_bias: from_fn(|square| policy.biases[square]),
        }
    }
}

fn byte(weight: i16) -> i8 {
    weight.clamp(-127, 127) as i8
}

#[derive(Clone)]
pub(crate) struct Network {
    pub shape: Shape,
    pub features: Features,
    /// The rows with [`ROW_OFFSET`] added, and then the features' blank row.
    embedding: Vec<Line>,
    pub buckets: Vec<Bucket>,
    /// The buckets as a file holds them.
    pub layers: Vec<Vec<IntegerLayer>>,
}

impl Network {
    /// Lays out an embedding and layers that fit `shape`.
    pub fn new(
        shape: Shape,
        weights: impl IntoIterator<Item = i8>,
        layers: Vec<Vec<IntegerLayer>>,
    ) -> Self {
        let lines = ((shape.rows() + 1) * shape.width).div_ceil(size_of::<Line>());
        let mut embedding = Vec::with_capacity(lines);
        prefer_huge_pages(embedding.spare_capacity_mut());
        embedding.resize(lines, Line([ROW_OFFSET; _]));
        for (stored, weight) in cast_slice_mut::<_, u8>(&mut embedding).iter_mut().zip(weights) {
            *stored = (weight as u8).wrapping_add(ROW_OFFSET);
        }
        let buckets: Vec<Bucket> = layers.iter().map(|bucket| Bucket::new(bucket)).collect();
        Self { features: Features::new(&shape), shape, embedding, buckets, layers }
    }

    pub fn quantise(weights: &Weights) -> Self {
        // Casting drops the fraction, so adding a half rounds.
        let scaled = |weight: f32, one: i32| weight * one as f32 + 0.5_f32.copysign(weight);
        let layer = |(layer, (input_one, one)): (&Layer, (i32, i32))| IntegerLayer {
            weights: layer.weights.iter().map(|&w| scaled(w, one) as i16).collect(),
            biases: layer.biases.iter().map(|&b| scaled(b, input_one * one) as i32).collect(),
        };
        let bucket =
            |bucket: &Vec<Layer>| bucket.iter().zip(scales(&weights.shape)).map(layer).collect();
        let embedding = weights.embedding.iter().map(|&weight| scaled(weight, INPUT_ONE) as i8);
        Self::new(weights.shape.clone(), embedding, weights.buckets.iter().map(bucket).collect())
    }

    /// Every row that the features can pick.
    #[inline(always)]
    pub fn embedding(&self) -> &[Line] {
        &self.embedding
    }

    pub fn embedding_weights(&self) -> Vec<i8> {
        let rows = &cast_slice::<_, u8>(&self.embedding)[..self.shape.rows() * self.shape.width];
        rows.iter().map(|stored| stored.wrapping_sub(ROW_OFFSET) as i8).collect()
    }

    pub fn dequantise(&self) -> Weights {
        let layer = |(layer, (input_one, one)): (&IntegerLayer, (i32, i32))| Layer {
            weights: layer.weights.iter().map(|&w| f32::from(w) / one as f32).collect(),
            biases: layer.biases.iter().map(|&b| b as f32 / (input_one * one) as f32).collect(),
        };
        let bucket = |bucket: &Vec<_>| bucket.iter().zip(scales(&self.shape)).map(layer).collect();
        let embedding =
            self.embedding_weights().into_iter().map(|w| f32::from(w) / INPUT_ONE as f32);
        let buckets = self.layers.iter().map(bucket).collect();
        Weights { shape: self.shape.clone(), embedding: embedding.collect(), buckets }
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self.embedding == other.embedding
            && self.buckets == other.buckets
    }
}

/// For each layer of a bucket, what 1.0 becomes in its inputs and in its weights.
fn scales(shape: &Shape) -> impl Iterator<Item = (i32, i32)> {
    let on_table = [(INPUT_ONE, NARROW_ONE)];
    let on_hidden = shape.layers.iter().map(|_| (HIDDEN_ONE, WIDE_ONE));
    on_table.into_iter().chain(on_hidden).chain(on_table)
}
