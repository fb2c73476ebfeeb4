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

/// The model, which is unpacked on the first call. A small one [plays for it](Model::for_rules)
/// under the classic rules with free placement.
pub fn builtin() -> Arc<Model> {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../montano.model");
        let model = Model::read(bytes).expect("the built-in model is sound");
        Arc::new(model.with_free_placement(free_placement))
    });
    MODEL.clone()
}

fn free_placement() -> &'static Model {
    static MODEL: LazyLock<Model> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../free-placement.model");
        Model::read(bytes).expect("the built-in model is sound")
    });
    &MODEL
}
