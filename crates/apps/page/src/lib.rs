//! Montano's web page, which the server and the static site both serve.
//!
//! The page is in `www/`: plain JavaScript modules, with no build step.

use std::{borrow::Cow, collections::BTreeMap};

use include_dir::{Dir, include_dir};
use montano_messages::{Language, for_page};
use serde_json::Value;

static WWW: Dir = include_dir!("$CARGO_MANIFEST_DIR/www");

/// The files that a browser loads, by their paths. The stylesheets are joined into `all.css`, and
/// each language's messages are a module in `messages/`.
pub fn files() -> BTreeMap<String, Cow<'static, [u8]>> {
    let (mut files, mut directories) = (BTreeMap::new(), vec![&WWW]);
    while let Some(directory) = directories.pop() {
        directories.extend(directory.dirs());
        for file in directory.files() {
            files.insert(file.path().display().to_string(), Cow::from(file.contents()));
        }
    }
    files.retain(|name, _| !name.ends_with(".d.ts"));
    let styles = files.extract_if(.., |name, _| name.ends_with(".css"));
    let styles = styles.flat_map(|(_, bytes)| bytes.into_owned()).collect();
    files.insert("all.css".to_owned(), styles);
    for language in Language::ALL {
        let module = format!("export default {};\n", Value::from(for_page(language)));
        files.insert(format!("messages/{}.js", language.code()), module.into_bytes().into());
    }
    files
}
