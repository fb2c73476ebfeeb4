//! A key of a recipe, and the values that it can take.

use std::{fmt::Display, ops::RangeInclusive};

use toml::Value;

use crate::Recipe;

/// One setting of a [`Recipe`].
pub(crate) struct Key {
    /// With its section, as in `targets.lambda`.
    pub name: &'static str,
    /// The lines that say what it does, and why the default is as it is.
    pub reason: &'static [&'static str],
    pub allowed: fn() -> String,
    pub get: fn(&Recipe) -> Value,
    /// Gives `None` for a value that is not allowed.
    pub set: fn(&mut Recipe, &Value) -> Option<()>,
}

impl Key {
    /// Every key, in the order that a recipe is printed.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        crate::network::KEYS.iter().chain(crate::sections::KEYS)
    }

    /// Its section, and its name within that.
    pub fn path(&self) -> (&'static str, &'static str) {
        self.name.split_once('.').expect("every key has a section")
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

/// What a key of type `T` may be.
pub(crate) trait Allowed<T> {
    fn read(&self, value: &Value) -> Option<T>;
    fn write(&self, value: &T) -> Value;
    fn describe(&self) -> String;
}

fn span<T: Display>(kind: &str, range: &RangeInclusive<T>) -> String {
    format!("{kind} from {} to {}", range.start(), range.end())
}

impl Allowed<u64> for RangeInclusive<u64> {
    fn read(&self, value: &Value) -> Option<u64> {
        u64::try_from(value.as_integer()?).ok().filter(|number| self.contains(number))
    }

    fn write(&self, value: &u64) -> Value {
        Value::Integer(*value as i64)
    }

    fn describe(&self) -> String {
        span("a whole number", self)
    }
}

impl Allowed<f64> for RangeInclusive<f64> {
    fn read(&self, value: &Value) -> Option<f64> {
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
        // Adding zero makes one number of 0 and -0.
        self.contains(&number).then_some(number + 0.0)
    }

    fn write(&self, value: &f64) -> Value {
        Value::Float(*value)
    }

    fn describe(&self) -> String {
        span("a number", self)
    }
}

/// `true` or `false`.
pub(crate) struct Switch;

impl Allowed<bool> for Switch {
    fn read(&self, value: &Value) -> Option<bool> {
        value.as_bool()
    }

    fn write(&self, value: &bool) -> Value {
        Value::Boolean(*value)
    }

    fn describe(&self) -> String {
        "true or false".to_owned()
    }
}

/// `"auto"`, which is `None`, or a whole number.
pub(crate) struct AutoOr(pub RangeInclusive<u64>);

impl Allowed<Option<u64>> for AutoOr {
    fn read(&self, value: &Value) -> Option<Option<u64>> {
        if value.as_str() == Some("auto") { Some(None) } else { self.0.read(value).map(Some) }
    }

    fn write(&self, value: &Option<u64>) -> Value {
        value.map_or("auto".into(), |number| self.0.write(&number))
    }

    fn describe(&self) -> String {
        format!("\"auto\" or {}", self.0.describe())
    }
}
