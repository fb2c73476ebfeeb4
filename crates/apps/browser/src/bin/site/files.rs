//! The site's files. All but three have the hash of their contents in their path, so that no cache
//! can mix two versions.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

pub const INDEX: &str = "index.html";
pub const SERVICE_WORKER: &str = "offline.js";
/// The WebAssembly as scripts load it, and gzipped for the page, since a host need not compress.
/// Some hosts would mark a `.gz` file for the browser to unpack.
const WASM: [&str; 2] = ["montano_bg.wasm", "montano.packed"];
const MANIFEST: &str = "manifest.webmanifest";

/// A model up to this size needs no smaller one to play while it loads.
const QUICK_BYTES: usize = 1 << 20;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'";

/// The bytes of files, by their paths with `/` between the parts.
type Files = BTreeMap<String, Vec<u8>>;

pub struct Models {
    /// What the page calls the main model, unless it is the built-in one.
    pub name: Option<String>,
    pub main: Vec<u8>,
    pub starter: Vec<u8>,
    /// What plays for the built-in model under free placement.
    pub free_placement: Option<Vec<u8>>,
}

pub struct BookFile {
    /// What the page calls the book, unless it is the built-in one.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

pub struct Site {
    /// Files that never change.
    pub hashed: Files,
    /// Those that name them, each after all that it names.
    pub entries: [(&'static str, String); 3],
}

fn hash(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Whether [`Site::new`] could have given a file or a directory this name.
pub fn is_hashed(name: &str) -> bool {
    let hash =
        name.strip_prefix("app-").or(name.strip_suffix(".model")).or(name.strip_suffix(".book"));
    hash.is_some_and(|hash| hash.len() == 16 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// Takes a text file out of `files`, with each mark in it replaced.
fn fill(files: &mut Files, name: &str, marks: &[(&str, &str)]) -> Result<String> {
    let mut text = String::from_utf8(files.remove(name).with_context(|| format!("no {name}"))?)?;
    for (mark, value) in marks {
        ensure!(text.contains(mark), "{name} has no {mark}");
        text = text.replace(mark, value);
    }
    Ok(text)
}

impl Site {
    /// The site over the WebAssembly in the file `wasm`.
    pub fn new(wasm: &Path, models: Models, book: BookFile) -> Result<Self> {
        let page = montano_page::files().into_iter();
        let mut app: Files = page.map(|(name, bytes)| (name, bytes.into_owned())).collect();

        let mut bindgen = Bindgen::new();
        bindgen.input_path(wasm).out_name("montano").web(true)?.omit_default_module_path(false);
        let mut bound = bindgen.remove_name_section(true).generate_output()?;
        app.insert("montano.js".to_owned(), bound.js().into());
        let wasm = bound.wasm_mut().emit_wasm();
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&wasm)?;
        app.extend(WASM.map(str::to_owned).into_iter().zip([wasm, packed.finish()?]));

        let mut hashed = Files::new();
        let mut add_model = |bytes: Vec<u8>| {
            let name = format!("{}.model", hash(&bytes));
            hashed.insert(name.clone(), bytes);
            name
        };
        let starter = (models.main.len() > QUICK_BYTES).then(|| add_model(models.starter));
        let (main, free) = (add_model(models.main), models.free_placement.map(add_model));
        let models =
            json!({ "name": models.name, "main": main, "starter": starter, "freePlacement": free });
        let file = format!("{}.book", hash(&book.bytes));
        let about = json!({ "name": book.name, "file": file });
        hashed.insert(file, book.bytes);
        let names = format!("export const models = {models};\nexport const book = {about};\n");
        app.insert("local/site.js".to_owned(), names.into());

        let version = format!("app-{}/", hash(&app));
        let head = format!(
            "<meta name=\"montano-site\">\n    \
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n    \
             <link rel=\"manifest\" href=\"{MANIFEST}\">\n    \
             <link rel=\"apple-touch-icon\" href=\"{version}local/icon.png\">\n    <title>"
        );
        let advice = "<p class=\"muted\">Starting… If nothing follows, open this page from a web \
                      server, not as a file.</p><noscript>";
        let marks = [
            ("/assets/", &*version),
            ("href=\"/", "href=\"#/"),
            ("<title>", &head),
            ("<noscript>", advice),
        ];
        let index = fill(&mut app, INDEX, &marks)?;
        let index = index.split_inclusive('\n').filter(|line| !line.contains("data-needs-server"));
        let manifest = fill(&mut app, &format!("local/{MANIFEST}"), &[("VERSION/", &version)])?;
        let template = format!("local/worker/{SERVICE_WORKER}");
        let names = json!(
            app.keys().filter(|name| **name != template && *name != WASM[0]).collect::<Vec<_>>()
        );
        let marks = [("VERSION/", &*version), ("[\"FILES\"]", &names.to_string())];
        let worker = fill(&mut app, &template, &marks)?;

        hashed.extend(app.into_iter().map(|(name, bytes)| (format!("{version}{name}"), bytes)));
        let entries = [(MANIFEST, manifest), (INDEX, index.collect()), (SERVICE_WORKER, worker)];
        Ok(Self { hashed, entries })
    }
}
