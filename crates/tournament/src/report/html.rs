//! One file that needs no other, with every game's kifu in it.

use std::collections::{BTreeMap, HashMap};

use montano_formats::{escape_markup, kifu};
use serde_json::json;

use super::{FIGURES, mark, points};
use crate::{Cell, Standing, Table, Tournament};

/// A cell with more games is folded.
const SHOWN: usize = 4;

impl Tournament {
    /// The cross table as a page, where each game opens as kifu from its cell.
    pub fn html(&self) -> String {
        let table = self.table();
        let columns = (1..=table.columns()).map(|number| table.column_name(number));
        let headings = FIGURES.map(str::to_owned).into_iter().chain(columns);
        let headings: String = headings.map(|text| format!("<th scope=\"col\">{text}")).collect();
        let rows: String = table.standings.iter().map(|row| table.html_row(row)).collect();
        let notes = table.legend().into_iter().chain(table.incidents());
        let notes: String = notes.map(|note| format!("<li>{}\n", escape_markup(&note))).collect();
        format!(
            include_str!("page.html.in"),
            name = escape_markup(&table.name),
            style = include_str!("page.css"),
            particulars = table.particulars(),
            headings = headings,
            rows = rows,
            opponent = table.opponent_in_cells(),
            notes = notes,
            diagrams = self.diagrams(),
            script = include_str!("page.js"),
        )
    }

    /// Each diagram as the numbers of its lines, nearly all of which other diagrams have too.
    fn diagrams(&self) -> String {
        let (mut lines, mut numbers, mut games) = (Vec::new(), HashMap::new(), BTreeMap::new());
        for game in self.fixtures().iter().filter(|game| game.has_moves()) {
            let Some(record) = self.record(game.number) else { continue };
            let number = |line: &str| match numbers.get(line) {
                Some(&number) => number,
                None => {
                    numbers.insert(line.to_owned(), lines.len());
                    lines.push(line.to_owned());
                    lines.len() - 1
                }
            };
            let drawn: Vec<usize> = kifu::svg(&record).lines().map(number).collect();
            games.insert(game.number, (record.game.transcript(), drawn));
        }
        let games = serde_json::to_string(&games).expect("numbers make keys");
        // Names are escaped already. This keeps any markup from ending the script's element.
        format!("{{\"lines\":{},\"games\":{games}}}", json!(lines)).replace("</", "<\\/")
    }
}

impl Table {
    fn html_row(&self, row: &Standing) -> String {
        let left = if row.withdrawn { " <small>left</small>" } else { "" };
        let (rank, name) = (row.rank, escape_markup(&row.name));
        let mut html =
            format!("<tr><td>{rank}<th scope=\"row\" title=\"{name}\"><bdi>{name}</bdi>{left}");
        html.extend(row.figures().map(|figure| format!("<td>{figure}")));
        for (column, cells) in (1..).zip(self.cells(row)) {
            let games: String = cells.iter().map(|cell| self.html_game(row, cell)).collect();
            html += &match cells.len() {
                0 if column == rank && !self.by_round() => "<td class=\"self\">".to_owned(),
                ..=SHOWN => format!("<td>{games}"),
                count => {
                    format!(
                        "<td><details><summary>{}/{count}</summary>{games}</details>",
                        points(&cells)
                    )
                }
            };
        }
        html + "\n"
    }

    fn html_game(&self, row: &Standing, cell: &Cell) -> String {
        let (Some(game), Some(color), Some(opponent)) = (cell.game, cell.color, cell.opponent)
        else {
            return "<span class=\"game won bye\">bye</span>".to_owned();
        };
        let class = ["lost", "drawn", "won"][(2.0 * cell.points) as usize];
        let [own, other] = cell.discs;
        let rank =
            if self.by_round() { format!("<small>{opponent}</small>") } else { String::new() };
        let (tag, opens) = if cell.has_moves {
            ("button", format!(" value=\"{game}\""))
        } else {
            ("span", String::new())
        };
        format!(
            "<{tag}{opens} class=\"game {class} {color}\" title=\"Game {game}: {} as {color}, against {}\">\
             {rank}{own}–{other}{}</{tag}>",
            escape_markup(&row.name),
            escape_markup(&self.standings[opponent - 1].name),
            mark(cell.ending),
        )
    }
}
