//! The table for people, within 80 columns.

use super::grid::one_line;
use super::{Grid, Value, View};
use std::borrow::Cow;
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

struct Column {
    /// The heading, then each row's text.
    cells: Vec<String>,
    right: bool,
    width: usize,
}

impl Column {
    fn new(grid: &Grid, column: usize, bar_length: usize) -> Self {
        let values = || grid.rows.iter().map(|row| &row[column]);
        let chance = |value: &Value| match value {
            Value::Figure(figure) if figure.has_bar => Some(figure.value),
            _ => None,
        };
        let has_bars = values().any(|value| chance(value).is_some());
        let digits = values().map(|value| value.to_string().len()).max().unwrap_or(0);
        let text = |value: &Value| match (has_bars, value.to_string()) {
            (true, text) => {
                format!("{text:>digits$} {}", bar(chance(value).unwrap_or(0.0), bar_length))
            }
            (false, text) => one_line(&text),
        };
        let cells = [one_line(&grid.header[column])].into_iter().chain(values().map(text));
        Self::of(cells.collect(), grid.is_numeric(column) && !has_bars)
    }

    fn of(cells: Vec<String>, right: bool) -> Self {
        let widest = cells[1..].iter().map(|cell| display_width(cell)).max().unwrap_or(0);
        let width = widest.max(display_width(&cells[0]));
        Self { cells, right, width }
    }

    fn lines(&self, row: usize) -> Vec<Cow<'_, str>> {
        match &self.cells[row] {
            cell if display_width(cell) <= self.width => vec![cell.into()],
            cell => textwrap::wrap(cell, self.width.max(1)),
        }
    }
}

/// Any chance but none shows at least a sliver.
fn bar(chance: f64, length: usize) -> String {
    let eighths = ((chance * (8 * length) as f64).round() as usize).max((chance > 0.0).into());
    let tip = (eighths % 8).checked_sub(1).map(|tip| EIGHTHS[tip]);
    std::iter::repeat_n(EIGHTHS[7], eighths / 8).chain(tip).collect()
}

/// With a gap after each.
fn width(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.width + GAP).sum()
}

/// Wraps the widest columns, down to `narrowest`, and says whether they then fit in `room`.
fn squeeze(columns: &mut [Column], room: usize, narrowest: usize) -> bool {
    while width(columns) > room + GAP {
        match columns.iter_mut().max_by_key(|column| column.width) {
            Some(widest) if widest.width > narrowest => widest.width -= 1,
            _ => return false,
        }
    }
    true
}

fn panels(grid: &Grid) -> Vec<String> {
    let with_bars = |length| -> Vec<_> {
        (0..grid.header.len()).map(|column| Column::new(grid, column, length)).collect()
    };
    let mut keys = Vec::new();
    for length in BARS {
        keys = with_bars(length);
        if width(&keys) <= WIDTH + GAP {
            break;
        }
    }
    let Some(repeated) = grid.repeated else {
        squeeze(&mut keys, WIDTH, NARROWEST);
        return vec![panel(&keys, &[])];
    };
    let mut figures = keys.split_off(repeated);
    figures.iter_mut().for_each(|column| column.width = column.width.min(FIGURE));
    // A few long names are better wrapped than made to split the table.
    let least: usize = keys.iter().map(|key| key.width.min(NAME) + GAP).sum();
    if least + width(&figures) <= WIDTH + GAP {
        squeeze(&mut keys, WIDTH.saturating_sub(width(&figures)), NAME);
    } else if least <= REPEATED {
        squeeze(&mut keys, WIDTH / 2, NAME);
    } else {
        let numbers = (1..=grid.rows.len()).map(|row| row.to_string());
        let numbers = [Column::of(["row".to_owned()].into_iter().chain(numbers).collect(), true)];
        keys.iter_mut().for_each(|column| column.width = column.width.min(REPEATED));
        return [cut(&numbers, &keys), cut(&numbers, &figures)].concat();
    }
    cut(&keys, &figures)
}

/// As many panels as `rest` needs, each of which starts with `keys`.
fn cut(keys: &[Column], mut rest: &[Column]) -> Vec<String> {
    let mut panels = Vec::new();
    while !rest.is_empty() || panels.is_empty() {
        let fits = |count: &usize| width(keys) + width(&rest[..*count]) <= WIDTH + GAP;
        let (some, others) =
            rest.split_at((2..=rest.len()).take_while(fits).last().unwrap_or(1).min(rest.len()));
        panels.push(panel(keys, some));
        rest = others;
    }
    panels
}

/// A row with none of these figures is left out.
fn panel(keys: &[Column], figures: &[Column]) -> String {
    let columns: Vec<_> = keys.iter().chain(figures).collect();
    let mut lines = Vec::new();
    let has_figure = |row: &usize| figures.iter().any(|one| !one.cells[*row].trim().is_empty());
    let rows = 0..columns.first().map_or(0, |column| column.cells.len());
    for row in rows.filter(|row| figures.is_empty() || has_figure(row)) {
        let cells: Vec<_> = columns.iter().map(|column| column.lines(row)).collect();
        for part in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = columns.iter().zip(&cells).map(|(Column { width, right, .. }, cell)| {
                let text = cell.get(part).map_or("", |text| text);
                let padding = " ".repeat(width.saturating_sub(display_width(text)));
                if *right { padding + text } else { text.to_owned() + &padding }
            });
            lines.push(padded.collect::<Vec<_>>().join(&" ".repeat(GAP)).trim_end().to_owned());
        }
    }
    lines.join("\n")
}
