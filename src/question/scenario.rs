//! A scenario file: named tables, each with the question that fills it.

use super::command_line::tidy_toml;
use super::{has_extension, read_text, visible_entries};
use crate::error::{Error, Result, bail};
use crate::model::spelling::excerpt;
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
    /// The file's name without its extension, which is its folder among the results.
    pub name: String,
    text: String,
    pub contents: ScenarioContents,
}

#[derive(Deserialize)]
struct ScenarioVersion {
    #[serde(alias = "Format", alias = "FORMAT")]
    format: Option<Spanned<i64>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioContents {
    #[serde(rename = "format", alias = "Format", alias = "FORMAT")]
    _format: Option<i64>,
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
    #[serde(alias = "Finding", alias = "FINDING")]
    pub finding: Option<String>,
    #[serde(alias = "Formats", alias = "FORMATS")]
    pub formats: Option<Spanned<Vec<Spanned<String>>>>,
}

/// Reads scenario files, and those directly inside folders, in the order of their names.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<ScenarioFile>> {
    let mut files = Vec::new();
    for path in paths {
        let scenarios =
            |all: Vec<PathBuf>| all.into_iter().filter(|p| has_extension(p, "toml")).collect();
        let inside = visible_entries(path).map_or_else(|| vec![path.clone()], scenarios);
        if inside.is_empty() {
            bail!("{} holds no .toml file; name a scenario or a folder of them", path.display());
        }
        files.extend(inside);
    }
    files.sort_by_key(|path| path.file_stem().map(|name| name.to_string_lossy().to_lowercase()));
    let files = files.iter().map(|path| ScenarioFile::read(path)).collect::<Result<Vec<_>>>()?;
    match files.windows(2).find(|pair| pair[0].name.to_lowercase() == pair[1].name.to_lowercase()) {
        Some([a, b]) => {
            let (a, b) = (a.path.display(), b.path.display());
            bail!("the results of {a} and {b} would share a folder; rename one")
        }
        _ => Ok(files),
    }
}

impl ScenarioFile {
    fn read(path: &Path) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        check_name(&name).map_err(|error| error.within(path.display()))?;
        let text = tidy_toml(&read_text(path, MOST_MEGABYTES)?);
        let mut file =
            Self { path: path.to_owned(), name, text, contents: ScenarioContents::default() };
        file.check_format()?;
        file.contents = toml::from_str(&file.text)
            .map_err(|error| file.mistake(error.span().unwrap_or_default(), error.message()))?;
        file.check()?;
        Ok(file)
    }

    /// This comes first, since a later format may have fields that this one would refuse.
    fn check_format(&self) -> Result<()> {
        let format = toml::from_str(&self.text).ok().and_then(|ScenarioVersion { format }| format);
        match format.filter(|format| *format.get_ref() != FORMAT) {
            Some(format) => {
                let problem = format!("this version of spoil reads format {FORMAT}; upgrade it");
                Err(self.mistake(format.span(), problem))
            }
            None => Ok(()),
        }
    }

    fn check(&self) -> Result<()> {
        let tables = &self.contents.tables;
        if tables.is_empty() {
            return Err(
                self.mistake(0..0, "there is no table; add [[table]] with `name` and `ask`")
            );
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
        let (number, line) = self.line(span);
        // In double quotes, the backslashes of a path are read as escapes such as `\n`.
        let value = line.split_once('=').map_or("", |parts| parts.1.trim_start());
        let has_path =
            value.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphanumeric));
        let hint = "; in double quotes a backslash starts an escape, so write a path with /";
        let hint = if value.starts_with('"') && has_path { hint } else { "" };
        let error = Error::new(format!("{}:{number}: {problem}{hint}", self.path.display()));
        error.followed_by(&format!("{number:>4} | {}", excerpt(line)))
    }

    /// The file and the line.
    pub fn place(&self, span: Range<usize>) -> String {
        format!("{}:{}", self.path.display(), self.line(span).0)
    }

    fn line(&self, span: Range<usize>) -> (usize, &str) {
        let above = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        (above + 1, self.text.lines().nth(above).unwrap_or_default())
    }
}

/// Whether Windows takes a file of this name, with any extension, for a device.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_suffix(char::is_numeric).unwrap_or_default();
    ["con", "prn", "aux", "nul"].contains(&&*stem) || ["com", "lpt"].contains(&port)
}

/// Refuses a name that could leave its folder, or that some file system would not keep.
fn check_name(name: &str) -> Result<()> {
    if is_device(name) {
        bail!(
            "a name becomes a file's name, and Windows keeps `{name}` for a device; choose another"
        );
    }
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
