//! The model file. `docs/formats.md` has the layout.

use std::{fs::File, io::Read, path::Path};

use montano_store::{Cause, Existing, FileError, Kind};
use serde::{Deserialize, Serialize};

use crate::{
    Model, Origin, Provenance,
    quantised::{IntegerLayer, Network},
    shape::{STAGES, Shape},
    weights::fit,
};

/// All of version 2. In version 3, the model's [`Origin`] follows as JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    shape: Shape,
    provenance: Provenance,
    win_scales: [f32; STAGES],
    embedding: Vec<i8>,
    buckets: Vec<Vec<IntegerLayer>>,
}

#[derive(Deserialize)]
struct Version1(Provenance, [f32; STAGES], Vec<i8>, [[IntegerLayer; 4]; 6]);

impl From<Version1> for Stored {
    fn from(Version1(provenance, win_scales, embedding, buckets): Version1) -> Self {
        let buckets = buckets.map(Vec::from).into();
        Self { shape: Shape::of_version_1(), provenance, win_scales, embedding, buckets }
    }
}

impl Stored {
    fn into_model(self, origin: Origin) -> Result<Model, Cause> {
        let Self { shape, provenance, win_scales, embedding, buckets } = self;
        shape.check().map_err(|fault| Cause::Damaged(format!("in its shape, {fault}")))?;
        if !fit(&shape, embedding.len(), &buckets) {
            return Err(Cause::Damaged("its stated shape disagrees with its weights".to_owned()));
        }
        if !win_scales.iter().all(|scale| scale.is_finite() && *scale > 0.0) {
            return Err(Cause::Damaged("a scale of winning chances is not positive".to_owned()));
        }
        let network = Network::new(shape, embedding, buckets);
        Ok(Model { network, win_scales, provenance, origin, specialist: None })
    }
}

impl Model {
    /// Reads a model file.
    ///
    /// # Errors
    /// If it is missing, damaged, not a model, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let read = || Self::read(File::open(path)?);
        read().map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a model file's bytes from a stream.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read(source: impl Read) -> Result<Self, Cause> {
        let contents = montano_store::unpack(source, Kind::Model)?;
        match contents.version() {
            1 => Stored::from(contents.decode::<Version1>()?).into_model(Origin::default()),
            2 => contents.decode::<Stored>()?.into_model(Origin::default()),
            _ => {
                let (stored, origin): (Stored, String) = contents.decode()?;
                let wrong = |error| Cause::Damaged(format!("in its origin, {error}"));
                stored.into_model(serde_json::from_str(&origin).map_err(wrong)?)
            }
        }
    }

    /// Writes the model, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path, existing: Existing) -> Result<(), FileError> {
        montano_store::save(path, Kind::Model, &self.stored(), existing)
    }

    /// The bytes of the model's file, which [`read`](Self::read) takes.
    pub fn to_bytes(&self) -> Vec<u8> {
        montano_store::encode(Kind::Model, &self.stored()).expect("a model is within its limit")
    }

    fn stored(&self) -> (Stored, String) {
        let stored = Stored {
            shape: self.shape().clone(),
            provenance: self.provenance,
            win_scales: self.win_scales,
            embedding: self.network.embedding_weights(),
            buckets: self.network.layers.clone(),
        };
        (stored, serde_json::to_string(&self.origin).expect("numbers and text always serialise"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{shape::Preset, weights::Weights};

    #[test]
    fn a_shape_that_disagrees_with_the_weights_or_its_limits_is_refused() {
        let weights = Weights::random(&Preset::Small.shape(), 0);
        let model = Model::from_weights(&weights, Provenance::default());
        type Fault = fn(&mut Shape);
        let faults: [(Fault, &str); 6] = [
            (|shape| shape.width *= 2, "disagrees with its weights"),
            (|shape| shape.buckets += 1, "disagrees with its weights"),
            (|shape| shape.layers.push(32), "disagrees with its weights"),
            (|shape| shape.patterns.truncate(2), "disagrees with its weights"),
            (|shape| shape.views = 0, "views must be 4 or 8"),
            (|shape| shape.width = usize::MAX - 31, "width must be a multiple of 32"),
        ];
        for (fault, message) in faults {
            let mut stored = model.stored();
            fault(&mut stored.0.shape);
            let bytes = montano_store::encode(Kind::Model, &stored).unwrap();
            let error = Model::read(&bytes[..]).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
