//! A file of cases: its header is keys, and each row is a case.

use super::cases::{MOST_CASES, help_for};
use super::sheet::{Columns, OneNumber, Sheet};
use super::{Inputs, locate};
use crate::error::{Result, bail};
use crate::model::spelling::{named, squash, whole_number};
use crate::model::{Domain, KeyHelp};
use serde::Serialize;
use std::path::Path;
use std::sync::Arc;

/// Columns that a file may keep for its readers.
const REMARKS: [&str; 9] =
    ["case", "id", "index", "note", "notes", "remark", "remarks", "comment", "comments"];
/// What pandas and R call a column of row numbers once they have read it back, without its marks.
const ROW_NUMBERS: [&str; 4] = ["", "unnamed0", "x", "1"];
const MOST_MEGABYTES: u64 = 32;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CaseFile {
    pub name: String,
    #[serde(flatten)]
    pub(super) sheet: Arc<Sheet>,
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
        let sheet =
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
        if sheet.rows.is_empty() {
            bail!("{name}: there are no cases under the header; add a row for each");
        }
        Ok(Self { name, sheet: sheet.into() })
    }
}

struct Keys<'k>(&'k [KeyHelp]);

impl Keys<'_> {
    fn domain(&self, column: &str) -> Option<&Domain> {
        self.0.iter().find(|help| help.key.0 == column).map(|help| &help.domain)
    }
}

impl Columns for Keys<'_> {
    fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|help| help.key.0).collect()
    }

    fn notes(&self) -> &'static [&'static str] {
        &[]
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
        for (column, heading) in header.iter().enumerate() {
            let name = squash(heading);
            let is_for_readers =
                REMARKS.contains(&&*name) || column == 0 && ROW_NUMBERS.contains(&&*name);
            if !heading.is_empty() && !is_for_readers {
                let place = format!("header row, column {}", column + 1);
                help_for(heading, self.0).map_err(|error| error.within(place))?;
            }
        }
        Ok(())
    }
}
