//! The computer opponents that this server offers.

use std::{
    fmt, fs,
    path::PathBuf,
    str::FromStr,
    sync::{Arc, Mutex},
    time::SystemTime,
};

use axum::extract::State;
use montano_arena::{Computer, Level, Strategy};
use montano_formats::one_line;
use montano_net::Model;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    App, Options,
    error::{Error, Result},
    limits,
    request::Json,
};

/// The models that stay loaded.
const CACHED: usize = 8;

/// Written `level:3`, `strategy:corners`, `model:NAME`, `generation:12` or `level:3/model:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Opponent {
    Agent(Level, Source),
    Strategy(Strategy),
}

/// Where an agent's model is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Server,
    Folder(String),
    Generation(u64),
}

impl Opponent {
    pub fn needs_file(&self) -> bool {
        matches!(self, Self::Agent(_, source) if *source != Source::Server)
    }

    /// Its name as a player.
    pub fn name(&self) -> String {
        let (level, model) = match self {
            Self::Strategy(strategy) => return format!("{} strategy", title(*strategy)),
            Self::Agent(level, Source::Server) => return format!("Montano level {level}"),
            Self::Agent(level, Source::Folder(name)) => (level, one_line(name)),
            Self::Agent(level, Source::Generation(n)) => (level, format!("Generation {n}")),
        };
        if *level == Level::TOP { model } else { format!("{model}, level {level}") }
    }
}

fn title(strategy: Strategy) -> String {
    let (first, rest) = strategy.name().split_at(1);
    first.to_uppercase() + rest
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let source = |text: &str| match text.split_once(':')? {
            ("model", name) => Some(Source::Folder(name.to_owned())),
            ("generation", number) => number.parse().ok().map(Source::Generation),
            _ => None,
        };
        let agent = |rest: &str| match rest.split_once('/') {
            Some((level, model)) => Some(Self::Agent(level.parse().ok()?, source(model)?)),
            None => Some(Self::Agent(rest.parse().ok()?, Source::Server)),
        };
        let opponent = match text.split_once(':') {
            Some(("strategy", name)) => name.parse().ok().map(Self::Strategy),
            Some(("level", rest)) => agent(rest),
            _ => source(text).map(|source| Self::Agent(Level::TOP, source)),
        };
        opponent.ok_or_else(|| {
            Error::bad(
                "an opponent is level:1 to level:10, strategy:NAME, model:NAME or generation:N",
            )
        })
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, model) = match self {
            Self::Strategy(strategy) => return write!(f, "strategy:{}", strategy.name()),
            Self::Agent(level, Source::Server) => return write!(f, "level:{level}"),
            Self::Agent(level, Source::Folder(name)) => (level, format!("model:{name}")),
            Self::Agent(level, Source::Generation(n)) => (level, format!("generation:{n}")),
        };
        if *level == Level::TOP { f.write_str(&model) } else { write!(f, "level:{level}/{model}") }
    }
}

impl TryFrom<String> for Opponent {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}

pub struct Opponents {
    model: Arc<Model>,
    folder: Option<PathBuf>,
    run: Option<PathBuf>,
    /// By file and its time of change, the last used last.
    loaded: Mutex<Vec<(Version, Arc<Model>)>>,
}

type Version = (PathBuf, Option<SystemTime>);

impl Opponents {
    pub fn new(options: &Options) -> Self {
        let Options { model, models: folder, run, .. } = options.clone();
        Self { model, folder, run, loaded: Mutex::default() }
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
            Source::Server => return Ok(None),
            Source::Folder(name) => {
                self.in_folder().into_iter().find(|model| model.0 == *name).map(|model| model.1)
            }
            Source::Generation(number) => {
                self.run.as_ref().map(|run| run.join("models").join(format!("{number:05}.model")))
            }
        };
        let found = found.filter(|path| path.is_file());
        found.map(Some).ok_or_else(|| Error::bad("this server has no such model"))
    }

    /// Whether this server has the opponent.
    pub fn check(&self, opponent: &Opponent) -> Result<()> {
        match opponent {
            Opponent::Agent(_, source) => self.file(source).map(drop),
            Opponent::Strategy(_) => Ok(()),
        }
    }

    /// The opponent, ready to move. It may have to read a model, so call it on the engine's threads.
    pub fn computer(&self, opponent: &Opponent, seed: u64) -> Result<Computer> {
        Ok(match opponent {
            Opponent::Agent(level, source) => Computer::level(self.model(source)?, *level, seed),
            Opponent::Strategy(strategy) => Computer::strategy(*strategy, seed),
        })
    }

    fn model(&self, source: &Source) -> Result<Arc<Model>> {
        let Some(path) = self.file(source)? else { return Ok(self.model.clone()) };
        let version = (path.clone(), fs::metadata(&path).and_then(|file| file.modified()).ok());
        let mut loaded = self.loaded.lock().expect("no holder panics");
        let model = match loaded.iter().position(|model| model.0 == version) {
            Some(index) => loaded.remove(index).1,
            None => Arc::new(Model::load(&path).map_err(|error| {
                Error::bad(format_args!("the model cannot be read: {}", error.cause))
            })?),
        };
        if loaded.len() == CACHED {
            loaded.remove(0);
        }
        loaded.push((version, model.clone()));
        Ok(model)
    }
}

pub async fn list(State(app): State<App>) -> Result<Json<Value>> {
    let entry = |opponent: Opponent, name: String, about: &str| json!({ "id": opponent, "name": name, "about": about });
    let levels = Level::all().map(|level| {
        let opponent = Opponent::Agent(level, Source::Server);
        let mut entry = entry(opponent, format!("Level {level}"), level.name());
        entry["summary"] = level.summary().into();
        entry
    });
    let strategies = Strategy::ALL
        .iter()
        .map(|&strategy| entry(Opponent::Strategy(strategy), title(strategy), strategy.summary()));
    let files = tokio::task::spawn_blocking(move || app.opponents.in_folder()).await;
    let models =
        files.map_err(Error::internal)?.into_iter().take(limits::MODELS).map(|(name, _)| {
            let opponent = Opponent::Agent(Level::TOP, Source::Folder(name));
            entry(opponent.clone(), opponent.name(), "From the server's folder of models")
        });
    Ok(Json(json!({
        "levels": levels.collect::<Vec<_>>(),
        "strategies": strategies.collect::<Vec<_>>(),
        "models": models.collect::<Vec<_>>(),
    })))
}
