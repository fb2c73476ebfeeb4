//! The models that this server offers as opponents.

use std::{
    fs,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::SystemTime,
};

use montano_net::Model;
use montano_service::opponent::Source;
use montano_store::RunDirectory;

use crate::{
    Options,
    error::{Error, Result},
};

/// The models that stay loaded.
const CACHED: usize = 8;

pub struct Models {
    model: Arc<Model>,
    folder: Option<PathBuf>,
    run: Option<RunDirectory>,
    /// By file and its time of change, the last used last.
    loaded: Mutex<Vec<(Version, Arc<Model>)>>,
}

type Version = (PathBuf, Option<SystemTime>);

impl Models {
    pub fn new(options: &Options) -> Self {
        let Options { model, models: folder, run, .. } = options.clone();
        Self { model, folder, run: run.map(RunDirectory::new), loaded: Mutex::default() }
    }

    /// The folder's models by name. It is read each time, so new ones need no restart.
    fn in_folder(&self) -> Vec<(String, PathBuf)> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut models: Vec<_> = entries
            .filter_map(|entry| {
                let name = entry.file_name().to_str()?.strip_suffix(".model")?.to_owned();
                let is_shown = !name.is_empty() && !name.starts_with('.') && entry.path().is_file();
                is_shown.then(|| (name, entry.path()))
            })
            .collect();
        models.sort();
        models
    }

    /// A name is only ever compared with those in the folder, never made into a path.
    fn file(&self, source: &Source) -> Result<Option<PathBuf>> {
        let found = match source {
            Source::Main => return Ok(None),
            Source::Named(name) => {
                self.in_folder().into_iter().find(|model| model.0 == *name).map(|model| model.1)
            }
            Source::Generation(number) => self.run.as_ref().map(|run| run.model(*number)),
        };
        let found = found.filter(|path| path.is_file());
        found.map(Some).ok_or_else(|| Error::bad("this server has no such model"))
    }

    pub fn names(&self) -> Vec<String> {
        self.in_folder().into_iter().map(|(name, _)| name).collect()
    }

    /// Whether this server has the model.
    pub fn check(&self, source: &Source) -> Result<()> {
        self.file(source).map(drop)
    }

    /// It may have to read a file, so call it on the engine's threads.
    pub fn load(&self, source: &Source) -> Result<Arc<Model>> {
        let Some(path) = self.file(source)? else { return Ok(self.model.clone()) };
        let version = (path.clone(), fs::metadata(&path).and_then(|file| file.modified()).ok());
        let mut loaded = self.loaded.lock().expect("no holder panics");
        let model = match loaded.iter().position(|model| model.0 == version) {
            Some(index) => loaded.remove(index).1,
            None => {
                Arc::new(Model::load(&path).map_err(|error| Error::unreadable_model(error.cause))?)
            }
        };
        if loaded.len() == CACHED {
            loaded.remove(0);
        }
        loaded.push((version, model.clone()));
        Ok(model)
    }
}
