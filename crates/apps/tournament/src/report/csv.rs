use montano_formats::escape_cell;

use crate::Table;

const HEADINGS: &str =
    "rank name points brightwell discs wins draws losses byes elo elo_low elo_high withdrawn";

impl Table {
    /// The table for a spreadsheet, which will take no name for a formula and no score for a date.
    pub fn csv(&self) -> String {
        let kind = if self.by_round() { "round" } else { "against" };
        let columns = (1..=self.columns()).map(|number| format!("{kind}_{number}"));
        let heading = HEADINGS.split(' ').map(str::to_owned).chain(columns).collect();
        let rows = self.standings.iter().map(|row| {
            let mut fields = vec![row.rank.to_string(), escape_cell(&row.name)];
            fields.extend([row.points, row.brightwell, row.discs.into()].map(|n| n.to_string()));
            fields.extend([row.wins, row.draws, row.losses, row.byes].map(|n| n.to_string()));
            let ratings = [row.elo, row.elo_low, row.elo_high];
            fields.extend(ratings.map(|elo| elo.map(|elo| elo.to_string()).unwrap_or_default()));
            fields.push(row.withdrawn.to_string());
            fields.extend(self.cells(row).iter().map(|cells| {
                cells.iter().map(|cell| self.label(cell)).collect::<Vec<_>>().join(", ")
            }));
            fields
        });

        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::new());
        for fields in [heading].into_iter().chain(rows) {
            writer.write_record(fields).expect("the rows are equally long");
        }
        let bytes = writer.into_inner().expect("memory takes all");
        // Without the mark, Excel reads UTF-8 as the system's old code page.
        let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
        format!("{mark}{}", String::from_utf8_lossy(&bytes))
    }
}
