use std::{
    collections::BTreeSet,
    io::BufRead,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use montano_core::{Color, kernel};
use montano_mcts::Book;
use montano_net::Model;
use montano_selfplay::{Shard, recipe::Recipe, shard_paths};
use montano_store::{Cause, Kind};
use montano_tournament::{Journal, Tournament};
use serde_json::{Value, json};

use crate::{
    input, models,
    output::{Output, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// Models, shards, directories of shards, runs, books or tournaments [default: the built-in model]
    #[arg(default_value = "builtin", hide_default_value = true)]
    paths: Vec<PathBuf>,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    for path in &args.paths {
        let mut facts = describe(path)?;
        facts["path"] = path.to_string_lossy().into();
        output.result(facts.clone(), as_text(&facts))?;
    }
    Ok(())
}

fn describe(path: &Path) -> Result<Value> {
    if path == "builtin" || path == "none" {
        return Ok(of_model(&*models::load(Some(path))?));
    }
    if Journal::is_in(path) {
        return Ok(of_tournament(&Journal::read(path)?));
    }
    if path != "-" && path.is_dir() {
        if let Some(facts) = of_run(path)? {
            return Ok(facts);
        }
        let paths = shard_paths(path)?;
        if paths.is_empty() {
            bail!("{}: holds no run, no shards and no tournament", path.display());
        }
        return of_shards(paths.iter().map(|path| Ok(Shard::load(path)?)));
    }
    let (mut source, kind) = input::open(path)?;
    let of_file = || match kind {
        Some(Kind::Model) => Ok(of_model(&Model::read(source)?)),
        Some(Kind::Shard) => of_shards([Ok(Shard::read(source)?)].into_iter()),
        Some(Kind::Book) => {
            let book = if path.is_file() {
                Book::load(path).map_err(|error| error.cause)?
            } else {
                let mut bytes = Vec::new();
                source.read_to_end(&mut bytes)?;
                Book::from_bytes(bytes)?
            };
            Ok(json!({ "kind": "book", "positions": book.len(), "rules": book.rules() }))
        }
        Some(kind) => bail!("this is a run's {kind}; ask about its directory"),
        None if source.fill_buf()?.is_empty() => bail!(Cause::Empty),
        None if source.fill_buf()?.starts_with(b"{\"format\":\"montano-tournament/") => {
            bail!("this is a tournament's journal; `montano tournament --show` reads it")
        }
        None => bail!("not a Montano model, shard or book"),
    };
    of_file().with_context(|| input::name(path))
}

fn of_model(model: &Model) -> Value {
    let (provenance, mut network) = (model.provenance(), json!(model.shape()));
    network["weights"] = model.parameters().into();
    let origin = model.origin();
    let data = origin.data.as_ref().map(|data| {
        json!({
            "self_play_games": data.self_play.values().map(|&games| u64::from(games)).sum::<u64>(),
            "imported_games": data.imported.len(),
            "unlisted_games": data.unlisted_games,
        })
    });
    json!({
        "kind": "model",
        "fingerprint": format!("{:08x}", model.fingerprint()),
        "parameters": model.parameters(),
        "network": network,
        "generations": provenance.generations,
        "games": provenance.games,
        "samples": provenance.samples,
        "seed": provenance.seed,
        "rules": origin.rules,
        "recipe": origin.recipe,
        "parent": origin.parent.map(|parent| format!("{parent:08x}")),
        "data": data,
        "version": origin.version,
        "kernel": kernel::name(),
    })
}

fn of_shards(shards: impl Iterator<Item = Result<Shard>>) -> Result<Value> {
    let (mut files, mut positions, mut results) = (0, 0, [0_u64; 3]);
    let (mut sims, mut models, mut rules) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let (mut labelled, mut evaluators, mut seeds) = (0, BTreeSet::new(), BTreeSet::new());
    for shard in shards {
        let (shard, mut plies) = (shard?, Vec::new());
        files += 1;
        positions += shard.positions();
        labelled += shard.labelled().len();
        for game in shard.games() {
            let margin = game.replay(&mut plies).result_for(Color::Black);
            results[(1 - margin.map_or(0, |margin| margin.discs().signum())) as usize] += 1;
        }
        if let Some((recipe, model)) = shard.origin() {
            sims.insert(recipe.sims);
            match shard.evaluator().map(montano_formats::one_line) {
                Some(name) => evaluators.insert(format!("{name} {model:08x}")),
                None => models.insert(format!("{model:08x}")),
            };
            rules.insert(recipe.rules.to_string());
            seeds.insert(recipe.seed.to_string());
        }
    }
    Ok(json!({
        "kind": "shards",
        "shards": files,
        "games": results.iter().sum::<u64>(),
        "positions": positions,
        "labelled": labelled,
        "black_wins": results[0],
        "draws": results[1],
        "white_wins": results[2],
        "rules": rules,
        "sims": sims,
        "seeds": seeds,
        "models": models,
        "evaluators": evaluators,
    }))
}

#[cfg(not(feature = "train"))]
fn of_run(path: &Path) -> Result<Option<Value>> {
    if path.join("checkpoint").exists() { Err(crate::left_out::error("train")) } else { Ok(None) }
}

#[cfg(feature = "train")]
fn of_run(path: &Path) -> Result<Option<Value>> {
    let history = match montano_learn::Run::read_history(path) {
        Err(montano_learn::Error::NotARun(_)) => return Ok(None),
        history => history?,
    };
    let last = history.last().cloned().unwrap_or_default();
    Ok(Some(json!({
        "kind": "run",
        "generations": last.generation,
        "best": last.best,
        "games": last.total_games,
        "samples": history.iter().map(|line| line.samples).sum::<u64>(),
        "rating": last.rating,
        "rating_low": last.rating_low,
        "rating_high": last.rating_high,
        "elo": last.elo,
        "validation_loss": last.validation_loss,
        "seconds": last.total_seconds,
        "cpu_seconds": last.total_cpu_seconds,
    })))
}

fn of_tournament(tournament: &Tournament) -> Value {
    let (config, table) = (tournament.config(), tournament.table());
    let scores = tournament.fixtures().iter().filter_map(|game| game.score.as_ref());
    json!({
        "kind": "tournament",
        "name": config.name,
        "date": config.date.as_deref().map(montano_formats::one_line),
        "format": config.format,
        "rules": config.rules,
        "players": table.standings.len(),
        "rounds": tournament.planned_rounds(),
        "games": table.games,
        "planned_games": config.games_for(table.standings.len()),
        "forfeits": scores.filter(|score| score.reason.is_some()).count(),
        "finished": table.finished,
        "leader": table.standings.first().filter(|_| table.games > 0).map(|row| &row.name),
        "seed": config.seed,
    })
}

fn as_text(facts: &Value) -> String {
    let lines = entries(facts).map(|(name, value)| {
        let text = match value.as_f64() {
            Some(seconds) if name.ends_with("seconds") => {
                humantime::format_duration(Duration::from_secs(seconds as u64)).to_string()
            }
            _ if name == "network" => network_text(value),
            _ if name == "recipe" && value.is_object() => recipe_text(value),
            _ if name == "data" && value.is_object() => data_text(value),
            _ if name == "seed" => value.to_string(),
            _ => plain(value),
        };
        format!("{:16} {text}\n", name.replace("seconds", "time").replace('_', " "))
    });
    lines.collect()
}

fn network_text(network: &Value) -> String {
    let count = |name: &str| network[name].as_array().map_or(0, Vec::len);
    format!(
        "{} patterns in {} views, rows of {}, {} buckets with layers of {}",
        count("patterns") + count("move_patterns"),
        network["views"],
        network["width"],
        network["heads"],
        plain(&network["layers"]),
    )
}

/// The keys that differ from the default recipe's. The network has a line of its own.
fn recipe_text(recipe: &Value) -> String {
    let (usual, mut changes) = (json!(Recipe::default()), Vec::new());
    for (section, keys) in entries(recipe).filter(|(section, _)| *section != "network") {
        for (key, value) in entries(keys).filter(|(key, value)| usual[section][key] != **value) {
            let value = value
                .as_array()
                .map_or(value.to_string(), |all| format!("({} of them)", all.len()));
            changes.push(montano_formats::one_line(&format!("{section}.{key}={value}")));
        }
    }
    if changes.is_empty() { "the default".to_owned() } else { changes.join(", ") }
}

fn data_text(data: &Value) -> String {
    let kinds = entries(data).filter(|(_, games)| **games != 0);
    let kinds = kinds.map(|(kind, games)| {
        format!("{} {}", plain(games), kind.replace("_games", " games").replace('_', "-"))
    });
    kinds.collect::<Vec<_>>().join(", ")
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn plain(value: &Value) -> String {
    match (value, value.as_u64()) {
        (_, Some(count)) => grouped(count).to_string(),
        (Value::Number(number), _) => format!("{:.3}", number.as_f64().unwrap_or_default()),
        (Value::String(text), _) => montano_formats::one_line(text),
        (Value::Bool(flag), _) => if *flag { "yes" } else { "no" }.to_owned(),
        (Value::Array(items), _) if !items.is_empty() => {
            items.iter().map(plain).collect::<Vec<_>>().join(", ")
        }
        _ => "-".to_owned(),
    }
}
