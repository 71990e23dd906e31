//! A file of cases: its header is keys, and each row is a case.

use super::cases::{MOST_CASES, help_for, key_named};
use super::sheet::{OneNumber, Sheet, SheetColumns, SheetRow};
use super::{Inputs, locate};
use crate::error::{Result, bail};
use crate::model::spelling::{excerpt, named, squash, whole_number};
use crate::model::{Domain, KeyHelp};
use serde::Serialize;
use std::path::Path;
use std::sync::Arc;

/// Columns that may name the cases, of which the first that does is kept.
const NAMES: [&str; 5] = ["casename", "name", "label", "case", "id"];
/// Columns that a file may keep for its readers.
const REMARKS: [&str; 7] = ["index", "note", "notes", "remark", "remarks", "comment", "comments"];
/// What pandas and R call a column of row numbers once they have read it back, without its marks.
const ROW_NUMBERS: [&str; 4] = ["", "unnamed0", "x", "1"];
/// What a spreadsheet calls a row that sums up the rest. A hero, too, may be `average`.
const TOTALS: [&str; 5] = ["total", "totals", "subtotal", "grandtotal", "sum"];
const AVERAGES: [&str; 4] = ["average", "avg", "mean", "median"];
const MOST_MEGABYTES: u64 = 32;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CaseFile {
    pub name: String,
    #[serde(flatten)]
    pub(super) sheet: Arc<Sheet>,
    /// The column that names the cases.
    #[serde(skip)]
    pub(super) names: Option<usize>,
    /// Each column that sets a key of one game.
    #[serde(skip)]
    pub(super) keys: Vec<(usize, &'static str)>,
}

impl CaseFile {
    /// Reads the file `name`, which is relative to `folder`.
    pub fn read(folder: &Path, name: &Path, keys: &[KeyHelp], inputs: &mut Inputs) -> Result<Self> {
        let text = inputs.read(&locate(folder, name), MOST_MEGABYTES)?;
        let file = Self::parse(name.display().to_string(), &text, keys)?;
        inputs.warn(&file.name, &file.sheet.warnings);
        Ok(file)
    }

    pub fn parse(name: String, text: &str, keys: &[KeyHelp]) -> Result<Self> {
        let mut sheet =
            Sheet::parse(text, &Keys(keys), MOST_CASES).map_err(|error| error.within(&name))?;
        for column in (0..sheet.header.len()).filter(|&at| sheet.header[at].is_empty()) {
            let is_number = |cell: &str| column == 0 && whole_number(cell).is_some();
            let mut used = sheet.rows.iter().filter(|row| !row.cell(column).is_empty());
            if let Some(row) = used.find(|row| !is_number(row.cell(column))) {
                let (line, column) = (row.line, column + 1);
                bail!(
                    "{name}: line {line}: column {column} has no header; give it a key, or `notes`"
                );
            }
        }
        if sheet.header.iter().all(|heading| ROW_NUMBERS.contains(&&*squash(heading))) {
            bail!("{name}: the header names no key; start the file with a row of keys");
        }
        if sheet.rows.is_empty() {
            bail!("{name}: there are no cases under the header; add a row for each");
        }
        check_footers(&mut sheet, keys).map_err(|error| error.within(&name))?;
        let names = NAMES.iter().find_map(|wanted| {
            let column = sheet.header.iter().position(|heading| squash(heading) == *wanted)?;
            let is_name = |row: &SheetRow| {
                let cell = row.cell(column).trim_start_matches('#');
                !cell.is_empty() && whole_number(cell).is_none()
            };
            let is_key = key_named(wanted, keys).is_some();
            (!is_key && sheet.rows.iter().any(is_name)).then_some(column)
        });
        Ok(Self { name, sheet: sheet.into(), names, keys: Vec::new() })
    }

    /// The file as one game reads it, since each of several has its own keys.
    pub(super) fn for_keys(mut self, keys: &[KeyHelp]) -> Result<Self> {
        for (column, heading) in self.sheet.header.iter().enumerate() {
            if is_for_readers(column, heading) && key_named(heading, keys).is_none() {
                continue;
            }
            let key = help_for(heading, keys).map_err(|error| error.within(&self.name))?.key.0;
            if self.column(key).is_some() {
                bail!("{}: there are two columns for `{key}`; remove one", self.name);
            }
            self.keys.push((column, key));
        }
        Ok(self)
    }

    pub fn has_column(&self, key: &str) -> bool {
        self.sheet.column(key).is_some()
    }

    pub(super) fn column(&self, key: &str) -> Option<usize> {
        self.keys.iter().find(|own| own.1 == key).map(|own| own.0)
    }
}

/// Refuses a row of totals, and warns of other rows that may be no case. No key can tell, since
/// their words stand in a column for readers. A first row of defaults is a baseline.
fn check_footers(sheet: &mut Sheet, keys: &[KeyHelp]) -> Result<()> {
    let is_key = |&at: &usize| key_named(&sheet.header[at], keys).is_some();
    let (of_keys, of_readers): (Vec<_>, Vec<_>) = (0..sheet.header.len()).partition(is_key);
    for (number, row) in sheet.rows.iter().enumerate() {
        let filled = |&&at: &&usize| !row.cell(at).is_empty();
        let (first_key, line) = (of_keys.iter().find(filled), row.line);
        let is_label = |&&at: &&usize| {
            whole_number(row.cell(at)).is_none()
                && (first_key.is_none_or(|&key| at < key)
                    || NAMES.contains(&&*squash(&sheet.header[at])))
        };
        let Some(&at) = of_readers.iter().filter(filled).find(is_label) else { continue };
        let (label, word) = (excerpt(row.cell(at)), &*squash(row.cell(at)));
        let doubt = if TOTALS.contains(&word) {
            bail!("line {line}: `{label}` is a row of totals; remove it, or give it another name");
        } else if first_key.is_none() && !of_keys.is_empty() && number > 0 {
            "sets no key, and is taken as a case with every default"
        } else if AVERAGES.contains(&word) && number + 1 == sheet.rows.len() {
            "is taken as a case"
        } else {
            continue;
        };
        sheet.warnings.push(format!("line {line}: `{label}` {doubt}; if it is not one, remove it"));
    }
    Ok(())
}

fn is_for_readers(column: usize, heading: &str) -> bool {
    let name = &*squash(heading);
    heading.is_empty()
        || NAMES.contains(&name)
        || REMARKS.contains(&name)
        || column == 0 && ROW_NUMBERS.contains(&name)
}

struct Keys<'k>(&'k [KeyHelp]);

