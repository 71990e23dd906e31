//! SVG plots: a line for each series over a numeric key, a histogram, or else a bar for each row.
//!
//! There is no background, and every colour has a contrast of about 3 or more on white and on black.

mod histogram;
mod traces;

use super::grid::one_line;
use super::{Row, Table, Value, chance_for_people, digest, footer, mean_for_people};
use crate::stats::Interval;
use histogram::HistogramPlot;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use traces::{Plot, Trace, band};

const WIDTH: u32 = 760;
const INK: RGBColor = RGBColor(125, 125, 125);
const COLOURS: [RGBColor; 10] = [
    RGBColor(46, 134, 222),
    RGBColor(217, 108, 18),
    RGBColor(30, 158, 98),
    RGBColor(205, 86, 164),
    RGBColor(140, 112, 224),
    RGBColor(222, 78, 78),
    RGBColor(20, 152, 168),
    RGBColor(160, 134, 20),
    RGBColor(168, 116, 86),
    RGBColor(110, 132, 156),
];
/// The second of those marks an interval.
const BAR_COLOURS: [RGBColor; 4] = [COLOURS[0], COLOURS[2], COLOURS[4], COLOURS[9]];
/// Beside the longest bar, for its figure.
const FIGURE_ROOM: i32 = 84;
const TITLE_HEIGHT: i32 = 22;
const LINE_HEIGHT: i32 = 16;
const SAME_END: i32 = 4;
const CHART_HEIGHT: i32 = 340;

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type DrawResult = Result<(), Box<dyn std::error::Error>>;

pub fn render(whole: &Table, title: &str) -> String {
    let (mut table, left_out) = digest::for_a_plot(whole).unwrap_or_else(|| (whole.clone(), None));
    let is_certain = |row: Row| row.estimate().hits == row.trials();
    if whole.heading().arrangement.is_by_mean()
        || whole.heading().is_census && table.rows().all(is_certain)
    {
        table = table.of_means();
    }
    let mut notes = [footer::assumptions(whole), footer::remarks(whole)].concat();
    notes.extend(left_out);
    if let Some(histogram) = HistogramPlot::new(&table) {
        notes.extend(histogram.notes());
        return page(title, &notes, CHART_HEIGHT, &|area| histogram.draw(area));
    }
    let plot = Plot::new(&table);
    notes.push(format!("{} are 95% intervals.", if plot.x.is_some() { "Bands" } else { "Marks" }));
    if plot.candidates > plot.traces.len() {
        notes.push(format!("The highest {} of {} are shown.", plot.traces.len(), plot.candidates));
    }
    match plot.x {
        Some(x) => page(title, &notes, CHART_HEIGHT, &|area| plot.lines(area, x)),
        None => page(title, &notes, 48 + 20 * plot.traces.len() as i32, &|area| plot.bars(area)),
    }
}

/// A chart of some height, between its title and its notes.
fn page(
    title: &str,
    notes: &[String],
    height: i32,
    chart: &dyn Fn(&Canvas) -> DrawResult,
) -> String {
    let (title, footer) = (one_line(title), one_line(&notes.join(" ")));
    let (title, footer) = (textwrap::wrap(&title, 76), textwrap::wrap(&footer, 120));
    let top = 28 + TITLE_HEIGHT * title.len() as i32;
    let body = top + height;
    let mut svg = String::new();
    let draw = |svg: &mut String| -> DrawResult {
        let size = (WIDTH, (body + LINE_HEIGHT * footer.len() as i32 + 16) as u32);
        let root = SVGBackend::with_string(svg, size).into_drawing_area();
        for (line, y) in title.iter().zip((20..).step_by(TITLE_HEIGHT as usize)) {
            root.draw_text(line, &text(21, INK), (12, y))?;
        }
        for (line, y) in footer.iter().zip((body + 18..).step_by(LINE_HEIGHT as usize)) {
            root.draw_text(line, &text(13, INK), (12, y))?;
        }
        chart(&root.split_vertically(body).0.margin(top, 0, 8, 8))?;
        Ok(root.present()?)
    };
    draw(&mut svg).expect("a plot can be drawn in memory");
    svg
}

fn text(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(HPos::Left, VPos::Center))
}

/// The width that the longest of some labels takes.
fn room_for<'l>(labels: impl Iterator<Item = &'l String>) -> i32 {
    14 + 7 * labels.map(|label| label.chars().count()).max().unwrap_or(0) as i32
}

fn percent(chance: f64) -> String {
    format!("{}%", Value::real(100.0 * chance))
}

