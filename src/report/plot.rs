//! SVG plots: a line for each series over a numeric key, or else a bar for each row.
//!
//! There is no background, and every colour has a contrast of about 3 or more on white and on black.

use super::grid::one_line;
use super::{Focus, Row, Table, Value, View, chance_for_people, mean_for_people};
use crate::stats::Interval;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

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

struct Series<'t> {
    label: String,
    rows: Vec<&'t Row>,
}

struct Plot<'t> {
    series: Vec<Series<'t>>,
    /// The key along the bottom, and its name. With none, each series is one bar.
    x: Option<(usize, &'static str)>,
    of_means: bool,
    /// What the figures are: `chance`, `mean damage`.
    measure: String,
    top: f64,
}

pub fn render(table: &Table, view: &View) -> String {
    let mut plot = Plot::new(table);
    let (most, marks) =
        if plot.x.is_some() { (COLOURS.len(), "Bands") } else { (MOST_BARS, "Marks") };
    // The line after the assumptions gives the condition, if there is one.
    let assumptions = view.footer[..1 + usize::from(table.given.is_some())].join(" ");
    let mut footer = format!("{} {marks} are 95% intervals.", one_line(&assumptions));
    if plot.series.len() > most {
        footer += &format!(" The highest {most} of {} are shown.", plot.series.len());
        plot.series.sort_by(|a, b| b.peak().total_cmp(&a.peak()));
        plot.series.truncate(most);
    }
    let title = one_line(&view.title);
    let (title, footer) = (textwrap::wrap(&title, 76), textwrap::wrap(&footer, 120));
    let top = 20 + TITLE_HEIGHT * title.len() as i32;
    let body = top + if plot.x.is_some() { 340 } else { 48 + 20 * plot.series.len() as i32 };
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
    if row.focus == Focus::Mean { row.estimate.mean_interval() } else { row.estimate.interval() }
}

impl Series<'_> {
    fn peak(&self) -> f64 {
        self.rows.iter().map(|row| row.headline()).fold(0.0, f64::max)
    }
}

impl<'t> Plot<'t> {
    fn new(table: &'t Table) -> Self {
        // Chances and means cannot share an axis, so means are drawn only on their own.
        let of_means = table.rows.iter().all(|row| row.focus == Focus::Mean);
        let drawable =
            |row: &&Row| row.estimate.trials > 0 && (row.focus == Focus::Mean) == of_means;
        let rows: Vec<_> = table.rows.iter().filter(drawable).collect();
        let distinct = |column: usize| {
            let values = rows.iter().map(|row| row.key(column).to_string());
            values.collect::<std::collections::HashSet<_>>().len()
        };
        let mut keys = table.telling_columns();
        let numeric =
            |at: &usize| distinct(*at) > 1 && rows.iter().all(|r| r.key(*at).is_numeric());
        let x = keys.iter().copied().filter(numeric).max_by_key(|&column| distinct(column));
        keys.retain(|&column| Some(column) != x);
        let mut measure = if of_means { "mean" } else { "chance" }.to_owned();
        if keys.iter().any(|&column| distinct(column) > 1) {
            for &column in keys.iter().filter(|&&column| distinct(column) == 1) {
                measure += &format!(": {}", shorten(&rows[0].key(column).to_string()));
            }
            keys.retain(|&column| distinct(column) > 1);
        }
        let (mut series, mut positions) = (Vec::new(), std::collections::HashMap::new());
        for &row in rows.iter().filter(|row| x.is_none_or(|x| *row.key(x) != Value::Empty)) {
            let parts = keys.iter().map(|&column| match row.key(column) {
                Value::Integer(number) => format!("{} {number}", table.keys[column].name),
                Value::Empty => format!("any {}", table.keys[column].name),
                value => value.to_string(),
            });
            let label = parts.collect::<Vec<_>>().join(", ");
            let position = *positions.entry(label.clone()).or_insert_with(|| {
                series.push(Series { label: shorten(&label), rows: Vec::new() });
                series.len() - 1
            });
            series[position].rows.push(row);
        }
        let top = rows.iter().map(|row| band(row).high).fold(1e-9, f64::max) * 1.05;
        let top = if of_means { top } else { top.min(1.0) };
        Self { series, x: x.map(|x| (x, table.keys[x].name)), of_means, measure, top }
    }

    fn tick(&self, value: f64) -> String {
        if self.of_means {
            Value::real(value).to_string()
        } else {
            format!("{}%", Value::real(100.0 * value))
        }
    }

    fn label_room(&self) -> i32 {
        let longest = self.series.iter().map(|series| series.label.chars().count()).max();
        14 + 7 * longest.unwrap_or(0) as i32
    }

    fn lines(&self, area: &Area, (x, x_name): (usize, &str)) -> Drawn {
        let x_of = |row: &Row| if let Value::Integer(number) = row.key(x) { *number } else { 0 };
        let xs = || self.series.iter().flat_map(|series| &series.rows).map(|row| x_of(row));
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
        for (series, colour) in self.series.iter().zip(COLOURS) {
            let mut rows = series.rows.clone();
            rows.sort_by_key(|row| x_of(row));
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
        let count = self.series.len().max(1) as f64;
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
        for (position, Series { label, rows }) in self.series.iter().enumerate() {
            let (middle, Interval { low, high }) = (count - position as f64 - 0.5, band(rows[0]));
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
            area.draw_text(&written(rows[0].estimate), &text(15, INK), (x, y))?;
        }
        Ok(())
    }
}
