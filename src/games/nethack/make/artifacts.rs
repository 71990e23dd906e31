//! Artifacts, each of which a game makes at most once.

use super::Maker;
use crate::model::{ArtifactId, Id, Item};

/// The artifacts that exist.
#[derive(Clone, Copy, Debug, Default)]
pub struct Artifacts(u128);

impl Artifacts {
    fn contains(self, artifact: ArtifactId) -> bool {
        self.0 >> artifact.index() & 1 == 1
    }
}

impl Maker<'_> {
    /// The item as this artifact, or as it was if the artifact exists already (`oname`).
    pub fn christen(&mut self, item: Item, artifact: ArtifactId) -> Item {
        if item.artifact.is_some() || self.artifacts.contains(artifact) {
            return item;
        }
        self.artifacts.0 |= 1 << artifact.index();
        Item { artifact: Some(artifact), ..item }
    }

    /// The item as any artifact of its kind that is still to be had (`mk_artifact`).
    pub fn promote(&mut self, item: Item) -> Item {
        let existing = self.artifacts;
        let mut eligible = self.stock.artifacts.iter().filter(|&(id, facts)| {
            facts.base == item.object && facts.random && !existing.contains(id)
        });
        let chosen = self.dice.below(eligible.clone().count() as i32);
        eligible.nth(chosen as usize).map_or(item, |(id, _)| self.christen(item, id))
    }
}
