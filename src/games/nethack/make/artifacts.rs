//! Artifacts, each of which a game makes at most once.

use super::Maker;
use crate::model::{ArtifactId, Id, Item, ObjectId};

/// The artifacts that exist.
#[derive(Clone, Copy, Debug, Default)]
pub struct Artifacts(u128);

impl Artifacts {
    fn contains(self, artifact: ArtifactId) -> bool {
        self.0 >> artifact.index() & 1 == 1
    }

    fn insert(&mut self, artifact: ArtifactId) {
        self.0 |= 1 << artifact.index();
    }
}

impl Maker<'_> {
    /// The item as this artifact, or as it was if the artifact exists already (`oname`).
    pub fn christen(&mut self, item: Item, artifact: ArtifactId) -> Item {
        if item.artifact.is_some() || self.artifacts.contains(artifact) {
            return item;
        }
        self.artifacts.insert(artifact);
        Item { artifact: Some(artifact), ..item }
    }

    /// Brings into being any artifact of this kind that is still to be had (`mk_artifact`).
    pub(super) fn claim_artifact(&mut self, object: ObjectId) -> Option<ArtifactId> {
        let existing = self.artifacts;
        let of_kind =
            self.stock.artifacts.iter().filter(|row| row.1.base == object && row.1.random);
        let mut eligible = of_kind.map(|row| row.0).filter(|&id| !existing.contains(id));
        let chosen = self.dice.below(eligible.clone().count() as i32);
        eligible.nth(chosen as usize).inspect(|&id| self.artifacts.insert(id))
    }
}
