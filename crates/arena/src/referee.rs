//! One game between two players.

use std::time::{Duration, Instant};

use montano_core::{Color, Game, Margin, Move, derive_seed};

use crate::{Fault, player::Player};

/// The time that a player took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// By the clock on the wall.
    pub wall: Duration,
    /// On the processor, where that can be measured.
    pub cpu: Option<Duration>,
}

/// How a game of a match went. Lists hold the first player's entry, then the second's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The game's place in the match, from 0.
    pub number: u64,
    /// The moves, the opening's included.
    pub game: Game,
    /// The number of moves in the opening.
    pub given: usize,
    /// The first player's colour.
    pub color: Color,
    /// The first player's margin. A forfeit counts as the widest.
    pub margin: Margin,
    /// The index of a player that forfeited, and why.
    pub forfeit: Option<(usize, Fault)>,
    /// The time that each took.
    pub efforts: [Effort; 2],
}

/// Plays on from `game`, with the first player as `color`.
pub(crate) fn referee(
    players: &mut [Box<dyn Player>; 2],
    mut game: Game,
    color: Color,
    number: u64,
    seed: u64,
) -> Outcome {
    let cpu_before = players.each_ref().map(|player| player.cpu_time());
    let given = game.moves().len();
    let mut wall = [Duration::ZERO; 2];
    let mut play = || -> Result<Margin, (usize, Fault)> {
        for (index, player) in players.iter_mut().enumerate() {
            player.new_game(derive_seed(seed, index as u64)).map_err(|fault| (index, fault))?;
        }
        loop {
            let position = game.position();
            if let Some(margin) = position.result_for(color) {
                return Ok(margin);
            }
            let (index, started) = (usize::from(position.to_move() != color), Instant::now());
            let choice =
                if position.must_pass() { Ok(Move::Pass) } else { players[index].choose(&game) };
            wall[index] += started.elapsed();
            choice
                .and_then(|next| game.play(next).map_err(|error| Fault(error.to_string())))
                .map_err(|fault| (index, fault))?;
        }
    };
    let (margin, forfeit) = match play() {
        Ok(margin) => (margin, None),
        Err((index, fault)) => ([-Margin::MAX, Margin::MAX][index], Some((index, fault))),
    };
    let efforts = [0, 1].map(|index| {
        let cpu = players[index].cpu_time().zip(cpu_before[index]);
        Effort { wall: wall[index], cpu: cpu.map(|(after, before)| after.saturating_sub(before)) }
    });
    Outcome { number, game, given, color, margin, forfeit, efforts }
}
