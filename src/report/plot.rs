//! SVG plots: a line for each series over a numeric key, or else a bar for each row.
//!
//! There is no background, and every colour has a contrast of about 3 or more on white and on black.

use super::grid::one_line;
use super::groups::Groups;
use super::{Focus, KeyValue, Row, Table, Value, chance_for_people, mean_for_people};
use crate::stats::Interval;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::collections::HashSet;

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
const MOST_BARS: usize = 40;
/// Beside the longest bar, for its figure.
const FIGURE_ROOM: i32 = 84;
const TITLE_HEIGHT: i32 = 22;
const LINE_HEIGHT: i32 = 16;
const LONGEST_LABEL: usize = 40;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;

/// One line, or one bar.
struct Trace<'t> {
    label: String,
    rows: Vec<Row<'t>>,
}

struct Plot<'t> {
    /// The highest, if there are too many.
    traces: Vec<Trace<'t>>,
    /// How many there would be with none left out.
    candidates: usize,
    /// The key along the bottom, and its name. With none, each trace is one bar.
    x: Option<(usize, &'t str)>,
    of_means: bool,
    /// What the figures are: `chance`, `mean damage`.
    measure: String,
    top: f64,
}

pub fn render(table: &Table, title: &str) -> String {
    let plot = Plot::new(table);
    let marks = if plot.x.is_some() { "Bands" } else { "Marks" };
    // The line after the assumptions gives the condition, if there is one.
    let assumptions = table.notes()[..1 + usize::from(table.heading().given.is_some())].join(" ");
    let mut footer = format!("{} {marks} are 95% intervals.", one_line(&assumptions));
    if plot.candidates > plot.traces.len() {
        footer += &format!(" The highest {} of {} are shown.", plot.traces.len(), plot.candidates);
    }
    let title = one_line(title);
    let (title, footer) = (textwrap::wrap(&title, 76), textwrap::wrap(&footer, 120));
    let top = 20 + TITLE_HEIGHT * title.len() as i32;
    let body = top + if plot.x.is_some() { 340 } else { 48 + 20 * plot.traces.len() as i32 };
    let mut svg = String::new();
    let draw = |svg: &mut String| -> Drawn {
        let size = (WIDTH, (body + LINE_HEIGHT * footer.len() as i32 + 16) as u32);
        let root = SVGBackend::with_string(svg, size).into_drawing_area();
        for (line, y) in title.iter().zip((20..).step_by(TITLE_HEIGHT as usize)) {
            root.draw_text(line, &text(21, INK), (12, y))?;
        }
        for (line, y) in footer.iter().zip((body + 18..).step_by(LINE_HEIGHT as usize)) {
            root.draw_text(line, &text(13, INK), (12, y))?;
        }
        let area = root.split_vertically(body).0.margin(top, 0, 8, 8);
        match plot.x {
            Some(x) => plot.lines(&area, x)?,
            None => plot.bars(&area)?,
        }
        Ok(root.present()?)
    };
    draw(&mut svg).expect("a plot can be drawn in memory");
    svg
}

fn text(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(HPos::Left, VPos::Center))
}

/// Cuts out the middle, since labels differ at either end.
fn shorten(label: &str) -> String {
    let letters: Vec<_> = one_line(label).chars().collect();
    if letters.len() <= LONGEST_LABEL {
        return letters.into_iter().collect();
    }
    let half = LONGEST_LABEL / 2;
    letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}

fn band(row: &Row) -> Interval {
    let estimate = row.estimate();
    if row.focus() == Focus::Mean { estimate.mean_interval() } else { estimate.interval() }
}

