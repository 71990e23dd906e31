//! What a recipe makes, and how many of each on average, in words.

use crate::games::nethack::GameData;
use crate::games::nethack::data::{Kinds, ObjectSpec};
use crate::games::nethack::rules::{ClassDraw, Recipe, Who};
use crate::model::MonsterId;
use strum::{IntoStaticStr, VariantArray};

/// A choice among so many kinds of trap is a random trap. A level's own choices have two or three.
const KINDS_OF_A_RANDOM_TRAP: usize = 5;
/// For odds that follow from the number of rooms.
const USUAL_ROOMS: i32 = 8;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Section {
    #[strum(to_string = "random objects")]
    RandomObjects,
    #[strum(to_string = "other objects")]
    OtherObjects,
    #[strum(to_string = "shops and zoos")]
    Halls,
    #[strum(to_string = "random traps")]
    RandomTraps,
    #[strum(to_string = "other traps")]
    OtherTraps,
    #[strum(to_string = "monsters")]
    Monsters,
    #[strum(to_string = "features")]
    Features,
}

struct Line {
    section: Section,
    name: String,
    mean: f64,
    most: i32,
}

/// A stack counts once. What a monster carries, or a trap brings with it, is left out.
#[derive(Default)]
pub struct Inventory(Vec<Line>);

impl Inventory {
    pub fn one(section: Section, name: &str) -> Self {
        Self(vec![Line { section, name: name.to_owned(), mean: 1.0, most: 1 }])
    }

    pub fn of(data: &GameData, recipe: &Recipe) -> Self {
        let (of, names) = (|inner| Self::of(data, inner), &data.catalog);
        match recipe {
            Recipe::All(parts) => parts.iter().map(of).fold(Self::default(), Self::and),
            Recipe::OneOf(choices) => {
                let choices = choices.iter().filter(|choice| choice.0 > 0.0);
                let each = choices.map(|(chance, inner)| of(inner).times(*chance, 1));
                each.fold(Self::default(), |all, one| all.joined(one, i32::max)).or_random_trap()
            }
            Recipe::Times(count, inner) => {
                let mean = count.iter().map(|(count, chance)| f64::from(count) * chance).sum();
                of(inner).times(mean, count.most())
            }
            Recipe::ByRooms(chance, inner) => of(inner).times(chance(USUAL_ROOMS).get(), 1),
            // Its square is taken to be empty.
            Recipe::If(_, branches) => of(&branches[1]),
            Recipe::At(_, inner) => of(inner),
            Recipe::Shared(inner) => of(inner),
            Recipe::Buried(inner) => of(inner).marked("buried"),
            Recipe::Object(spec, inside) => Self::object(data, spec, inside.as_deref().map(of)),
            Recipe::Gold(_) => Self::one(Section::OtherObjects, "gold"),
            Recipe::Boulder(_) => Self::one(Section::OtherObjects, "boulder"),
            Recipe::Monster(spec, _) => Self::one(Section::Monsters, &monster(data, &spec.who)),
            Recipe::PackOfStatue { .. } => Self::default(),
            Recipe::Trap(trap, ..) => Self::one(Section::OtherTraps, &names.traps[trap.id()]),
            Recipe::Feature(terrain, ..) => match data.about.feature(*terrain) {
                Some(feature) => Self::one(Section::Features, &names.features[feature]),
                None => Self::default(),
            },
        }
    }

