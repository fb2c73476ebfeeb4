//! Who gets Black.

use montano_core::derive_seed;

use crate::Tournament;

pub(super) struct Colors<'a> {
    tournament: &'a Tournament,
    /// For each player, games as Black less games as White.
    balance: Vec<i32>,
    /// 1 if the last game was as Black, and -1 if as White.
    last: Vec<i32>,
}

impl<'a> Colors<'a> {
    pub fn of(tournament: &'a Tournament) -> Self {
        let mut balance = vec![0; tournament.players().len()];
        let mut last = balance.clone();
        for game in tournament.fixtures() {
            for (player, sign) in game.players.into_iter().zip([1, -1]) {
                balance[player] += sign;
                last[player] = sign;
            }
        }
        Self { tournament, balance, last }
    }

    /// Black and White. Players who have met swap; others take what evens out their colours.
    pub fn seat(&self, a: usize, b: usize) -> [usize; 2] {
        if let Some(game) = self.tournament.last_game_between(a, b) {
            return [game.players[1], game.players[0]];
        }
        let rank = |seats: [usize; 2]| {
            (self.cost(seats), derive_seed(self.tournament.round_seed(), seats[0] as u64))
        };
        if rank([a, b]) < rank([b, a]) { [a, b] } else { [b, a] }
    }

    /// The harm of these colours: of more than one game out of balance, and less so of a repeat.
    pub fn cost(&self, [black, white]: [usize; 2]) -> i128 {
        if self.tournament.config().games.is_multiple_of(2) {
            return 0;
        }
        let cost = |player: usize, sign: i32| {
            let excess = i128::from((self.balance[player] + sign).abs() - 1).max(0);
            4 * excess.pow(3) + i128::from(self.last[player] == sign)
        };
        cost(black, 1) + cost(white, -1)
    }
}
