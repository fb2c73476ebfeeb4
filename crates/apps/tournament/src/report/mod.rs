//! The cross table in each of its forms. A Swiss has a column for each round, and the other
//! formats one for each opponent.

mod csv;
mod html;
mod text;

use montano_core::Rules;
use montano_formats::Ending;
use montano_messages::{Message, message};

use crate::{
    Cell, Format, Standing, Table,
    scoring::{BYE_DISCS, NEUTRAL_DISCS},
};

impl Table {
    /// The table as one line of JSON.
    pub fn json(&self) -> String {
        format!("{}\n", serde_json::json!(self))
    }

    fn by_round(&self) -> bool {
        self.format == Format::Swiss
    }

    fn columns(&self) -> usize {
        if self.by_round() { self.rounds } else { self.standings.len() }
    }

    fn column_name(&self, number: usize) -> String {
        if self.by_round() { format!("Round {number}") } else { number.to_string() }
    }

    /// A player's results in each column.
    fn cells<'a>(&self, row: &'a Standing) -> Vec<Vec<&'a Cell>> {
        let mut columns = vec![Vec::new(); self.columns()];
        for cell in &row.results {
            if let Some(number) = if self.by_round() { cell.round } else { cell.opponent } {
                columns[number - 1].push(cell);
            }
        }
        columns
    }

    /// As `B 33-31`, or in a Swiss `7B 33-31`. The letter keeps a spreadsheet from seeing a date.
    fn label(&self, cell: &Cell) -> String {
        let Some(color) = cell.color else { return "bye".to_owned() };
        let opponent = cell.opponent.filter(|_| self.by_round()).map(|rank| rank.to_string());
        let [own, other] = cell.discs;
        let (color, mark) = (color[..1].to_uppercase(), mark(cell.ending));
        format!("{}{color} {own}-{other}{mark}", opponent.unwrap_or_default())
    }

    /// What kind of event it is, and how far it has come.
    fn particulars(&self) -> String {
        let count = |n: usize, what| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
        let format = self.format.to_string();
        let mut parts = vec![format[..1].to_uppercase() + &format[1..]];
        parts.extend((self.rules != Rules::Othello).then(|| format!("rules: {}", self.rules)));
        parts.extend([count(self.standings.len(), "player"), count(self.games, "game")]);
        parts.extend((!self.finished).then(|| "not finished".to_owned()));
        parts.join(", ")
    }

    /// The start of a list of what a cell shows.
    fn opponent_in_cells(&self) -> &'static str {
        if self.by_round() { "the opponent's rank, " } else { "" }
    }

    /// What a reader needs to know of the ranks and the columns, a sentence or two a line.
    pub fn legend(&self) -> Vec<Message> {
        let (weight, [own, other]) = (self.brightwell_constant, BYE_DISCS);
        let format = if self.by_round() { "swiss" } else { "other" };
        let mut lines = vec![
            message!("legend-places"),
            message!("legend-quotient", weight = weight),
            message!("legend-bye", format = format, discs = format!("{own}-{other}")),
            message!("legend-unplayed", format = format, weight = weight, neutral = NEUTRAL_DISCS),
            message!("legend-elo"),
        ];
        if let repeats @ 1.. = self.games - self.distinct_games {
            lines.push(message!("legend-repeats", repeats = repeats));
        }
        lines
    }

    /// Who sits out in each round, if anyone does.
    fn sitting_out(&self) -> Option<String> {
        let rounds = (1..=self.rounds).filter_map(|round| {
            let rows = self.standings.iter().filter(|row| row.sits_out.contains(&round));
            let names: Vec<String> = rows.map(|row| text::fenced(&row.name)).collect();
            (!names.is_empty()).then(|| format!("{} in round {round}", names.join(" and ")))
        });
        let rounds = rounds.collect::<Vec<_>>().join("; ");
        (!rounds.is_empty()).then(|| format!("Sitting out, for no points: {rounds}."))
    }

    /// A line for each game that was lost away from the board.
    fn incidents(&self) -> Vec<String> {
        let mut incidents = Vec::new();
        for row in &self.standings {
            let lost = row.results.iter().filter(|cell| cell.points == 0.0);
            for (cell, game) in lost.filter_map(|cell| Some((cell, cell.game?))) {
                let what = match cell.ending {
                    Ending::Forfeit => "forfeited",
                    Ending::Timeout => "lost on time",
                    Ending::Resignation => "resigned",
                    Ending::Agreement => "lost by agreement",
                    _ => continue,
                };
                let reason = cell.reason.as_ref().filter(|_| cell.ending == Ending::Forfeit);
                let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
                incidents.push((game, format!("Game {game}: {} {what}{reason}.", row.name)));
            }
        }
        incidents.sort();
        incidents.into_iter().map(|(_, line)| line).collect()
    }
}

/// The letter after the discs of a game that was not played out.
fn mark(ending: Ending) -> &'static str {
    match ending {
        Ending::Forfeit => "f",
        Ending::Timeout => "t",
        Ending::Resignation => "r",
        Ending::Agreement => "a",
        _ => "",
    }
}

/// The headings of [`Standing::figures`].
const FIGURES: [&str; 5] = ["Points", "BQ", "Discs", "Elo", "95%"];

impl Standing {
    /// What stands after the name.
    fn note(&self) -> Option<&'static str> {
        match (self.withdrawn, self.by_lot) {
            (true, true) => Some("left, at random"),
            (true, false) => Some("left"),
            (false, true) => Some("at random"),
            (false, false) => None,
        }
    }

    fn figures(&self) -> [String; 5] {
        let elo = self.elo.map(|elo| format!("{:+.0}", elo.round() + 0.0));
        let reach = self.elo_high.zip(self.elo).map(|(high, elo)| format!("±{:.0}", high - elo));
        let [points, quotient] = [self.points, self.brightwell].map(|number| number.to_string());
        [
            points,
            quotient,
            self.discs.to_string(),
            elo.unwrap_or_default(),
            reach.unwrap_or_default(),
        ]
    }
}

fn points(cells: &[&Cell]) -> f64 {
    cells.iter().map(|cell| cell.points).sum()
}
