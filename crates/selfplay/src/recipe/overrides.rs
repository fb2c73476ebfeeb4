//! What a user asks to change in a recipe.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use montano_core::{Game, Rules};
use toml::{
    Table, Value,
    de::{DeString, DeTable},
};

use crate::recipe::{Opening, Preset, Recipe, RecipeError, key::Key, network, openings};

/// The largest recipe file, which has room for its most openings.
const MAX_BYTES: u64 = 128 << 20;
const OPENINGS: &str = "selfplay.openings";

/// Values for some keys of a [`Recipe`]. Of two for one key, the later counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides(Vec<Override>);

#[derive(Clone, Debug, PartialEq)]
struct Override {
    key: &'static str,
    value: Value,
    /// Where the user wrote it, for messages.
    place: String,
    /// What the name of a file in it is relative to.
    directory: PathBuf,
    /// Whether the user named this one key, and not a whole recipe.
    is_setting: bool,
}

impl Overrides {
    /// Adds the keys of a TOML file.
    ///
    /// # Errors
    /// If it cannot be read, or has an unknown key or a value that is not allowed.
    pub fn read(&mut self, path: &Path) -> Result<(), RecipeError> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| RecipeError::new(path.display(), error))? as u64 > MAX_BYTES {
            let cause = format!("a recipe holds at most {} MiB", MAX_BYTES >> 20);
            return Err(RecipeError::new(path.display(), cause));
        }
        self.parse(&encoding_rs::UTF_8.decode(&bytes).0, path)
    }

    /// [`read`](Self::read), given the file's text.
    pub fn parse(&mut self, text: &str, path: &Path) -> Result<(), RecipeError> {
        let place = |at: usize| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            format!("{}: line {line}", path.display())
        };
        let not_toml = |error: toml::de::Error| {
            let at = error.span().map_or(0, |span| span.start);
            let (before, after) = text.split_at(text.floor_char_boundary(at));
            let line = before.rsplit('\n').next().into_iter().chain(after.lines().next());
            let line = excerpt(line.collect::<String>().trim());
            RecipeError::new(place(at), format!("{}, in `{line}`", error.message()))
        };
        // One parse knows where each key is, and the other gives plain values.
        let spans = DeTable::parse(text).map_err(not_toml)?.into_inner();
        let values: Table = text.parse().map_err(not_toml)?;
        let mut found = Vec::new();
        for (section, contents) in &spans {
            let name = |key: &toml::Spanned<DeString>| key.get_ref().to_string();
            let value = &values[&name(section)];
            let Some(keys) = contents.get_ref().as_table() else {
                found.push((section.span().start, name(section), value));
                continue;
            };
            for key in keys.keys() {
                let full = format!("{}.{}", name(section), name(key));
                found.push((key.span().start, full, &value[&name(key)]));
            }
            if keys.is_empty() && !Key::all().any(|key| key.path().0 == name(section)) {
                found.push((section.span().start, name(section), value));
            }
        }
        found.sort_by_key(|(at, ..)| *at);
        let directory = path.parent().unwrap_or(Path::new(""));
        let mut found = found.into_iter();
        found.try_for_each(|(at, key, value)| self.add(&key, value.clone(), place(at), directory))
    }

    /// Adds `SECTION.KEY=VALUE`. The value is TOML, where text may go without its quotes.
    ///
    /// # Errors
    /// If the key is unknown, or the value is not allowed.
    pub fn set(&mut self, setting: &str) -> Result<(), RecipeError> {
        let place = format!("the setting {}", excerpt(setting));
        let Some((key, text)) = setting.split_once('=') else {
            return Err(RecipeError::new(place, "expected KEY=VALUE, as in targets.lambda=0.9"));
        };
        let text = text.trim();
        // People write .5 on a command line, though TOML has no such number.
        let value = text.parse().or_else(|_| text.parse().map(Value::Float));
        self.add(key.trim(), value.unwrap_or_else(|_| text.into()), place, Path::new(""))?;
        self.0.last_mut().into_iter().for_each(|added| added.is_setting = true);
        Ok(())
    }

    /// [Sets](Self::set) `key` to the value of a flag that stands for it, if that was given.
    ///
    /// # Errors
    /// As that method.
    pub fn set_flag(&mut self, key: &str, value: Option<u64>) -> Result<(), RecipeError> {
        value.map_or(Ok(()), |value| self.set(&format!("{key}={value}")))
    }

    /// Checks that `command` reads every key that was [set](Self::set). A file may have any keys,
    /// since one recipe serves all commands.
    ///
    /// # Errors
    /// The first setting for which `reads` is false.
    pub fn check_settings(
        &self,
        command: &str,
        reads: impl Fn(&str) -> bool,
    ) -> Result<(), RecipeError> {
        let unread = self.0.iter().find(|change| change.is_setting && !reads(change.key));
        unread.map_or(Ok(()), |change| {
            Err(change.error(format_args!("`{command}` does not read this key, so leave it out")))
        })
    }

    /// [`check_settings`](Self::check_settings) for `selfplay`, which reads only its own section.
    ///
    /// # Errors
    /// The first setting of another section.
    pub fn check_selfplay_settings(&self) -> Result<(), RecipeError> {
        self.check_settings("selfplay", |key| key.starts_with("selfplay."))
    }

    /// Adds every key of `[network]`.
    pub fn network(&mut self, preset: Preset) {
        let recipe = Recipe { network: preset.shape(), ..Recipe::default() };
        for key in network::KEYS {
            self.push(key.name, (key.get)(&recipe), format!("the network {preset}"));
        }
    }

    /// Has games start where these end. `place` says where they are from.
    pub fn openings<'a>(&mut self, games: impl IntoIterator<Item = &'a Game>, place: &str) {
        let texts = games.into_iter().map(|game| Opening::of(game).as_str().into());
        self.push(OPENINGS, Value::Array(texts.collect()), place.to_owned());
    }

    /// These without any openings, for work that does not know the rules of their games.
    #[must_use]
    pub fn without_openings(&self) -> Self {
        Self(self.0.iter().filter(|change| change.key != OPENINGS).cloned().collect())
    }

    fn push(&mut self, key: &'static str, value: Value, place: String) {
        self.0.retain(|earlier| earlier.key != key);
        self.0.push(Override { key, value, place, directory: PathBuf::new(), is_setting: false });
    }

    fn add(
        &mut self,
        key: &str,
        value: Value,
        place: String,
        at: &Path,
    ) -> Result<(), RecipeError> {
        let key = Key::named(key).map_err(|cause| RecipeError::new(&place, cause))?.name;
        let new = Override { key, value, place, directory: at.to_owned(), is_setting: false };
        if new.file().is_none() {
            new.assign(&mut Recipe::default(), &new.value)?;
        }
        self.0.retain(|earlier| earlier.key != key);
        self.0.push(new);
        Ok(())
    }

    /// `base` with these changes, for games under `rules`.
    ///
    /// # Errors
    /// If the network would be too large, or an opening cannot be read or played.
    pub fn apply(&self, base: &Recipe, rules: Rules) -> Result<Recipe, RecipeError> {
        let mut recipe = base.clone();
        self.0.iter().try_for_each(|change| change.apply(&mut recipe, rules))?;
        let last = self.0.iter().rfind(|change| {
            let key = Key::named(change.key);
            change.key.starts_with("network.")
                && key.is_ok_and(|key| (key.get)(base) != (key.get)(&recipe))
        });
        match (recipe.network.check(), last) {
            (Err(fault), Some(last)) => Err(last.error(format_args!("with this value, {fault}"))),
            _ => Ok(recipe),
        }
    }

    /// Checks that these change nothing in the recipe that the run in `directory` began with.
    ///
    /// # Errors
    /// The first that does.
    pub fn hold_to(
        &self,
        began: &Recipe,
        rules: Rules,
        directory: &Path,
    ) -> Result<(), RecipeError> {
        let mut asked = began.clone();
        for change in &self.0 {
            change.apply(&mut asked, rules)?;
            if asked != *began {
                let key = Key::named(change.key).map_err(|cause| change.error(cause))?;
                let [was, is] =
                    [began, &asked].map(|recipe| excerpt(&(key.get)(recipe).to_string()));
                return Err(change.error(format_args!(
                    "the run in {} began with another recipe, which has {was}, not {is}; \
                     leave it as it was, or use a new directory",
                    directory.display()
                )));
            }
        }
        Ok(())
    }
}

