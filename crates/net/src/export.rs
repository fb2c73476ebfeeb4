//! The float weights as safetensors, for other frameworks. `docs/weights.md` has the layout.

use std::path::Path;

use montano_store::{Cause, FileError};
use safetensors::{Dtype, tensor::TensorView};
use serde_json::{Value, json};

use crate::{
    Model,
    shape::{STAGES, Shape},
};

/// What the metadata's `format` starts with. The layout's version follows.
pub(crate) const LAYOUT: &str = "montano-weights/";
/// The metadata's key for the model's provenance and origin.
pub(crate) const HISTORY: &str = "history";

/// Checks that weights could be exported to `path` without misleading whoever finds them there.
///
/// # Errors
/// If its extension is not `.safetensors`.
pub fn check_export_path(path: &Path) -> Result<(), FileError> {
    if path.extension().is_none_or(|end| end.eq_ignore_ascii_case("safetensors")) {
        return Ok(());
    }
    let cause = "Montano exports only safetensors, so the name must end in .safetensors";
    Err(FileError::new(
        path,
        Cause::from(std::io::Error::new(std::io::ErrorKind::InvalidInput, cause)),
    ))
}

/// The name of each of a bucket's layers, with its inputs and outputs.
pub(crate) fn named_layers(shape: &Shape) -> impl Iterator<Item = (&str, (usize, usize))> {
    let hidden = ["first", "second", "third", "fourth"].into_iter().take(shape.layers.len());
    hidden.chain(["value", "policy"]).zip(shape.layer_sizes())
}

impl Model {
    /// The weights that the model plays with, as the bytes of a safetensors file of floats.
    ///
    /// ```
    /// let bytes = montano_net::Model::untrained().to_safetensors();
    /// let file = safetensors::SafeTensors::deserialize(&bytes)?;
    /// assert_eq!(file.tensor("policy.weight")?.shape(), [6, 256, 64]);
    /// # Ok::<(), safetensors::SafeTensorError>(())
    /// ```
    pub fn to_safetensors(&self) -> Vec<u8> {
        let (weights, shape) = (self.to_weights(), self.shape());
        let mut tensors = vec![
            ("table".to_owned(), vec![shape.rows(), shape.width], bytes(&weights.embedding)),
            ("win_scale".to_owned(), vec![STAGES], bytes(&self.win_scales)),
        ];
        for (index, (name, (inputs, outputs))) in named_layers(shape).enumerate() {
            let layers = weights.buckets.iter().map(|bucket| &bucket[index]);
            let matrices = bytes(layers.clone().flat_map(|layer| &layer.weights));
            let biases = bytes(layers.flat_map(|layer| &layer.biases));
            tensors.push((
                format!("{name}.weight"),
                vec![shape.buckets, inputs, outputs],
                matrices,
            ));
            tensors.push((format!("{name}.bias"), vec![shape.buckets, outputs], biases));
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape fits"))
        });
        let metadata = [
            ("format".to_owned(), format!("{LAYOUT}2 {}", json!(shape))),
            (
                HISTORY.to_owned(),
                json!({ "provenance": self.provenance, "origin": self.origin }).to_string(),
            ),
        ];
        let file = safetensors::serialize(views, Some(metadata.into()));
        with_sorted_metadata(file.expect("the header is within its limit"))
    }
}

/// The library writes the metadata in the order of a hash map, which would make two exports of one
/// model differ.
fn with_sorted_metadata(mut file: Vec<u8>) -> Vec<u8> {
    let (length, rest) = file.split_first_chunk_mut().expect("the header's length comes first");
    let header = &mut rest[..u64::from_le_bytes(*length) as usize];
    let mut sorted: Value = serde_json::from_slice(header).expect("the header is JSON");
    sorted["__metadata__"].sort_all_objects();
    let sorted = sorted.to_string();
    header[..sorted.len()].copy_from_slice(sorted.as_bytes());
    file
}

fn bytes<'a>(floats: impl IntoIterator<Item = &'a f32>) -> Vec<u8> {
    floats.into_iter().flat_map(|float| float.to_le_bytes()).collect()
}
