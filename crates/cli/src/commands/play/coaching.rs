//! Hints, overlays, the move list and the review, as text. The built-in model coaches, whoever
//! the opponent is.

use std::time::Duration;

use montano_coach::{Overlays, PlayerSummary, Review, Reviewer, side};
use montano_core::{Color, Game, Move, Position};
use montano_formats::Record;
use montano_frontend::results::Analysis;
use montano_mcts::{Agent, Analyst, BATCH_SIMS, Budget, Settings, builtin_book};
use montano_messages::{Language, message};

use crate::board::{Mark, Painter};

const HINT_SIMS: u64 = 100_000;
const WORST_SHOWN: usize = 3;
const SIDES: [Color; 2] = [Color::Black, Color::White];

#[derive(Clone, Copy)]
pub struct Coach {
    pub painter: Painter,
    pub language: Language,
}

impl Coach {
    pub fn hint(self, position: &Position) -> String {
        let settings = Settings::new(Budget::Sims(HINT_SIMS));
        let mut agent =
            Agent::new(montano_model::builtin(), settings).with_book(Some(builtin_book()));
        let found = agent.analyze(position);
        let chance = Analysis::new(position, &found, agent.model(), Duration::ZERO).win_chance;
        let moves = &found.moves;
        let board = self.painter.marked(position, |square| {
            let rank = moves.iter().position(|each| each.play == square.into())?;
            let lead = format!("{:+}", moves[rank].score.discs().round() as i32);
            Some(if rank == 0 { Mark::Bright(lead) } else { Mark::Label(lead) })
        });
        let scores: Vec<String> =
            moves.iter().map(|each| format!("{} {}", each.play, each.score)).collect();
        let kind = match moves.iter().all(|each| each.score.is_exact()) {
            true => "exact",
            false if found.is_from_book() => "book",
            false => "estimate",
        };
        let lead = message!("coach-hints", kind = kind, scores = scores.join(", "));
        let chance = message!("coach-chance", percent = (100.0 * chance).round() as u32);
        format!("{board}\n{}\n{}", lead.text(self.language), chance.text(self.language))
    }

    pub fn stable(self, position: &Position) -> String {
        let [black, white] = SIDES.map(|color| Overlays::of(position).stable(color));
        let board = self.painter.marked(position, |square| {
            (black | white).contains(square).then_some(Mark::Around('[', ']'))
        });
        let counts = message!("coach-stable", black = black.len(), white = white.len());
        format!("{board}\n{}", counts.text(self.language))
    }

    pub fn mobility(self, position: &Position) -> String {
        let [black, white] = SIDES.map(|color| Overlays::of(position).mobility(color));
        let board = self.painter.marked(position, |square| {
            match (black.contains(square), white.contains(square)) {
                (true, true) => Some(Mark::Bright("*".to_owned())),
                (true, false) => Some(Mark::Label("b".to_owned())),
                (false, true) => Some(Mark::Label("w".to_owned())),
                (false, false) => None,
            }
        });
        let counts = message!("coach-mobility", black = black.len(), white = white.len());
        format!("{board}\n{}", counts.text(self.language))
    }

    pub fn parity(self, position: &Position) -> String {
        let overlays = Overlays::of(position);
        let regions = overlays.regions();
        let board = self.painter.marked(position, |square| {
            let region = regions.iter().find(|region| region.squares.contains(square))?;
            let size = region.squares.len().to_string();
            Some(if region.is_odd() { Mark::Bright(size) } else { Mark::Label(size) })
        });
        let odd = regions.iter().filter(|region| region.is_odd()).count();
        let counts = message!("coach-parity", odd = odd, even = regions.len() - odd);
        format!("{board}\n{}", counts.text(self.language))
    }

    pub fn review(self, record: &Record) -> String {
        let settings = Settings::new(Budget::Sims(BATCH_SIMS));
        let review = Reviewer::new(record.clone())
            .thorough(true)
            .run(&Analyst::new(montano_model::builtin(), settings).with_book(Some(builtin_book())));
        let language = self.language;
        let mut text = format!("{}\n{}", message!("report-graph").text(language), graph(&review));
        for color in SIDES {
            let mut summary = PlayerSummary::default();
            summary.add(&review, color);
            let errors = summary.overall;
            let totals = message!(
                "coach-totals",
                side = side(color),
                loss = format!("{:.1}", errors.mean_loss()),
                best = errors.best_moves,
                moves = errors.moves,
            );
            text += &format!("\n{}\n", totals.text(language));
            let own = review
                .worst(usize::MAX)
                .into_iter()
                .filter(|each| each.position.to_move() == color);
            for (each, why) in
                own.filter_map(|each| Some((each, each.explanation(language)?))).take(WORST_SHOWN)
            {
                let (verdict, then) =
                    (each.verdict().text(language), each.refutation_text(language));
                text += &format!("  {verdict}\n      {why}\n      {then}\n");
            }
        }
        format!("{text}\n{}", message!("coach-try").text(language))
    }
}

/// The moves with their numbers in the kifu, in rows of eight.
pub fn moves(game: &Game) -> String {
    let mut numbers = 1..;
    let entries = game.moves().iter().map(|played| match played {
        Move::Place(square) => format!("{:>3}. {square}", numbers.next().unwrap_or(0)),
        Move::Pass => "   pass".to_owned(),
    });
    let rows: Vec<String> =
        entries.collect::<Vec<_>>().chunks(8).map(|row| row.join(" ")).collect();
    if rows.is_empty() { "No move has been played.".to_owned() } else { rows.join("\n") }
}

/// Black's lead after each disc, as bars above and below a line of move numbers.
fn graph(review: &Review) -> String {
    const ROWS: i32 = 4;
    let placed = review.moves.iter().filter(|each| each.number.is_some());
    let leads: Vec<f32> = placed.map(|each| each.black_score().discs()).collect();
    let widest = leads.iter().fold(1.0_f32, |widest, lead| widest.max(lead.abs()));
    let step = (widest / ROWS as f32).ceil();
    let mut text = String::new();
    for row in (-ROWS..=ROWS).rev() {
        let cells: String = if row == 0 {
            let tens = (10..=leads.len()).step_by(10).map(|number| format!("{number:->10}"));
            tens.chain(["-".repeat(leads.len() % 10)]).collect()
        } else {
            let reaches = |lead: f32| (lead / step).round() as i32 * row.signum() >= row.abs();
            leads.iter().map(|&lead| if reaches(lead) { '█' } else { ' ' }).collect()
        };
        text += format!("{:+4} {cells}", row * step as i32).trim_end();
        text += "\n";
    }
    text
}
