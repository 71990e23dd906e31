//! How kits, rooms, levels and opening packs describe an object that is to be made.

use super::{Class, Things};
use crate::games::layers::{Fields, Read};
use crate::model::{Details, Filling, ObjectId, Quality};
use crate::random::{Chance, DiceRoll};

/// The objects that can be of a species.
pub const LIKENESSES: [&str; 5] = ["corpse", "tin", "egg", "figurine", "statue"];

#[derive(Clone, Debug)]
pub struct ObjectSpec {
    pub kinds: Kinds,
    pub making: Making,
}

/// Which kind of object it is.
#[derive(Clone, Debug)]
pub enum Kinds {
    /// Any, by the level's table of classes (`mkobj`).
    Random,
    Class(Class),
    Evenly(Vec<ObjectId>),
    /// One of these, by their probabilities (`rnd_class`). At least one has some.
    ByProbability(Vec<ObjectId>),
}

/// How it differs from one that `mksobj` rolls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Making {
    /// It has none of the usual rolls, and no contents.
    pub is_bare: bool,
    pub may_be_artifact: bool,
    pub details: Option<Box<Details>>,
}

impl ObjectSpec {
    /// A random object, which may be an artifact.
    pub fn random() -> Self {
        Self::of(Kinds::Random).maybe_artifact()
    }

    pub fn of(kinds: Kinds) -> Self {
        Self { kinds, making: Making::default() }
    }

    pub fn named(object: ObjectId) -> Self {
        Self::of(Kinds::Evenly(vec![object]))
    }

    pub fn bare(mut self) -> Self {
        self.making.is_bare = true;
        self
    }

    pub fn maybe_artifact(mut self) -> Self {
        self.making.may_be_artifact = true;
        self
    }

    pub fn with(mut self, details: Details) -> Self {
        self.making.details = (details != Details::default()).then(|| Box::new(details));
        self
    }

    /// Reads `[quantity] [bare] [maybe-artifact] [blessed] [qualities] [+enchantment] what`, where
    /// `what` is an object, an artifact, `any CLASS`, `a .. b` (evenly) or `any a .. b` (by
    /// probability). After it may come `of` and a species.
    pub fn parse(things: &Things, mut text: &str) -> Result<Self, String> {
        let is_unsigned = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let quantity = leading(&mut text, |word| Some(word).filter(is_unsigned)?.parse().ok());
        let [is_bare, may_be_artifact] = ["bare", "maybe-artifact"]
            .map(|flag| leading(&mut text, |word| (word == flag).then_some(())).is_some());
        let buc = leading(&mut text, |word| word.parse().ok());
        let with = std::iter::from_fn(|| leading(&mut text, |word| word.parse::<Quality>().ok()))
            .collect();
        let enchantment = leading(&mut text, |word| word.strip_prefix('+')?.parse().ok());
        let likeness = text.split_once(" of ").filter(|(kind, _)| LIKENESSES.contains(kind));
        let filling = likeness.map(|(_, of)| filling(things, of)).transpose()?;
        let text = likeness.map_or(text, |(kind, _)| kind);
        let artifact = things.artifacts.find(|artifact| artifact.name == text);
        let kinds = match artifact {
            Some(artifact) => Kinds::Evenly(vec![things.artifacts[artifact].base]),
            None => Kinds::parse(things, text)?,
        };
        let spec = Self { kinds, making: Making { is_bare, may_be_artifact, details: None } };
        Ok(spec.with(Details {
            quantity,
            buc,
            enchantment,
            artifact,
            with,
            filling,
            ..Details::default()
        }))
    }

    pub fn details(&self) -> Details {
        self.making.details.as_deref().copied().unwrap_or_default()
    }
}

/// What a data file says that a corpse, tin, egg, figurine or statue is of.
fn filling(things: &Things, text: &str) -> Result<Filling, String> {
    match text {
        "spinach" => Ok(Filling::Spinach),
        "anyone" => Ok(Filling::Anyone),
        "victim" => Ok(Filling::Petrified),
        // A past hero's, which only the player's own list of scores can name.
        "score list" => Ok(Filling::Nothing),
        species => things.species_named(species).map(Filling::Species),
    }
}

/// Takes the first word off `text`, if `read` finds a meaning in it.
fn leading<T>(text: &mut &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (word, rest) = text.split_once(' ')?;
    read(word).inspect(|_| *text = rest)
}

