//! A key of a recipe.

use toml::Value;

/// One setting of a recipe of type `R`.
pub(crate) struct Key<R> {
    /// With its section, as in `targets.lambda`.
    pub name: &'static str,
    /// The lines that say what it does, and why the default is as it is.
    pub reason: &'static [&'static str],
    pub allowed: fn() -> String,
    pub get: fn(&R) -> Value,
    /// Gives `None` for a value that is not allowed.
    pub set: fn(&mut R, &Value) -> Option<()>,
}

impl<R> Key<R> {
    /// Its section, and its name within that.
    pub fn path(&self) -> (&'static str, &'static str) {
        self.name.split_once('.').expect("every key has a section")
    }
}
