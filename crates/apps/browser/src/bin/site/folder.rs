//! Writing a site into a folder, which may hold an earlier one and files of its owner's.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::files::{INDEX, SERVICE_WORKER, Site, is_hashed};

/// Refuses a folder in which the site would replace a page that is not Montano's.
pub fn check(folder: &Path) -> Result<()> {
    let is_ours =
        fs::read_to_string(folder.join(INDEX)).is_ok_and(|page| page.contains("montano-site"));
    for name in [INDEX, SERVICE_WORKER] {
        let path = folder.join(name);
        ensure!(
            is_ours || !path.exists(),
            "{}: already exists, and is not Montano's",
            path.display()
        );
    }
    Ok(())
}

/// Writes each file before any that names it, and only then removes the earlier site's.
pub fn write(folder: &Path, site: &Site) -> Result<()> {
    let hashed = site.hashed.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]));
    for (name, bytes) in
        hashed.chain(site.entries.iter().map(|(name, text)| (*name, text.as_bytes())))
    {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder));
        written
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| path.display().to_string())?;
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if is_hashed(&name) && !site.hashed.keys().any(|kept| kept.starts_with(&name)) {
            let removed =
                if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}
