use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
};

use anyhow::Result;
use clap::ValueEnum;
use montano_arena::read_line_capped;
use montano_core::{Color, Game, IllegalMove, Move, derive_seed};
use montano_mcts::Agent;

use crate::{
    args::{PlayerArgs, RulesArgs},
    board, input,
    output::line,
};

const HELP: &str =
    "Type a square such as f5, or hint, undo, help or quit. + marks your legal squares.";

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
    Random,
}

#[derive(clap::Args)]
pub struct Args {
    /// Your colour
    #[arg(
        long,
        visible_alias = "colour",
        value_name = "C",
        ignore_case = true,
        default_value = "black"
    )]
    color: Side,
    #[command(flatten)]
    player: PlayerArgs,
    /// Start after an opening, given by name (Tiger), as moves (f5d6c3) or as a board
    #[arg(long, value_name = "OPENING")]
    opening: Option<String>,
    /// Decides the agent's lots [default: another each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RulesArgs,
}

struct Table {
    game: Game,
    agent: Agent,
    human: Color,
    coloured: bool,
}

pub fn run(args: Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let human = match args.color {
        Side::Black => Color::Black,
        Side::Random if derive_seed(seed, 0).is_multiple_of(2) => Color::Black,
        Side::White | Side::Random => Color::White,
    };
    let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut table = Table {
        game: input::opening(args.opening.as_deref(), args.rules.get()?)?,
        agent: args.player.player(seed)?,
        human,
        coloured: io::stdout().is_terminal() && !plain,
    };
    line(format_args!("You play {human}. {HELP}"))?;
    while table.next_turn()? {}
    if !table.game.moves().is_empty() {
        line(format_args!("Moves: {}", table.game.transcript()))?;
    }
    Ok(())
}

impl Table {
    /// Returns whether the game goes on.
    fn next_turn(&mut self) -> Result<bool> {
        let position = self.game.position();
        let mover = position.to_move();
        if let Some(margin) = position.result_for(self.human) {
            self.show()?;
            let [yours, theirs] = [margin, -margin].map(|margin| 32 + margin.discs() / 2);
            line(match margin.discs() {
                1.. => format!("You win, {yours}-{theirs}."),
                0 => "A draw, 32-32.".to_owned(),
                _ => format!("Montano wins, {theirs}-{yours}."),
            })?;
            return Ok(false);
        }
        if position.must_pass() {
            let who = if mover == self.human { "You have" } else { "Montano has" };
            line(format_args!("{who} no legal move: {mover} passes."))?;
            self.game.play(Move::Pass)?;
        } else if mover == self.human {
            self.show()?;
            return self.ask();
        } else if let Some(choice) = self.agent.choose(&position) {
            line(format_args!("Montano plays {choice}."))?;
            self.game.play(choice)?;
        }
        Ok(true)
    }

    fn show(&self) -> Result<()> {
        let last = self.game.moves().iter().rev().find_map(|played| played.square());
        line(format_args!("\n{}\n", board::draw(&self.game.position(), last, self.coloured)))
    }

    /// Asks until the position changes. Returns whether the game goes on.
    fn ask(&mut self) -> Result<bool> {
        let position = self.game.position();
        let squares = position.legal_squares();
        loop {
            // Without a terminal, nothing echoes the end of the typed line.
            let end = if io::stdin().is_terminal() { " " } else { "\n" };
            write!(io::stdout(), "Your move ({squares}):{end}")?;
            io::stdout().flush()?;
            let Some(typed) = read_line_capped(&mut io::stdin().lock())? else {
                return line("").map(|()| false);
            };
            match montano_formats::fold(&typed)
                .to_lowercase()
                .replace(char::is_whitespace, "")
                .as_str()
            {
                "" => {}
                "quit" | "exit" | "resign" | "q" => return Ok(false),
                "help" | "?" => line(HELP)?,
                "hint" => self.hint()?,
                "undo" | "u" if self.undo() => return Ok(true),
                "undo" | "u" => line("You have no move to take back.")?,
                word => match word.parse().map(|attempt| self.game.play(attempt)) {
                    Ok(Ok(())) => return Ok(true),
                    Ok(Err(IllegalMove { attempt, .. })) => {
                        line(format_args!("{attempt} is illegal. Legal moves: {squares}"))?
                    }
                    Err(error) => line(format_args!("{error}. Legal moves: {squares}"))?,
                },
            }
        }
    }

    fn hint(&mut self) -> Result<()> {
        let moves = self.agent.analyze(&self.game.position()).moves;
        let scores: Vec<String> =
            moves.iter().map(|each| format!("{} {}", each.play, each.score)).collect();
        line(format_args!("Your expected lead in discs: {}", scores.join(", ")))
    }

    /// Takes back the person's last disc and all after it. Returns whether there was one.
    fn undo(&mut self) -> bool {
        let own = self
            .game
            .plies()
            .map(|(at, played)| at.to_move() == self.human && played != Move::Pass);
        let Some((last, _)) = own.enumerate().filter(|&(_, own)| own).last() else { return false };
        while self.game.moves().len() > last {
            self.game.undo();
        }
        true
    }
}
