//! A model from safetensors in the layout that `export` writes. `docs/weights.md` has it.

use std::fmt;

use safetensors::{Dtype, SafeTensors};
use serde::Deserialize;

use crate::{
    Model, Origin, Provenance,
    export::{HISTORY, LAYOUT, named_layers},
    shape::{STAGES, Shape},
    weights::{Layer, WEIGHT_LIMIT, Weights},
};

/// Within these, no sum of a hidden layer's products and its bias overflows.
const WIDE_LIMIT: f32 = 4.0;
const BIAS_LIMIT: f32 = 512.0;

/// Safetensors that are not a network of Montano's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file as a whole, or its metadata.
    #[error("{0}")]
    File(String),
    /// The file has no metadata, and no model was given to take the shape from.
    #[error("the file has lost its metadata, so the network's patterns are unknown")]
    NoShape,
    /// A tensor's name, and what is wrong with it.
    #[error("the tensor {0:?} {1}")]
    Tensor(String, String),
}

/// Numbers of a tensor that were too large for a model's integers, and were cut to fit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clamped {
    /// The tensor's name.
    pub tensor: String,
    /// How many of its numbers were cut.
    pub count: usize,
    /// The largest size that it can hold.
    pub limit: f32,
    /// The largest size that it had.
    pub largest: f32,
}

impl fmt::Display for Clamped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tensor, count, limit, largest } = self;
        write!(f, "{tensor}: {count} of its numbers, of up to {largest}, are cut to ±{limit}")
    }
}

impl Model {
    /// The model with these weights, and the tensors that had to be cut to fit it.
    ///
    /// The metadata gives the network's shape and history. Frameworks drop it unless told to keep
    /// it, so a file without it has the shape and the rules of `like`.
    ///
    /// ```
    /// use montano_net::Model;
    ///
    /// let model = Model::untrained();
    /// let (back, clamped) = Model::from_safetensors(&model.to_safetensors(), None)?;
    /// assert_eq!((back.fingerprint(), clamped.len()), (model.fingerprint(), 0));
    /// # Ok::<(), montano_net::WeightsError>(())
    /// ```
    ///
    /// # Errors
    /// If the shape is unknown, or a tensor is missing, unknown, of the wrong shape or type, or not
    /// finite.
    pub fn from_safetensors(
        bytes: &[u8],
        like: Option<&Self>,
    ) -> Result<(Self, Vec<Clamped>), WeightsError> {
        let foreign = |error| WeightsError::File(format!("not a whole safetensors file ({error})"));
        let file = SafeTensors::deserialize(bytes).map_err(foreign)?;
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(foreign)?;
        let metadata = |key| header.metadata().as_ref().and_then(|metadata| metadata.get(key));
        let mut history = match metadata(HISTORY) {
            Some(text) => serde_json::from_str(text).map_err(|error| {
                WeightsError::File(format!("in the metadata's history, {error}"))
            })?,
            None => History::default(),
        };
        let shape = match metadata("format").and_then(|format| format.strip_prefix(LAYOUT)) {
            Some(layout) => stated_shape(layout)?,
            None => {
                let like = like.ok_or(WeightsError::NoShape)?;
                history.origin.rules = history.origin.rules.or(like.origin.rules);
                like.shape().clone()
            }
        };

        let mut tensors = Tensors { file, taken: Vec::new(), clamped: Vec::new() };
        let embedding = tensors.within("table", &[shape.rows(), shape.width], 1.0)?;
        let mut buckets = vec![Vec::new(); shape.buckets];
        for (name, (inputs, outputs)) in named_layers(&shape) {
            let limit = if matches!(name, "first" | "policy") { WEIGHT_LIMIT } else { WIDE_LIMIT };
            let sizes = [shape.buckets, inputs, outputs];
            let matrices = tensors.within(&format!("{name}.weight"), &sizes, limit)?;
            let biases =
                tensors.within(&format!("{name}.bias"), &[shape.buckets, outputs], BIAS_LIMIT)?;
            let layers = matrices.chunks(inputs * outputs).zip(biases.chunks(outputs));
            for (bucket, (weights, biases)) in buckets.iter_mut().zip(layers) {
                bucket.push(Layer { weights: weights.to_vec(), biases: biases.to_vec() });
            }
        }
        let win_scales = tensors.floats("win_scale", &[STAGES])?;
        if win_scales.iter().any(|&scale| scale <= 0.0) {
            return Err(fault("win_scale", "has a number that is not above 0"));
        }
        let names = tensors.file.names().into_iter();
        if let Some(name) = names.filter(|name| !tensors.taken.iter().any(|at| at == name)).min() {
            return Err(fault(name, "is no part of this network"));
        }
        let mut model =
            Self::from_weights(&Weights { shape, embedding, buckets }, history.provenance);
        model.win_scales.copy_from_slice(&win_scales);
        Ok((model.with_origin(history.origin), tensors.clamped))
    }

