//! The keys of `[network]`. The shape itself knows its limits.

use montano_net::shape::{Shape, ShapeError};
use toml::Value;

use crate::recipe::{Recipe, key::Key};

macro_rules! keys {
    ($($(#[doc = $reason:literal])* $key:literal => $field:ident,)*) => {
        pub(crate) const KEYS: &[Key<Recipe>] = &[$(Key {
            name: concat!("network.", $key),
            reason: &[$($reason),*],
            allowed: || allowed($key),
            get: |recipe| Value::try_from(&recipe.network.$field).expect("a shape is plain data"),
            set: |recipe, value| {
                recipe.network.$field = value.clone().try_into().ok()?;
                // A later key may yet bring the size within its limit.
                (!matches!(recipe.network.check(), Err(ShapeError::Field(..)))).then_some(())
            },
        },)*];
    };
}

keys! {
    /// The sides from which the board is seen: its quarter turns, or their mirror images too.
    /// All share one embedding. 8 views learn more from each game, but in a run of minutes they cost
    /// as much in speed as they gain.
    "views" => views,
    /// The numbers in a row of the embedding, which is nearly all of a model. Wider rows learn more
    /// in the end, but slow down both play and training. Views times width is at most 1024.
    "width" => width,
    /// The value's hidden layers. The first has most of the arithmetic of an evaluation.
    "layers" => layers,
    /// The buckets: sets of dense layers, each for an equal part of the game. More can specialise, but
    /// each then learns from fewer positions.
    "heads" => buckets,
    /// Squares whose discs pick a row. A pattern of n squares has 3^n rows, so a large one sees
    /// more, and needs more games. The whole network may have 64 million weights.
    "patterns" => patterns,
    /// Squares that pick a row by which side can play on them, which discs alone do not show.
    "move_patterns" => move_patterns,
    /// Whether both sides' numbers of discs pick a row. No pattern can see that a side is about
    /// to lose its last disc.
    "disc_counts" => disc_counts,
}

fn allowed(field: &str) -> String {
    let stated = Shape::ALLOWED.iter().find(|(name, _)| *name == field);
    stated.map_or("true or false", |(_, allowed)| allowed).to_owned()
}
