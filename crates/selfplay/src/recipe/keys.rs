//! The keys of all sections.

use crate::recipe::{Recipe, key::Key};

impl Key<Recipe> {
    /// Every key, in the order that a recipe is printed.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        crate::recipe::network::KEYS.iter().chain(crate::recipe::sections::KEYS)
    }

    /// The key with this name, or else what the names are.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        Self::all().find(|key| key.name == name).ok_or_else(|| {
            let (section, last) = name.split_once('.').unwrap_or((name, name));
            let within = Self::all().map(Self::path).filter(|path| path.0 == section);
            let within: Vec<_> = within.map(|path| path.1).collect();
            let mut sections: Vec<_> = Self::all().map(|key| key.path().0).collect();
            sections.dedup();
            let known = match Self::all().find(|key| key.path().1 == last) {
                _ if !within.is_empty() => format!("[{section}] has {}", within.join(", ")),
                Some(key) => format!("did you mean {}?", key.name),
                None => format!("the sections are {}", sections.join(", ")),
            };
            format!("unknown key {}; {known}", name.escape_debug())
        })
    }
}
