//! No message is missing from a language, and none is unused.

use std::{collections::BTreeSet, fs, path::Path};

use montano_messages::{Language, for_page};
use serde_json::{Map, Value};

/// All the Rust, JavaScript and HTML under `directory` that is not a test.
fn sources(directory: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.extension().and_then(|it| it.to_str()) {
        _ if path.ends_with("tests") => String::new(),
        _ if path.is_dir() => sources(&path),
        Some("rs" | "js" | "html") => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(directory).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

fn code() -> String {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

/// What the parts of a message name under `key`, in any variant.
fn named(parts: &Value, key: &str) -> BTreeSet<String> {
    let of_part = |part: &Value| {
        let variants = part["variants"].as_object().into_iter().flat_map(Map::values);
        let inner = variants.flat_map(|parts| named(parts, key));
        inner.chain(part[key].as_str().map(str::to_owned)).collect::<Vec<_>>()
    };
    parts.as_array().unwrap().iter().flat_map(of_part).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let english = for_page(Language::English);
    for language in Language::ALL {
        let own = for_page(language);
        let defined = language.source().lines().filter(|line| line.starts_with(char::is_lowercase));
        assert_eq!(defined.count(), own.len(), "{language:?} has an id twice");
        assert_eq!(BTreeSet::from_iter(own.keys()), english.keys().collect(), "{language:?}");
        for (id, parts) in &own {
            assert_eq!(named(parts, "value"), named(&english[id], "value"), "{language:?} {id}");
            let given = &named(&english[id], "value") | &named(&english[id], "select");
            assert!(named(parts, "select").is_subset(&given), "{language:?} {id}");
            assert!(named(parts, "message").iter().all(|other| own.contains_key(other)), "{id}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (english, code) = (for_page(Language::English), code());
    let calls = code.split(|c: char| c.is_whitespace()).collect::<Vec<_>>().join(" ");
    let calls = calls.replace("( \"", "(\"");
    let mut count = 0;
    for opening in ["t(\"", "parts(\"", "message!(\"", "data-message=\""] {
        for (at, _) in calls.match_indices(opening) {
            let id = calls[at + opening.len()..].split('"').next().unwrap();
            if !calls[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
                assert!(english.contains_key(id), "{id} is missing");
                count += 1;
            }
        }
    }
    assert!(count > 500, "only {count} uses were found");
}

#[test]
fn every_message_is_used() {
    let (english, code) = (for_page(Language::English), code());
    let referenced: BTreeSet<_> = english.values().flat_map(|it| named(it, "message")).collect();
    // An error is found by its English text, so the code must still have that.
    let unbroken = code.split_whitespace().collect::<Vec<_>>().join(" ").replace("\\ ", "");
    for (id, parts) in &english {
        let is_built = |(at, _): (usize, &str)| {
            let (stem, rest) = (&id[..=at], &id[at + 1..]);
            let builds = ["\"STEM{", "`STEM${"].map(|form| form.replace("STEM", stem));
            builds.iter().any(|start| code.contains(start)) && is_named(&code, rest)
        };
        let is_used = if id.starts_with("error-") {
            let mut texts = parts.as_array().unwrap().iter().filter_map(Value::as_str);
            texts.all(|text| unbroken.contains(text))
        } else {
            code.contains(&format!("\"{id}\""))
                || referenced.contains(id)
                || id.match_indices('-').any(is_built)
        };
        assert!(is_used, "{id} is unused");
    }
}

/// Whether the code has the end of an id that it builds, such as `rules-2` of `lesson-rules-2-task`.
fn is_named(code: &str, end: &str) -> bool {
    let name = ["-task", "-moral", "-summary"].iter().fold(end, |end, it| end.trim_end_matches(it));
    let number = name.trim_start_matches(char::is_numeric);
    number.is_empty()
        || code.contains(&format!("\"{name}\""))
        || code.contains(&format!(" {name}:"))
}
