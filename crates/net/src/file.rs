//! The model file. `docs/formats.md` has the layout.

use std::path::Path;

use montano_store::{Cause, Existing, FileError, Kind};
use serde::{Deserialize, Serialize};

use crate::{
    Model, Provenance,
    features::ROWS,
    quantised::{IntegerLayer, Network},
    shape::{PHASES, WIDTH},
    weights::LAYERS,
};

#[derive(Serialize, Deserialize)]
struct Stored {
    provenance: Provenance,
    win_scales: [f32; PHASES],
    table: Vec<i8>,
    heads: [[IntegerLayer; 4]; PHASES],
}

impl Stored {
    fn into_model(self) -> Result<Model, Cause> {
        let fits = |(layer, (inputs, outputs)): (&IntegerLayer, (usize, usize))| {
            layer.weights.len() == inputs * outputs && layer.biases.len() == outputs
        };
        if self.table.len() != ROWS * WIDTH
            || !self.heads.iter().all(|head| head.iter().zip(LAYERS).all(fits))
        {
            return Err(Cause::Damaged("its network has the wrong shape".to_owned()));
        }
        if !self.win_scales.iter().all(|scale| scale.is_finite() && *scale > 0.0) {
            return Err(Cause::Damaged("a scale of winning chances is not positive".to_owned()));
        }
        let network = Network::new(&self.table, &self.heads);
        Ok(Model { network, win_scales: self.win_scales, provenance: self.provenance })
    }
}

impl Model {
    /// Reads a model file.
    ///
    /// # Errors
    /// If it is missing, damaged, not a model, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let stored: Stored = montano_store::load(path, Kind::Model)?;
        stored.into_model().map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a model file's bytes from a stream.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read(source: impl std::io::Read) -> Result<Self, Cause> {
        montano_store::decode::<Stored>(source, Kind::Model)?.into_model()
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

    fn stored(&self) -> Stored {
        Stored {
            provenance: self.provenance,
            win_scales: self.win_scales,
            table: self.network.table_weights(),
            heads: self.network.heads.each_ref().map(|head| head.layers()),
        }
    }
}
