//! Black's lead through a game, as SVG that the page's style sheet colours.

use super::html::MISTAKE;
use crate::{Review, ReviewedMove};

const LEFT: f32 = 40.0;
const WIDTH: f32 = 500.0;
const MIDDLE: f32 = 130.0;
const HALF_HEIGHT: f32 = 116.0;

pub(super) fn svg(review: &Review) -> String {
    let placed: Vec<&ReviewedMove> =
        review.moves.iter().filter(|each| each.number.is_some()).collect();
    let widest = placed.iter().fold(1.0_f32, |widest, each| widest.max(each.score.discs().abs()));
    let top = (widest / 8.0).ceil() * 8.0;
    let x = |number: usize| LEFT + WIDTH * number as f32 / placed.len().max(1) as f32;
    let y = |lead: f32| MIDDLE - HALF_HEIGHT * lead / top;

    let mut svg = "<svg class=\"graph\" viewBox=\"0 0 552 276\" role=\"img\" \
        aria-label=\"Black's lead in discs after each move\">\n"
        .to_owned();
    for lead in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * top) {
        let (class, label) =
            if lead == 0.0 { ("zero", "0".to_owned()) } else { ("rule", format!("{lead:+}")) };
        svg += &format!("<path class=\"{class}\" d=\"M{LEFT} {:.1}h{WIDTH}\"/>", y(lead));
        svg += &format!(
            "<text x=\"{}\" y=\"{:.1}\" text-anchor=\"end\">{label}</text>\n",
            LEFT - 6.0,
            y(lead) + 4.0
        );
    }
    for number in (10..=placed.len()).step_by(10) {
        svg += &format!(
            "<text x=\"{:.1}\" y=\"268\" text-anchor=\"middle\">{number}</text>",
            x(number)
        );
    }
    for (side, at) in
        [("Black", MIDDLE - HALF_HEIGHT + 18.0), ("White", MIDDLE + HALF_HEIGHT - 8.0)]
    {
        svg += &format!("<text x=\"{}\" y=\"{at}\">{side} leads</text>", LEFT + 6.0);
    }
    let points = || {
        (1..)
            .zip(&placed)
            .map(|(number, each)| (number, each, x(number), y(each.black_score().discs())))
    };
    let line: String = points().map(|(_, _, x, y)| format!("{x:.1},{y:.1} ")).collect();
    svg += &format!("\n<polyline points=\"{}\"/>\n", line.trim_end());
    for (number, each, x, y) in points().filter(|(_, each, ..)| each.loss >= MISTAKE) {
        let label =
            format!("{number}. {} loses {}; {} is best", each.played, each.loss_text(), each.best);
        svg += &format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\"><title>{label}</title></circle>\n"
        );
    }
    svg + "</svg>\n"
}
