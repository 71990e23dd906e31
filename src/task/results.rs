//! Scenarios, and the index of their results.

use crate::report::{Format, escape_markdown};
use serde::{Deserialize, Serialize};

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

/// The page that links to every result in a folder.
#[derive(Default)]
pub struct Index {
    /// Each scenario's name and its part.
    parts: Vec<(String, String)>,
}

impl Index {
    /// It is `None` for a page that `spoil run` did not write.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n");
        let parts = text.split(MARKER).skip(1).filter_map(|part| part.split_once(" -->\n"));
        let parts = parts.map(|(name, text)| (name.to_owned(), text.to_owned())).collect();
        (text.starts_with(PREAMBLE) || text.trim().is_empty()).then_some(Self { parts })
    }

    /// Whether it links to this file of a scenario, which shows that an earlier run wrote it.
    pub fn lists(&self, scenario: &str, file: &str) -> bool {
        self.parts.iter().any(|part| part.1.contains(&link_to(scenario, file)))
    }

    /// Its text once these scenarios are rebuilt. It keeps any other whose results are still there.
    pub fn updated(&self, scenarios: &[Scenario], still_there: &dyn Fn(&str) -> bool) -> String {
        let mut parts = self.parts.clone();
        parts
            .retain(|(name, _)| still_there(name) && scenarios.iter().all(|new| new.name != *name));
        for scenario in scenarios {
            let place = parts.partition_point(|part| part.0 < scenario.name);
            parts.insert(place, (scenario.name.clone(), scenario.index()));
        }
        let parts = parts.iter().map(|(name, text)| format!("{MARKER}{name} -->\n{text}"));
        PREAMBLE.to_owned() + &parts.collect::<String>()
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
