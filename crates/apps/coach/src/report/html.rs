//! A page that is written a game at a time. The templates escape all text.

use maud::{Markup, PreEscaped, html};
use montano_core::Color;
use montano_formats::kifu;

use super::graph;
use crate::{Review, ReviewedMove, Summary};

pub(super) const START: &str = include_str!("page.html");

const WORST_SHOWN: usize = 5;

pub(super) fn game(review: &Review) -> String {
    let worst = review.worst(WORST_SHOWN);
    let section = html! {
        section {
            h2 {
                (review.record.place.game) ". "
                (review.player(Color::Black)) " against " (review.player(Color::White))
            }
            p { (review.particulars().join(" · ")) }
            div.pair {
                (PreEscaped(kifu::svg(&review.record)))
                div {
                    (graph::svg(review))
                    h3 { "Costliest moves" }
                    @if worst.is_empty() { p { "No move loses a disc." } } @else { (table(worst)) }
                }
            }
            details { summary { "Every move" } (table(&review.moves)) }
        }
    };
    section.into_string() + "\n"
}

fn heading(columns: &[&str]) -> Markup {
    html! { tr { @for column in columns { th { (column) } } } }
}

fn table<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>) -> Markup {
    html! {
        table {
            (heading(&["Move", "Side", "Played", "Best", "Lost", "Black's lead"]))
            @for each in moves {
                tr {
                    td { @if let Some(number) = each.number { (number) } }
                    td { (each.position.to_move()) }
                    td { (each.played) @if each.changes_result { " " b { "changes the result" } } }
                    td { @if each.given { "given" } @else if each.loss > 0.0 { (each.best) } }
                    td class=[each.is_mistake().then_some("mistake")] {
                        @if each.loss > 0.0 { (each.loss_text()) }
                    }
                    td { (each.black_score()) }
                }
                @if let Some(why) = each.plain_reason() {
                    tr.why { td colspan="6" { (why) br; "Then: " (each.refutation_text()) } }
                }
            }
        }
    }
}

pub(super) fn end(summary: &Summary) -> String {
    let section = html! {
        section id="players" {
            h2 { "Players" }
            p { "Discs lost a move." }
            div.wide { table.players {
                (heading(&["Player", "Games", "Opening", "Midgame", "Endgame", "All", "Best moves"]))
                @for (name, player) in &summary.players {
                    tr {
                        td { (name) }
                        td { (player.games) }
                        @for (_, errors) in player.rows() {
                            td {
                                @if errors.moves == 0 { "–" }
                                @else { (format!("{:.2}", errors.mean_loss())) }
                            }
                        }
                        td { (100 * player.overall.best_moves / player.overall.moves.max(1)) "%" }
                    }
                }
            } }
        }
    };
    section.into_string() + "\n</body>\n</html>\n"
}
