//! Reading a user's folder of data files.

use super::table;
use crate::error::{Error, Result, bail};
use crate::games::{Change, DataSet, GameName};
use crate::question::command_line::tidy_toml;
use crate::question::{Inputs, has_extension, locate, visible_entries};
use serde::Serialize;
use std::path::{Path, PathBuf};

const MOST_FILES: usize = 200;
const MEGABYTES_A_FILE: u64 = 1;
/// Of all its files.
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, Serialize)]
pub struct DataFolder {
    /// As it was typed.
    pub folder: String,
    /// All that it does, so that an answer or a shard needs no file to be understood.
    pub changes: Vec<Change>,
    /// One for each game of the question.
    #[serde(skip)]
    pub sets: Vec<DataSet>,
}

impl PartialEq for DataFolder {
    fn eq(&self, other: &Self) -> bool {
        (&self.folder, &self.changes) == (&other.folder, &other.changes)
    }
}

impl DataFolder {
    pub fn read(base: &Path, name: &Path, games: &[GameName], inputs: &mut Inputs) -> Result<Self> {
        let folder = name.components().as_path().display().to_string();
        let (paths, others) = list(&locate(base, name), &folder, games[0])?;
        let (mut texts, mut bytes) = (Vec::new(), 0);
        for (name, path) in paths {
            let text = inputs.read(&path, MEGABYTES_A_FILE)?;
            bytes += text.len();
            if bytes > MOST_BYTES {
                bail!("{folder} is over the limit of {} MB", MOST_BYTES >> 20);
            }
            texts.push((name, if has_extension(&path, "toml") { tidy_toml(&text) } else { text }));
        }
        let mut sets = Vec::new();
        for &game in games {
            let own = DataSet::of(game)?;
            if let Some((_, about)) =
                texts.iter().find(|it| it.0.eq_ignore_ascii_case("version.toml"))
            {
                own.check_fit(&folder, about)?;
            }
            let files = clean(&own, &folder, &texts, inputs)?;
            inputs
                .warnings
                .extend(others.iter().filter_map(|it| unread(&own, &folder, it, &files)));
            sets.push(own.under(&folder, files)?);
        }
        Ok(Self { folder, changes: sets.iter().flat_map(DataSet::changes).collect(), sets })
    }
}

/// A file's name within the folder, and where it is.
type ListedFile = (String, PathBuf);

/// The CSV and TOML files in a folder and in its `levels`, and the names of its other files.
fn list(path: &Path, folder: &str, game: GameName) -> Result<(Vec<ListedFile>, Vec<String>)> {
    let advice = format!("`spoil data {game} --out FOLDER` writes one to start from");
    let Some(entries) = visible_entries(path) else {
        bail!("--data is `{folder}`, which is not a folder that can be read; {advice}");
    };
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut all = Vec::new();
    for entry in entries {
        match visible_entries(&entry).filter(|_| name(&entry).eq_ignore_ascii_case("levels")) {
            Some(inner) => {
                all.extend(inner.into_iter().map(|it| (format!("levels/{}", name(&it)), it)))
            }
            None => all.push((name(&entry), entry)),
        }
    }
    let is_data = |(_, path): &ListedFile| {
        path.is_file() && (has_extension(path, "csv") || has_extension(path, "toml"))
    };
    let (data, others): (Vec<_>, Vec<_>) = all.into_iter().partition(is_data);
    match data.len() {
        0 => bail!("{folder} holds no .csv or .toml file; {advice}"),
        1..=MOST_FILES => Ok((data, others.into_iter().map(|other| other.0).collect())),
        _ => bail!("{folder} has more than {MOST_FILES} data files, the limit"),
    }
}

/// Each file under the game's name for it, and each table as plain CSV.
fn clean(
    own: &DataSet,
    folder: &str,
    texts: &[(String, String)],
    inputs: &mut Inputs,
) -> Result<Vec<(String, String)>> {
    let mut files: Vec<(String, String)> = Vec::new();
    for (typed, text) in texts {
        let place = format!("{folder}/{typed}");
        let name = own.file_named(typed).map_err(|problem| Error::new(problem).within(&place))?;
        if files.iter().any(|file| file.0 == name) {
            bail!("{place}: another file has this name, letter case aside; remove one");
        }
        let text = match own.shape(&name) {
            Some(shape) => table::clean(text, &shape, &place, inputs)?,
            None => text.clone(),
        };
        files.push((name, text));
    }
    Ok(files)
}

/// A warning of a file such as `objects.xlsx`, which seems meant for one that the folder lacks.
fn unread(own: &DataSet, folder: &str, other: &str, files: &[(String, String)]) -> Option<String> {
    let stem = |name: &str| name.split('.').next().unwrap_or_default().to_lowercase();
    let meant = own.file_names().find(|name| stem(name) == stem(other))?;
    let is_there = files.iter().any(|file| file.0 == meant);
    (!is_there).then(|| format!("{folder}/{other} is not read; save it as {meant}"))
}
