//! The values that a key can take.

use std::{fmt::Display, ops::RangeInclusive};

use toml::Value;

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
