//! Montano's built-in model. The package's README is its model card.
//!
//! ```
//! use montano_core::Position;
//!
//! let evaluation = montano_model::builtin().evaluate(&Position::default());
//! assert!(evaluation.margin.abs() < 4.0, "the start is about even");
//! ```

use std::sync::{Arc, LazyLock};

use montano_net::Model;

/// The model, which is unpacked on the first call.
pub fn builtin() -> Arc<Model> {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../montano.model");
        Arc::new(Model::read(bytes).expect("the built-in model is sound"))
    });
    MODEL.clone()
}
