//! A CSV file of data as a person or a spreadsheet saved it, made plain.

use super::plain;
use crate::error::{Error, Result, bail};
use crate::games::TableShape;
use crate::model::spelling::{excerpt, named, suggestion};
use crate::question::Inputs;
use crate::question::sheet::{OneNumber, Sheet, SheetColumns, SheetRow};

const MOST_ROWS: usize = 2000;
/// Columns that a file may keep for its readers.
const NOTES: [&str; 6] = ["note", "notes", "remark", "remarks", "comment", "comments"];

/// The names come first, and every row stays on its line, so that messages still point to it.
pub fn clean(text: &str, shape: &TableShape, place: &str, inputs: &mut Inputs) -> Result<String> {
    let sheet = Sheet::parse(text, shape, MOST_ROWS).map_err(|error| error.within(place))?;
    inputs.warn(place, &sheet.warnings);
    let all = shape.all_columns();
    let columns: Vec<_> = all.iter().filter_map(|&it| Some((it, sheet.column(it)?))).collect();
    let mut lines = vec![String::new(); sheet.header_line - 1];
    lines.push(quoted(columns.iter().map(|column| column.0.to_owned())));
    for row in &sheet.rows {
        let name = name_of(row, &sheet, shape)
            .map_err(|error| error.within(format!("{place}:{}", row.line)))?;
        let cells = columns[1..].iter().map(|column| plain(row.cell(column.1)));
        lines.resize(row.line - 1, String::new());
        lines.push(quoted([name].into_iter().chain(cells)));
    }
    Ok(lines.join("\n") + "\n")
}

fn quoted(cells: impl Iterator<Item = String>) -> String {
    Vec::from_iter(cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))).join(",")
}

/// A row's name as the game spells it. One that the game lacks must be a whole new row.
fn name_of(row: &SheetRow, sheet: &Sheet, shape: &TableShape) -> Result<String> {
    let cell = |column| sheet.column(column).map_or("", |at| row.cell(at));
    let is_stray = |at: &usize| sheet.header[*at].is_empty() && !row.cell(*at).is_empty();
    if let Some(at) = (1..sheet.header.len()).find(is_stray) {
        bail!("column {} has no header; give it a field's name, or `notes`", at + 1);
    }
    let name = cell(shape.columns[0]).replace('\n', " ");
    let known = shape.rows.iter().find(|&&own| own == name);
    let known = known.or_else(|| shape.rows.iter().find(|own| own.eq_ignore_ascii_case(&name)));
    let lacking = shape.needed.iter().filter(|column| cell(column).is_empty());
    match (known, &lacking.copied().collect::<Vec<_>>()[..]) {
        _ if name.is_empty() => bail!("this row has no `{}`", shape.columns[0]),
        (Some(known), _) => Ok((*known).to_owned()),
        (None, []) => Ok(name),
        (None, lacking) => {
            let (nearest, lacking) =
                (suggestion(&name, shape.rows.iter().copied()), lacking.join(", "));
            bail!(
                "the game has no `{}`, and a new row also needs {lacking}{nearest}",
                excerpt(&name)
            )
        }
    }
}

impl SheetColumns for TableShape<'_> {
    fn names(&self) -> Vec<&'static str> {
        self.all_columns()
    }

    fn notes(&self) -> &'static [&'static str] {
        &NOTES
    }

    fn fits(&self, column: &str, cell: &str) -> bool {
        column == self.columns[0] && named(cell, self.rows.iter().map(|&row| (row, ()))).is_some()
    }

    /// A cell that is cut in two gives its row one too many, which is told.
    fn one_number(&self, _: [&str; 2], _: [&str; 2]) -> OneNumber {
        OneNumber::No
    }

    fn settle(&self, header: &mut [String]) -> Result<()> {
        let all = self.all_columns();
        let is_known = |name: &str| name.is_empty() || all.contains(&name) || NOTES.contains(&name);
        if let Some(unknown) = header.iter().find(|name| !is_known(name)) {
            let (columns, nearest) = (self.columns.join(", "), suggestion(unknown, all.clone()));
            bail!("`{}` is not one of the columns {columns}{nearest}", excerpt(unknown));
        }
        let key = self.columns[0];
        let has_key = header.iter().any(|name| name == key);
        has_key.then_some(()).ok_or_else(|| Error::new(format!("the column `{key}` is missing")))
    }
}
