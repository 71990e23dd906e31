//! The versions that are built in: each a folder of data, which may name another as its parent.

use super::GameData;
use crate::games::data::{DataError, embedded};
use crate::games::layers::{Entry, Layer, Layers, Read};
use include_dir::{Dir, include_dir};
use std::sync::{Arc, OnceLock};
use strum::{EnumCount, IntoStaticStr, VariantArray};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/nethack/versions");

/// The name of a folder under `versions/`. It only finds the data: no rule can ask for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
pub enum Version {
    #[strum(serialize = "3.4.3")]
    NetHack343,
    #[strum(serialize = "3.6.7")]
    NetHack367,
    #[strum(serialize = "slashem")]
    SlashEm,
}

impl Version {
    /// Its data as it is built in, parsed on first use.
    pub fn data(self) -> Arc<GameData> {
        static LOADED: [OnceLock<Arc<GameData>>; Version::COUNT] = [const { OnceLock::new() }; _];
        let load = || Arc::new(embedded(self.layers().and_then(GameData::load)));
        LOADED[self as usize].get_or_init(load).clone()
    }

    /// Its own folder, over those of its ancestors.
    pub fn layers(self) -> Read<Layers> {
        stack(built_in(self.into()).expect("each version has its folder"))
    }
}

fn built_in(name: &str) -> Result<Layer, String> {
    let folder = FOLDERS.get_dir(name).ok_or_else(|| format!("there is no version `{name}`"))?;
    Ok(Layer::built_in(format!("versions/{name}"), folder))
}

/// A layer on top of the parent that its `version.toml` names.
fn stack(mut top: Layer) -> Read<Layers> {
    let missing =
        || DataError::new(format!("{}/version.toml", top.folder), 1, "this file is missing");
    let about = top.file("version.toml")?.ok_or_else(missing)?;
    let field = |name: &str| about.field(name);
    // An inherited list would claim that the parent's rules hold here.
    if field("actions").is_none() {
        return Err(
            about.error("`actions` is missing; list those whose rules hold in this version")
        );
    }
    top.replaces = field("replaces").map_or(Ok(Vec::new()), |list| list.each(Entry::parse))?;
    let parent = field("parent").map(|parent| stack(parent.look_up(built_in)?)).transpose()?;
    let mut layers = parent.unwrap_or(Layers(Vec::new()));
    layers.0.push(top);
    Ok(layers)
}
