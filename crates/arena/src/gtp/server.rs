//! Being driven by a controller.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    time::{Duration, Instant},
};

use montano_core::{Color, Game, Move, Position, Rules, Square};
use montano_formats::{Reader, fold, one_line};
use montano_mcts::{Agent, Budget, TimeLimit};

use crate::read_line_capped;

const COMMANDS: &[&str] = &[
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "grhino-auto_play",
    "grhino-setup_board",
    "grhino-show_history",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "loadsgf",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

/// Answers GTP commands from `input` on `output`, until `quit` or the end of the input.
///
/// A forced pass may be sent or left out. The agent starts each game from `seed` and the number
/// of games before it. A clock can only lower its budget, so one that is
/// [unlimited](Budget::Unlimited) makes full use of the clock.
///
/// # Errors
/// Those of the streams, and the failure of the agent's [evaluator](Agent::set_evaluator).
pub fn serve_gtp(
    agent: Agent,
    rules: Rules,
    seed: u64,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let budget = agent.budget();
    let mut session = Session {
        agent,
        budget,
        seed,
        rules,
        game: Game::new(rules),
        undo: vec![],
        main_time: None,
        byo_yomi: None,
        clocks: [None; 2],
        own_color: None,
    };
    while let Some(line) = session.wait(|| read_line_capped(&mut input))? {
        let line = fold(&line);
        let line = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = line
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((&id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
            Some(_) => ("", &words[..]),
        };
        let answer = session.answer(words);
        if let Some(failure) = session.agent.take_failure() {
            write!(output, "?{id} {}\n\n", one_line(&failure.to_string()))?;
            return output.flush().and(Err(io::Error::other(failure)));
        }
        match answer {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(refusal) => write!(output, "?{id} {refusal}\n\n")?,
        }
        output.flush()?;
        if words.first().is_some_and(|name| name.eq_ignore_ascii_case("quit")) {
            break;
        }
    }
    Ok(())
}

struct Session {
    agent: Agent,
    /// The most that a move may take. A clock can only lower it.
    budget: Budget,
    seed: u64,
    rules: Rules,
    game: Game,
    /// The game before each move that the controller knows of.
    undo: Vec<Game>,
    /// What each side's clock starts a game with.
    main_time: Option<TimeLimit>,
    /// What each move may take once the main time is spent.
    byo_yomi: Option<TimeLimit>,
    clocks: [Option<TimeLimit>; 2],
    /// The side that it last chose a move for, in this game.
    own_color: Option<Color>,
}

impl Session {
    /// Waits for the controller, and may ponder if it is the opponent's turn.
    fn wait<R>(&mut self, wait: impl FnOnce() -> R) -> R {
        let position = self.game.position();
        if self.own_color == Some(!position.to_move()) {
            self.agent.ponder_while(&position, wait)
        } else {
            wait()
        }
    }

    fn answer(&mut self, typed: &[&str]) -> Result<String, String> {
        let lower: Vec<String> = typed.iter().map(|word| word.to_ascii_lowercase()).collect();
        match lower.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok("Montano".to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".to_owned()),
            ["showboard"] => return Ok(diagram(&self.game.position())),
            ["final_score"] => return self.final_score(),
            ["reg_genmove", side] => return self.think(color(side)?).map(|best| best.to_string()),
            ["genmove", side] => {
                let best = self.think(color(side)?)?;
                return self.play(color(side)?, best).map(|()| best.to_string());
            }
            ["play", side, square] => {
                let played = square.parse().map_err(|error| format!("syntax error: {error}"))?;
                self.play(color(side)?, played)?;
            }
            ["grhino-auto_play", ..] => {
                while !self.game.position().is_over() {
                    self.answer(&["genmove", &self.game.position().to_move().to_string()])?;
                }
            }
            ["grhino-setup_board", board, side] => {
                let start = format!("{board}{}", side.chars().next().unwrap_or_default()).parse();
                self.start_from(start.map_err(|error| format!("syntax error: {error}"))?);
            }
            ["grhino-show_history"] => {
                let squares = self.game.moves().iter().filter_map(|played| played.square());
                return Ok(squares
                    .map(|at| at.to_string().to_uppercase())
                    .collect::<Vec<_>>()
                    .join(" "));
            }
            ["loadsgf", _] => self.load(typed[1], usize::MAX)?,
            ["loadsgf", _, before] => {
                self.load(typed[1], before.parse().map_err(|_| "syntax error")?)?
            }
            ["undo"] => self.game = self.undo.pop().ok_or("cannot undo")?,
            ["boardsize", "8"] | ["clear_board"] => self.start_from(Position::start(self.rules)),
            ["boardsize", _] => return Err("unacceptable size".to_owned()),
            ["set_game", "othello" | "reversi"] | ["komi", _] | ["quit", ..] => {}
            ["set_game", ..] => return Err("unsupported game".to_owned()),
            ["time_settings", main, period, stones] => {
                // A period without stones is the protocol's way to say "no limit".
                let limited = clock(period, "0")?.is_none() || stones != "0";
                let main = if limited { clock(main, "0")? } else { None };
                self.byo_yomi = clock(period, stones)?.filter(|_| limited);
                self.main_time = main.or(self.byo_yomi);
                self.clocks = [self.main_time; 2];
                // The agent readies its memory now, while no clock runs.
                self.agent.set_time_limit(self.main_time);
            }
            ["time_left", side, time, stones] => {
                let none_left = TimeLimit::Game(Duration::ZERO);
                self.clocks[color(side)? as usize] = clock(time, stones)?.or(Some(none_left));
            }
            [name, ..] if COMMANDS.contains(&name) => return Err("syntax error".to_owned()),
            _ => return Err("unknown command".to_owned()),
        }
        Ok(String::new())
    }

    fn start_from(&mut self, start: Position) {
        self.seed = self.seed.wrapping_add(u64::from(!self.undo.is_empty()));
        self.game = Game::from_position(start);
        self.undo.clear();
        (self.clocks, self.own_color) = ([self.main_time; 2], None);
        self.agent.reset(self.seed);
    }

    /// Takes up the first game of a file in any format, just before its move number `before`.
    fn load(&mut self, path: &str, before: usize) -> Result<(), String> {
        let cannot = |cause: String| format!("cannot load file: {}", one_line(&cause));
        let file = Path::new(path)
            .is_file()
            .then(|| File::open(path))
            .ok_or_else(|| cannot("no such file".to_owned()))?;
        let mut reader = Reader::new(
            BufReader::new(file.map_err(|error| cannot(error.to_string()))?),
            self.rules,
        );
        let record = reader.next().ok_or_else(|| cannot("no games".to_owned()))?;
        let game = record.map_err(|error| cannot(error.to_string()))?.game;
        self.start_from(game.start());
        let placed = game.plies().filter(|&(_, played)| played != Move::Pass);
        placed
            .take(before.saturating_sub(1))
            .try_for_each(|(position, played)| self.play(position.to_move(), played))
    }

    /// The game with `side` to move, after the other side's forced pass if that was left out.
    fn turn_of(&self, side: Color) -> Result<Game, String> {
        let mut game = self.game.clone();
        let position = game.position();
        if position.to_move() != side && !position.is_over() && game.play(Move::Pass).is_err() {
            let (mover, squares) = (position.to_move(), position.legal_squares());
            return Err(format!("illegal move: {mover} is to move, and can play {squares}"));
        }
        Ok(game)
    }

    fn play(&mut self, side: Color, played: Move) -> Result<(), String> {
        let mut game = self.turn_of(side)?;
        // Controllers end a game with passes, as in Go.
        if !(played == Move::Pass && game.position().is_over()) {
            game.play(played).map_err(|error| format!("illegal move: {error}"))?;
        }
        // Passes after the end change nothing, and only as many as Go needs can be taken back.
        if self.undo.len() < game.moves().len() + 2 {
            self.undo.push(std::mem::replace(&mut self.game, game));
        }
        Ok(())
    }

    fn think(&mut self, side: Color) -> Result<Move, String> {
        let position = self.turn_of(side)?.position();
        let (clock, started) = (&mut self.clocks[side as usize], Instant::now());
        self.agent.prepare_move(self.budget, with_byo_yomi(*clock, self.byo_yomi, &position));
        self.own_color = Some(side);
        let best = self.agent.choose(&position).unwrap_or(Move::Pass);
        if let Some(TimeLimit::Game(left)) = clock {
            *left = left.saturating_sub(started.elapsed());
        }
        Ok(best)
    }

    fn final_score(&self) -> Result<String, String> {
        let margin = self.game.position().result_for(Color::Black).ok_or("cannot score")?;
        Ok(match margin.discs() {
            0 => "0".to_owned(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        })
    }
}

fn color(word: &str) -> Result<Color, String> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err("syntax error: the colour is black or white".to_owned()),
    }
}

/// The limit for `seconds` that must last for `stones` moves, or for the game if that is 0.
fn clock(seconds: &str, stones: &str) -> Result<Option<TimeLimit>, String> {
    let time = seconds
        .parse()
        .ok()
        .and_then(|seconds: f64| Duration::try_from_secs_f64(seconds.min(1e7)).ok());
    let (Some(time), Ok(stones)) = (time, stones.parse::<u32>()) else {
        return Err("syntax error".to_owned());
    };
    let limit = match stones {
        0 => TimeLimit::Game(time),
        _ => TimeLimit::Move(time.mul_f64(0.8) / stones),
    };
    Ok((!time.is_zero()).then_some(limit))
}

/// The limit of the next move. With byo-yomi every move has its period, and an even share of the
/// main time, which can then be spent in full.
fn with_byo_yomi(
    clock: Option<TimeLimit>,
    byo_yomi: Option<TimeLimit>,
    position: &Position,
) -> Option<TimeLimit> {
    /// The solver needs next to no time for so many empty squares.
    const SOLVED: u32 = 14;
    let (Some(TimeLimit::Game(left)), Some(TimeLimit::Move(period))) = (clock, byo_yomi) else {
        return clock;
    };
    let moves = (position.empties().saturating_sub(SOLVED) / 2).max(1);
    Some(TimeLimit::Move(period + left / moves))
}

fn diagram(position: &Position) -> String {
    let mut text = "\n  a b c d e f g h".to_owned();
    for row in 0..8 {
        text += &format!("\n{}", row + 1);
        for square in (0..8).filter_map(|column| Square::at(column, row)) {
            text += match position.disc_at(square) {
                Some(Color::Black) => " X",
                Some(Color::White) => " O",
                None => " -",
            };
        }
    }
    format!("{text}\n{} to move", position.to_move())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byo_yomi_adds_to_the_main_time_and_outlasts_it() {
        let limit = |main, period| {
            let main = Some(TimeLimit::Game(Duration::from_secs(main)));
            with_byo_yomi(main, clock(period, "1").unwrap(), &Position::default())
        };
        assert_eq!(limit(23, "5"), Some(TimeLimit::Move(Duration::from_secs(5))));
        assert_eq!(limit(0, "5"), Some(TimeLimit::Move(Duration::from_secs(4))));
        assert_eq!(limit(23, "0"), Some(TimeLimit::Game(Duration::from_secs(23))));
    }
}
