//! The names of everything in one game.

use super::spelling::indefinite;
use super::{
    ArtifactId, BranchId, ClassId, FeatureId, IdVec, LevelId, Member, MonsterId, ObjectId, RoomId,
    TrapId, Vocabulary,
};

/// Every kind of thing that a game can make, by name. A table is empty where the game has none.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub classes: IdVec<ClassId, ClassKind>,
    pub objects: IdVec<ObjectId, ObjectKind>,
    pub artifacts: IdVec<ArtifactId, ArtifactKind>,
    pub monsters: IdVec<MonsterId, MonsterKind>,
    pub traps: IdVec<TrapId, String>,
    pub features: IdVec<FeatureId, String>,
    pub rooms: IdVec<RoomId, RoomKind>,
    pub levels: IdVec<LevelId, LevelKind>,
    /// The plain level that is made afresh at every depth, and so is never pooled.
    pub ordinary: Option<LevelId>,
    pub branches: IdVec<BranchId, String>,
    /// The branches that the route `main` stands for.
    pub main_route: Vec<BranchId>,
    pub aliases: Vec<Alias>,
    pub vocabulary: Vocabulary,
}

#[derive(Clone, Debug)]
pub struct ClassKind {
    pub name: String,
    /// False for gold, which a census leaves out of its total of objects.
    pub in_total: bool,
}

#[derive(Clone, Debug)]
pub struct ObjectKind {
    pub name: String,
    pub class: ClassId,
}

#[derive(Clone, Debug)]
pub struct ArtifactKind {
    pub name: String,
    pub base: ObjectId,
}

#[derive(Clone, Debug)]
pub struct MonsterKind {
    pub name: String,
    /// The character that shows it, which is also the name of its class.
    pub symbol: char,
}

#[derive(Clone, Debug)]
pub struct RoomKind {
    pub name: String,
    /// A wider kind that this one also counts as: a delicatessen is a `shop`.
    pub group: Option<RoomId>,
    /// Whether a census adds it to its total of rooms.
    pub in_total: bool,
}

#[derive(Clone, Debug)]
pub struct LevelKind {
    /// `family/variant`, or one word for a level with no variants.
    pub slug: String,
    pub title: String,
    pub branch: BranchId,
}

impl LevelKind {
    pub fn family(&self) -> &str {
        self.slug.split('/').next().unwrap_or_default()
    }
}

/// Players' words for something, such as `GDSM`, `holy water`, `tool shop` or `Big Room`.
#[derive(Clone, Debug)]
pub struct Alias {
    pub short: String,
    /// The same in the catalog's own names: `blessed potion of water`, `level:bigroom`.
    pub phrase: String,
}

impl Catalog {
    /// A level's is its slug.
    pub fn name(&self, member: Member) -> &str {
        match member {
            Member::Object(id) => &self.objects[id].name,
            Member::Artifact(id) => &self.artifacts[id].name,
            Member::Monster(id) => &self.monsters[id].name,
            Member::Trap(id) => &self.traps[id],
            Member::Feature(id) => &self.features[id],
            Member::Room(id) => &self.rooms[id].name,
            Member::Level(id) => &self.levels[id].slug,
            Member::Entrance(id) => &self.branches[id],
        }
    }

    /// One object or monster in a sentence: `an Aleax`, `the Oracle`, `Medusa`, `Excalibur`.
    pub fn one(&self, name: &str) -> String {
        let is_among = |all: &[Member]| all.iter().any(|&member| self.name(member) == name);
        let is_artifact = self.artifacts.find(|artifact| artifact.name == name).is_some();
        match () {
            () if is_artifact || is_among(&self.vocabulary.proper_names) => name.to_owned(),
            () if is_among(&self.vocabulary.uniques) => format!("the {name}"),
            () => indefinite(name),
        }
    }

    /// The object with exactly this name.
    pub fn object(&self, name: &str) -> Option<ObjectId> {
        self.objects.find(|object| object.name == name)
    }

    /// The species with exactly this name.
    pub fn monster(&self, name: &str) -> Option<MonsterId> {
        self.monsters.find(|monster| monster.name == name)
    }
}
