//! The all-play-all table: one seat stays, and the others turn around it.

/// Black and White at each table, and who sits out.
pub(super) type Round = (Vec<[usize; 2]>, Option<usize>);

/// The rounds in which so many players all meet once.
pub(super) fn length(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}

/// The round with this number, from 0. After a whole cycle the colours swap. Over a cycle, each
/// player has each colour as evenly as can be.
pub(super) fn round(players: &[usize], number: usize) -> Round {
    let seats = length(players.len());
    let (cycle, turn) = (number / seats, number % seats);
    let at = |offset: usize| players[(turn + offset) % seats];
    let ordered =
        |a, b, swap: usize| if (swap + cycle).is_multiple_of(2) { [a, b] } else { [b, a] };
    let fixed = players.get(seats).map(|&fixed| ordered(at(0), fixed, turn));
    let others = (1..=seats / 2).map(|offset| ordered(at(offset), at(seats - offset), offset));
    (fixed.into_iter().chain(others).collect(), fixed.is_none().then(|| at(0)))
}
