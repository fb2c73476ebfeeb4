//! The network in integers, laid out for the inference kernels.

use bytemuck::{Pod, Zeroable};

use crate::{
    features::ROWS,
    shape::{FIRST, INPUTS, PHASES, SECOND, SQUARES, WIDTH},
    weights::{LAYERS, Layer, Weights},
};

/// What 1.0 becomes in the table, and so in a head's inputs.
pub(crate) const INPUT_ONE: i32 = 127;
/// What 1.0 becomes in a weight on the inputs.
pub(crate) const NARROW_ONE: i32 = 128;
/// The bits dropped from the first layer's sums.
pub(crate) const FIRST_SHIFT: i32 = 4;
/// What 1.0 becomes in a hidden layer.
pub(crate) const HIDDEN_ONE: i32 = (INPUT_ONE * NARROW_ONE) >> FIRST_SHIFT;
/// The bits dropped from the second layer's sums.
pub(crate) const SECOND_SHIFT: i32 = 10;
/// What 1.0 becomes in a weight on a hidden layer.
pub(crate) const WIDE_ONE: i32 = 1 << SECOND_SHIFT;

/// For each of [`LAYERS`], what 1.0 becomes in its inputs and in its weights.
const SCALES: [(i32, i32); 4] = [
    (INPUT_ONE, NARROW_ONE),
    (HIDDEN_ONE, WIDE_ONE),
    (HIDDEN_ONE, WIDE_ONE),
    (INPUT_ONE, NARROW_ONE),
];

/// What is added to each weight in a [`Row`], so that none is negative.
pub(crate) const ROW_OFFSET: u8 = 128;
/// The first layer adds its products in 16 bits, with saturation, for this many groups of four
/// inputs at a time. Only four products that come to more than 2.0 lose by it.
pub(crate) const SHORT_SUM: usize = 2;

/// Aligned so that a row never straddles two cache lines.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Row(pub [u8; WIDTH]);

impl Row {
    pub fn weights(&self) -> [i8; WIDTH] {
        self.0.map(|stored| stored.wrapping_sub(ROW_OFFSET) as i8)
    }
}

#[derive(Clone, Copy, PartialEq, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Head {
    /// For each four inputs and each output, their four weights.
    pub first: [[[i8; 4]; FIRST]; INPUTS / 4],
    /// For each two inputs and each output, their two weights.
    pub second: [[[i16; 2]; SECOND]; FIRST / 2],
    pub value: [i16; SECOND],
    pub policy: [[i8; INPUTS]; SQUARES],
    pub first_bias: [i32; FIRST],
    pub second_bias: [i32; SECOND],
    pub policy_bias: [i32; SQUARES],
    pub value_bias: i32,
}

/// A dense layer in integers, in the order of [`Layer`].
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct IntegerLayer {
    pub weights: Vec<i16>,
    pub biases: Vec<i32>,
}

impl Head {
    /// Lays out layers of the right shape.
    pub fn from_layers([first, second, value, policy]: &[IntegerLayer; 4]) -> Self {
        use std::array::from_fn;
        let byte = |weight: i16| weight.clamp(-127, 127) as i8;
        Self {
            first: from_fn(|four| {
                from_fn(|output| from_fn(|i| byte(first.weights[(4 * four + i) * FIRST + output])))
            }),
            second: from_fn(|two| {
                from_fn(|output| from_fn(|i| second.weights[(2 * two + i) * SECOND + output]))
            }),
            value: from_fn(|input| value.weights[input]),
            policy: from_fn(|square| from_fn(|i| byte(policy.weights[i * SQUARES + square]))),
            first_bias: from_fn(|output| first.biases[output]),
            second_bias: from_fn(|output| second.biases[output]),
            policy_bias: from_fn(|square| policy.biases[square]),
            value_bias: value.biases[0],
        }
    }

    pub fn layers(&self) -> [IntegerLayer; 4] {
        let layer = |index: usize, biases: &[i32], weight: &dyn Fn(usize, usize) -> i16| {
            let (inputs, outputs) = LAYERS[index];
            let weights = (0..inputs * outputs).map(|at| weight(at / outputs, at % outputs));
            IntegerLayer { weights: weights.collect(), biases: biases.to_vec() }
        };
        [
            layer(0, &self.first_bias, &|i, output| self.first[i / 4][output][i % 4].into()),
            layer(1, &self.second_bias, &|i, output| self.second[i / 2][output][i % 2]),
            layer(2, &[self.value_bias], &|i, _| self.value[i]),
            layer(3, &self.policy_bias, &|i, square| self.policy[square][i].into()),
        ]
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Network {
    pub table: Box<[Row; ROWS]>,
    pub heads: Box<[Head; PHASES]>,
}

impl Network {
    /// Lays out a table and layers of the right shape.
    pub fn new(table: &[i8], heads: &[[IntegerLayer; 4]; PHASES]) -> Self {
        let mut network = Self { table: bytemuck::zeroed_box(), heads: bytemuck::zeroed_box() };
        for (row, weights) in network.table.iter_mut().zip(table.as_chunks().0) {
            row.0 = weights.map(|weight: i8| (weight as u8).wrapping_add(ROW_OFFSET));
        }
        for (head, layers) in network.heads.iter_mut().zip(heads) {
            *head = Head::from_layers(layers);
        }
        network
    }

    pub fn quantise(weights: &Weights) -> Self {
        // Casting drops the fraction, so adding a half rounds.
        let scaled = |weight: f32, one: i32| weight * one as f32 + 0.5_f32.copysign(weight);
        let table: Vec<i8> = weights.table.iter().map(|&w| scaled(w, INPUT_ONE) as i8).collect();
        let heads = weights.heads.each_ref().map(|head| {
            std::array::from_fn(|index| {
                let (layer, (input_one, one)) = (&head[index], SCALES[index]);
                IntegerLayer {
                    weights: layer.weights.iter().map(|&w| scaled(w, one) as i16).collect(),
                    biases: layer
                        .biases
                        .iter()
                        .map(|&b| scaled(b, input_one * one) as i32)
                        .collect(),
                }
            })
        });
        Self::new(&table, &heads)
    }

    pub fn table_weights(&self) -> Vec<i8> {
        self.table.iter().map(Row::weights).collect::<Vec<_>>().into_flattened()
    }

    pub fn dequantise(&self) -> Weights {
        let rows = self.table_weights().into_iter();
        let table = rows.map(|weight| f32::from(weight) / INPUT_ONE as f32).collect();
        let heads = self.heads.each_ref().map(|head| {
            let layers = head.layers();
            std::array::from_fn(|index| {
                let (layer, (input_one, one)) = (&layers[index], SCALES[index]);
                let bias_one = (input_one * one) as f32;
                Layer {
                    weights: layer.weights.iter().map(|&w| f32::from(w) / one as f32).collect(),
                    biases: layer.biases.iter().map(|&b| b as f32 / bias_one).collect(),
                }
            })
        });
        Weights { table, heads }
    }
}
