//! `--data` and `--set`: the changes that a question makes to its games.

mod folder;
mod table;
mod variants;

use super::Inputs;
use super::cases::Setting;
use super::grammar::{Invocation, flags};
use crate::error::{Error, Result};
use crate::games::GameName;
use crate::model::spelling::{excerpt, whole_number};
use folder::DataFolder;
use serde::Serialize;
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct WhatIf {
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<DataFolder>,
    /// As they were typed. They are laid over the folder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    set: Vec<Setting>,
}

impl WhatIf {
    /// A folder that it names is relative to `base`.
    pub fn read(
        line: &mut Invocation,
        games: &[GameName],
        base: &Path,
        inputs: &mut Inputs,
    ) -> Result<Self> {
        let mut set = Vec::new();
        while let Some(text) = line.text(&flags::SET)? {
            let (name, value) = text.split_once('=').ok_or_else(|| {
                let advice = "write NAME.FIELD=VALUE, in quotes if it has a space, as in \
                              --set \"magic lamp.probability=30\"";
                Error::new(format!("--set is `{}`; {advice}", excerpt(&text)))
            })?;
            set.push(Setting::new(name, value));
        }
        let data = line.path(&flags::DATA).map(|name| DataFolder::read(base, &name, games, inputs));
        Ok(Self { data: data.transpose()?, set })
    }

    pub fn is_empty(&self) -> bool {
        self.data.is_none() && self.set.is_empty()
    }

    /// Its flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        let data = self.data.iter().map(|data| [flags::DATA.to_string(), data.folder.clone()]);
        let set = self.set.iter().map(|setting| [flags::SET.to_string(), setting.to_string()]);
        data.chain(set).flatten().collect()
    }
}

/// A value as data files spell it, however a spreadsheet or a person has.
fn plain(value: &str) -> String {
    let flag = ["true", "false"].into_iter().find(|flag| flag.eq_ignore_ascii_case(value));
    match (flag, whole_number(value)) {
        (Some(flag), _) => flag.to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => value.replace('\n', " "),
    }
}
