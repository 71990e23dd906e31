//! The records of a CSV file, each with its place and its text.

use crate::error::{Result, bail};
use crate::model::spelling::excerpt;

const MOST_COLUMNS: usize = 1_000;

/// A record that holds something.
pub struct SheetLine<'t> {
    /// Where it starts in the file, from 1.
    pub number: usize,
    pub text: &'t str,
    /// Trimmed, and without the empty last ones.
    pub cells: Vec<String>,
    /// As the reader gave them.
    pub fields: csv::StringRecord,
}

/// Every line of `text` must end in a line feed.
pub fn lines(text: &str, separator: u8) -> impl Iterator<Item = SheetLine<'_>> {
    let mut options = csv::ReaderBuilder::new();
    options.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut next_number) = (options.from_reader(text.as_bytes()), 1);
    let records = std::iter::from_fn(move || {
        let (start, mut fields) = (reader.position().byte() as usize, csv::StringRecord::new());
        reader.read_record(&mut fields).ok().filter(|&found| found)?;
        // The reader skips blank lines on its way to a record.
        let read = text.get(start..reader.position().byte() as usize)?;
        let text = read.trim_start_matches('\n');
        let number = next_number + read.len() - text.len();
        next_number = number + text.matches('\n').count();
        let mut cells: Vec<_> = fields.iter().take(MOST_COLUMNS).map(tidy).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Some(SheetLine { number, text, cells, fields })
    });
    records.filter(|line| !line.cells.is_empty())
}

/// A cell without its padding, or the quotes that padding hid from the reader.
fn tidy(cell: &str) -> String {
    let bare = cell.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
    let quoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|_| cell.starts_with(' ')) {
        Some(inner) => inner.replace("\"\"", "\""),
        // This is how R writes an empty cell.
        None if bare == "NA" => String::new(),
        None => bare.replace('\u{a0}', " "),
    }
}

impl SheetLine<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// What follows a `#` that starts the line. A spreadsheet's errors, such as `#N/A`, have none.
    pub fn remark(&self) -> Option<&str> {
        let rest = self.cells[0].strip_prefix('#')?;
        let is_error = rest.starts_with(char::is_uppercase) && rest == rest.to_uppercase();
        (!is_error || rest.contains(' ')).then_some(rest)
    }

    /// Whether it is a code fence or a ruled line, which came with a table that was pasted.
    pub fn is_decoration(&self) -> bool {
        let is_rule = self.text.chars().all(|it| it.is_whitespace() || "-=:+|,;\"".contains(it))
            && ["---", "==="].iter().any(|run| self.text.contains(run));
        is_rule || ["```", "~~~"].iter().any(|fence| self.cells[0].starts_with(fence))
    }

    /// The reader lets a quoted cell run on to the end of the file, or to the next quotation mark.
    pub fn check_quotes(&self) -> Result<()> {
        for field in self.fields.iter().filter(|field| field.contains('\n')) {
            let quoted = field.trim_end_matches([' ', '\t']).replace('"', "\"\"");
            let rest = self.text.split_once(&format!("\"{quoted}")).map_or("", |parts| parts.1);
            if !rest.trim_start_matches([' ', '\t']).starts_with('"') {
                return self.unclosed(field);
            }
        }
        Ok(())
    }

    pub fn unclosed(&self, field: &str) -> Result<()> {
        let start = excerpt(field.lines().next().unwrap_or_default());
        bail!(
            "line {}: the quotation mark before `{start}` is never closed, so it takes in the lines \
             below; close it or remove it",
            self.number
        )
    }

    /// A cell that was meant to be quoted, but is cut at a separator.
    pub fn check_loose_quotes(&self) -> Result<()> {
        for field in self.fields.iter().take(self.cells.len() - 1) {
            let (bare, is_padded) = (field.trim(), field.starts_with(' '));
            let is_open = is_padded && bare.starts_with('"') && bare.matches('"').count() % 2 == 1
                || bare.starts_with('“') && !bare.contains('”') && !self.text.contains("\"“");
            if is_open {
                bail!(
                    "line {}: the quotation mark of `{}` does not hold its cell together; use a \
                     straight one, with no space before it",
                    self.number,
                    excerpt(bare)
                );
            }
        }
        Ok(())
    }
}
