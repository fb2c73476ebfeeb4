use montano_core::Color;
use montano_formats::{escape_markup, kifu};

use super::{graph, particulars};
use crate::{Review, ReviewedMove, Summary};

pub(super) const START: &str = include_str!("page.html");

/// A move that loses this many discs is marked.
pub(super) const MISTAKE: f32 = 4.0;
const WORST_SHOWN: usize = 5;

pub(super) fn game(review: &Review) -> String {
    let [black, white] =
        [Color::Black, Color::White].map(|color| escape_markup(&review.player(color)));
    let worst = review.worst(WORST_SHOWN);
    let worst =
        if worst.is_empty() { "<p>No move loses a disc.</p>\n".to_owned() } else { table(worst) };
    format!(
        "<section>\n<h2>{}. {black} against {white}</h2>\n<p>{}</p>\n<div class=\"pair\">\n{}<div>\n{}\
         <h3>Costliest moves</h3>\n{worst}</div>\n</div>\n<details>\n<summary>Every move</summary>\n{}</details>\n</section>\n",
        review.record.place.game,
        escape_markup(&particulars(review).join(" · ")),
        kifu::svg(&review.record),
        graph::svg(review),
        table(&review.moves),
    )
}

fn table<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>) -> String {
    let row = |each: &ReviewedMove| {
        let (best, loss) = match (each.given, each.loss > 0.0) {
            (true, _) => ("given".to_owned(), String::new()),
            (_, true) => (each.best.to_string(), each.loss_text()),
            _ => Default::default(),
        };
        let why =
            each.plain_reason().map(|why| format!("<tr class=\"why\"><td colspan=\"6\">{why}\n"));
        format!(
            "<tr><td>{}<td>{}<td>{}<td>{best}<td{}>{loss}<td>{}\n{}",
            each.number.map(|number| number.to_string()).unwrap_or_default(),
            each.position.to_move(),
            each.played,
            if each.loss >= MISTAKE { " class=\"mistake\"" } else { "" },
            each.black_score(),
            why.unwrap_or_default(),
        )
    };
    let rows: String = moves.into_iter().map(row).collect();
    format!(
        "<table>\n<tr><th>Move<th>Side<th>Played<th>Best<th>Lost<th>Black's lead\n{rows}</table>\n"
    )
}

pub(super) fn end(summary: &Summary) -> String {
    let mut rows = String::new();
    for (name, player) in &summary.players {
        rows += &format!("<tr><td>{}<td>{}", escape_markup(name), player.games);
        for (_, errors) in player.rows() {
            rows += &if errors.moves == 0 {
                "<td>–".to_owned()
            } else {
                format!("<td>{:.2}", errors.mean_loss())
            };
        }
        rows +=
            &format!("<td>{}%\n", 100 * player.overall.best_moves / player.overall.moves.max(1));
    }
    format!(
        "<section id=\"players\">\n<h2>Players</h2>\n<p>Discs lost a move.</p>\n<div class=\"wide\"><table class=\"players\">\n\
         <tr><th>Player<th>Games<th>Opening<th>Midgame<th>Endgame<th>All<th>Best moves\n{rows}</table></div>\n</section>\n</body>\n</html>\n"
    )
}
