//! The table for people, within 80 columns.

use super::grid::one_line;
use super::{Grid, Value, View};
use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};
use textwrap::core::display_width;

const WIDTH: usize = 80;
const GAP: usize = 2;
/// The lengths of a certainty's bar, of which a grid takes the first that fits.
const BARS: [usize; 4] = [10, 8, 6, 4];
const EIGHTHS: [char; 8] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
/// No column of text is wrapped narrower than this.
const NARROWEST: usize = 8;
/// Names beside figures are not wrapped narrower than this.
const NAME: usize = 22;
/// The heading over a figure is wrapped if it is wider than this.
const FIGURE: usize = 28;
/// Keys that need more than this are too wide to repeat in each panel.
const REPEATED: usize = 50;

pub fn write(view: &View, coloured: bool, out: &mut dyn Write) -> io::Result<()> {
    let paragraph = |text: &String| textwrap::fill(&one_line(text), WIDTH);
    writeln!(out, "{}", paragraph(&view.title))?;
    if let Some(map) = &view.map {
        writeln!(out, "\n{}", map.trim_end().trim_start_matches('\n'))?;
    }
    for grid in &view.grids {
        if let Some(caption) = &grid.caption {
            write!(out, "\n{}", paragraph(&format!("{caption}:")))?;
        }
        for panel in panels(grid) {
            writeln!(out)?;
            panel.write(grid, &mut |line| match coloured {
                true => writeln!(out, "{}", colour_bars(line)),
                false => writeln!(out, "{line}"),
            })?;
        }
    }
    if !view.footer.is_empty() {
        writeln!(out)?;
    }
    view.footer.iter().try_for_each(|sentence| writeln!(out, "{}", paragraph(sentence)))
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        write(self, false, &mut text).map_err(|_| fmt::Error)?;
        formatter.write_str(&String::from_utf8_lossy(&text))
    }
}

fn colour_bars(line: &str) -> String {
    let style = anstyle::AnsiColor::Cyan.on_default();
    let runs = line.split_inclusive(' ').map(|run| match run.starts_with(EIGHTHS) {
        true => format!("{style}{run}{style:#}"),
        false => run.to_owned(),
    });
    runs.collect()
}

/// How one column is laid out.
#[derive(Clone, Default)]
struct Lane {
    /// Its column of the grid. With none, it numbers the rows.
    column: Option<usize>,
    heading: String,
    has_text: bool,
    /// The width of its widest cell, without any bar.
    widest: usize,
    /// The greatest chance that it draws as a bar.
    peak: Option<f64>,
    bar_length: usize,
    width: usize,
}

impl Lane {
    fn measure(&mut self, value: &Value) {
        self.has_text |= !value.is_numeric();
        self.widest = self.widest.max(display_width(&one_line(&value.to_string())));
        if let Some(chance) = drawn_chance(value) {
            self.peak = Some(self.peak.map_or(chance, |peak| peak.max(chance)));
        }
    }

    fn fit(&mut self, bar_length: usize) {
        let bar = self.peak.map_or(0, |peak| 1 + display_width(&bar(peak, bar_length)));
        self.bar_length = bar_length;
        self.width = display_width(&self.heading).max(self.widest + bar);
    }

    fn text(&self, value: &Value) -> String {
        let (text, digits) = (one_line(&value.to_string()), self.widest);
        let bar = || bar(drawn_chance(value).unwrap_or(0.0), self.bar_length);
        if self.peak.is_some() { format!("{text:>digits$} {}", bar()) } else { text }
    }

    fn wrap<'t>(&self, text: &'t str) -> Vec<Cow<'t, str>> {
        match display_width(text) <= self.width {
            true => vec![text.into()],
            false => textwrap::wrap(text, self.width.max(1)),
        }
    }

    fn pad(&self, text: &str, line: &mut String) {
        let padding = " ".repeat(self.width.saturating_sub(display_width(text)));
        let is_right = !self.has_text && self.peak.is_none();
        line.extend(if is_right { [&padding, text] } else { [text, &padding] });
    }
}

fn drawn_chance(value: &Value) -> Option<f64> {
    match value {
        Value::Worded(worded) => worded.bar,
        _ => None,
    }
}

/// Any chance but none shows at least a sliver.
fn bar(chance: f64, length: usize) -> String {
    let eighths = ((chance * (8 * length) as f64).round() as usize).max((chance > 0.0).into());
    let tip = (eighths % 8).checked_sub(1).map(|tip| EIGHTHS[tip]);
    std::iter::repeat_n(EIGHTHS[7], eighths / 8).chain(tip).collect()
}

/// With a gap after each.
fn width(lanes: &[Lane]) -> usize {
    lanes.iter().map(|lane| lane.width + GAP).sum()
}

