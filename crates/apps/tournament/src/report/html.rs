//! One file that needs no other, with every game's kifu in it.

use std::collections::{BTreeMap, HashMap};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use montano_formats::kifu;
use serde_json::json;

use super::{FIGURES, mark, points};
use crate::{Cell, Standing, Table, Tournament};

/// A cell with more games is folded.
const SHOWN: usize = 4;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

impl Tournament {
    /// The cross table as a page, where each game opens as kifu from its cell.
    pub fn html(&self) -> String {
        let table = self.table();
        let notes = table
            .legend()
            .into_iter()
            .map(|line| line.to_string())
            .chain(table.sitting_out())
            .chain(table.incidents());
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (table.name) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (table.name) }
                    p { (table.particulars()) }
                    small.swipe { "Scroll sideways for the games →" }
                    .wide tabindex="0" role="region" aria-label="Cross table" { (table.html_table()) }
                    ul {
                        li {
                            "Each game shows " (table.opponent_in_cells()) "the player's colour, "
                            "and the player's discs first. Choose one to see its kifu."
                        }
                        @for note in notes { li { (note) } }
                    }
                    dialog aria-label="Kifu" {
                        figure {}
                        code {}
                        form method="dialog" { button { "Close" } }
                    }
                    script type="application/json" #diagrams { (PreEscaped(self.diagrams())) }
                    script type="module" { (PreEscaped(include_str!("page.js"))) }
                }
            }
        };
        page.into_string() + "\n"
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
    fn html_table(&self) -> Markup {
        html! {
            table {
                thead { tr {
                    @for name in ["#", "Player"].into_iter().chain(FIGURES) { th scope="col" { (name) } }
                    @for number in 1..=self.columns() { th scope="col" { (self.column_name(number)) } }
                } }
                tbody { @for row in &self.standings { (self.html_row(row)) "\n" } }
            }
        }
    }

    fn html_row(&self, row: &Standing) -> Markup {
        html! {
            tr {
                td { (row.rank) }
                th scope="row" title=(row.name) {
                    bdi { (row.name) }
                    @if let Some(note) = row.note() { " " small { (note) } }
                }
                @for figure in row.figures() { td { (figure) } }
                @for (column, cells) in (1..).zip(self.cells(row)) {
                    @let games = html! { @for cell in &cells { (self.html_game(row, cell)) } };
                    @if column == row.rank && !self.by_round() {
                        td class="self" {}
                    } @else if cells.len() <= SHOWN {
                        td { (games) }
                    } @else {
                        td { details { summary { (points(&cells)) "/" (cells.len()) } (games) } }
                    }
                }
            }
        }
    }

    fn html_game(&self, row: &Standing, cell: &Cell) -> Markup {
        let (Some(game), Some(color), Some(opponent)) = (cell.game, cell.color, cell.opponent)
        else {
            return html! { span.game.won.bye { "bye" } };
        };
        let outcome = ["lost", "drawn", "won"][(2.0 * cell.points) as usize];
        let class = format!("game {outcome} {color}");
        let against = &self.standings[opponent - 1].name;
        let title = format!("Game {game}: {} as {color}, against {against}", row.name);
        let label = html! {
            @if self.by_round() { small { (opponent) } }
            (cell.discs[0]) "–" (cell.discs[1]) (mark(cell.ending))
        };
        html! {
            @if cell.has_moves {
                button value=(game) class=(class) title=(title) { (label) }
            } @else {
                span class=(class) title=(title) { (label) }
            }
        }
    }
}