    fn object(data: &GameData, spec: &ObjectSpec, inside: Option<Self>) -> Self {
        let details = spec.details();
        let mut name = match (&spec.kinds, details.artifact) {
            (_, Some(artifact)) => data.artifacts[artifact].name.clone(),
            (Kinds::Random, _) => return Self::one(Section::RandomObjects, "random object"),
            (Kinds::Class(class), _) => class.to_string(),
            (Kinds::Evenly(kinds) | Kinds::ByProbability(kinds), _) => {
                let mut names: Vec<_> = kinds.iter().map(|&it| &*data.objects[it].name).collect();
                names.dedup();
                names.join(" or ")
            }
        };
        if let Some(plus) = details.enchantment.and_then(|it| it.constant()).filter(|&it| it != 0) {
            name = format!("{plus:+} {name}");
        }
        if let Some(inside) = inside.filter(|inside| !inside.0.is_empty()) {
            name += &format!(" ({})", worded(&mut inside.0.iter()));
        }
        Self::one(Section::OtherObjects, &name)
    }

    pub fn and(self, other: Self) -> Self {
        self.joined(other, |one, other| one + other)
    }

    fn joined(mut self, other: Self, most: fn(i32, i32) -> i32) -> Self {
        for line in other.0 {
            match self.0.iter_mut().find(|it| it.section == line.section && it.name == line.name) {
                Some(own) => {
                    (own.mean, own.most) = (own.mean + line.mean, most(own.most, line.most))
                }
                None => self.0.push(line),
            }
        }
        self
    }

    /// Made so many times on average, and at most.
    pub fn times(mut self, mean: f64, most: i32) -> Self {
        for line in &mut self.0 {
            (line.mean, line.most) = (line.mean * mean, line.most.saturating_mul(most));
        }
        self.0.retain(|line| line.mean > 0.0);
        self
    }

    /// With a word before each of its other objects, such as `buried`.
    pub fn marked(mut self, word: &str) -> Self {
        let objects = self.0.iter_mut().filter(|line| line.section == Section::OtherObjects);
        objects.for_each(|line| line.name = format!("{word} {}", line.name));
        self
    }

    fn or_random_trap(self) -> Self {
        let count = |section| self.0.iter().filter(|line| line.section == section).count();
        if count(Section::RandomTraps) == 0 && count(Section::OtherTraps) < KINDS_OF_A_RANDOM_TRAP {
            return self;
        }
        let chance = self.0.iter().map(|line| line.mean).sum();
        Self::one(Section::RandomTraps, "random trap").times(chance, 1)
    }

    /// A bare number for what is random, and otherwise a list.
    pub fn cell(&self, section: Section) -> String {
        let mut lines = self.0.iter().filter(|line| line.section == section);
        match section {
            Section::RandomObjects | Section::RandomTraps => {
                tenths(lines.fold(0.0, |sum, line| sum + line.mean)).to_string()
            }
            _ => worded(&mut lines),
        }
    }
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// `chest, 75% sack, 14× armor, about 2.5× boulder`.
fn worded(lines: &mut dyn Iterator<Item = &Line>) -> String {
    let words = lines.map(|&Line { ref name, mean, most, .. }| {
        match (most, (f64::from(most) - mean).abs() < 1e-9) {
            (1, true) => name.clone(),
            (1, false) => format!("{:.0}% {name}", 100.0 * mean),
            (_, true) => format!("{most}× {name}"),
            (_, false) => format!("about {}× {name}", tenths(mean).max(0.1)),
        }
    });
    words.collect::<Vec<_>>().join(", ")
}

fn monster(data: &GameData, who: &Who) -> String {
    let name = |&species: &MonsterId| data.species[species].name.as_str();
    let symbol =
        |class: &ClassDraw| class.members.first().map(|&it| data.catalog.monsters[it].symbol);
    match who {
        Who::Random => "random".to_owned(),
        Who::Species(species) | Who::UnlessExtinct(species) => name(species).to_owned(),
        Who::Colony(species) => species.iter().map(name).collect::<Vec<_>>().join(" or "),
        Who::Class(class) | Who::LesserDemon { class, .. } => {
            symbol(class).map_or("random".to_owned(), |symbol| format!("any {symbol}"))
        }
        Who::Shuffled(_, classes) => {
            format!("any of {}", classes.iter().filter_map(symbol).collect::<String>())
        }
    }
}