/// Wraps the widest lanes, down to `narrowest`, until they fit in `room`.
fn squeeze(lanes: &mut [Lane], room: usize, narrowest: usize) {
    while width(lanes) > room + GAP {
        match lanes.iter_mut().max_by_key(|lane| lane.width) {
            Some(widest) if widest.width > narrowest => widest.width -= 1,
            _ => return,
        }
    }
}

fn lanes(grid: &Grid) -> Vec<Lane> {
    let lane = |(column, heading): (usize, &String)| Lane {
        column: Some(column),
        heading: one_line(heading),
        ..Lane::default()
    };
    let mut lanes: Vec<_> = grid.header.iter().enumerate().map(lane).collect();
    for row in grid.rows() {
        lanes.iter_mut().zip(&row).for_each(|(lane, value)| lane.measure(value));
    }
    for length in BARS {
        lanes.iter_mut().for_each(|lane| lane.fit(length));
        if width(&lanes) <= WIDTH + GAP {
            break;
        }
    }
    lanes
}

fn panels(grid: &Grid) -> Vec<Panel> {
    let mut keys = lanes(grid);
    let Some(repeated) = grid.repeated else {
        squeeze(&mut keys, WIDTH, NARROWEST);
        return cut(&keys, &[]);
    };
    let mut figures = keys.split_off(repeated);
    figures.iter_mut().for_each(|lane| lane.width = lane.width.min(FIGURE));
    // A few long names are better wrapped than made to split the table.
    let least: usize = keys.iter().map(|key| key.width.min(NAME) + GAP).sum();
    if least + width(&figures) <= WIDTH + GAP {
        squeeze(&mut keys, WIDTH.saturating_sub(width(&figures)), NAME);
    } else if least <= REPEATED {
        squeeze(&mut keys, WIDTH / 2, NAME);
    } else {
        let (heading, digits) = ("row".to_owned(), grid.count().to_string().len());
        let numbers = [Lane { width: heading.len().max(digits), heading, ..Lane::default() }];
        keys.iter_mut().for_each(|lane| lane.width = lane.width.min(REPEATED));
        return [keys, figures].iter().flat_map(|lanes| cut(&numbers, lanes)).collect();
    }
    cut(&keys, &figures)
}

/// As many panels as `rest` needs, each of which starts with `keys`.
fn cut(keys: &[Lane], mut rest: &[Lane]) -> Vec<Panel> {
    let mut panels = Vec::new();
    while !rest.is_empty() || panels.is_empty() {
        let fits = |count: &usize| width(keys) + width(&rest[..*count]) <= WIDTH + GAP;
        let (some, others) =
            rest.split_at((2..=rest.len()).take_while(fits).last().unwrap_or(1).min(rest.len()));
        panels.push(Panel { keys: keys.to_vec(), figures: some.to_vec() });
        rest = others;
    }
    panels
}

/// Each part is a run of the grid's columns.
struct Panel {
    keys: Vec<Lane>,
    figures: Vec<Lane>,
}

type PrintLine<'f> = &'f mut dyn FnMut(&str) -> io::Result<()>;

impl Panel {
    /// A row with none of these figures is left out.
    fn write(&self, grid: &Grid, print: PrintLine) -> io::Result<()> {
        let texts = |lanes: &[Lane], row: usize| match lanes.first().map(|lane| lane.column) {
            Some(Some(first)) => {
                let values = grid.cells(row, first..first + lanes.len());
                lanes.iter().zip(&values).map(|(lane, value)| lane.text(value)).collect()
            }
            Some(None) => vec![(row + 1).to_string()],
            None => Vec::new(),
        };
        self.write_row(&self.lanes().map(|lane| lane.heading.clone()).collect::<Vec<_>>(), print)?;
        for row in 0..grid.count() {
            let figures = texts(&self.figures, row);
            if figures.is_empty() || figures.iter().any(|text| !text.trim().is_empty()) {
                let mut cells = texts(&self.keys, row);
                cells.extend(figures);
                self.write_row(&cells, print)?;
            }
        }
        Ok(())
    }

    fn lanes(&self) -> impl Iterator<Item = &Lane> {
        self.keys.iter().chain(&self.figures)
    }

    fn write_row(&self, cells: &[String], print: PrintLine) -> io::Result<()> {
        let cells: Vec<_> = self.lanes().zip(cells).map(|(lane, text)| lane.wrap(text)).collect();
        for part in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for (lane, cell) in self.lanes().zip(&cells) {
                lane.pad(cell.get(part).map_or("", |text| text), &mut line);
                line.extend([' '; GAP]);
            }
            print(line.trim_end())?;
        }
        Ok(())
    }
}
