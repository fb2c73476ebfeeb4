use std::io::{self, Write};

use montano_formats::escape_cell;
use montano_frontend::results::Discs;
use montano_messages::Language;

use crate::{Review, Summary};

/// Quotes every text, so that a name stays one cell whatever a spreadsheet splits on.
fn write_rows<const N: usize>(
    rows: impl Iterator<Item = [String; N]>,
    output: impl Write,
) -> io::Result<()> {
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(output);
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()
}

pub(super) fn heading(summary_only: bool, mut output: impl Write) -> io::Result<()> {
    let columns = if summary_only {
        "player,games,phase,moves,best_moves,loss,loss_per_move"
    } else {
        "game,number,side,player,phase,move,best,loss,exact,black_score,given,reason,refutation,changes_result"
    };
    writeln!(output, "{columns}")
}

pub(super) fn game(review: &Review, language: Language, output: impl Write) -> io::Result<()> {
    let rows = review.to_result(language).moves.into_iter().map(|each| {
        [
            review.record.place.game.to_string(),
            each.number.map(|number| number.to_string()).unwrap_or_default(),
            each.side.to_string(),
            escape_cell(&review.player(each.side.into())),
            each.phase,
            each.played,
            each.best,
            each.loss.to_string(),
            each.exact.to_string(),
            each.black_score.to_string(),
            each.given.to_string(),
            each.reason.unwrap_or_default(),
            each.refutation.unwrap_or_default(),
            each.changes_result.to_string(),
        ]
    });
    write_rows(rows, output)
}

pub(super) fn summary(summary: &Summary, output: impl Write) -> io::Result<()> {
    let rows = summary.players.iter().flat_map(|(name, player)| {
        player.rows().map(move |(phase, errors)| {
            [
                escape_cell(name),
                player.games.to_string(),
                phase,
                errors.moves.to_string(),
                errors.best_moves.to_string(),
                Discs::new(errors.loss).to_string(),
                Discs::new(errors.mean_loss()).to_string(),
            ]
        })
    });
    write_rows(rows, output)
}
