//! A game in the terminal.

mod coaching;
mod dialogue;
mod keyboard;
mod request;
mod saving;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use montano_core::{Color, Game, Position, Rules, Square, SquareSet, derive_seed};
use montano_formats::{Record, Tag};
use montano_frontend::limits;
use montano_mcts::{Computer, Level, Strategy, builtin_book};

use self::{
    coaching::Coach,
    dialogue::{Dialogue, Opponent},
    saving::Saver,
};
use crate::{
    args::{LanguageArgs, PlayerArgs, RulesArgs},
    board::Painter,
    input::{self, EncodingArgs, Games},
    interrupt::{self, Interrupted},
};

/// The flags that say how the agent searches, which a level or a strategy decides for itself.
const SEARCH_FLAGS: [&str; 7] =
    ["sims", "move_time", "exact", "memory", "book", "threads", "ponder"];

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
    #[value(alias = "lot")]
    Random,
}

#[derive(clap::Args)]
pub struct Args {
    /// Play the agent at a level from 1 to 10 [default: at full strength]
    #[arg(long, value_name = "N", conflicts_with_all = SEARCH_FLAGS)]
    level: Option<Level>,
    /// Play a rule of thumb: flips, corners, edges, mobility or tempo
    #[arg(long, value_name = "NAME", conflicts_with_all = SEARCH_FLAGS)]
    #[arg(conflicts_with_all = ["level", "model"])]
    strategy: Option<Strategy>,
    /// Play a friend at this keyboard
    #[arg(long, visible_alias = "friend", conflicts_with_all = SEARCH_FLAGS)]
    #[arg(conflicts_with_all = ["level", "strategy", "model"])]
    two_players: bool,
    /// Your colour, or with two players the first one's; random draws lots
    #[arg(long, visible_alias = "colour", value_name = "C", ignore_case = true)]
    #[arg(default_value = "black")]
    color: Side,
    #[command(flatten)]
    rules: RulesArgs,
    /// Each side's time for the whole game, such as 5m [default: no clock]
    #[arg(long, value_name = "T", value_parser = limits::duration)]
    clock: Option<Duration>,
    /// Start after an opening, given by name (Tiger), as moves (f5d6c3) or as a board
    #[arg(long, value_name = "OPENING", allow_hyphen_values = true)]
    opening: Option<String>,
    /// Start with this many corners of your own; a negative number gives them to your opponent
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i8).range(-4..=4))]
    #[arg(conflicts_with_all = ["opening", "resume", "rules", "free_placement"])]
    handicap: Option<i8>,
    /// Go on with the first game in a file, or look through it
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingArgs,
    /// Save the game here when you leave, in the format of the extension [default: jsonl]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Let saving replace a file
    #[arg(long)]
    force: bool,
    /// Decides the random choices [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    language: LanguageArgs,
}

impl Args {
    fn start(&self, own: Color) -> Result<Record> {
        if let Some(corners) = self.handicap {
            return handicapped(if corners < 0 { !own } else { own }, corners.unsigned_abs());
        }
        let rules = self.rules.get()?;
        if let Some(path) = &self.resume {
            let first = Games::open(path, rules, false)?.encoding(self.encoding).next();
            return first.with_context(|| format!("{}: no game", input::name(path)))?;
        }
        let mut record = Record::from(input::opening(self.opening.as_deref(), rules)?);
        record.given = record.game.moves().len();
        Ok(record)
    }

    fn opponent(&self, rules: Rules, color: Color, seed: u64) -> Result<Option<Opponent>> {
        let (name, computer) = match (self.strategy, self.level) {
            _ if self.two_players => return Ok(None),
            (Some(strategy), _) => {
                (format!("Montano ({strategy})"), Computer::strategy(strategy, seed))
            }
            (None, Some(level)) => {
                let model = self.player.agent.model()?;
                let is_builtin = !self.player.agent.has_model();
                let computer = Computer::level(model, level, seed);
                let computer =
                    if is_builtin { computer.with_book(builtin_book()) } else { computer };
                (format!("Montano (level {level})"), computer)
            }
            (None, None) => {
                ("Montano".to_owned(), Computer::agent(self.player.player(rules, seed)?))
            }
        };
        Ok(Some(Opponent { name, color, computer }))
    }
}

/// The start of Othello, with so many corners for `color`.
fn handicapped(color: Color, corners: u8) -> Result<Record> {
    let corners = ["a1", "h8", "h1", "a8"].into_iter().take(corners.into());
    let corners: SquareSet = corners.flat_map(str::parse::<Square>).collect();
    let discs = |side| {
        Position::default().discs(side) | if side == color { corners } else { SquareSet::EMPTY }
    };
    let start = Position::from_discs(discs(Color::Black), discs(Color::White), Color::Black)?;
    Ok(Game::from_position(start).into())
}

pub fn run(mut args: Args) -> Result<()> {
    args.rules.follow(&args.player.agent)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let first = match args.color {
        Side::Black => Color::Black,
        Side::Random if derive_seed(seed, 0).is_multiple_of(2) => Color::Black,
        Side::White | Side::Random => Color::White,
    };
    let mut record = args.start(first)?;
    let opponent = args.opponent(record.game.start().rules(), !first, seed)?;
    let names = match &opponent {
        Some(opponent) => ["Player", &opponent.name],
        None => ["Player 1", "Player 2"],
    };
    for (color, name) in [first, !first].into_iter().zip(names) {
        let tag = if color == Color::Black { Tag::Black } else { Tag::White };
        record.tags.entry(tag).or_insert_with(|| name.to_owned());
    }
    let mut saver = Saver::new(args.force);
    if let Some(path) = &args.out {
        saver.check(path, &record)?;
    }

    interrupt::catch()?;
    let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let painter = Painter { coloured: io::stdout().is_terminal() && !plain };
    let mut dialogue = Dialogue::new(
        record,
        args.clock,
        opponent,
        Coach { painter, language: args.language.language },
        &mut saver,
    );
    let ended = dialogue.run(first);
    let record = dialogue.record();
    // A closed terminal must not cost the game.
    if let Some(path) = &args.out {
        saver.save(path, &record)?;
    }
    ended?;
    match (interrupt::requested(), &args.out) {
        (false, _) => Ok(()),
        (true, Some(_)) => Err(Interrupted("the game is saved").into()),
        (true, None) => Err(Interrupted("--opening with these moves goes on from here").into()),
    }
}
