//! The facts of `actions.toml`, and the objects that the actions' rules name.

use super::super::edition::Edition;
use super::super::hero::Role;
use super::super::stock::{Class, Material, Stock, named_ids};
use crate::games::data::{DataError, DataFile, data_file, embedded};
use crate::model::{ArtifactId, MonsterId, ObjectId};
use serde::Deserialize;
use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::LazyLock;
use toml::Spanned;

pub const FILE: DataFile = data_file!("nethack/data/actions.toml");

/// No class has more appearances.
pub const MOST_APPEARANCES: usize = 32;

pub static LORE: LazyLock<Lore> = LazyLock::new(|| embedded(Lore::load(FILE)));

pub struct Lore {
    pub stock: &'static Stock,
    pub named: Named,
    pub fruits: Vec<ObjectId>,
    /// What writing each scroll is reckoned at.
    pub ink: HashMap<ObjectId, i32>,
    pub quest_artifacts: HashMap<Role, ArtifactId>,
    leading_potions: Vec<ObjectId>,
    /// By the potion that leads, and then the other.
    recipes: HashMap<[ObjectId; 2], Vec<Option<ObjectId>>>,
    golems: Vec<(Vec<Material>, Vec<MonsterId>)>,
    appearances: Vec<(Class, Vec<Material>)>,
}

named_ids! {
    pub struct Named {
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
        bell = "bell",
        blank_book = "spellbook of blank paper",
        imitation = "cheap plastic imitation of the Amulet of Yendor",
        amulet_of_yendor = "Amulet of Yendor",
        candelabrum = "Candelabrum of Invocation",
        bell_of_opening = "Bell of Opening",
        book_of_the_dead = "Book of the Dead",
        crysknife = "crysknife",
        worm_tooth = "worm tooth",
        touchstone = "touchstone",
        large_box = "large box",
        chest = "chest",
        ice_box = "ice box",
        uruk_hai_shield = "Uruk-hai shield",
        boulder = "boulder",
    }
}

pub type Name = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LoreEntry {
    fruits: Vec<Name>,
    ink: Vec<InkEntry>,
    leading_potions: Vec<Name>,
    recipes: Vec<RecipeEntry>,
    golems: Vec<GolemEntry>,
    appearances: Vec<Spanned<AppearanceEntry>>,
    quest_artifacts: HashMap<Role, Name>,
}

#[derive(Deserialize)]
struct InkEntry {
    charges: u8,
    scrolls: Vec<Name>,
}

#[derive(Deserialize)]
struct RecipeEntry {
    lead: Vec<Name>,
    other: Vec<Name>,
    gives: Vec<Name>,
}

#[derive(Deserialize)]
struct GolemEntry {
    materials: Vec<Material>,
    monsters: Vec<Name>,
}

#[derive(Deserialize)]
struct AppearanceEntry {
    class: Class,
    materials: Vec<(Material, usize)>,
}

/// Checks each of some values from a file.
pub fn each<T, U>(
    file: DataFile,
    values: &[Spanned<T>],
    check: impl Fn(&T) -> Result<U, String>,
) -> Result<Vec<U>, DataError> {
    values.iter().map(|value| file.check(value, &check)).collect()
}

impl Lore {
    pub fn load(file: DataFile) -> Result<Self, DataError> {
        let stock = Stock::of(Edition::NetHack);
        let entry: LoreEntry = file.toml()?;
        let potion = |name: &String| stock.object_named(&format!("potion of {name}"));
        let scroll = |name: &String| stock.object_named(&format!("scroll of {name}"));
        let mut lore = Self {
            stock,
            named: Named::resolve(|name| stock.object_named(name))
                .map_err(|problem| file.error_at(0, problem))?,
            fruits: each(file, &entry.fruits, |name| stock.object_named(name))?,
            ink: HashMap::new(),
            quest_artifacts: HashMap::new(),
            leading_potions: each(file, &entry.leading_potions, potion)?,
            recipes: HashMap::new(),
            golems: Vec::new(),
            appearances: each(file, &entry.appearances, |entry| entry.check(stock))?,
        };
        for InkEntry { charges, scrolls } in entry.ink {
            let scrolls = each(file, &scrolls, scroll)?;
            lore.ink.extend(scrolls.into_iter().map(|scroll| (scroll, charges.into())));
        }
        for RecipeEntry { lead, other, gives } in entry.recipes {
            let others = each(file, &other, potion)?;
            let gives =
                each(file, &gives, |name| (name != "nothing").then(|| potion(name)).transpose())?;
            for lead in each(file, &lead, potion)? {
                lore.recipes.extend(others.iter().map(|&other| ([lead, other], gives.clone())));
            }
        }
        for GolemEntry { materials, monsters } in entry.golems {
            lore.golems.push((materials, each(file, &monsters, |name| stock.species_named(name))?));
        }
        for (role, name) in entry.quest_artifacts {
            lore.quest_artifacts
                .insert(role, file.check(&name, |name| stock.artifact_named(name))?);
        }
        Ok(lore)
    }

    /// The equally likely results of a pair of potions, where `None` is no recipe (`mixtype`).
    pub fn recipe(&self, dipped: ObjectId, into: ObjectId) -> &[Option<ObjectId>] {
        let pair =
            if self.leading_potions.contains(&into) { [into, dipped] } else { [dipped, into] };
        self.recipes.get(&pair).map_or(&[None], Vec::as_slice)
    }

    pub fn golems_of(&self, material: Material) -> &[MonsterId] {
        let suits = |made_of: &[Material]| made_of.is_empty() || made_of.contains(&material);
        self.golems.iter().find(|golem| suits(&golem.0)).map_or(&[], |golem| &golem.1)
    }

    /// The material of each appearance that a class shuffles. Empty if its materials are fixed.
    pub fn appearances_of(&self, class: Class) -> &[Material] {
        self.appearances.iter().find(|entry| entry.0 == class).map_or(&[], |entry| &entry.1)
    }
}

impl AppearanceEntry {
    fn check(&self, stock: &Stock) -> Result<(Class, Vec<Material>), String> {
        let all = self.materials.iter().flat_map(|&(material, count)| repeat_n(material, count));
        let all: Vec<_> = all.collect();
        let kinds = stock.objects.iter().filter(|(_, facts)| facts.class == self.class).count();
        let fits = (kinds..=MOST_APPEARANCES).contains(&all.len());
        let problem = format!("this class needs from {kinds} to {MOST_APPEARANCES} appearances");
        fits.then_some((self.class, all)).ok_or(problem)
    }
}
