//! Objects as data files list them, for special levels and for rooms' loot.

use crate::games::nethack::make::{Birth, Maker, Tables};
use crate::games::nethack::stock::{Class, Resistance, Stock};
use crate::model::{ArtifactId, Buc, Item, ObjectId, Place};
use crate::random::{Dice, Odds};
use serde::Deserialize;

/// A number, or an even choice from `[low, high]`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub enum Count {
    Exactly(u16),
    Between([u16; 2]),
}

impl Default for Count {
    fn default() -> Self {
        Self::Exactly(1)
    }
}

impl Count {
    #[inline]
    pub fn roll(self, dice: &mut Dice) -> u32 {
        match self {
            Self::Exactly(count) => count.into(),
            Self::Between([low, high]) => dice.between(low.into(), high.max(low).into()) as u32,
        }
    }

    pub fn most(self) -> usize {
        let (Self::Exactly(most) | Self::Between([_, most])) = self;
        most.into()
    }
}

/// A percentage, or `"a/b"`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Chance(Option<Odds>);

impl TryFrom<toml::Value> for Chance {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let ratio = |text: &str| {
            let (part, whole) = text.split_once('/')?;
            Some(part.parse::<f64>().ok()? / whole.parse::<f64>().ok()?)
        };
        let chance = value
            .as_integer()
            .map(|percent| percent as f64 / 100.0)
            .or(value.as_str().and_then(ratio));
        let chance = chance.filter(|chance| (0.0..=1.0).contains(chance));
        chance
            .map(|chance| Self(Some(Odds::new(chance))))
            .ok_or("a chance is a percentage or \"a/b\"")
    }
}

impl Chance {
    #[inline(always)]
    pub fn comes(self, dice: &mut Dice) -> bool {
        self.0.is_none_or(|odds| dice.happens(odds))
    }

    /// How many of a count of tries come.
    #[inline(always)]
    pub fn of(self, count: Count, dice: &mut Dice) -> u32 {
        let tries = count.roll(dice);
        self.0.map_or(tries, |odds| (0..tries).map(|_| u32::from(dice.happens(odds))).sum())
    }
}

/// One name, or several to choose among evenly.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum NameList {
    One(String),
    Several(Vec<String>),
}

impl NameList {
    pub fn look_up<T>(&self, find: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
        match self {
            Self::One(name) => Ok(vec![find(name)?]),
            Self::Several(names) if names.is_empty() => {
                Err("the list of names is empty".to_owned())
            }
            Self::Several(names) => names.iter().map(|name| find(name)).collect(),
        }
    }
}

/// Which square a listed thing is on, if it is not a random one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Footing {
    Own,
    Runway,
    Cramped,
    Apart,
    Water,
    Lava,
    Rock,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoodsEntry {
    name: Option<NameList>,
    class: Option<Class>,
    #[serde(default)]
    count: Count,
    #[serde(default)]
    chance: Chance,
    buc: Option<Buc>,
    enchantment: Option<i8>,
    artifact: Option<String>,
    contents: Option<Vec<GoodsEntry>>,
    #[serde(default)]
    petrified: bool,
    #[serde(default)]
    mundane: bool,
    pub at: Option<Footing>,
    pub hall: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Any,
    Class(Class),
    Named(Vec<ObjectId>),
}

impl Choice {
    pub fn new(
        stock: &Stock,
        name: Option<&NameList>,
        class: Option<Class>,
    ) -> Result<Self, String> {
        match (name, class) {
            (Some(_), Some(_)) => Err("give a name or a class, not both".to_owned()),
            (Some(names), None) => names.look_up(|name| stock.object_named(name)).map(Self::Named),
            (None, class) => Ok(class.map_or(Self::Any, Self::Class)),
        }
    }

    #[inline(always)]
    fn make(&self, maker: &mut Maker, place: Place, may_be_artifact: bool) {
        match self {
            Self::Any => maker.random_object(place, may_be_artifact),
            Self::Class(class) => maker.object_of_class(*class, place, may_be_artifact),
            Self::Named(objects) => {
                let object = maker.dice.pick(objects);
                maker.object(object, place, may_be_artifact);
            }
        }
    }

