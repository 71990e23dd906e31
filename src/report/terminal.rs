//! The table for people, within 80 columns.

use super::grid::one_line;
use super::{Grid, Value, View};

const WIDTH: usize = 80;
const GAP: usize = 2;
const BAR: usize = 8;
const EIGHTHS: [char; 8] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
/// No column is wrapped narrower than this.
const NARROWEST: usize = 8;

pub fn render(view: &View) -> String {
    let paragraph = |text: &String| textwrap::fill(&one_line(text), WIDTH);
    let mut blocks = vec![paragraph(&view.title)];
    blocks.extend(view.map.as_ref().map(|map| map.trim_end().trim_start_matches('\n').to_owned()));
    blocks.extend(view.grids.iter().flat_map(panels));
    if !view.footer.is_empty() {
        blocks.push(view.footer.iter().map(paragraph).collect::<Vec<_>>().join("\n"));
    }
    blocks.join("\n\n") + "\n"
}

/// The same text with its bars in colour.
pub fn colour_bars(text: &str) -> String {
    let style = anstyle::AnsiColor::Cyan.on_default();
    let runs = text.split_inclusive([' ', '\n']).map(|run| match run.starts_with(EIGHTHS) {
        true => format!("{style}{run}{style:#}"),
        false => run.to_owned(),
    });
    runs.collect()
}

#[derive(Clone)]
struct Column {
    /// The heading, then each row's text.
    cells: Vec<String>,
    right: bool,
    width: usize,
}

impl Column {
    fn new(grid: &Grid, column: usize) -> Self {
        let values = || grid.rows.iter().map(|row| &row[column]);
        let share =
            |value: &Value| if let Value::Figure(figure) = value { figure.bar } else { None };
        let has_bars = values().any(|value| share(value).is_some());
        let digits = values().map(|value| value.to_string().len()).max().unwrap_or(0);
        let text = |value: &Value| match has_bars {
            true => format!("{:>digits$} {}", value.to_string(), bar(share(value).unwrap_or(0.0))),
            false => one_line(&value.to_string()),
        };
        let cells: Vec<_> =
            [one_line(&grid.header[column])].into_iter().chain(values().map(text)).collect();
        let width = cells.iter().map(|cell| textwrap::core::display_width(cell)).max().unwrap_or(0);
        Self { cells, right: grid.is_numeric(column) && !has_bars, width }
    }
}

fn bar(share: f64) -> String {
    let eighths = (share * (8 * BAR) as f64).round() as usize;
    let tip = (eighths % 8).checked_sub(1).map(|tip| EIGHTHS[tip]);
    std::iter::repeat_n(EIGHTHS[7], eighths / 8).chain(tip).collect()
}

fn width(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.width + GAP).sum::<usize>().saturating_sub(GAP)
}

fn panels(grid: &Grid) -> Vec<String> {
    let mut keys: Vec<_> = (0..grid.header.len()).map(|column| Column::new(grid, column)).collect();
    let figures = keys.split_off(grid.repeated.unwrap_or(grid.header.len()));
    let mut panels = vec![keys.clone()];
    // A few long names are better wrapped than made to split the table.
    let fits_wrapped = width(&figures) + GAP + (3 * width(&keys)).div_ceil(4) <= WIDTH;
    for column in figures {
        let last = panels.len() - 1;
        let is_full = width(&panels[last]) + GAP + column.width > WIDTH;
        if is_full && panels[last].len() > keys.len() && !fits_wrapped {
            panels.push(keys.clone());
        }
        panels.last_mut().into_iter().for_each(|panel| panel.push(column.clone()));
    }
    panels.into_iter().map(panel).collect()
}

fn panel(mut columns: Vec<Column>) -> String {
    while width(&columns) > WIDTH {
        match columns.iter_mut().max_by_key(|column| column.width) {
            Some(widest) if widest.width > NARROWEST => widest.width -= 1,
            _ => break,
        }
    }
    let mut lines = Vec::new();
    for row in 0..columns.first().map_or(0, |column| column.cells.len()) {
        let cells: Vec<_> =
            columns.iter().map(|c| textwrap::wrap(&c.cells[row], c.width.max(1))).collect();
        for part in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = columns.iter().zip(&cells).map(|(Column { width, right, .. }, cell)| {
                let text = cell.get(part).map_or("", |text| text);
                if *right { format!("{text:>width$}") } else { format!("{text:<width$}") }
            });
            lines.push(padded.collect::<Vec<_>>().join(&" ".repeat(GAP)).trim_end().to_owned());
        }
    }
    lines.join("\n")
}