impl<'t> Plot<'t> {
    fn new(table: &'t Table) -> Self {
        let name = |column: usize| table.heading().keys[column].name.as_str();
        // Chances and means cannot share an axis, so means are drawn only on their own.
        let of_means = table.rows().all(|row| row.focus() == Focus::Mean);
        let drawable = |row: Row| row.trials() > 0 && (row.focus() == Focus::Mean) == of_means;
        let rows = || table.rows().filter(|&row| drawable(row));
        let values =
            |column| (column, rows().map(|row| row.key_at(column)).collect::<HashSet<_>>());
        let mut keys: Vec<_> = table.telling_columns().into_iter().map(values).collect();
        let numeric = keys
            .iter()
            .filter(|(_, all)| all.len() > 1 && all.iter().all(|key| key.as_text().is_none()));
        let x = numeric.max_by_key(|(_, values)| values.len()).map(|key| key.0);
        keys.retain(|key| Some(key.0) != x);
        let mut measure = if of_means { "mean" } else { "chance" }.to_owned();
        if keys.iter().any(|key| key.1.len() > 1) {
            for value in keys.iter().filter(|key| key.1.len() == 1).flat_map(|key| &key.1) {
                measure += &format!(": {}", shorten(&value.to_string()));
            }
            keys.retain(|key| key.1.len() > 1);
        }
        let keys: Vec<_> = keys.into_iter().map(|key| key.0).collect();
        let is_placed =
            |row: Row| drawable(row) && x.is_none_or(|x| row.key_at(x) != KeyValue::Any);
        let groups = Groups::of(table, &keys, &is_placed);
        let rows_of = |group: usize| groups.get(group).iter().map(|&row| table.row(row as usize));
        let most = if x.is_some() { COLOURS.len() } else { MOST_BARS };
        let mut shown = Vec::new();
        for group in 0..groups.count() {
            let peak = rows_of(group).map(|row| row.headline()).fold(0.0, f64::max);
            let is_ranked = groups.count() > most;
            shown.insert(
                shown.partition_point(|&(_, other)| !is_ranked || other >= peak),
                (group, peak),
            );
            shown.truncate(most);
        }
        let traces = shown.into_iter().map(|(group, _)| {
            let rows: Vec<_> = rows_of(group).collect();
            let parts = keys.iter().map(|&column| match rows[0].key_at(column) {
                KeyValue::Integer(number) => format!("{} {number}", name(column)),
                KeyValue::Any => format!("any {}", name(column)),
                value => value.to_string(),
            });
            Trace { label: shorten(&parts.collect::<Vec<_>>().join(", ")), rows }
        });
        let top = rows().map(|row| band(&row).high).fold(1e-9, f64::max) * 1.05;
        let top = if of_means { top } else { top.min(1.0) };
        let (x, candidates) = (x.map(|x| (x, name(x))), groups.count());
        Self { traces: traces.collect(), candidates, x, of_means, measure, top }
    }

    fn tick(&self, value: f64) -> String {
        if self.of_means {
            Value::real(value).to_string()
        } else {
            format!("{}%", Value::real(100.0 * value))
        }
    }

    fn label_room(&self) -> i32 {
        let longest = self.traces.iter().map(|series| series.label.chars().count()).max();
        14 + 7 * longest.unwrap_or(0) as i32
    }

    fn lines(&self, area: &Area, (x, x_name): (usize, &str)) -> Drawn {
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
            labels.push((chart.backend_coord(&(right, end)), &series.label, colour));
        }
        // Labels stand by their lines' ends, moved apart where lines end close together.
        labels.sort_by_key(|label| label.0.1);
        let (origin, floor) = (area.get_base_pixel(), chart.backend_coord(&(right, 0.0)).1);
        let (mut free, count) = (origin.1 + LINE_HEIGHT / 2, labels.len() as i32);
        for (((x, y), label, colour), below) in labels.into_iter().zip((0..count).rev()) {
            let y = y.min(floor - below * LINE_HEIGHT).max(free);
            area.draw_text(label, &text(15, colour), (x + 8 - origin.0, y - origin.1))?;
            free = y + LINE_HEIGHT;
        }
        Ok(())
    }

    fn bars(&self, area: &Area) -> Drawn {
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
        for (position, Trace { label, rows }) in self.traces.iter().enumerate() {
            let (middle, Interval { low, high }) = (count - position as f64 - 0.5, band(&rows[0]));
            let bar = [(0.0, middle - 0.35), (rows[0].headline(), middle + 0.35)];
            let interval = [(low, middle - 0.12), (high, middle + 0.12)];
            chart.draw_series(
                [(bar, COLOURS[0]), (interval, COLOURS[1])]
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
