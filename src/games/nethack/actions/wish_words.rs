//! What the words of a wish can bring: which kinds of object, and with which details (`readobjnam`).

use crate::games::layers::{Fields, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Generation, Kinds, Material, ObjectSpec, Trait};
use crate::games::nethack::rules::Maker;
use crate::model::{Basis, Filling, Group, Member, MonsterId, ObjectId, Quality, Wished};
use crate::random::Weighted;
use enumset::EnumSet;

/// The facts of `wishes.toml`.
pub struct WishRules {
    shared_look: SharedLook,
    proofing: Proofing,
    boxes: BoxWord,
    ranges: Vec<(String, Kinds)>,
}

words! {
    enum SharedLook { First, Any }
    enum Proofing { Sound, Gear }
    enum BoxWord { Poisoned, Locked }
}

/// The qualities that a wish gives to one kind of object, and those that it takes away.
#[derive(Clone, Copy, Default)]
pub struct Qualities {
    pub with: EnumSet<Quality>,
    pub without: EnumSet<Quality>,
    /// Those of `with` that bad Luck turns into their opposite.
    pub by_luck: EnumSet<Quality>,
    /// Those that were asked for, but that the game passes over for this kind.
    pub ignored: EnumSet<Quality>,
}

impl WishRules {
    pub fn read(data: &GameData, file: &mut Fields) -> Read<Self> {
        Ok(Self {
            shared_look: file.get("shared_look")?,
            proofing: file.get("proofing")?,
            boxes: file.get("boxes")?,
            ranges: file.each_named("ranges", |name, kinds| {
                Ok((name.to_owned(), kinds.look_up(|text| ObjectSpec::parse(data, text))?.kinds))
            })?,
        })
    }

    /// What can come of naming these, or `None` if the prompt does not know them by one name.
    pub fn kinds(&self, data: &GameData, named: &[ObjectId]) -> Option<Weighted<ObjectId>> {
        let evenly = |kinds: &[ObjectId]| Weighted::new(kinds.iter().map(|&it| (it, 1)));
        let by_probability = |kinds: &[ObjectId], extra| {
            Weighted::new(kinds.iter().map(|&it| (it, data.objects[it].probability + extra)))
        };
        if named.len() == 1 {
            return evenly(named);
        } else if data.objects_of(data.objects[*named.first()?].class).eq(named.iter().copied()) {
            return by_probability(named, 0);
        }
        let is_them = |group: &&Group| {
            let has = |&object: &ObjectId| group.members.contains(&Member::Object(object));
            group.members.len() == named.len() && named.iter().all(has)
        };
        let mut groups = data.catalog.vocabulary.groups.iter().filter(is_them);
        let range =
            groups.clone().find_map(|it| self.ranges.iter().find(|range| range.0 == it.name));
        match (range.map(|range| &range.1), self.shared_look) {
            (Some(Kinds::ByProbability(kinds)), _) => by_probability(kinds, 0),
            (Some(Kinds::Evenly(kinds)), _) => evenly(kinds),
            _ if !groups.any(|group| group.basis == Basis::Appearance) => None,
            (_, SharedLook::First) => evenly(&named[..1]),
            // One is added, so that even a kind that is never random can come.
            (_, SharedLook::Any) => by_probability(named, 1),
        }
    }

    /// A word for a quality that the prompt does not know, if the wish has one.
    pub fn unknown_word(&self, wished: &Wished) -> Option<String> {
        let (with, without) = match self.boxes {
            BoxWord::Poisoned => (Quality::Locked | Quality::Trapped, EnumSet::all()),
            BoxWord::Locked => (EnumSet::new(), !(Quality::Locked | Quality::Trapped)),
        };
        let denied = (wished.details.without & without).iter().map(|it| format!("un{it}"));
        (wished.details.with & with).iter().map(|it| it.to_string()).chain(denied).next()
    }

    pub fn qualities(&self, data: &GameData, wished: &Wished, object: ObjectId) -> Qualities {
        let vocabulary = &data.catalog.vocabulary;
        let can_be_trapped = vocabulary.boxes.contains(&object) || vocabulary.tin == Some(object);
        let mut granted =
            Qualities { without: wished.details.without & Quality::Locked, ..Qualities::default() };
        for quality in wished.details.with {
            match quality {
                Quality::Greased | Quality::Locked => granted.with |= quality,
                Quality::Poisoned if data.details.is_poisonable[object] => {
                    granted.by_luck |= quality
                }
                Quality::Poisoned if can_be_trapped && self.boxes == BoxWord::Poisoned => {
                    granted.with |= Quality::Trapped;
                }
                Quality::Erodeproof if self.takes_proofing(data, wished, object) => {
                    granted.by_luck |= quality;
                }
                Quality::Poisoned | Quality::Erodeproof | Quality::Trapped => {
                    granted.ignored |= quality
                }
            }
        }
        Qualities { with: granted.with | granted.by_luck, ..granted }
    }

    /// `is_damageable`. A material that varies with the appearance is taken to be one that erodes.
    fn takes_proofing(&self, data: &GameData, wished: &Wished, object: ObjectId) -> bool {
        use Material::{
            Cloth, Copper, Flesh, Iron, Leather, Paper, Plastic, Varies, Veggy, Wax, Wood,
        };
        let facts = &data.objects[object];
        let erodes =
            [Varies, Wax, Veggy, Flesh, Paper, Cloth, Leather, Wood, Iron, Copper, Plastic];
        let is_crysknife = data.action_data().is_ok_and(|it| it.ids.crysknife == object);
        (erodes.contains(&facts.material) || is_crysknife)
            && match self.proofing {
                Proofing::Sound => !wished.is_eroded,
                Proofing::Gear => facts.is_gear(),
            }
    }
}

/// What an object is of when it is wished to be of this, or `None` if it stays as it was rolled.
pub fn filling(maker: &mut Maker, object: ObjectId, asked: Filling) -> Option<Filling> {
    let Filling::Species(species) = asked else { return Some(asked) };
    let (data, facts) = (maker.data, &maker.data.species[species]);
    let is_common = !facts.is(Generation::Unique);
    let leaves_corpse = is_common && !facts.is(Generation::NoCorpse);
    let kept = |is_allowed: bool| Some(species).filter(|_| is_allowed);
    let species: Option<MonsterId> = match object {
        _ if object == data.details.ids.egg => maker.egg_of(species),
        _ if object == data.details.ids.tin => kept(leaves_corpse && facts.nutrition > 0),
        _ if object == data.ids.figurine => kept(is_common && !facts.has(Trait::Human)),
        // A quest's guardian leaves the corpse of a player monster, so not as asked either way.
        _ if object == data.ids.corpse => kept(leaves_corpse && !facts.has(Trait::QuestGuardian)),
        _ => Some(species),
    };
    species.map(Filling::Species)
}
