//! Tables for a terminal.

use montano_formats::one_line;
use montano_messages::{Language, message};
use unicode_width::UnicodeWidthStr;

use crate::{Review, Summary, summary::ROW_NAMES, words::side};

/// Rows as lines. Each cell but the last is aligned to the right, so a name in any script can come last.
fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len() - 1).map(width).collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, width): (&String, &usize)| " ".repeat(2 + width - cell.width()) + cell;
        let start: String = row.iter().zip(&widths).map(pad).collect();
        format!("{start}  {}", row[widths.len()]).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub(super) fn game(review: &Review, language: Language) -> String {
    let t = |kind| message!(kind).text(language);
    let columns =
        ["report-side", "report-played", "report-lead", "report-best", "report-lost", "report-why"];
    let mut rows = vec![["#".to_owned()].into_iter().chain(columns.map(t)).collect::<Vec<_>>()];
    for each in &review.moves {
        let (why, erred) = (each.explanation(language), each.loss > 0.0);
        let source = [(each.given, "report-given"), (each.is_from_book, "report-book")];
        let source = source.into_iter().find(|it| it.0).map(|it| format!("({})", t(it.1)));
        rows.push(vec![
            each.number.map(|number| number.to_string()).unwrap_or_default(),
            message!("own", side = side(each.position.to_move())).text(language),
            each.played.to_string(),
            each.black_score().to_string(),
            if erred { each.best.to_string() } else { String::new() },
            if erred { each.loss_text() } else { String::new() },
            source.into_iter().chain(why.clone()).collect::<Vec<_>>().join(" "),
        ]);
        if why.is_some() {
            rows.push([vec![String::new(); 6], vec![each.refutation_text(language)]].concat());
        }
    }
    let title = [vec![review.title(language)], review.particulars(language)].concat().join(", ");
    format!("{}\n{}\n", one_line(&title), table(&rows))
}

pub(super) fn summary(summary: &Summary, language: Language) -> String {
    let t = |kind| message!(kind).text(language);
    let columns =
        ROW_NAMES.into_iter().chain(["report-best-moves", "report-games", "report-player"]);
    let mut rows = vec![columns.map(t).collect::<Vec<_>>()];
    for (name, player) in &summary.players {
        let losses = player.rows().map(|(_, errors)| match errors.moves {
            0 => "-".to_owned(),
            _ => format!("{:.2}", errors.mean_loss()),
        });
        let share = 100 * player.overall.best_moves / player.overall.moves.max(1);
        rows.push(
            losses.chain([format!("{share}%"), player.games.to_string(), one_line(name)]).collect(),
        );
    }
    format!("{}\n{}", t("report-per-move"), table(&rows))
}
