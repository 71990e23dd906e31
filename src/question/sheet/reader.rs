//! Finding a sheet's header, and telling its rows from its comments and its mistakes.

use super::lines::{SheetLine, lines};
use super::{SheetColumns, commas};
use crate::error::{Result, bail};
use crate::model::spelling::{excerpt, squash};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The header is among this many rows that are neither empty nor comments.
const TITLE_ROWS: usize = 20;

pub struct SheetReader<'r> {
    columns: &'r dyn SheetColumns,
    names: Vec<&'static str>,
    /// Each known column, after its name without case or spaces.
    spellings: Vec<(String, &'static str)>,
    separator: u8,
    /// The header's line.
    pub top: SheetLine<'r>,
    /// The fields of a full row.
    pub width: usize,
    /// Whether each row starts with a number that has no place in the header, as R can write them.
    has_row_names: bool,
}

impl<'r> SheetReader<'r> {
    pub fn new(text: &'r str, columns: &'r dyn SheetColumns) -> Result<Self> {
        let names = columns.names();
        let spellings: Vec<_> =
            names.iter().chain(columns.notes()).map(|&n| (squash(n), n)).collect();
        let Some((separator, top)) = find_header(text, &spellings) else {
            bail!("the file is empty; it needs a header row with some of {}", names.join(", "));
        };
        let mut all = lines(text, separator);
        all.by_ref()
            .take_while(|line| line.number < top.number)
            .try_for_each(|line| line.check_quotes())?;
        top.check_quotes()?;
        let is_named = |(line, row): (SheetLine, usize)| {
            line.fields.len() == top.fields.len() + 1
                && line.text.starts_with(&format!("\"{row}\""))
        };
        let has_row_names = top.text.starts_with('"') && all.zip(1..).all(is_named);
        let width = top.fields.len() + usize::from(has_row_names);
        Ok(Self { columns, names, spellings, separator, top, width, has_row_names })
    }

    pub fn spell(&self, line: &SheetLine) -> Vec<String> {
        let spell = |cell: &String| {
            let squashed = squash(cell);
            let known = self.spellings.iter().find(|known| known.0 == squashed);
            known.map_or_else(|| cell.clone(), |known| known.1.to_owned())
        };
        line.cells.iter().map(spell).collect()
    }

    pub fn settle(&self, header: &mut Vec<String>) -> Result<()> {
        let twice = |name: &&&str| header.iter().filter(|column| column == *name).count() > 1;
        if let Some(name) = self.names.iter().find(twice) {
            bail!("there are two columns named `{name}`; remove one");
        }
        if self.has_row_names {
            header.insert(0, String::new());
        }
        self.columns.settle(header)
    }

    /// The lines below the header, but for comments, decorations and the header again.
    pub fn body<'t>(
        &self,
        text: &'t str,
        header: &[String],
    ) -> impl Iterator<Item = Result<SheetLine<'t>>> {
        let below = lines(text, self.separator).filter(|line| line.number > self.top.number);
        below.filter_map(move |line| {
            if let Err(error) = self.check_quotes(&line, header) {
                return Some(Err(error));
            }
            let is_header = line.cells.iter().map(|cell| squash(cell)).eq(self
                .top
                .cells
                .iter()
                .map(|cell| squash(cell)));
            (!is_header && !line.is_decoration() && !self.is_comment(&line, header))
                .then_some(Ok(line))
        })
    }

    fn is_named(&self, column: &str) -> bool {
        self.names.contains(&column)
    }

    fn looks_like_a_row(&self, line: &SheetLine, header: &[String]) -> bool {
        header.iter().zip(&line.cells).any(|(column, cell)| self.columns.fits(column, cell))
    }

    /// Under a column of notes or numbers, such as `id`, a row may well start with `#1`.
    fn is_comment(&self, line: &SheetLine, header: &[String]) -> bool {
        let Some(remark) = line.remark() else { return false };
        let has_values =
            || (1..header.len()).any(|at| self.is_named(&header[at]) && !line.cell(at).is_empty());
        let is_label = || remark.split_whitespace().count() <= 1 && has_values();
        self.is_named(&header[0]) || !(is_label() || self.looks_like_a_row(line, header))
    }

    /// A cell may have several lines, but not if they are rows that a stray mark has taken in.
    fn check_quotes(&self, line: &SheetLine, header: &[String]) -> Result<()> {
        line.check_quotes()?;
        for (at, field) in line.fields.iter().enumerate() {
            // The last line of a cell that starts in mid-row ends where that row's own cell would.
            let mut inner = field.lines().skip(1).flat_map(|text| lines(text, self.separator));
            if inner.any(|inner| inner.fields.len() > at && self.looks_like_a_row(&inner, header)) {
                return line.unclosed(field);
            }
        }
        Ok(())
    }

    /// Refuses a row whose cells have surely shifted, and warns of one whose cells may have.
    pub fn check(
        &self,
        line: &SheetLine,
        header: &[String],
        has_spare: bool,
        is_habit: bool,
    ) -> Result<Option<String>> {
        let (number, mark) = (line.number, char::from(self.separator));
        let advice = format_args!("put a cell that holds {mark:?} in double quotes");
        line.check_loose_quotes()?;
        if let Some(extra) = line.cells.iter().skip(header.len()).find(|cell| !cell.is_empty()) {
            bail!("line {number}: `{}` is under no header; {advice}", excerpt(extra));
        }
        let cut = (mark == ',').then(|| commas::check(line, header, has_spare, self.columns));
        let (cells, width) = (line.fields.len(), self.width);
        let spare = || format!("line {number} has {cells} cells, and the header {width}; {advice}");
        Ok(cut.transpose()?.flatten().or_else(|| (has_spare && !is_habit).then(spare)))
    }
}

/// The header is the first row that names the most known columns, under any separator. It may start
/// with `#`, if no other row is plainly a header.
fn find_header<'t>(text: &'t str, spellings: &[(String, &str)]) -> Option<(u8, SheetLine<'t>)> {
    let is_known = |cell: &&String| {
        let name = squash(cell);
        !cell.bytes().any(|byte| SEPARATORS.contains(&byte))
            && spellings.iter().any(|known| known.0 == name)
    };
    let best = |is_remark: bool| {
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            let mut plain = 0;
            let top = lines(text, separator).take_while(move |line| {
                plain += usize::from(line.remark().is_none());
                plain <= TITLE_ROWS
            });
            top.filter(move |line| line.remark().is_some() == is_remark)
                .map(move |line| (separator, line))
        });
        let counted = candidates.map(|row| (row.1.cells.iter().filter(is_known).count(), row));
        counted.min_by_key(|row| std::cmp::Reverse(row.0))
    };
    let plain = best(false);
    let (known, cells) = plain.as_ref().map_or((0, 1), |(known, row)| (*known, row.1.cells.len()));
    let remark = (known < cells.min(2)).then(|| best(true)).flatten().filter(|row| row.0 > known);
    remark.or(plain).map(|row| row.1)
}
