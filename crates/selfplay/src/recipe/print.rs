//! A recipe as TOML.

use toml::Value;

use crate::recipe::{Recipe, key::Key};

const INTRODUCTION: &str = "\
# A Montano recipe, for --recipe. Any key may be left out, and --set SECTION.KEY=VALUE changes one.
# `selfplay` reads [selfplay]; `train` reads [network], [targets], [loss] and [optimiser];
# `learn` reads them all.
";

impl Recipe {
    /// Every key with its reason and what it may be, as a file that [`Overrides`](crate::recipe::Overrides)
    /// reads.
    pub fn to_toml(&self) -> String {
        let (mut text, mut open) = (INTRODUCTION.to_owned(), "");
        for key in Key::all() {
            let (section, name) = key.path();
            if section != open {
                text += &format!("\n[{section}]");
                open = section;
            }
            key.reason.iter().for_each(|line| text += &format!("\n#{line}"));
            let value = match (key.get)(self) {
                Value::Array(items) if items.first().is_some_and(Value::is_str) => {
                    let lines = items.iter().map(|item| format!("    {item},\n"));
                    format!("[\n{}]", lines.collect::<String>())
                }
                value => value.to_string(),
            };
            text += &format!("\n# Allowed: {}.\n{name} = {value}\n", (key.allowed)());
        }
        text
    }

    /// Every key, as in `targets.lambda`, with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, impl serde::Serialize + use<>)> {
        Key::all().map(|key| (key.name, (key.get)(self)))
    }
}
