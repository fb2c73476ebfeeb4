use unicode_width::UnicodeWidthStr;

use super::{FIGURES, points};
use crate::{Standing, Table};

/// A brief table shows no more games in a cell, or incidents.
const BRIEF_GAMES: usize = 2;
const BRIEF_INCIDENTS: usize = 10;
/// The column of names, which alone is set to the left.
const NAME: usize = 1;

impl Table {
    /// The table for a terminal or a font of fixed width, with every game on a line of its cell.
    pub fn text(&self) -> String {
        self.draw(true)
    }

    /// The same, but where cells have many games, with only their points.
    pub fn brief_text(&self) -> String {
        self.draw(false)
    }

    fn draw(&self, in_full: bool) -> String {
        let depths = self.standings.iter().flat_map(|row| self.cells(row)).map(|cell| cell.len());
        let with_points = depths.max() > Some(BRIEF_GAMES);
        let with_games = in_full || !with_points;
        let heading = ["#", "Player"].into_iter().chain(FIGURES).map(str::to_owned);
        let mut lines =
            vec![heading.chain((1..=self.columns()).map(|n| self.column_name(n))).collect()];
        for row in &self.standings {
            lines.extend(self.lines_of(row, with_points, with_games));
        }

        let opponent = self.opponent_in_cells();
        let cell = if with_games { "own colour, own discs first" } else { "points / games" };
        let mut notes = vec![format!("Cells give {opponent}{cell}.")];
        notes.extend(self.legend().iter().map(ToString::to_string));
        notes.extend(self.sitting_out().filter(|_| in_full));
        let mut incidents = self.incidents();
        if !in_full && incidents.len() > BRIEF_INCIDENTS {
            let more = incidents.drain(BRIEF_INCIDENTS..).count();
            incidents.push(format!("And {more} more."));
        }
        notes.extend(incidents);
        format!(
            "{}\n{}\n\n{}\n{}\n",
            self.name,
            self.particulars(),
            aligned(&lines),
            notes.join("\n")
        )
    }

    fn lines_of(&self, row: &Standing, with_points: bool, with_games: bool) -> Vec<Vec<String>> {
        let note = row.note().map(|note| format!(" ({note})"));
        let name = fenced(&row.name) + &note.unwrap_or_default();
        let figures = [row.rank.to_string(), name].into_iter().chain(row.figures());
        let mut columns: Vec<Vec<String>> = figures.map(|text| vec![text]).collect();
        for cells in self.cells(row) {
            let mut column = Vec::new();
            match cells.first() {
                None => column.push(".".to_owned()),
                Some(first) if with_points => {
                    let opponent = first.opponent.filter(|_| self.by_round());
                    let opponent = opponent.map(|rank| format!("{rank}: ")).unwrap_or_default();
                    column.push(format!("{opponent}{}/{}", points(&cells), cells.len()));
                }
                Some(_) => {}
            }
            column.extend(cells.iter().filter(|_| with_games).map(|cell| self.label(cell)));
            columns.push(column);
        }
        let line = |at: usize| {
            columns.iter().map(|column| column.get(at).cloned().unwrap_or_default()).collect()
        };
        (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
    }
}

/// A name that is written from the right, between marks that keep the figures around it in order.
pub(super) fn fenced(name: &str) -> String {
    let scripts = ['\u{590}'..='\u{8ff}', '\u{fb1d}'..='\u{fdff}', '\u{fe70}'..='\u{fefc}'];
    let from_right = |c| c == '\u{200f}' || scripts.iter().any(|script| script.contains(&c));
    if name.contains(from_right) { format!("\u{200e}{name}\u{200e}") } else { name.to_owned() }
}

fn aligned(lines: &[Vec<String>]) -> String {
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    let line = |line: &Vec<String>| {
        let padded = line.iter().enumerate().map(|(column, text)| {
            let gap = " ".repeat(widths[column] - text.width());
            if column == NAME { format!("{text}{gap}") } else { format!("{gap}{text}") }
        });
        format!("{}\n", padded.collect::<Vec<_>>().join("  ").trim_end())
    };
    lines.iter().map(line).collect()
}
