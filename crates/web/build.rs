//! Lists the files under `page/` for `assets.rs` to embed, and joins the stylesheets into one.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn files_under(directory: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() { files_under(&path, found)? } else { found.push(path) }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let directory = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let (page, out) = (directory("CARGO_MANIFEST_DIR").join("page"), directory("OUT_DIR"));
    let mut files = Vec::new();
    files_under(&page, &mut files)?;
    files.sort();

    let entry = |name: &str, path: &Path| format!("({name:?}, include_bytes!({path:?})),\n");
    let (mut table, mut styles) = (entry("all.css", &out.join("all.css")), String::new());
    for path in files {
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("css") => styles += &fs::read_to_string(&path)?,
            Some("html" | "js" | "svg") => {
                let name = path.strip_prefix(&page).expect("it was found there");
                table += &entry(&name.to_string_lossy().replace('\\', "/"), &path);
            }
            _ => {}
        }
    }
    fs::write(out.join("all.css"), styles)?;
    fs::write(out.join("assets.rs"), format!("&[{table}]"))
}
