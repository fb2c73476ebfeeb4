//! The computers' moves.

use std::time::Duration;

use montano_core::{Game, Move, Position, Rules, Square};
use montano_mcts::Computer;

use crate::{
    error::{Error, Result},
    host::{Alarm, Host},
    limits,
    opponent::{Opponent, Source},
    secret,
    table::Table,
};

/// Makes the move of the computer whose turn it is in this version of the game, or notes in the
/// game why it cannot.
pub async fn take_turn<H: Host>(host: &H, table: &Table) -> Result<()> {
    let Some(opponent) = table.computer_to_move().cloned() else { return Ok(()) };
    let (started, pace) = (host.now(), i64::from(table.pace));
    let game = table.session.game();
    let choice = match imitated(&table.imitates, &game.position()) {
        Some(square) => Ok(square),
        None => choose(host, opponent, game.clone()).await,
    };
    let pause = (started + pace - host.now()).clamp(0, pace);
    host.sleep(Duration::from_millis(pause as u64)).await;
    if choice.as_ref().is_err_and(|error| table.trouble == Some(error.to_string())) {
        return Ok(());
    }
    let version = table.version;
    let apply = move |table: &mut Table, now| match choice {
        _ if table.version != version => Err(Error::moved_on()),
        Ok(square) => Ok(table.session.play(square, now)?),
        Err(error) => {
            table.trouble = Some(error.to_string());
            Ok(())
        }
    };
    host.change(table.id.clone(), apply).await.map(drop)
}

/// The move of one of the `lines` that reach `position`, in any orientation. Each is as likely as another.
fn imitated(lines: &[String], position: &Position) -> Option<Square> {
    let (wanted, turn) = position.canonical();
    let made = |line: &String| {
        let game = Game::from_transcript(Rules::Othello, line).ok()?;
        let (at, played) = game.plies().find(|(at, _)| at.canonical().0 == wanted)?;
        played.transformed(at.canonical().1).transformed(turn.inverse()).square()
    };
    let squares: Vec<Square> = lines.iter().filter_map(made).collect();
    squares.get((secret::number() as usize).checked_rem(squares.len())?).copied()
}

async fn choose<H: Host>(host: &H, opponent: Opponent, game: Game) -> Result<Square> {
    let (position, seed) = (game.position(), secret::number());
    let think = move |mut computer: Computer, alarm: Alarm| {
        alarm.start(computer.interrupter());
        let choice = computer.choose(&position, None).and_then(Move::square);
        choice.ok_or_else(|| Error::internal("the computer found no move"))
    };
    match opponent {
        Opponent::Engine(name) => host.ask_engine(name, game).await,
        Opponent::Strategy(strategy) => {
            let search = move |alarm| think(Computer::strategy(strategy, seed), alarm);
            host.take_timed_turn(limits::MOVE_TIME, search).await?
        }
        Opponent::Agent(level, source) => {
            let is_main = source == Source::Main;
            let (model, timer) = (host.model(source).await?, host.clone());
            let search = move |alarm| {
                let computer = timer.timed(Computer::level(model, level, seed));
                think(if is_main { computer.with_book(timer.book()) } else { computer }, alarm)
            };
            host.take_timed_turn(limits::MOVE_TIME, search).await?
        }
    }
}
