//! Black's lead through a game, as SVG that the page's style sheet colours.

use maud::{Markup, html};
use montano_messages::{Language, message};

use crate::{Review, ReviewedMove};

const LEFT: f32 = 40.0;
const WIDTH: f32 = 500.0;
const MIDDLE: f32 = 130.0;
const HALF_HEIGHT: f32 = 116.0;

pub(super) fn svg(review: &Review, language: Language) -> Markup {
    let placed: Vec<&ReviewedMove> =
        review.moves.iter().filter(|each| each.number.is_some()).collect();
    let widest = placed.iter().fold(1.0_f32, |widest, each| widest.max(each.score.discs().abs()));
    let top = (widest / 8.0).ceil() * 8.0;
    let x = |number: usize| LEFT + WIDTH * number as f32 / placed.len().max(1) as f32;
    let y = |lead: f32| MIDDLE - HALF_HEIGHT * lead / top;

    let leads = |side| message!("report-leads", side = side).text(language);
    let tenths = |at: f32| format!("{at:.1}");
    let points = || {
        let numbered = (1..).zip(&placed);
        numbered.map(|(number, each)| (number, each, x(number), y(each.black_score().discs())))
    };
    let line: Vec<String> = points().map(|(_, _, x, y)| format!("{x:.1},{y:.1}")).collect();
    html! {
        svg.graph viewBox="0 0 552 276" role="img"
            aria-label=(message!("report-graph").text(language)) {
            @for lead in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * top) {
                path class=(if lead == 0.0 { "zero" } else { "rule" })
                    d={ "M" (LEFT) " " (tenths(y(lead))) "h" (WIDTH) } {}
                text x=(LEFT - 6.0) y=(tenths(y(lead) + 4.0)) text-anchor="end" {
                    @if lead == 0.0 { "0" } @else { (format!("{lead:+}")) }
                }
            }
            @for number in (10..=placed.len()).step_by(10) {
                text x=(tenths(x(number))) y="268" text-anchor="middle" { (number) }
            }
            text x=(LEFT + 6.0) y=(MIDDLE - HALF_HEIGHT + 18.0) { (leads("black")) }
            text x=(LEFT + 6.0) y=(MIDDLE + HALF_HEIGHT - 8.0) { (leads("white")) }
            polyline points=(line.join(" ")) {}
            @for (_, each, x, y) in points().filter(|(_, each, ..)| each.is_mistake()) {
                circle cx=(tenths(x)) cy=(tenths(y)) r="4" {
                    title { (each.verdict().text(language)) }
                }
            }
        }
    }
}