impl Kinds {
    pub(super) fn parse(things: &Things, text: &str) -> Result<Self, String> {
        let any = text.strip_prefix("any ");
        let Some((first, last)) = any.unwrap_or(text).split_once(" .. ") else {
            return match any.and_then(|class| class.parse().ok()) {
                Some(class) => Ok(Self::Class(class)),
                None => Ok(Self::Evenly(vec![things.object_named(text)?])),
            };
        };
        let range = things.object_named(first)?..=things.object_named(last)?;
        let members: Vec<_> = things.objects.ids().filter(|id| range.contains(id)).collect();
        match any {
            _ if members.is_empty() => Err(format!("`{first}` comes after `{last}`")),
            Some(_) => Ok(Self::by_probability(things, members)),
            None => Ok(Self::Evenly(members)),
        }
    }

    /// Like the game, it takes the first if none of them has any probability.
    pub fn by_probability(things: &Things, mut members: Vec<ObjectId>) -> Self {
        if members.iter().any(|&id| things.objects[id].probability > 0) {
            return Self::ByProbability(members);
        }
        members.truncate(1);
        Self::Evenly(members)
    }

    /// The fields `name` and `class`, of which there may be one or neither.
    pub fn read(things: &Things, entry: &mut Fields) -> Read<Self> {
        match (entry.entry("name"), entry.optional("class")?) {
            (Some(names), Some(_)) => Err(names.error("give a name or a class, not both")),
            (Some(names), None) => {
                names.look_up_each(|it| things.object_named(it)).map(Self::Evenly)
            }
            (None, class) => Ok(class.map_or(Self::Random, Self::Class)),
        }
    }
}

/// An entry of a special level's `objects` or a room's `loot`, as
/// `docs/contributing/special-levels.md` has it.
#[derive(Clone, Debug)]
pub struct ListedObject {
    pub spec: ObjectSpec,
    pub count: DiceRoll,
    pub chance: Chance,
    /// In place of those that the game would roll.
    pub contents: Option<Vec<Self>>,
    pub is_petrified: bool,
    /// What it is of, evenly, if that is stated.
    pub fillings: Vec<Filling>,
}

impl ListedObject {
    /// How many objects it can list, with those inside them.
    pub fn most(&self) -> f64 {
        let inside: f64 = self.contents.iter().flatten().map(Self::most).sum();
        f64::from(*self.count.range().end()) * (1.0 + inside)
    }

    pub fn read(things: &Things, entry: &mut Fields) -> Read<Self> {
        let is_petrified: bool = entry.or_default("petrified")?;
        let details = Details {
            with: entry.or_default("is")?,
            without: entry.or_default("not")?,
            filling: is_petrified.then_some(Filling::Petrified),
            quantity: entry.look_up("quantity", |text| roll_from(1, text))?,
            buc: entry.optional("buc")?,
            enchantment: entry.optional("enchantment")?,
            charges: entry.optional("charges")?,
            artifact: entry.look_up("artifact", |name| things.artifact_named(name))?,
            ..Details::default()
        };
        let mut spec = ObjectSpec::of(Kinds::read(things, entry)?).with(details);
        spec.making.may_be_artifact =
            !entry.or_default::<bool>("mundane")? && details.artifact.is_none();
        let inner = |list: &crate::games::layers::Entry| {
            list.each(|inner| inner.read(|inner| Self::read(things, inner)))
        };
        let (count, chance) = count_and_chance(entry)?;
        Ok(Self {
            spec,
            count,
            chance,
            contents: entry.entry("contents").map(inner).transpose()?,
            is_petrified,
            fillings: entry.each("of", |of| of.look_up(|of| filling(things, of)))?,
        })
    }
}

/// How many times an entry is tried, and the chance of each try.
pub fn count_and_chance(entry: &mut Fields) -> Read<(DiceRoll, Chance)> {
    let count = entry.look_up("count", |text| roll_from(0, text))?;
    Ok((
        count.unwrap_or(DiceRoll::exactly(1)),
        entry.optional("chance")?.unwrap_or(Chance::CERTAIN),
    ))
}

/// A count that a data file gives.
pub fn roll_from(least: i32, text: &str) -> Result<DiceRoll, String> {
    const MOST: i32 = 200;
    let fits = |roll: &DiceRoll| *roll.range().start() >= least && *roll.range().end() <= MOST;
    Some(text.parse()?).filter(fits).ok_or(format!("a count is from {least} to {MOST}"))
}
