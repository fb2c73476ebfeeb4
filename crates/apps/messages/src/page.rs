//! A catalogue as JSON, so that the page needs no parser. `page/www/lib/messages.js` reads it.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::{Map, Value, json};

use crate::Language;

/// Each message of a language by its id, as a list of parts. A part is text, `{"value": NAME}`,
/// `{"message": ID}`, or `{"select": NAME, "variants": {KEY: PARTS}, "default": KEY}`.
///
/// # Panics
/// If the catalogue is not Fluent, or uses more of Fluent than that.
pub fn for_page(language: Language) -> Map<String, Value> {
    let resource = fluent_syntax::parser::parse_runtime(language.source());
    let entries = resource.unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body.into_iter();
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.to_owned(), parts(&message.value?))),
        _ => None,
    });
    messages.collect()
}

fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&str>) -> Value {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => json!(value),
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            json!({ "value": id.name })
        }
        Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
            json!({ "message": id.name })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let key = |key: &VariantKey<&str>| match *key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                    key.to_owned()
                }
            };
            let all: Map<_, _> =
                variants.iter().map(|each| (key(&each.key), parts(&each.value))).collect();
            let default = variants.iter().find(|each| each.default).map(|each| key(&each.key));
            json!({ "select": id.name, "variants": all, "default": default })
        }
        other => panic!("the page cannot show {other:?}"),
    }
}
