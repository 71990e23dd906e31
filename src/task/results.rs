//! Scenarios, and the index of their results.

use crate::report::{Format, escape_markdown};
use serde::{Deserialize, Serialize};

pub const INDEX: &str = "README.md";
const PREAMBLE: &str = "# Results\n\n`spoil run` makes every file here from a scenario. Change the \
                        scenario and run it again,\nrather than editing these.\n";
/// These start a scenario's two parts of the index, so that one scenario can be rebuilt alone.
const FINDINGS: &str = "\n<!-- findings ";
const TABLES: &str = "\n<!-- scenario ";
const BETWEEN: &str = "\n# Every table, and its command\n";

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
    /// What the index says that it shows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finding: Option<String>,
}

/// The page that tells a folder's findings, and then links to every result in it.
#[derive(Default)]
pub struct ResultsIndex {
    /// Each scenario's name and its part, for each half of the page.
    findings: Vec<(String, String)>,
    tables: Vec<(String, String)>,
}

impl ResultsIndex {
    /// It is `None` for a page that `spoil run` did not write.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n");
        let (findings, tables) = text.split_once(BETWEEN).unwrap_or(("", &text));
        let parts = |half: &str, marker| {
            let parts = half.split(marker).skip(1).filter_map(|part| part.split_once(" -->\n"));
            parts.map(|(name, text)| (name.to_owned(), text.to_owned())).collect()
        };
        let index = Self { findings: parts(findings, FINDINGS), tables: parts(tables, TABLES) };
        (text.starts_with(PREAMBLE) || text.trim().is_empty()).then_some(index)
    }

    /// Whether it links to this file of a scenario, which shows that an earlier run wrote it.
    pub fn lists(&self, scenario: &str, file: &str) -> bool {
        self.tables.iter().any(|part| part.1.contains(&link_to(scenario, file)))
    }

    /// Its text once these scenarios are rebuilt. It keeps any other whose results are still there.
    pub fn updated(&self, scenarios: &[Scenario], still_there: &dyn Fn(&str) -> bool) -> String {
        let half = |old: &[(String, String)], marker: &str, new: fn(&Scenario) -> String| {
            let mut parts = old.to_vec();
            parts.retain(|(name, _)| {
                still_there(name) && scenarios.iter().all(|new| new.name != *name)
            });
            for scenario in scenarios {
                let place = parts.partition_point(|part| part.0 < scenario.name);
                parts.insert(place, (scenario.name.clone(), new(scenario)));
            }
            parts.retain(|part| !part.1.is_empty());
            parts
                .iter()
                .map(|(name, text)| format!("{marker}{name} -->\n{text}"))
                .collect::<String>()
        };
        let findings = half(&self.findings, FINDINGS, Scenario::findings);
        let between = if findings.is_empty() { "" } else { BETWEEN };
        [PREAMBLE, &findings, between, &half(&self.tables, TABLES, Scenario::tables)].concat()
    }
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
    /// Each with a link to its table, and its plot if it has one.
    fn findings(&self) -> String {
        let finding = |page: &Page| {
            let text = escape_markdown(page.finding.as_ref()?.trim());
            let title = escape_markdown(page.title.as_ref().unwrap_or(&page.name));
            let link = |format| format!("[{title}{}", link_to(&self.name, &page.file(format)));
            let has = |format: &Format| page.formats.contains(format);
            let table = Some(&Format::Markdown).filter(|it| has(it)).or(page.formats.first())?;
            let plot = has(&Format::Svg).then(|| format!("\n!{}\n", link(Format::Svg)));
            Some(format!("\n**{}.** {text}\n{}", link(*table), plot.unwrap_or_default()))
        };
        let all: String = self.pages.iter().filter_map(finding).collect();
        if all.is_empty() { all } else { format!("## {}\n{all}", escape_markdown(&self.title)) }
    }

    fn tables(&self) -> String {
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
