//! `version.toml`, which explains the fields.

use super::OptionalFiles;
use crate::games::layers::{Entry, Fields, Read};
use crate::games::nethack::map::Terrain;
use crate::games::nethack::{actions, fight};
use crate::model::{FeatureId, IdVec};
use strum::VariantArray;

pub struct About {
    pub title: String,
    pub name: String,
    pub features: IdVec<FeatureId, Terrain>,
    by_terrain: [Option<FeatureId>; Terrain::VARIANTS.len()],
    actions: Vec<&'static str>,
}

impl About {
    pub(super) fn read(file: &mut Fields) -> Read<Self> {
        // These two have already decided which layers there are.
        let _ = (file.entry("parent"), file.entry("replaces"));
        let action = |typed: &str| {
            let known = actions::names().chain([fight::FIGHT.name]).find(|name| *name == typed);
            known.ok_or_else(|| format!("there is no action `{typed}`"))
        };
        let (title, name) = (file.get("title")?, file.get("name")?);
        let features: IdVec<_, Terrain> =
            file.each("features", Entry::parse)?.into_iter().collect();
        Ok(Self {
            title,
            name,
            by_terrain: std::array::from_fn(|at| features.find(|it| *it == Terrain::VARIANTS[at])),
            features,
            actions: file.each("actions", |name| name.look_up(action))?,
        })
    }

    pub fn models(&self, action: &str) -> bool {
        self.actions.contains(&action)
    }

    pub fn reads(&self, files: &OptionalFiles) -> bool {
        self.actions.iter().copied().any(files.are_read_by)
    }

    #[inline]
    pub fn feature(&self, terrain: Terrain) -> Option<FeatureId> {
        self.by_terrain[terrain as usize]
    }
}
