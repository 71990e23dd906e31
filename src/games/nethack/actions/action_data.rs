//! The facts of `actions.toml`, and the objects and species that the actions' rules name.

use super::wish_words::WishRules;
use crate::games::layers::{Entry, Fields, FromText, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, Kinds, Material, ObjectSpec, ids};
use crate::games::nethack::hero::{Gender, Role};
use crate::model::{ArtifactId, Depth, MonsterId, ObjectId};
use crate::random::DiceRoll;
use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::Arc;
use strum::VariantArray;

/// No class has more appearances.
pub const MOST_APPEARANCES: usize = 64;

pub struct ActionData {
    pub ids: ActionIds,
    pub wishes: WishRules,
    pub usual_gehennom: Depth,
    pub fruits: Vec<ObjectId>,
    pub candles: Vec<ObjectId>,
    /// Who comes out of a sink for a man, and for a woman.
    dishwashers: [MonsterId; 2],
    pub unwishable: ObjectList,
    pub acid_in_water: AcidInWater,
    pub polymorph: PolymorphFacts,
    /// The range of the roll to write an unknown kind: the usual one, and some roles' own.
    guesses: (i32, Vec<(Role, i32)>),
    /// What writing each scroll is reckoned at.
    pub ink: HashMap<ObjectId, i32>,
    pub quest_artifacts: HashMap<Role, ArtifactId>,
    leading_potions: Vec<ObjectId>,
    /// By the potion that leads, and then the other.
    mixtures: HashMap<[ObjectId; 2], Vec<Option<ObjectId>>>,
    golems: Vec<(Vec<Material>, Vec<MonsterId>)>,
    appearances: Vec<(Class, Vec<Material>)>,
}

/// A list of objects and artifacts.
pub struct ObjectList(Vec<(ObjectId, Option<ArtifactId>)>);

pub struct PolymorphFacts {
    pub immune: ObjectList,
    pub unchanged: ObjectList,
    pub lasts: Option<DiceRoll>,
    pub redrawn: Vec<(Class, Kinds)>,
}

words! {
    pub enum AcidInWater { Survives, Explodes }
}

impl ObjectList {
    fn read(data: &GameData, of: &mut Fields, field: &'static str) -> Read<Self> {
        let named = |name: &str| match data.artifact_named(name) {
            Ok(artifact) => Ok((data.artifacts[artifact].base, Some(artifact))),
            Err(_) => data.object_named(name).map(|object| (object, None)),
        };
        of.each(field, |name| name.look_up(named)).map(Self)
    }

    pub fn has(&self, object: ObjectId, artifact: Option<ArtifactId>) -> bool {
        self.0.contains(&(object, None)) || self.0.contains(&(object, artifact))
    }
}

ids! {
    /// What the rules of actions name.
    pub struct ActionIds {
        ObjectId {
            water = "potion of water",
            acid = "potion of acid",
            sickness = "potion of sickness",
            polymorph_potion = "potion of polymorph",
            polymorph_wand = "wand of polymorph",
            polymorph_book = "spellbook of polymorph",
            wishing = "wand of wishing",
            magic_lamp = "magic lamp",
            oil_lamp = "oil lamp",
            marker = "magic marker",
            tallow_candle = "tallow candle",
            wax_candle = "wax candle",
            candelabrum = "Candelabrum of Invocation",
            bell_of_opening = "Bell of Opening",
            book_of_the_dead = "Book of the Dead",
            crysknife = "crysknife",
            worm_tooth = "worm tooth",
            touchstone = "touchstone",
            ice_box = "ice box",
            low_boots = "low boots",
            uruk_hai_shield = "Uruk-hai shield",
        }
        MonsterId {
            black_pudding = "black pudding",
            crocodile = "crocodile",
            housecat = "housecat",
            killer_bee = "killer bee",
            quantum_mechanic = "quantum mechanic",
        }
    }
}

impl ActionData {
    pub fn read(data: &GameData) -> Read<Arc<Self>> {
        data.layers.file("actions.toml")?.read(|file| Self::read_fields(data, file)).map(Arc::new)
    }

