//! Answers as bytes: one file for each format.

mod csv;
mod digits;
mod grid;
mod json;
mod markdown;
mod people;
mod pivot;
mod plot;
mod records;
mod table;
mod terminal;
mod wiki;

pub use digits::{chance_for_people, mean_for_people, thousands};
pub use grid::{Grid, Value, View};
pub use markdown::escape as escape_markdown;
pub use table::{Focus, KeyColumn, Row, Step, Table};
pub use terminal::colour_bars;

use crate::error::{Result, bail};
use crate::random::Seed;
use clap::ValueEnum;
use records::Records;
use serde::{Deserialize, Serialize};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[value(aliases = ["txt", "text"])]
    Table,
    Csv,
    Json,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "mediawiki")]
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

/// A whole answer, with how it was made.
pub struct Report {
    pub body: Body,
    command: String,
    /// The question in full, for JSON.
    pub question: serde_json::Value,
    /// The version that drew the trials.
    pub version: String,
    /// Whether an interrupt cut the trials short.
    pub partial: bool,
    /// Whether CSV and JSON are pivoted.
    pub wide: bool,
}

pub enum Body {
    Estimates(Table, Seed),
    /// Rows of data, and the same as people read it.
    Facts(Grid, View),
}

impl Report {
    pub fn new(body: Body, command: String, question: impl Serialize) -> Self {
        let question = serde_json::to_value(question).expect("a question has only text for keys");
        Self { body, command, question, version: VERSION.to_owned(), partial: false, wide: false }
    }

    pub fn set_title(&mut self, title: &str) {
        match &mut self.body {
            Body::Estimates(table, _) => title.clone_into(&mut table.title),
            Body::Facts(_, view) => title.clone_into(&mut view.title),
        }
    }

    pub fn render(&self, format: Format) -> Result<String> {
        Ok(match (format, &self.body) {
            (Format::Table, _) => terminal::render(&self.view()),
            (Format::Csv, _) => csv::render(self.records()),
            (Format::Json, _) => json::render(self, self.records()),
            (Format::Markdown, _) => markdown::render(&self.view(), self),
            (Format::Wiki, _) => wiki::render(&self.view(), self),
            (Format::Svg, Body::Estimates(table, _)) => plot::render(table, &self.view()),
            (Format::Svg, Body::Facts(..)) => bail!("only chances and means can be plotted"),
        })
    }

    /// The command that gives these same bytes.
    fn command(&self) -> String {
        self.command.clone() + if self.wide { " --wide" } else { "" }
    }

    /// What a reader of CSV or JSON might miss.
    pub fn warnings(&self) -> Vec<String> {
        match &self.body {
            Body::Estimates(table, _) => people::condition_warning(table).into_iter().collect(),
            Body::Facts(..) => Vec::new(),
        }
    }

    fn records(&self) -> Records<'_> {
        match &self.body {
            Body::Estimates(table, _) if self.wide => records::wide(table),
            Body::Estimates(table, _) => records::tidy(table),
            Body::Facts(grid, _) => records::of_grid(grid),
        }
    }

    fn view(&self) -> View {
        let mut view = match &self.body {
            Body::Estimates(table, seed) => people::view(table, *seed, self.wide),
            Body::Facts(_, view) => view.clone(),
        };
        if self.partial {
            view.title += " (partial: interrupted)";
        }
        view
    }
}
