//! The files that a set of scenarios gives, and their index.

use super::Finding;
use crate::crew::Crew;
use crate::error::{Error, Result};
use crate::report::{Format, escape_markdown};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const INDEX: &str = "README.md";
const PREAMBLE: &str = "# Results\n\n`spoil run` makes every file here from a scenario. Change the \
                        scenario and run it again,\nrather than editing these.\n";
/// Starts a scenario's part of the index, so that one scenario can be rebuilt alone.
const MARKER: &str = "\n<!-- scenario ";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    /// Its folder among the results.
    pub name: String,
    pub title: String,
    pub pages: Vec<Page>,
}

/// One table of a scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub name: String,
    pub title: Option<String>,
    pub ask: String,
    pub formats: Vec<Format>,
    pub wide: bool,
}

/// Each file's path below the results folder, and its text. There is a finding for each page.
/// The index keeps what `old_index` says of other scenarios whose results are still there.
pub fn result_files(
    scenarios: &[Scenario],
    findings: Vec<Finding>,
    old_index: &str,
    still_there: impl Fn(&str) -> bool,
) -> Result<Vec<(PathBuf, String)>> {
    let pages =
        scenarios.iter().flat_map(|one| one.pages.iter().map(move |page| (&one.name, page)));
    let mut files = Vec::new();
    for ((folder, page), Finding { mut report, .. }) in pages.zip(findings) {
        report.wide = page.wide;
        page.title.iter().for_each(|title| report.set_title(title));
        for &format in &page.formats {
            let mut text = Vec::new();
            report.write(format, Crew::ALONE, &mut text).map_err(|e| Error::new(e.to_string()))?;
            let text = String::from_utf8_lossy(&text).into_owned();
            files.push((PathBuf::from(folder).join(page.file(format)), text));
        }
    }
    let old = old_index.split(MARKER).skip(1).filter_map(|part| part.split_once(" -->\n"));
    let old = old.filter(|(name, _)| still_there(name));
    let mut parts: BTreeMap<_, _> = old.map(|(name, text)| (name, text.to_owned())).collect();
    parts.extend(scenarios.iter().map(|scenario| (scenario.name.as_str(), scenario.index())));
    let parts: String =
        parts.iter().map(|(name, text)| format!("{MARKER}{name} -->\n{text}")).collect();
    files.push((INDEX.into(), format!("{PREAMBLE}{parts}")));
    Ok(files)
}

/// Whether an index links to this file of a scenario, which shows that an earlier run wrote it.
pub fn is_indexed(index: &str, scenario: &str, file: &str) -> bool {
    index.contains(&link_to(scenario, file))
}

fn link_to(scenario: &str, file: &str) -> String {
    format!("]({scenario}/{file})").replace(' ', "%20")
}

impl Page {
    pub fn file(&self, format: Format) -> String {
        format!("{}.{}", self.name, format.extension())
    }
}

impl Scenario {
    fn index(&self) -> String {
        let row = |page: &Page| {
            let link = |&format: &Format| {
                format!("[{}{}", format.extension(), link_to(&self.name, &page.file(format)))
            };
            let links: Vec<_> = page.formats.iter().map(link).collect();
            let title = escape_markdown(page.title.as_ref().unwrap_or(&page.name));
            format!("| {title} | {} | {} |\n", links.join(" "), escape_markdown(&page.ask))
        };
        let (title, rows) =
            (escape_markdown(&self.title), self.pages.iter().map(row).collect::<String>());
        format!("## {title}\n\n| table | files | question |\n| --- | --- | --- |\n{rows}")
    }
}
