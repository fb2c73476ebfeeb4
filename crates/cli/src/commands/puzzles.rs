use std::{collections::HashSet, ops::RangeInclusive, path::PathBuf, sync::Mutex};

use anyhow::{Result, bail};
use montano_coach::puzzles::{Finder, Found};
use montano_core::Position;
use montano_formats::{Record, one_line};
use montano_frontend::{limits, results::puzzle::FoundPuzzle};
use montano_solve::Solver;
use rayon::prelude::*;

use super::dataset;
use crate::{
    args::{self, RulesArgs, ThreadArgs},
    input::{self, EncodingArgs, Games},
    output::{Output, note},
};

/// Past this, every move of one position can take hours.
const MAX_EMPTIES: u32 = 36;
/// The games that each thread gets at a time.
const BATCH: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Games or positions, in any format. `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Take positions with from A to B empty squares, both included. Each square more than
    /// doubles the time
    #[arg(long, value_name = "A..B", value_parser = dataset::empties, default_value = "4..16")]
    empties: RangeInclusive<u32>,
    /// Take a move of a game if it lost at least this many discs; 0 takes right moves too
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = |text: &str| limits::count(text, 0..=128))]
    min_loss: u64,
    /// Take only the games with this text in a player's name, in any case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Take only that player's own moves, and not the opponents'
    #[arg(long, requires = "player")]
    own: bool,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N", value_parser = args::games)]
    limit: Option<u64>,
    /// Leave out games that cannot be read, and count them
    #[arg(long)]
    skip_bad: bool,
    /// The memory for each thread's table, in MiB
    #[arg(long, value_name = "MIB", value_parser = limits::memory, default_value = "32")]
    memory: usize,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let (fewest, max) = args.empties.clone().into_inner();
    if max > MAX_EMPTIES {
        bail!("--empties must end at {MAX_EMPTIES} or fewer, since every move is solved exactly");
    }
    args.threads.start_pool()?;
    let open = |path: &PathBuf| -> Result<Games> {
        let games = Games::open(path, args.rules.get()?, args.skip_bad)?;
        Ok(games.encoding(args.encoding).player(args.player.as_deref()))
    };
    // A name that is mistyped should not cost the hours of the files before it.
    if let Some(missing) = args.files.iter().find(|&path| path != "-" && !path.exists()) {
        open(missing)?;
    }
    let (workers, mut seen) = (Workers::new(&args)?, HashSet::new());
    for path in &args.files {
        let (mut games, name) = (open(path)?.peekable(), input::name(path));
        while let Some(first) = games.next().transpose()? {
            // A bad game waits until those before it have given their puzzles.
            let more = std::iter::from_fn(|| games.next_if(Result::is_ok)?.ok());
            let batch: Vec<_> =
                [first].into_iter().chain(more).take(BATCH * workers.solvers.len()).collect();
            let found: Vec<_> = batch.par_iter().map(|record| workers.find(record)).collect();
            let found = batch.iter().zip(&found);
            for (record, found) in found.flat_map(|(at, all)| all.iter().map(move |it| (at, it))) {
                if !seen.insert(found.puzzle.position().canonical().0) {
                    continue;
                }
                let puzzle = found.to_result(record, &name);
                output.result(&puzzle, obf(&puzzle))?;
                if Some(seen.len() as u64) == args.limit {
                    return Ok(());
                }
            }
        }
    }
    if seen.is_empty() {
        note(format_args!("no puzzle with {fewest} to {max} empty squares; --empties sets others"));
    }
    Ok(())
}

/// What the pool's threads solve with.
struct Workers<'a> {
    finder: Finder,
    /// Whose moves are wanted, if not everyone's.
    own: Option<&'a str>,
    solvers: Vec<Mutex<Solver>>,
}

impl<'a> Workers<'a> {
    fn new(args: &'a Args) -> Result<Self> {
        let mut finder = Finder::new(args.empties.clone());
        finder.min_loss = args.min_loss as u32;
        let solver = |_| {
            let solver = args::with_memory(Solver::try_new(args.memory))?;
            Ok(Mutex::new(solver.with_model(montano_model::builtin())))
        };
        let solvers = (0..rayon::current_num_threads()).map(solver).collect::<Result<_>>()?;
        Ok(Self { finder, own: args.player.as_deref().filter(|_| args.own), solvers })
    }

    fn find(&self, record: &Record) -> Vec<Found> {
        let thread = rayon::current_thread_index().unwrap_or_default();
        let mut solver = self.solvers[thread].lock().expect("no holder panics");
        // Or the games before it would decide which of two equal replies is named.
        solver.clear();
        let is_wanted = |at: &Position| {
            let mover = record.player(at.to_move());
            self.own.is_none_or(|text| mover.is_some_and(|name| input::is_named(name, text)))
        };
        self.finder.find(record, &solver, is_wanted)
    }
}

/// A line of an OBF file, with the puzzle's origin as its comment.
fn obf(found: &FoundPuzzle) -> String {
    let scores = found.puzzle.moves.iter();
    let scores: String =
        scores.map(|each| format!(" {}:{:+};", each.play, each.score.get())).collect();
    let FoundPuzzle { file, game, number, .. } = found;
    let mut origin = format!("{file}, game {game}");
    if let Some((played, loss)) = found.played.as_ref().zip(found.loss) {
        let player = found.player.as_ref().map(|name| format!(" by {name}")).unwrap_or_default();
        origin += &format!(": {number}. {played}{player} lost {loss}");
    }
    format!("{};{scores} % {}", found.puzzle.position, one_line(&origin))
}