    fn roll(&self, maker: &mut Maker, may_be_artifact: bool) -> Item {
        let object = match self {
            Self::Any => maker.random_kind(),
            Self::Class(class) => maker.kind_of_class(*class),
            Self::Named(objects) => maker.dice.pick(objects),
        };
        maker.roll(object, may_be_artifact)
    }
}

#[derive(Clone, Debug)]
pub struct Goods {
    choice: Choice,
    count: Count,
    chance: Chance,
    may_be_artifact: bool,
    /// What the entry sets, if it is not just as the game would roll it.
    finish: Option<Box<Finish>>,
}

#[derive(Clone, Debug)]
struct Finish {
    buc: Option<Buc>,
    enchantment: Option<i8>,
    artifact: Option<ArtifactId>,
    contents: Option<Vec<Goods>>,
    petrified: bool,
}

impl Goods {
    pub fn new(stock: &Stock, entry: &GoodsEntry) -> Result<Self, String> {
        let &GoodsEntry { count, chance, buc, enchantment, petrified, .. } = entry;
        let artifact =
            entry.artifact.as_deref().map(|name| stock.artifact_named(name)).transpose()?;
        let inner =
            |entries: &Vec<GoodsEntry>| entries.iter().map(|one| Self::new(stock, one)).collect();
        let contents: Option<Vec<_>> = entry.contents.as_ref().map(inner).transpose()?;
        let is_set =
            buc.is_some() || enchantment.is_some() || artifact.is_some() || contents.is_some();
        Ok(Self {
            choice: Choice::new(stock, entry.name.as_ref(), entry.class)?,
            count,
            chance,
            may_be_artifact: !entry.mundane && artifact.is_none(),
            finish: (is_set || petrified)
                .then(|| Box::new(Finish { buc, enchantment, artifact, contents, petrified })),
        })
    }

    pub fn can_matter(&self, tables: &Tables, place: Place) -> bool {
        let holds_more = self
            .finish
            .as_ref()
            .is_some_and(|finish| finish.contents.is_some() || finish.petrified);
        holds_more && tables.objects_matter(place.inside())
            || match &self.choice {
                Choice::Any => tables.random_objects_matter(place),
                Choice::Class(class) => tables.class_matters(*class, place),
                Choice::Named(objects) => {
                    objects.iter().any(|&one| tables.object_matters(one, place))
                }
            }
    }

    #[inline(always)]
    pub fn how_many(&self, dice: &mut Dice) -> u32 {
        self.chance.of(self.count, dice)
    }

    /// Makes as many as the entry gives, all at one place.
    #[inline]
    pub fn make(&self, maker: &mut Maker, place: Place) {
        match (self.how_many(&mut maker.dice), &self.choice, &self.finish) {
            (count @ 2.., Choice::Any, None) => {
                maker.random_objects(count, place, self.may_be_artifact)
            }
            (count, ..) => (0..count).for_each(|_| self.make_one(maker, place)),
        }
    }

    #[inline]
    pub fn make_one(&self, maker: &mut Maker, place: Place) {
        let Some(finish) = &self.finish else {
            return self.choice.make(maker, place, self.may_be_artifact);
        };
        let item = self.choice.roll(maker, self.may_be_artifact);
        let (buc, enchantment) =
            (finish.buc.unwrap_or(item.buc), finish.enchantment.unwrap_or(item.enchantment));
        let item = Item { buc, enchantment, ..item };
        let item = finish.artifact.map_or(item, |artifact| maker.christen(item, artifact));
        if finish.contents.is_none() && !finish.petrified {
            return maker.put(item, place);
        }
        maker.put_bare(item, place);
        finish.contents.iter().flatten().for_each(|goods| goods.make(maker, place.inside()));
        if finish.petrified {
            petrify(maker, place.inside());
        }
    }
}

/// Gives a statue the pack of a random monster that could have been turned to stone.
fn petrify(maker: &mut Maker, inside: Place) {
    loop {
        let species = maker.random_likeness();
        if !maker.stock.species[species].resists.contains(Resistance::Stoning) {
            return maker.spawn(species, Birth::Statue(inside));
        }
        maker.spawn(species, Birth::Discarded);
    }
}
