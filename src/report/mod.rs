//! Answers as bytes: one file for each format.

mod arrangement;
mod csv;
mod digest;
mod digits;
mod distribution;
mod footer;
mod grid;
mod groups;
mod json;
mod key_value;
mod legend;
mod links;
mod markdown;
mod numbered;
mod people;
mod pivot;
mod plot;
mod quoting;
mod records;
mod row_notes;
mod span;
mod table;
mod terminal;
mod wiki;

pub use arrangement::{Arrangement, RowKind};
pub use digits::{chance_for_people, counted, mean_for_people, thousands};
pub use grid::{Grid, Value, View, one_line};
pub use key_value::KeyValue;
pub use legend::{Buckets, CaseShape, Focus, Heading, KeyRole, KeySource, Legend, Series};
pub use markdown::escape as escape_markdown;
pub use numbered::Numbered;
pub use row_notes::{Concern, RowNotes, some_of};
pub use table::{Row, Table};

use crate::crew::Crew;
use crate::error::bail;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::io::{self, Write};
use strum::{EnumString, IntoStaticStr, VariantArray};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    #[strum(to_string = "table", serialize = "txt", serialize = "text")]
    Table,
    Csv,
    Json,
    #[strum(to_string = "markdown", serialize = "md")]
    Markdown,
    #[strum(to_string = "wiki", serialize = "mediawiki")]
    Wiki,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Table => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Markdown => "md",
            Self::Wiki => "wiki",
            Self::Svg => "svg",
        }
    }
}

/// What was asked, as an answer tells it. It is only text, so any version can repeat it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    /// The line that asks it again.
    pub command: String,
    /// A JSON object with each part of it.
    pub question: Box<RawValue>,
}

impl Asked {
    pub fn new(command: String, question: &impl Serialize) -> Self {
        let question = serde_json::value::to_raw_value(question);
        Self { command, question: question.expect("a question has only text for keys") }
    }
}

/// A whole answer, with how it was made.
pub struct Report {
    body: Body,
    asked: Asked,
    /// The version that drew the trials.
    pub version: String,
    /// Whether an interrupt cut the trials short.
    pub partial: bool,
    /// Whether one key is turned into columns.
    pub wide: bool,
    /// Whether the table for people has its bars in colour.
    pub coloured: bool,
    /// Lines of the footer that a reader of CSV or JSON must not miss.
    pub cautions: Vec<String>,
}

pub enum Body {
    Estimates(Table),
    /// Rows of data, and the same as people read it.
    Facts(Grid, View),
}

impl Report {
    pub fn new(body: Body, asked: Asked) -> Self {
        let cautions = match &body {
            Body::Estimates(table) => footer::condition_warning(table)
                .into_iter()
                .chain(footer::warnings(table))
                .collect(),
            Body::Facts(..) => Vec::new(),
        };
        let version = VERSION.to_owned();
        Self { body, asked, version, partial: false, wide: false, coloured: false, cautions }
    }

    pub fn set_title(&mut self, title: &str) {
        match &mut self.body {
            Body::Estimates(table) => title.clone_into(&mut table.title),
            Body::Facts(_, view) => title.clone_into(&mut view.title),
        }
    }

    /// Picks and orders its rows further, as `merge` may. `words` are the flags that say so.
    pub fn arrange(&mut self, arrangement: &Arrangement, words: &str) -> crate::error::Result<()> {
        match &mut self.body {
            _ if *arrangement == Arrangement::default() => return Ok(()),
            Body::Estimates(table) if table.heading().arrangement == Arrangement::default() => {
                *table = table.arranged(arrangement.checked(table.heading())?);
            }
            Body::Estimates(_) => {
                bail!("its question has --kind, --sort or --top; leave them out here")
            }
            Body::Facts(..) => {
                bail!("--kind, --sort and --top cannot arrange verdicts; leave them out")
            }
        }
        self.asked.command += &format!(" {words}");
        Ok(())
    }

    pub fn can_be_plotted(&self) -> bool {
        matches!(self.body, Body::Estimates(_))
    }

    /// Writes it row by row, so that no answer is ever held as text.
    pub fn write(&self, format: Format, crew: Crew, out: &mut dyn Write) -> io::Result<()> {
        match (format, &self.body) {
            (Format::Table, _) => terminal::write(&self.view(), self.coloured, out),
            (Format::Csv, _) => csv::write(&self.records(), crew, out),
            (Format::Json, _) => json::write(self, &self.records(), crew, out),
            (Format::Markdown, _) => markdown::write(&self.view(), self, out),
            (Format::Wiki, _) => wiki::write(&self.view(), self, out),
            (Format::Svg, Body::Estimates(table)) => out.write_all(
                plot::render(&people::possible(table), &self.titled(&table.title)).as_bytes(),
            ),
            (Format::Svg, Body::Facts(..)) => {
                Err(io::Error::other("only chances and means can be plotted"))
            }
        }
    }

    /// The command that gives these same bytes.
    fn command(&self) -> String {
        self.asked.command.clone() + if self.wide { " --wide" } else { "" }
    }

    fn records(&self) -> Grid {
        match &self.body {
            Body::Estimates(table) if self.wide => records::wide(table),
            Body::Estimates(table) => records::tidy(table),
            Body::Facts(grid, _) => grid.clone(),
        }
    }

    fn view(&self) -> View {
        let view = match &self.body {
            Body::Estimates(table) => people::view(table, self.wide),
            Body::Facts(_, view) => view.clone(),
        };
        View { title: self.titled(&view.title), ..view }
    }

    fn titled(&self, title: &str) -> String {
        title.to_owned() + if self.partial { " (partial: interrupted)" } else { "" }
    }
}
