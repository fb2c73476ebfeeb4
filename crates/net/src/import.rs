//! A model from safetensors in the layout that `export` writes. `docs/weights.md` has it.

use std::fmt;

use safetensors::{Dtype, SafeTensors};

use crate::{
    Model, Provenance,
    export::{LAYOUT, named_layers},
    shape::{Preset, STAGES, Shape},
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
    /// The metadata gives the network's shape. Frameworks drop it unless told to keep it, so a file
    /// without it is taken for the shape of `like`, or of a preset that its table fits.
    ///
    /// ```
    /// use montano_net::Model;
    ///
    /// let model = Model::untrained();
    /// let (back, clamped) = Model::from_safetensors(&model.to_safetensors(), &model)?;
    /// assert_eq!((back.fingerprint(), clamped.len()), (model.fingerprint(), 0));
    /// # Ok::<(), montano_net::WeightsError>(())
    /// ```
    ///
    /// # Errors
    /// If a tensor is missing, unknown, of the wrong shape or type, or not finite.
    pub fn from_safetensors(
        bytes: &[u8],
        like: &Self,
    ) -> Result<(Self, Vec<Clamped>), WeightsError> {
        let foreign = |error| WeightsError::File(format!("not a whole safetensors file ({error})"));
        let file = SafeTensors::deserialize(bytes).map_err(foreign)?;
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(foreign)?;
        let format = header.metadata().as_ref().and_then(|metadata| metadata.get("format"));
        let shape = match format.and_then(|format| format.strip_prefix(LAYOUT)) {
            Some(layout) => stated_shape(layout)?,
            None => likely_shape(&file, like),
        };

        let mut tensors = Tensors { file, taken: Vec::new(), clamped: Vec::new() };
        let table = tensors.within("table", &[shape.rows(), shape.width], 1.0)?;
        let mut heads = vec![Vec::new(); shape.heads];
        for (name, (inputs, outputs)) in named_layers(&shape) {
            let limit = if matches!(name, "first" | "policy") { WEIGHT_LIMIT } else { WIDE_LIMIT };
            let sizes = [shape.heads, inputs, outputs];
            let matrices = tensors.within(&format!("{name}.weight"), &sizes, limit)?;
            let biases =
                tensors.within(&format!("{name}.bias"), &[shape.heads, outputs], BIAS_LIMIT)?;
            let layers = matrices.chunks(inputs * outputs).zip(biases.chunks(outputs));
            for (head, (weights, biases)) in heads.iter_mut().zip(layers) {
                head.push(Layer { weights: weights.to_vec(), biases: biases.to_vec() });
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
        let mut model = Self::from_weights(&Weights { shape, table, heads }, Provenance::default());
        model.win_scales.copy_from_slice(&win_scales);
        Ok((model, tensors.clamped))
    }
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

fn likely_shape(file: &SafeTensors, like: &Model) -> Shape {
    let has = |name, sizes: &[usize]| file.tensor(name).is_ok_and(|found| found.shape() == sizes);
    let misfits = |shape: &Shape| {
        let table = has("table", &[shape.rows(), shape.width]);
        (!table, !has("first.weight", &[shape.heads, shape.inputs(), shape.layers[0]]))
    };
    let presets = Preset::ALL.iter().map(|preset| preset.shape());
    let known = [like.shape().clone(), Shape::of_version_1()].into_iter().chain(presets);
    known.min_by_key(misfits).expect("some shapes are known")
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
