//! A page that is written a game at a time. The templates escape all text.

use maud::{Markup, PreEscaped, html};
use montano_formats::kifu;
use montano_messages::{Language, message};

use super::graph;
use crate::{Review, ReviewedMove, Summary, summary::ROW_NAMES, words::side};

const WORST_SHOWN: usize = 5;

pub(super) fn start(language: Language) -> String {
    let t = |kind| message!(kind).text(language);
    let head = html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content=(PreEscaped("default-src 'none'; style-src 'unsafe-inline'"));
            title { (t("report-title")) }
            style { (PreEscaped(include_str!("page.css"))) }
        }
    };
    let top = html! {
        h1 { (t("report-title")) }
        p { (t("report-figures")) " " a href="#players" { (t("report-players")) } }
    };
    format!("<!DOCTYPE html>\n<html lang=\"{}\">\n{}\n<body>\n{}\n", language.code(), head.0, top.0)
}

pub(super) fn game(review: &Review, language: Language) -> String {
    let (worst, t) = (review.worst(WORST_SHOWN), |kind| message!(kind).text(language));
    let section = html! {
        section {
            h2 { (review.title(language)) }
            p { (review.particulars(language).join(" · ")) }
            div.pair {
                (PreEscaped(kifu::svg(&review.record)))
                div {
                    (graph::svg(review, language))
                    h3 { (t("report-costliest")) }
                    @if worst.is_empty() { p { (t("report-no-loss")) } }
                    @else { (table(worst, language)) }
                }
            }
            details { summary { (t("report-every-move")) } (table(&review.moves, language)) }
        }
    };
    section.into_string() + "\n"
}

fn heading(columns: &[&str], language: Language) -> Markup {
    html! { tr { @for &column in columns { th { (message!(column).text(language)) } } } }
}

fn table<'a>(moves: impl IntoIterator<Item = &'a ReviewedMove>, language: Language) -> Markup {
    let t = |kind| message!(kind).text(language);
    let columns = [
        "report-number",
        "report-side",
        "report-played",
        "report-best",
        "report-lost",
        "report-lead",
    ];
    html! {
        table {
            (heading(&columns, language))
            @for each in moves {
                tr {
                    td { @if let Some(number) = each.number { (number) } }
                    td { (message!("own", side = side(each.position.to_move())).text(language)) }
                    td { (each.played) @if each.is_from_book { " (" (t("report-book")) ")" } }
                    td { @if each.given { (t("report-given")) } @else if each.loss > 0.0 { (each.best) } }
                    td class=[each.is_mistake().then_some("mistake")] {
                        @if each.loss > 0.0 { (each.loss_text()) }
                    }
                    td { (each.black_score()) }
                }
                @if let Some(why) = each.explanation(language) {
                    tr.why { td colspan="6" { (why) br; (each.refutation_text(language)) } }
                }
            }
        }
    }
}

pub(super) fn end(summary: &Summary, language: Language) -> String {
    let t = |kind| message!(kind).text(language);
    let columns =
        [&["report-player", "report-games"], &ROW_NAMES[..], &["report-best-moves"]].concat();
    let section = html! {
        section id="players" {
            h2 { (t("report-players")) }
            p { (t("report-per-move")) }
            div.wide { table.players {
                (heading(&columns, language))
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