impl Plot<'_> {
    fn tick(&self, value: f64) -> String {
        if self.of_means { Value::real(value).to_string() } else { percent(value) }
    }

    fn label_room(&self) -> i32 {
        room_for(self.traces.iter().map(|trace| &trace.label))
    }

    fn lines(&self, area: &Canvas, (x, x_name): (usize, &str)) -> DrawResult {
        let x_of = |row: &Row| row.key_at(x).as_integer().unwrap_or(0);
        let xs = || self.traces.iter().flat_map(|series| &series.rows).map(x_of);
        let (left, right) = (xs().min().unwrap_or(0), xs().max().unwrap_or(0));
        let mut chart = ChartBuilder::on(area)
            .margin_right(self.label_room())
            .x_label_area_size(40)
            .y_label_area_size(64)
            .build_cartesian_2d(left..right.max(left + 1), 0.0..self.top)?;
        // Asking for no light lines at all overflows plotters' search for an integer step.
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(INK.mix(0.25))
            .axis_style(INK)
            .label_style(text(15, INK))
            .y_labels(8)
            .y_label_formatter(&|value| self.tick(*value))
            .x_desc(x_name)
            .y_desc(&self.measure)
            .draw()?;
        let mut labels = Vec::new();
        for (series, colour) in self.traces.iter().zip(COLOURS) {
            let mut rows = series.rows.clone();
            rows.sort_by_key(x_of);
            let upper = rows.iter().map(|row| (x_of(row), band(row).high));
            let lower = rows.iter().rev().map(|row| (x_of(row), band(row).low));
            chart.draw_series([Polygon::new(
                upper.chain(lower).collect::<Vec<_>>(),
                colour.mix(0.25),
            )])?;
            let points = rows.iter().map(|row| (x_of(row), row.headline()));
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
            let end = rows.last().map_or(0.0, |row| row.headline());
            let height = rows.iter().map(|row| row.headline()).sum::<f64>() / rows.len() as f64;
            let height = chart.backend_coord(&(right, height)).1;
            labels.push((chart.backend_coord(&(right, end)), height, &series.label, colour));
        }
        // Labels stand by their lines' ends, moved apart where lines end close together. Of those
        // that end as one, the line that ran higher comes first.
        labels.sort_by_key(|label| (label.0.1 / SAME_END, label.1));
        let (origin, floor) = (area.get_base_pixel(), chart.backend_coord(&(right, 0.0)).1);
        let (mut free, count) = (origin.1 + LINE_HEIGHT / 2, labels.len() as i32);
        for (((x, y), _, label, colour), below) in labels.into_iter().zip((0..count).rev()) {
            let y = y.min(floor - below * LINE_HEIGHT).max(free);
            area.draw_text(label, &text(15, colour), (x + 8 - origin.0, y - origin.1))?;
            free = y + LINE_HEIGHT;
        }
        Ok(())
    }

    fn bars(&self, area: &Canvas) -> DrawResult {
        let count = self.traces.len().max(1) as f64;
        let mut chart = ChartBuilder::on(area)
            .margin_left(self.label_room())
            .margin_right(FIGURE_ROOM)
            .x_label_area_size(40)
            .build_cartesian_2d(0.0..self.top, 0.0..count)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(INK.mix(0.25))
            .axis_style(INK)
            .label_style(text(15, INK))
            .x_label_formatter(&|value| self.tick(*value))
            .x_desc(&self.measure)
            .draw()?;
        for (position, Trace { label, rows, hue }) in self.traces.iter().enumerate() {
            let (middle, Interval { low, high }) = (count - position as f64 - 0.5, band(&rows[0]));
            let bar = [(0.0, middle - 0.35), (rows[0].headline(), middle + 0.35)];
            let interval = [(low, middle - 0.12), (high, middle + 0.12)];
            chart.draw_series(
                [(bar, BAR_COLOURS[*hue]), (interval, COLOURS[1])]
                    .map(|(corners, colour)| Rectangle::new(corners, colour.filled())),
            )?;
            let (end, origin) = (chart.backend_coord(&(high, middle)), area.get_base_pixel());
            let written = if self.of_means { mean_for_people } else { chance_for_people };
            let (x, y) = (end.0 - origin.0 + 6, end.1 - origin.1);
            area.draw_text(label, &text(15, INK), (4, y))?;
            area.draw_text(&written(rows[0].estimate()), &text(15, INK), (x, y))?;
        }
        Ok(())
    }
}