    fn read_fields(data: &GameData, file: &mut Fields) -> Read<Self> {
        let potion = |name: &str| data.object_named(&format!("potion of {name}"));
        let ink = file.each_named("ink", |name, charges| {
            Ok((
                charges.check(data.object_named(&format!("scroll of {name}")))?,
                charges.within(2..=127)?,
            ))
        })?;
        let mixture = |entry: &mut Fields| {
            let [leads, others] =
                ["lead", "other"].map(|side| entry.needed(side)?.look_up_each(potion));
            let gives = |name: &str| (name != "nothing").then(|| potion(name)).transpose();
            let (others, gives) = (others?, entry.needed("gives")?.look_up_each(gives)?);
            let pairs =
                leads?.into_iter().flat_map(|lead| others.iter().map(move |&other| [lead, other]));
            Ok(pairs.map(|pair| (pair, gives.clone())).collect::<Vec<_>>())
        };
        let golem = |entry: &mut Fields| {
            let monsters =
                entry.needed("monsters")?.look_up_each(|name| data.species_named(name))?;
            Ok((entry.each("materials", Entry::parse)?, monsters))
        };
        let quest_artifacts = file.each_named("quest_artifacts", |role, name| {
            Ok((
                name.check(Role::from_text(role))?,
                name.look_up(|name| data.artifact_named(name))?,
            ))
        })?;
        let polymorph = |polymorph: &mut Fields| {
            Ok(PolymorphFacts {
                immune: ObjectList::read(data, polymorph, "immune")?,
                unchanged: ObjectList::read(data, polymorph, "unchanged")?,
                lasts: polymorph.optional("lasts")?,
                redrawn: polymorph.each_named("redrawn", |class, kinds| {
                    let class = kinds.check(Class::from_text(class))?;
                    Ok((class, kinds.look_up(|text| ObjectSpec::parse(data, text))?.kinds))
                })?,
            })
        };
        let guesses = |guess: &mut Fields| {
            let (usual, mut own) = (guess.within("others", 1..=100)?, Vec::new());
            for &role in Role::VARIANTS {
                let range = guess.entry(role.into()).map(|range| range.within(1..=100));
                own.extend(range.transpose()?.map(|range| (role, range)));
            }
            Ok((usual, own))
        };
        let dishwashers = |by_gender: &mut Fields| {
            let mut of = |gender| by_gender.needed(gender)?.look_up(|it| data.species_named(it));
            Ok([of("male")?, of("female")?])
        };
        let golems: Vec<(Vec<_>, _)> = file.each("golems", |entry| entry.read(golem))?;
        if golems.iter().all(|golem| !golem.0.is_empty()) {
            return Err(file
                .needed("golems")?
                .error("one entry must have no materials, for the rest"));
        }
        Ok(Self {
            candles: file.needed("candles")?.look_up_each(|name| data.object_named(name))?,
            dishwashers: file.needed("dishwasher")?.read(dishwashers)?,
            unwishable: ObjectList::read(data, file, "unwishable")?,
            acid_in_water: file.get("acid_in_water")?,
            polymorph: file.needed("polymorph")?.read(polymorph)?,
            guesses: file.needed("guess")?.read(guesses)?,
            ids: file.whole.check(ActionIds::find(data))?,
            wishes: data.layers.file("wishes.toml")?.read(|file| WishRules::read(data, file))?,
            usual_gehennom: file.get("usual_gehennom")?,
            fruits: file.needed("fruits")?.look_up_each(|name| data.object_named(name))?,
            ink: ink.into_iter().collect(),
            quest_artifacts: quest_artifacts.into_iter().collect(),
            leading_potions: file.needed("leading_potions")?.look_up_each(potion)?,
            mixtures: file
                .each("recipes", |entry| entry.read(mixture))?
                .into_iter()
                .flatten()
                .collect(),
            golems,
            appearances: file.each_named("appearances", appearances)?,
        })
    }

    /// The equally likely results of a pair of potions, where `None` is no recipe (`mixtype`).
    pub fn mixture(&self, dipped: ObjectId, into: ObjectId) -> &[Option<ObjectId>] {
        let pair =
            if self.leading_potions.contains(&into) { [into, dipped] } else { [dipped, into] };
        self.mixtures.get(&pair).map_or(&[None], Vec::as_slice)
    }

    pub fn dishwasher(&self, hero: Gender) -> MonsterId {
        self.dishwashers[usize::from(hero == Gender::Female)]
    }

    pub fn golems_of(&self, material: Material) -> &[MonsterId] {
        let own = self.golems.iter().find(|golem| golem.0.contains(&material));
        let golem = own.or_else(|| self.golems.iter().find(|golem| golem.0.is_empty()));
        golem.map_or(&[], |golem| &golem.1)
    }

    /// One try in this many writes an unknown kind, Luck aside.
    pub fn guess_one_in(&self, role: Role) -> i32 {
        let (usual, own) = &self.guesses;
        own.iter().find(|entry| entry.0 == role).map_or(*usual, |entry| entry.1)
    }

    /// The material of each appearance that a class shuffles. Empty if its materials are fixed.
    pub fn appearances_of(&self, class: Class) -> &[Material] {
        self.appearances.iter().find(|entry| entry.0 == class).map_or(&[], |entry| &entry.1)
    }
}

fn appearances(class: &str, entry: &Entry) -> Read<(Class, Vec<Material>)> {
    let class = entry.check(Class::from_text(class))?;
    let all = entry.each_named(|material, count| {
        Ok(repeat_n(count.check(Material::from_text(material))?, count.parse::<u8>()?.into()))
    })?;
    let all: Vec<_> = all.into_iter().flatten().collect();
    let problem = format!("a class can have {MOST_APPEARANCES} appearances at most");
    entry.check((all.len() <= MOST_APPEARANCES).then_some((class, all)).ok_or(problem))
}
