//! A run's strength and loss against its time, as SVG.

use montano_mcts::Level;
use plotters::{coord::Shift, prelude::*};

use super::Generation;

const BLUE_INK: RGBColor = RGBColor(0x1f, 0x5f, 0xa8);
const GREY_INK: RGBColor = RGBColor(0x66, 0x66, 0x66);
const ORANGE_INK: RGBColor = RGBColor(0xd9, 0x74, 0x0b);

struct Series {
    name: &'static str,
    color: RGBColor,
    points: Vec<(f64, f64)>,
}

struct Chart<'a> {
    title: &'a str,
    lines: &'a [Series],
    /// The outline of an interval around the first line.
    band: Vec<(f64, f64)>,
    /// Heights to mark, with their names.
    marks: Vec<(String, f64)>,
}

pub(super) fn svg(history: &[Generation]) -> String {
    let seconds = history.last().map_or(0.0, |last| last.total_seconds);
    let (unit, label) = if seconds < 180.0 { (1.0, "seconds") } else { (60.0, "minutes") };
    let series = |name, color, value: &dyn Fn(&Generation) -> Option<f64>| {
        let points =
            history.iter().filter_map(|line| Some((line.total_seconds / unit, value(line)?)));
        Series { name, color, points: points.collect() }
    };
    let is_rated = history.iter().any(|line| line.rating.is_some());
    let [strength, low, high] = [0, 1, 2].map(|part| {
        series("strength", BLUE_INK, &|line| match is_rated {
            true => line.fixed_scale().map(|all| all[part]),
            false => Some([line.elo, line.elo_low, line.elo_high][part]),
        })
    });
    let mark = |level: Level| Some((format!("level {}", level.number()), level.rating()?));
    let strength = Chart {
        title: if is_rated { "Rating on the fixed scale" } else { "Elo over the first model" },
        lines: &[strength],
        band: low.points.into_iter().chain(high.points.into_iter().rev()).collect(),
        marks: Level::all().filter(|_| is_rated).filter_map(mark).collect(),
    };
    let losses = [
        series("training", BLUE_INK, &|line| Some(line.loss)),
        series("validation", ORANGE_INK, &|line| line.validation_loss),
    ];
    let losses = Chart { title: "Loss", lines: &losses, band: Vec::new(), marks: Vec::new() };

    let mut text = String::new();
    let root = SVGBackend::with_string(&mut text, (960, 380)).into_drawing_area();
    let (left, right) = root.split_horizontally(480);
    let end = (seconds / unit).max(1.0);
    let drawn = root.fill(&WHITE).is_ok()
        && draw(&left, label, end, strength).is_some()
        && draw(&right, label, end, losses).is_some()
        && root.present().is_ok();
    assert!(drawn, "drawing into a string cannot fail");
    drop((root, left, right));
    text
}

fn draw(area: &DrawingArea<SVGBackend, Shift>, unit: &str, end: f64, chart: Chart) -> Option<()> {
    let Chart { title, lines: all, band, marks } = chart;
    let values = || {
        let points = all.iter().flat_map(|series| &series.points).chain(&band);
        let marks = marks.iter().map(|(_, height)| *height);
        points.map(|point| point.1).chain(marks).filter(|y| y.is_finite())
    };
    let (low, high) =
        (values().reduce(f64::min).unwrap_or(0.0), values().reduce(f64::max).unwrap_or(1.0));
    let room = ((high - low) * 0.05).max(0.01);
    let mut chart = ChartBuilder::on(area)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(40)
        .y_label_area_size(48)
        .build_cartesian_2d(0.0..end, low - room..high + room)
        .ok()?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(if marks.is_empty() { 0.1 } else { 0.0 }))
        .x_labels(7)
        .y_labels(8)
        .x_label_formatter(&round)
        .y_label_formatter(&round)
        .x_desc(unit)
        .label_style(("sans-serif", 15))
        .draw()
        .ok()?;
    for (name, height) in marks {
        let style = ("sans-serif", 12).into_font().color(&GREY_INK);
        let name = Text::new(name, (-44, -13), style);
        chart
            .draw_series(LineSeries::new([(0.0, height), (end, height)], GREY_INK.mix(0.4)))
            .ok()?;
        chart.draw_series([EmptyElement::at((end, height)) + name]).ok()?;
    }
    chart.draw_series([Polygon::new(band, BLUE_INK.mix(0.15))]).ok()?;
    for series in all {
        let style = series.color.stroke_width(2);
        let line = chart.draw_series(LineSeries::new(series.points.iter().copied(), style)).ok()?;
        line.label(series.name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
    }
    if all.len() > 1 {
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperRight).label_font(("sans-serif", 15));
        legend.background_style(WHITE).draw().ok()?;
    }
    Some(())
}

fn round(value: &f64) -> String {
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}
