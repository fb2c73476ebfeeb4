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

/// The file of the built-in model.
pub static BUILT_IN: &[u8] = include_bytes!("../montano.model");
/// The file of the model that plays under free placement.
pub static FREE_PLACEMENT: &[u8] = include_bytes!("../free-placement.model");
/// The file of the small model that the anchors of the fixed scale play with. It never changes.
pub static ANCHOR: &[u8] = include_bytes!("../anchor.model");

/// The model, which is unpacked on the first call. A small one [plays for it](Model::for_rules)
/// under the classic rules with free placement.
pub fn builtin() -> Arc<Model> {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
        let model = Model::read(BUILT_IN).expect("the built-in model is sound");
        Arc::new(model.with_free_placement(free_placement))
    });
    MODEL.clone()
}

fn free_placement() -> &'static Model {
    static MODEL: LazyLock<Model> =
        LazyLock::new(|| Model::read(FREE_PLACEMENT).expect("the built-in model is sound"));
    &MODEL
}