impl Keys<'_> {
    fn domain(&self, column: &str) -> Option<&Domain> {
        self.0.iter().find(|help| help.key.0 == column).map(|help| &help.domain)
    }
}

impl SheetColumns for Keys<'_> {
    fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|help| help.key.0).collect()
    }

    /// The commonest other words for keys, so that a header of only these is still found.
    fn notes(&self) -> &'static [&'static str] {
        &["level", "str", "strength"]
    }

    fn fits(&self, column: &str, cell: &str) -> bool {
        match self.domain(column) {
            Some(Domain::Numbers(range)) => whole_number(cell).is_some_and(|n| range.contains(&n)),
            Some(Domain::Names(all) | Domain::Several(all)) => {
                named(cell, all.iter().map(|name| (name.as_str(), ()))).is_some()
            }
            Some(Domain::Text) | None => false,
        }
    }

    fn one_number(&self, [column, next]: [&str; 2], [left, right]: [&str; 2]) -> OneNumber {
        let is_one =
            right == "00" || right.len() == 3 && self.fits(column, &[left, right].concat());
        match (is_one && self.domain(column).is_some(), self.domain(next)) {
            (false, _) => OneNumber::No,
            (true, Some(_)) => OneNumber::Unlikely,
            (true, None) => OneNumber::Possible,
        }
    }

    fn settle(&self, header: &mut [String]) -> Result<()> {
        for (column, heading) in header.iter_mut().enumerate() {
            if !is_for_readers(column, heading) {
                let place = format!("header row, column {}", column + 1);
                let help = help_for(heading, self.0).map_err(|error| error.within(place))?;
                help.key.0.clone_into(heading);
            }
        }
        Ok(())
    }
}