impl Override {
    fn file(&self) -> Option<PathBuf> {
        self.value.as_str().filter(|_| self.key == OPENINGS).map(|name| self.directory.join(name))
    }

    fn apply(&self, recipe: &mut Recipe, rules: Rules) -> Result<(), RecipeError> {
        if let Some(path) = self.file() {
            recipe.selfplay.openings = openings::read(&path, rules).map_err(|e| self.error(e))?;
            return Ok(());
        }
        self.assign(recipe, &self.value)?;
        let given = if self.key == OPENINGS { &recipe.selfplay.openings[..] } else { &[] };
        for (number, opening) in (1..).zip(given) {
            let text = excerpt(opening.as_str());
            let wrong = |cause| self.error(format_args!("opening {number}, {text}: {cause}"));
            opening.game(rules).map_err(wrong)?;
        }
        Ok(())
    }

    fn assign(&self, recipe: &mut Recipe, value: &Value) -> Result<(), RecipeError> {
        let key = Key::named(self.key).map_err(|cause| self.error(cause))?;
        (key.set)(recipe, value).ok_or_else(|| {
            let found = excerpt(&value.to_string());
            self.error(format_args!("expected {}, not {found}", (key.allowed)()))
        })
    }

    fn error(&self, cause: impl std::fmt::Display) -> RecipeError {
        RecipeError::new(&self.place, format_args!("{}: {cause}", self.key))
    }
}

/// The start of a user's text, on one line.
fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 70;
    let start = montano_formats::one_line(&text[..text.floor_char_boundary(MAX_CHARS)]);
    if text.len() > MAX_CHARS { format!("{start}…") } else { start }
}
