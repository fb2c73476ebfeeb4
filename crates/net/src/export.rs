//! The float weights as safetensors, for other frameworks. `docs/weights.md` has the layout.

use safetensors::{Dtype, tensor::TensorView};

use crate::{
    Model,
    features::ROWS,
    shape::{PHASES, WIDTH},
    weights::LAYERS,
};

/// The name and version of the layout, in the file's metadata.
const FORMAT: &str = "montano-weights/1";
/// The names of [`LAYERS`].
const NAMES: [&str; 4] = ["first", "second", "value", "policy"];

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
        let weights = self.to_weights();
        let mut tensors = vec![
            ("table".to_owned(), vec![ROWS, WIDTH], bytes(&weights.table)),
            ("win_scale".to_owned(), vec![PHASES], bytes(&self.win_scales)),
        ];
        for (index, (name, (inputs, outputs))) in NAMES.into_iter().zip(LAYERS).enumerate() {
            let layers = weights.heads.iter().map(|head| &head[index]);
            let matrices = bytes(layers.clone().flat_map(|layer| &layer.weights));
            let biases = bytes(layers.flat_map(|layer| &layer.biases));
            tensors.push((format!("{name}.weight"), vec![PHASES, inputs, outputs], matrices));
            tensors.push((format!("{name}.bias"), vec![PHASES, outputs], biases));
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape fits"))
        });
        // With a second key, their order would vary from one export to the next.
        let metadata = [("format".to_owned(), FORMAT.to_owned())];
        safetensors::serialize(views, Some(metadata.into())).expect("the header is small")
    }
}

fn bytes<'a>(floats: impl IntoIterator<Item = &'a f32>) -> Vec<u8> {
    floats.into_iter().flat_map(|float| float.to_le_bytes()).collect()
}
