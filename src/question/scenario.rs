//! A scenario file: named tables, each with the question that fills it.

use super::command_line::straighten;
use super::read_text;
use crate::error::{Error, Result};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Deserialize;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml::Spanned;

const FORMAT: i64 = 1;
const MOST_MEGABYTES: u64 = 1;
const LONGEST_NAME: usize = 80;

pub struct ScenarioFile {
    pub path: PathBuf,
    text: String,
    pub contents: Contents,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    #[serde(alias = "Format", alias = "FORMAT")]
    format: Option<Spanned<i64>>,
    #[serde(alias = "Title", alias = "TITLE")]
    pub title: Option<String>,
    #[serde(default, rename = "table", alias = "Table", alias = "TABLE")]
    pub tables: Vec<TableEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableEntry {
    #[serde(alias = "Name", alias = "NAME")]
    pub name: Spanned<String>,
    #[serde(alias = "Title", alias = "TITLE")]
    pub title: Option<String>,
    #[serde(alias = "Ask", alias = "ASK")]
    pub ask: Spanned<String>,
    #[serde(alias = "Formats", alias = "FORMATS")]
    pub formats: Option<Spanned<Vec<Spanned<String>>>>,
}

impl ScenarioFile {
    pub fn read(path: &Path) -> Result<Self> {
        let mut text = read_text(path, MOST_MEGABYTES)?.replace("\r\n", "\n").replace('\r', "\n");
        // Curly quotes are a title's own in a well-formed file, and its delimiters otherwise.
        if text.parse::<toml::Table>().is_err() {
            text = straighten(&text).replace('\u{a0}', " ");
        }
        let mut file = Self { path: path.to_owned(), text, contents: Contents::default() };
        file.contents = toml::from_str(&file.text)
            .map_err(|error| file.mistake(error.span().unwrap_or_default(), error.message()))?;
        file.check()?;
        Ok(file)
    }

    fn check(&self) -> Result<()> {
        let Contents { format, tables, .. } = &self.contents;
        if let Some(format) = format.as_ref().filter(|format| *format.get_ref() != FORMAT) {
            let problem = format!("this version of spoil reads format {FORMAT}; upgrade it");
            return Err(self.mistake(format.span(), problem));
        }
        if tables.is_empty() {
            return Err(self.mistake(0..0, "there is no table; add [[table]] with `name` and `ask`"));
        }
        let mut names = std::collections::HashSet::new();
        for TableEntry { name, .. } in tables {
            check_name(name.get_ref()).map_err(|error| self.mistake(name.span(), error))?;
            if !names.insert(name.get_ref().to_lowercase()) {
                let problem = "an earlier table has this name, letter case aside; rename one";
                return Err(self.mistake(name.span(), problem));
            }
        }
        Ok(())
    }

    /// An error that shows its line of this file.
    pub fn mistake(&self, span: Range<usize>, problem: impl Display) -> Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        let snippet = Snippet::source(&self.text).annotation(AnnotationKind::Primary.span(span));
        let shown = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        Error::new(format!("{}:{line}: {problem}\n{shown}", self.path.display()))
    }
}

/// Refuses a name that could leave its folder, or that some file system would not keep.
pub fn check_name(name: &str) -> Result<()> {
    let allowed = |letter: char| letter.is_alphanumeric() || "-_. ".contains(letter);
    let sound = name.starts_with(char::is_alphanumeric)
        && !name.ends_with(['.', ' '])
        && name.chars().all(allowed)
        && name.len() <= LONGEST_NAME
        && !name.eq_ignore_ascii_case("readme.md");
    sound.then_some(()).ok_or_else(|| {
        Error::new(format!(
            "a name becomes a file's name, so start it with a letter or digit and use up to \
             {LONGEST_NAME} letters, digits, spaces, `-`, `_` and `.`"
        ))
    })
}
