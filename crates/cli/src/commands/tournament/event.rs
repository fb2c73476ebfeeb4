//! Starting or resuming an event.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use montano_arena::Entrant;
use montano_coach::openings::Balanced;
use montano_core::{Game, Rules};
use montano_mcts::{Analyst, Budget, Settings};
use montano_tournament::{Change, Config, Draft, Journal, Player, RunError, Runner, Tournament};
use serde_json::json;

use super::play::play;
use crate::{
    args,
    input::{EncodingArgs, Games},
    models,
    output::note,
    progress::Meter,
};

/// More games than twice this go through the balanced openings again.
const MAX_BALANCED: usize = 1000;
const BALANCING_SIMS: u64 = 1000;

/// What the journal knows a player by.
struct Identity {
    name: String,
    /// Its specification, with its model's fingerprint so that it cannot change unnoticed between
    /// two sittings. Any after the first are what earlier releases wrote for the same player.
    engines: Vec<String>,
}

impl Identity {
    fn is(&self, player: &Player) -> bool {
        self.name == player.name
            && player.engine.as_ref().is_some_and(|it| self.engines.contains(it))
    }

    fn enter(&self) -> Change {
        Change::Enter { name: self.name.clone(), engine: self.engines.first().cloned() }
    }
}

/// Plays until the event is over or interrupted, and writes its tables. `source` is the draft's file.
pub fn hold(
    draft: &Draft,
    source: &str,
    skip_bad: bool,
    encoding: EncodingArgs,
) -> Result<Tournament> {
    let (mut config, names) = (draft.config()?, draft.names()?);
    let directory = draft.out.as_deref().context("give the tournament's directory with --out")?;
    let blame = |player: usize| match draft.players[player].line {
        Some(line) => format!("{source}: line {line}: player {:?}", names[player]),
        None => format!("player {:?}", names[player]),
    };

    let (mut entries, mut entrants) = (Vec::new(), Vec::new());
    for (player, entry) in draft.players.iter().enumerate() {
        let spec = entry.spec.clone();
        let spec = draft.budget.into_iter().fold(spec, |spec, all| spec.with_default_budget(all));
        let with_model = |fingerprint: u32| format!("{} (model {fingerprint:08x})", entry.text);
        let mut engines = vec![entry.text.clone()];
        let entrant = spec.resolve(|name| {
            let model = models::load(name.map(Path::new))?;
            engines = model.lineage().into_iter().map(with_model).collect();
            anyhow::Ok(model)
        });
        entrants.push(entrant.with_context(|| blame(player))?);
        entries.push(Identity { name: names[player].clone(), engines });
    }
    if draft.rules.is_none() {
        config.rules = args::rules_of(&entrants)?.unwrap_or(config.rules);
    }
    let mut runner = Runner::new(entrants);
    (runner.time, runner.timeout) = (draft.budget, draft.timeout.unwrap_or(runner.timeout));

    let list = draft
        .openings
        .as_deref()
        .map(|path| read(path, &mut config, skip_bad, encoding))
        .transpose()?;
    let resumed = Journal::is_in(directory).then(|| Journal::open(directory)).transpose()?;
    if !resumed.as_ref().is_some_and(|journal| journal.tournament().is_over()) {
        runner.check(config.rules, list.as_deref().unwrap_or_default()).map_err(
            |error| match error {
                RunError::Player(player, cause) => anyhow!("{}: {cause}", blame(player)),
                error => error.into(),
            },
        )?;
        for (name, entrant) in names.iter().zip(&runner.entrants) {
            if runner.untold_time(entrant).is_some() {
                note(format_args!(
                    "{name} cannot be told this --move-time, and keeps its own level"
                ));
            } else if let (Entrant::Gtp(_), Some(Budget::MoveTime(_) | Budget::Clock(_))) =
                (entrant, runner.time)
            {
                note(format_args!("{name} is told its time, which may override its own level"));
            }
        }
    }
    let journal = match resumed {
        Some(journal) => {
            let stored = journal.tournament();
            config.date.clone_from(&stored.config().date);
            config.openings = match list {
                Some(list) => draft.draw_openings(&config, list),
                None => stored.config().openings.clone(),
            };
            if let Some(difference) = difference(stored, &config, &entries) {
                bail!("{}: holds another tournament: {difference}", directory.display());
            }
            let is_todays = |(player, entry): (&Player, &Identity)| {
                player.engine.as_ref() == entry.engines.first()
            };
            if !stored.is_over() && !stored.players().iter().zip(&entries).all(is_todays) {
                note(
                    "this tournament began with an earlier built-in model, and goes on with today's",
                );
            }
            journal
        }
        None => {
            let list =
                list.map_or_else(|| balanced(&config, draft.openings_wanted(&config)), Ok)?;
            config.openings = draft.draw_openings(&config, list);
            config.date = Some(chrono::Local::now().format("%Y.%m.%d").to_string());
            let entries: Vec<Change> = entries.iter().map(Identity::enter).collect();
            Journal::create(directory, &config, &entries)?
        }
    };
    play(runner, journal)
}

/// The user's openings, which decide the rules if their format knows of any.
fn read(
    path: &Path,
    config: &mut Config,
    skip_bad: bool,
    encoding: EncodingArgs,
) -> Result<Vec<Game>> {
    let games = Games::open(path, config.rules, skip_bad)?
        .encoding(encoding)
        .map(|record| Ok(record?.game));
    let games: Vec<Game> = games.collect::<Result<_>>()?;
    let first = games.first().with_context(|| format!("{}: holds no opening", path.display()))?;
    config.rules = first.start().rules();
    if games.iter().any(|game| game.start().rules() != config.rules) {
        bail!("{}: the openings are not all of one rule set", path.display());
    }
    if let over @ 1.. = games.iter().filter(|game| game.position().is_over()).count() {
        let (path, all) = (path.display(), games.len());
        note(format_args!("{path}: {over} of {all} openings are whole games, whose results stand"));
    }
    Ok(games)
}

fn balanced(config: &Config, wanted: usize) -> Result<Vec<Game>> {
    let mut balanced = Balanced::new(wanted.min(MAX_BALANCED));
    (balanced.rules, balanced.seed) = (config.rules, config.seed);
    // Classic games spend four moves on the centre.
    balanced.moves += if config.rules == Rules::Othello { 0 } else { 4 };
    let analyst = Analyst::new(models::load(None)?, Settings::new(Budget::Sims(BALANCING_SIMS)));
    let meter = Meter::new();
    let found = balanced.find(&analyst, &|done| {
        meter.show("openings", done as u64, balanced.count as u64);
        true
    });
    Ok(found.into_iter().map(|(game, _)| game).collect())
}

/// The first way in which a stored tournament is not the one asked for.
fn difference(stored: &Tournament, config: &Config, entries: &[Identity]) -> Option<String> {
    if stored.players().len() != entries.len() {
        return Some(format!("it has {} players", stored.players().len()));
    }
    let other = stored.players().iter().zip(entries).position(|(player, entry)| !entry.is(player));
    if let Some(index) = other {
        let player = &stored.players()[index];
        let engine = player.engine.as_deref().unwrap_or("a person");
        return Some(format!("its player {} is {:?}, {engine:?}", index + 1, player.name));
    }
    let (stored, asked) = (json!(stored.config()), json!(config));
    let (key, value) = stored.as_object()?.iter().find(|(key, value)| asked[key] != **value)?;
    Some(match key.as_str() {
        "openings" => "it has other openings".to_owned(),
        _ if value.is_null() => format!("it was begun without `{key}`"),
        _ => format!("its `{key}` is {value}"),
    })
}
