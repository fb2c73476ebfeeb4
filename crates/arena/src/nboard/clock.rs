use std::time::Duration;

use montano_core::Color;
use montano_formats::{Record, Tag, ggf_seconds};

/// What is left on the mover's clock, if the game has one: its main time, less the mover's
/// moves, plus an increment for each.
pub(super) fn time_left(record: &Record) -> Option<Duration> {
    let seconds = |text: &str| ggf_seconds(text.split(',').next()?);
    let mover = record.game.position().to_move();
    let of_white = record.tag(Tag::WhiteTimeControl).filter(|_| mover == Color::White);
    let mut parts = of_white.or(record.tag(Tag::TimeControl))?.split('/');
    let main = parts.next().and_then(seconds).filter(|&main| main > 0.0)?;
    let increment = parts.next().and_then(seconds).unwrap_or(0.0);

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

    #[test]
    fn each_side_has_its_own_clock() {
        let left = |clocks: &str| {
            ["B[F5//10]W[D6//20]", "B[F5//10]W[D6//20]B[C3]"].map(|moves| {
                let ggf = format!("(;GM[Othello]{clocks}{moves};)");
                let record = Reader::new(ggf.as_bytes(), Rules::Othello).next().unwrap().unwrap();
                time_left(&record).map(|left| left.as_secs())
            })
        };
        assert_eq!(left("TB[10:00]TW[1:00]"), [Some(590), Some(40)]);
        assert_eq!(left("TI[5:00]TW[1:00]"), [Some(290), Some(40)]);
        assert_eq!(left("TI[5:00]TB[1:00]"), [Some(50), Some(280)]);
        assert_eq!(left("TB[1:00]"), [Some(50), None]);
        assert_eq!(left("TW[1:00]"), [None, Some(40)]);
    }
}
