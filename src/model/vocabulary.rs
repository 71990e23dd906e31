//! What a game's players say besides the names of single things: groups, symbols and idioms.

use super::{
    ArtifactId, Aspect, BranchId, ClassId, FeatureId, LevelId, MonsterId, ObjectId, RoomId, TrapId,
};
use enumset::EnumSet;
use strum::IntoStaticStr;

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub groups: Vec<Group>,
    /// The character that shows each class, as in `/oW`.
    pub symbols: Vec<(char, ClassId)>,
    /// The objects of which one is a pair.
    pub pairs: Vec<ObjectId>,
    /// Those that can be locked or trapped.
    pub boxes: Vec<ObjectId>,
    /// Those that can be of a species, and two of them that have words of their own.
    pub likenesses: Vec<ObjectId>,
    pub corpse: Option<ObjectId>,
    pub tin: Option<ObjectId>,
    /// The things that have a god.
    pub dedicated: Vec<Member>,
    /// Species such as `orc`, which only name a corpse and are never met alive.
    pub placeholders: Vec<MonsterId>,
    /// The things that take no article, and those of which a game has only one.
    pub proper_names: Vec<Member>,
    pub uniques: Vec<Member>,
    /// The details that the game can work out.
    pub aspects: EnumSet<Aspect>,
    pub notation: Notation,
    /// What players know by name, but no question can count.
    pub uncounted: Vec<String>,
    /// The game to mention for a name that only it has.
    pub successor: Option<String>,
}

/// How a game writes an object's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `+2 dagger`, `wand of light (0:12)`.
    #[default]
    NetHack,
    /// `+2,+0 dagger`, to hit and to damage, and `wand of light [12 charges]`.
    Rogue,
}

/// One name for several kinds of object, or for several species.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub basis: Basis,
    pub members: Vec<Member>,
}

/// What the members of a group have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Basis {
    /// What they give when worn, wielded or carried.
    Property,
    Kind,
    Material,
    /// How they look in every game.
    Appearance,
    /// Species that are shown by one symbol.
    #[strum(serialize = "monster class")]
    MonsterClass,
    Family,
}

/// One kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Member {
    /// An artifact counts as its base object too.
    Object(ObjectId),
    Artifact(ArtifactId),
    Monster(MonsterId),
    Trap(TrapId),
    Feature(FeatureId),
    Room(RoomId),
    Level(LevelId),
    Entrance(BranchId),
}

impl Vocabulary {
    /// Adds a member to the group of this name, which is made if it is new.
    pub fn join(&mut self, name: &str, basis: Basis, member: Member) {
        match self.groups.iter_mut().rev().find(|it| it.basis == basis && it.name == name) {
            Some(group) => group.members.push(member),
            None => self.groups.push(Group { name: name.to_owned(), basis, members: vec![member] }),
        }
    }
}
