//! Runs' strength and loss against their time, as SVG.

use montano_mcts::Level;
use plotters::{coord::Shift, prelude::*};

use super::Generation;

const BLUE_INK: RGBColor = RGBColor(0x1f, 0x5f, 0xa8);
const GREY_INK: RGBColor = RGBColor(0x66, 0x66, 0x66);
const ORANGE_INK: RGBColor = RGBColor(0xd9, 0x74, 0x0b);
/// One for each group of runs.
const INKS: [RGBColor; 6] = [
    BLUE_INK,
    ORANGE_INK,
    RGBColor(0x2a, 0x8c, 0x55),
    RGBColor(0xb0, 0x30, 0x60),
    RGBColor(0x6a, 0x4c, 0xa8),
    GREY_INK,
];

struct Series {
    /// Its entry in the legend, unless that is empty.
    name: String,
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
    /// The radius of a dot at each point.
    dots: u32,
    legend: SeriesLabelPosition,
}

pub(super) fn svg(history: &[Generation]) -> String {
    let seconds = history.last().map_or(0.0, |last| last.total_seconds);
    let (unit, label) = unit_for(seconds);
    let series = |name: &str, color, value: &dyn Fn(&Generation) -> Option<f64>| {
        let points =
            history.iter().filter_map(|line| Some((line.total_seconds / unit, value(line)?)));
        Series { name: name.to_owned(), color, points: points.collect() }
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
        dots: 0,
        legend: SeriesLabelPosition::LowerRight,
    };
    let losses = [
        series("training", BLUE_INK, &|line| Some(line.loss)),
        series("validation", ORANGE_INK, &|line| line.validation_loss),
    ];
    let legend = SeriesLabelPosition::UpperRight;
    let losses = Chart {
        title: "Loss",
        lines: &losses,
        band: Vec::new(),
        marks: Vec::new(),
        dots: 0,
        legend,
    };
    side_by_side(vec![strength, losses], label, seconds / unit)
}

/// A run's processor time in seconds and its rating, at some generations.
pub(super) type Curve<'a> = &'a [(f64, f64)];

/// Each group has its name, and a curve for each run.
pub(super) fn of_groups(groups: Vec<(String, Vec<Curve>)>) -> String {
    let points = groups.iter().flat_map(|(_, curves)| curves.concat());
    let seconds = points.fold(0.0, |longest, (seconds, _)| seconds.max(longest));
    let ((unit, label), mut lines) = (unit_for(seconds), Vec::new());
    for ((mut name, curves), &color) in groups.into_iter().zip(INKS.iter().cycle()) {
        for curve in curves {
            let points = curve.iter().map(|&(seconds, rating)| (seconds / unit, rating)).collect();
            lines.push(Series { name: std::mem::take(&mut name), color, points });
        }
    }
    let (title, legend) =
        ("Each run's rating at equal time a move", SeriesLabelPosition::LowerRight);
    let chart =
        Chart { title, lines: &lines, band: Vec::new(), marks: Vec::new(), dots: 3, legend };
    side_by_side(vec![chart], &format!("CPU {label} of learning"), 1.02 * seconds / unit)
}

/// The seconds in the unit that suits a time, and its name.
fn unit_for(seconds: f64) -> (f64, &'static str) {
    if seconds < 180.0 { (1.0, "seconds") } else { (60.0, "minutes") }
}

fn side_by_side(charts: Vec<Chart>, unit: &str, end: f64) -> String {
    let mut text = String::new();
    let root = SVGBackend::with_string(&mut text, (960, 380)).into_drawing_area();
    let areas = root.split_evenly((1, charts.len()));
    let drawn = root.fill(&WHITE).is_ok()
        && areas
            .iter()
            .zip(charts)
            .all(|(area, chart)| draw(area, unit, end.max(1.0), chart).is_some())
        && root.present().is_ok();
    assert!(drawn, "drawing into a string cannot fail");
    drop((root, areas));
    text
}

fn draw(area: &DrawingArea<SVGBackend, Shift>, unit: &str, end: f64, chart: Chart) -> Option<()> {
    let Chart { title, lines: all, band, marks, dots, legend: corner } = chart;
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
        let line = chart
            .draw_series(LineSeries::new(series.points.iter().copied(), style).point_size(dots))
            .ok()?;
        if !series.name.is_empty() && !series.points.is_empty() {
            line.label(&series.name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
    }
    if all.len() > 1 {
        let mut legend = chart.configure_series_labels();
        legend.position(corner).label_font(("sans-serif", 15));
        legend.background_style(WHITE).draw().ok()?;
    }
    Some(())
}

fn round(value: &f64) -> String {
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}
