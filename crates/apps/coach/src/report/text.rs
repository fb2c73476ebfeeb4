use montano_core::Color;
use montano_formats::one_line;

use crate::{Review, Summary};

pub(super) fn game(review: &Review) -> String {
    let [black, white] = [Color::Black, Color::White].map(|color| review.player(color));
    let title = [format!("Game {}: {black} against {white}", review.record.place.game)];
    let mut text = one_line(&[&title[..], &review.particulars()].concat().join(", "));
    text += "\n   #  side   move  Black's lead  best   lost  why\n";
    for each in &review.moves {
        let number = each.number.map(|number| number.to_string()).unwrap_or_default();
        let row = format!(
            "  {number:>2}  {:5}  {:4}  {:>12}",
            each.position.to_move(),
            each.played,
            each.black_score()
        );
        text += &match (each.given, each.loss > 0.0) {
            (true, _) => format!("{row}  given\n"),
            (_, true) => {
                let mark = if each.changes_result { "Changes the result. " } else { "" };
                let explained =
                    |why| format!("  {mark}{why}\n{:46}Then: {}", "", each.refutation_text());
                let why = each.plain_reason().map(explained).unwrap_or_default();
                format!("{row}  {:4}  {:>5}{why}\n", each.best, each.loss_text())
            }
            _ => format!("{row}\n"),
        };
    }
    text + "\n"
}

pub(super) fn summary(summary: &Summary) -> String {
    // Names come last, so that any script leaves the columns straight.
    let mut text =
        "Discs lost a move\n  opening  midgame  endgame      all  best moves  games  player\n"
            .to_owned();
    for (name, player) in &summary.players {
        for (_, errors) in player.rows() {
            text += &if errors.moves == 0 {
                format!("{:>9}", "-")
            } else {
                format!("{:9.2}", errors.mean_loss())
            };
        }
        let share = 100 * player.overall.best_moves / player.overall.moves.max(1);
        text += &format!("  {share:9}%  {:5}  {}\n", player.games, one_line(name));
    }
    text
}