    /// As [`from_safetensors`](Self::from_safetensors), for a caller who has not said which model
    /// the weights came from. A file without metadata must then hold the weights of `usual`, tuned
    /// or not. Equal sizes would not show that, since other patterns can have them too.
    ///
    /// # Errors
    /// As that function.
    pub fn from_safetensors_or_tuned(
        bytes: &[u8],
        usual: &Self,
    ) -> Result<(Self, Vec<Clamped>), WeightsError> {
        match Self::from_safetensors(bytes, None) {
            Err(WeightsError::NoShape) => {}
            stated => return stated,
        }
        let (file, shape) = (SafeTensors::deserialize(bytes).ok(), usual.shape());
        let embedding = file.as_ref().and_then(|file| file.tensor("table").ok());
        if embedding.is_some_and(|embedding| embedding.shape() != [shape.rows(), shape.width]) {
            return Err(WeightsError::NoShape);
        }
        let imported = Self::from_safetensors(bytes, Some(usual))?;
        let [own, other] = [&imported.0, usual].map(|model| model.network.embedding_weights());
        let dot = |a: &[i8], b: &[i8]| {
            a.iter().zip(b).map(|(&a, &b)| i64::from(a) * i64::from(b)).sum::<i64>() as f64
        };
        let cosine = dot(&own, &other) / (dot(&own, &own) * dot(&other, &other)).sqrt();
        if cosine > 0.5 { Ok(imported) } else { Err(WeightsError::NoShape) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct History {
    provenance: Provenance,
    origin: Origin,
}

fn fault(tensor: &str, cause: impl Into<String>) -> WeightsError {
    WeightsError::Tensor(tensor.to_owned(), cause.into())
}

/// The shape that follows the layout's name in the metadata.
fn stated_shape(layout: &str) -> Result<Shape, WeightsError> {
    let wrong = |cause: String| WeightsError::File(format!("in the metadata's shape, {cause}"));
    let shape: Shape = match layout.split_once(' ').unwrap_or((layout, "")) {
        ("1", _) => Shape::of_version_1(),
        ("2", json) => serde_json::from_str(json).map_err(|error| wrong(error.to_string()))?,
        (version, _) => {
            let cause = format!("the layout has version {version:.20}, from a newer Montano");
            return Err(WeightsError::File(cause));
        }
    };
    shape.check().map_err(|error| wrong(error.to_string()))?;
    Ok(shape)
}

struct Tensors<'a> {
    file: SafeTensors<'a>,
    taken: Vec<String>,
    clamped: Vec<Clamped>,
}

impl Tensors<'_> {
    fn floats(&mut self, name: &str, sizes: &[usize]) -> Result<Vec<f32>, WeightsError> {
        let tensor = self.file.tensor(name).map_err(|_| fault(name, "is missing"))?;
        if tensor.shape() != sizes {
            return Err(fault(name, format!("has shape {:?}: expected {sizes:?}", tensor.shape())));
        }
        let bytes = tensor.data();
        let floats: Vec<f32> = match tensor.dtype() {
            Dtype::F32 => bytes.as_chunks().0.iter().map(|&at| f32::from_le_bytes(at)).collect(),
            Dtype::F64 => {
                bytes.as_chunks().0.iter().map(|&at| f64::from_le_bytes(at) as f32).collect()
            }
            other => return Err(fault(name, format!("has type {other:?}: expected F32 or F64"))),
        };
        if let Some(float) = floats.iter().find(|float| !float.is_finite()) {
            return Err(fault(name, format!("holds {float}: expected finite numbers")));
        }
        self.taken.push(name.to_owned());
        Ok(floats)
    }

    /// A tensor's numbers, each cut to a size of `limit`.
    fn within(
        &mut self,
        name: &str,
        sizes: &[usize],
        limit: f32,
    ) -> Result<Vec<f32>, WeightsError> {
        let mut floats = self.floats(name, sizes)?;
        let (mut count, mut largest) = (0, limit);
        for float in floats.iter_mut().filter(|float| float.abs() > limit) {
            (count, largest) = (count + 1, largest.max(float.abs()));
            *float = limit.copysign(*float);
        }
        if count > 0 {
            self.clamped.push(Clamped { tensor: name.to_owned(), count, limit, largest });
        }
        Ok(floats)
    }
}
