//! A CSV file as spreadsheets save it: any common separator, perhaps a title and empty rows.

use crate::error::{Result, bail};
use crate::model::spelling::{excerpt, named};
use serde::{Deserialize, Serialize};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The header is among this many rows that are not empty.
const TITLE_ROWS: usize = 20;
const MOST_COLUMNS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// A known column is spelled as the program spells it.
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Row {
    /// Trimmed, and no more than the header has.
    cells: Vec<String>,
    /// Where it starts in the file, for messages. It is no part of a question.
    #[serde(skip)]
    pub line: usize,
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    /// The header is the first row that names the most `known` columns, under any separator.
    pub fn parse(text: &str, known: &[&str], most_rows: usize) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let spelling = |cell: &str| named(cell, known.iter().map(|&name| (name, ()))).map(|o| o.0);
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            let top = rows(&text, separator).take(TITLE_ROWS).enumerate();
            top.map(move |(position, row)| (separator, position, row))
        });
        let names_known = |row: &Row| row.cells.iter().filter_map(|cell| spelling(cell)).count();
        let best = candidates.min_by_key(|(_, _, row)| std::cmp::Reverse(names_known(row)));
        let Some((separator, position, top)) = best else {
            bail!("the file is empty; it needs a header row with some of {}", known.join(", "));
        };
        let header: Vec<String> =
            top.cells.iter().map(|cell| spelling(cell).unwrap_or(cell).to_owned()).collect();
        let twice = |name: &&&str| header.iter().filter(|column| column == *name).count() > 1;
        if let Some(name) = known.iter().find(twice) {
            bail!("line {}: there are two columns named `{name}`; remove one", top.line);
        }
        let mut sheet = Self { header, rows: Vec::new() };
        for row in rows(&text, separator).skip(position + 1).filter(|row| *row != top) {
            if sheet.rows.len() == most_rows {
                bail!("line {}: the limit is {most_rows} rows; split the file", row.line);
            }
            if let Some(extra) = row.cells.iter().skip(sheet.header.len()).find(|c| !c.is_empty()) {
                let (line, extra, mark) = (row.line, excerpt(extra), char::from(separator));
                bail!(
                    "line {line}: `{extra}` is under no header; put a cell that holds {mark:?} \
                     in double quotes"
                );
            }
            sheet.rows.push(row);
        }
        Ok(sheet)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|column| column == name)
    }
}

/// The rows that hold something, without their empty last cells. A row may be a `#` comment.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut options = csv::ReaderBuilder::new();
    options.delimiter(separator).has_headers(false).flexible(true);
    let (mut line, mut counted) = (1, 0);
    let records = options.from_reader(text.as_bytes()).into_records().map_while(|row| row.ok());
    records.filter_map(move |record| {
        // The reader's own position is before any blank lines that it skipped.
        let start = record.position()?.byte() as usize;
        let start = start + text.as_bytes()[start..].iter().take_while(|&&b| b == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        let mut cells: Vec<String> = record.iter().take(MOST_COLUMNS).map(tidy).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        (!is_comment(&cells[0])).then_some(Row { cells, line })
    })
}

/// A spreadsheet's errors, such as `#N/A`, are not comments: their rows must not vanish.
fn is_comment(cell: &str) -> bool {
    let is_error = |rest: &str| rest.starts_with(char::is_uppercase) && rest == rest.to_uppercase();
    cell.strip_prefix('#').is_some_and(|rest| !is_error(rest) || rest.contains(' '))
}

/// A cell without its padding, or the quotes that padding hid from the reader.
fn tidy(cell: &str) -> String {
    let bare = cell.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
    let quoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match quoted.filter(|_| cell.starts_with(' ')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => bare.replace('\u{a0}', " "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Sheet> {
        Sheet::parse(text, &["monster", "hit_bonus"], 3)
    }

    #[test]
    fn a_spreadsheets_habits_change_nothing() {
        let clean = parse("monster,hit_bonus\ntroll,1\nbat,\n").unwrap();
        for saved in [
            "My fights;\r\n;\r\nMonster;Hit Bonus;\r\ntroll;1;\r\n;;\r\n\r\nbat;;\r\n",
            "sep=\t\nMONSTER\thit-bonus\rtroll \t 1\rbat",
            "monster, hit_bonus\n# the first\n\"troll\", \"1\"\nmonster,hit_bonus\nbat\n",
        ] {
            assert_eq!(parse(saved).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn mistakes_name_their_line() {
        let problem = |text| parse(text).unwrap_err().to_string();
        assert!(problem("monster\r\n\r\n\r\ntroll,1\r\n").starts_with("line 4: `1` is under no"));
        assert!(problem("monster,Monster\n").starts_with("line 1: there are two columns"));
        assert!(problem("monster\na\nb\nc\nd\n").starts_with("line 5: the limit is 3 rows"));
    }
}
