//! The float weights as safetensors, for other frameworks. `docs/weights.md` has the layout.

use safetensors::{Dtype, tensor::TensorView};

use crate::{
    Model,
    shape::{STAGES, Shape},
};

/// What the metadata's `format` starts with. The layout's version follows.
pub(crate) const LAYOUT: &str = "montano-weights/";

/// The name of each of a head's layers, with its inputs and outputs.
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
            ("table".to_owned(), vec![shape.rows(), shape.width], bytes(&weights.table)),
            ("win_scale".to_owned(), vec![STAGES], bytes(&self.win_scales)),
        ];
        for (index, (name, (inputs, outputs))) in named_layers(shape).enumerate() {
            let layers = weights.heads.iter().map(|head| &head[index]);
            let matrices = bytes(layers.clone().flat_map(|layer| &layer.weights));
            let biases = bytes(layers.flat_map(|layer| &layer.biases));
            tensors.push((format!("{name}.weight"), vec![shape.heads, inputs, outputs], matrices));
            tensors.push((format!("{name}.bias"), vec![shape.heads, outputs], biases));
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape fits"))
        });
        // With a second key, their order would vary from one export to the next.
        let metadata = [("format".to_owned(), layout(shape))];
        safetensors::serialize(views, Some(metadata.into())).expect("the header is small")
    }
}

/// The name and version of the layout. Version 2 is followed by the shape, as JSON.
fn layout(shape: &Shape) -> String {
    if *shape == Shape::of_version_1() {
        return format!("{LAYOUT}1");
    }
    let shape = serde_json::to_string(shape).expect("numbers and text always serialise");
    format!("{LAYOUT}2 {shape}")
}

fn bytes<'a>(floats: impl IntoIterator<Item = &'a f32>) -> Vec<u8> {
    floats.into_iter().flat_map(|float| float.to_le_bytes()).collect()
}
