use std::time::Duration;

use montano_formats::{Record, Tag, ggf_seconds};

/// What is left on the mover's clock, if the game has one: its main time, less the mover's
/// moves, plus an increment for each.
pub(super) fn time_left(record: &Record) -> Option<Duration> {
    let seconds = |text: &str| ggf_seconds(text.split(',').next()?);
    let mut parts = record.tag(Tag::TimeControl)?.split('/');
    let main = parts.next().and_then(seconds).filter(|&main| main > 0.0)?;
    let increment = parts.next().and_then(seconds).unwrap_or(0.0);

    let mover = record.game.position().to_move();
    let own =
        record.game.plies().enumerate().filter(|(_, (position, _))| position.to_move() == mover);
    let taken =
        |index: usize| record.annotations.get(index).and_then(|noted| noted.seconds).unwrap_or(0.0);
    let left = own.fold(main, |left, (index, _)| left - taken(index) + increment);
    Duration::try_from_secs_f32(left.clamp(0.0, 1e7)).ok()
}

#[cfg(test)]
mod tests {
    use montano_core::Rules;
    use montano_formats::Reader;

    use super::*;

    #[test]
    fn only_the_movers_time_counts() {
        let left = |clock: &str| {
            let ggf = format!("(;GM[Othello]TI[{clock}]B[F5//10]W[D6//200];)");
            time_left(&Reader::new(ggf.as_bytes(), Rules::Othello).next().unwrap().unwrap())
        };
        assert_eq!(left("05:00//02:00"), Some(Duration::from_secs(290)));
        assert_eq!(left("1:00/0:05"), Some(Duration::from_secs(55)));
        assert_eq!(left("5"), Some(Duration::ZERO));
        assert_eq!(left("0"), None);
    }
}
