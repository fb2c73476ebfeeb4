//! Hints, overlays, the move list and the review, as text. The built-in model coaches, whoever
//! the opponent is.

use montano_coach::{Overlays, PlayerSummary, Review, Reviewer};
use montano_core::{Color, Game, Move, Position};
use montano_formats::Record;
use montano_mcts::{Agent, Analyst, BATCH_SIMS, Budget, Settings};

use crate::board::{Mark, Painter};

const HINT_SIMS: u64 = 100_000;
const WORST_SHOWN: usize = 3;
const SIDES: [Color; 2] = [Color::Black, Color::White];

pub fn hint(painter: Painter, position: &Position) -> String {
    let settings = Settings::new(Budget::Sims(HINT_SIMS));
    let moves = Agent::new(montano_model::builtin(), settings).analyze(position).moves;
    let board = painter.marked(position, |square| {
        let rank = moves.iter().position(|each| each.play == square.into())?;
        let lead = format!("{:+}", moves[rank].score.discs().round() as i32);
        Some(if rank == 0 { Mark::Bright(lead) } else { Mark::Label(lead) })
    });
    let scores: Vec<String> =
        moves.iter().map(|each| format!("{} {}", each.play, each.score)).collect();
    let kind = if moves.iter().all(|each| each.score.is_exact()) { "exact" } else { "expected" };
    format!("{board}\nYour {kind} lead in discs: {}", scores.join(", "))
}

pub fn stable(painter: Painter, position: &Position) -> String {
    let [black, white] = SIDES.map(|color| Overlays::of(position).stable(color));
    let board = painter.marked(position, |square| {
        (black | white).contains(square).then_some(Mark::Around('[', ']'))
    });
    format!("{board}\nStable discs, in brackets: Black {}, White {}.", black.len(), white.len())
}

pub fn mobility(painter: Painter, position: &Position) -> String {
    let [black, white] = SIDES.map(|color| Overlays::of(position).mobility(color));
    let board =
        painter.marked(position, |square| match (black.contains(square), white.contains(square)) {
            (true, true) => Some(Mark::Bright("*".to_owned())),
            (true, false) => Some(Mark::Label("b".to_owned())),
            (false, true) => Some(Mark::Label("w".to_owned())),
            (false, false) => None,
        });
    let (black, white) = (black.len(), white.len());
    format!("{board}\nMoves: Black {black} (b), White {white} (w). Both can play on a *.")
}

pub fn parity(painter: Painter, position: &Position) -> String {
    let overlays = Overlays::of(position);
    let regions = overlays.regions();
    let board = painter.marked(position, |square| {
        let region = regions.iter().find(|region| region.squares.contains(square))?;
        let size = region.squares.len().to_string();
        Some(if region.is_odd() { Mark::Bright(size) } else { Mark::Label(size) })
    });
    let odd = regions.iter().filter(|region| region.is_odd()).count();
    format!(
        "{board}\nEach empty square shows the size of its region: {odd} odd, {} even.\n\
         Whoever plays first in an odd region usually plays last there too.",
        regions.len() - odd
    )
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

pub fn review(record: &Record) -> String {
    let settings = Settings::new(Budget::Sims(BATCH_SIMS));
    let review = Reviewer::new(record.clone())
        .thorough(true)
        .run(&Analyst::new(montano_model::builtin(), settings));
    let mut text = graph(&review);
    for color in SIDES {
        let mut summary = PlayerSummary::default();
        summary.add(&review, color);
        let errors = summary.overall;
        text += &format!(
            "\n{color} lost {:.1} discs a move, and found the best move {} of {} times.\n",
            errors.mean_loss(),
            errors.best_moves,
            errors.moves
        );
        let own =
            review.worst(usize::MAX).into_iter().filter(|each| each.position.to_move() == color);
        for (each, reason) in own.filter_map(|each| Some((each, each.reason()?))).take(WORST_SHOWN)
        {
            let (number, loss) = (each.number.unwrap_or(0), each.loss_text());
            let mark = if each.changes_result { ", which changes the result" } else { "" };
            text += &format!(
                "{number:>4}. {} loses {loss}{mark}; {} is best.\n",
                each.played, each.best
            );
            text += &format!("      {reason}\n      Then: {}\n", each.refutation_text());
        }
    }
    text + "\nType try N to play again from move N."
}

/// Black's lead after each disc, as bars above and below a line of move numbers.
fn graph(review: &Review) -> String {
    const ROWS: i32 = 4;
    let placed = review.moves.iter().filter(|each| each.number.is_some());
    let leads: Vec<f32> = placed.map(|each| each.black_score().discs()).collect();
    let widest = leads.iter().fold(1.0_f32, |widest, lead| widest.max(lead.abs()));
    let step = (widest / ROWS as f32).ceil();
    let mut text = "Black's lead after each move\n".to_owned();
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
