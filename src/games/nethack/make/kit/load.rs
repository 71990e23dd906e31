//! Compiling `kits.toml`, and finding each species' entries.

use super::super::super::edition::{Edition, edition_file};
use super::super::super::stock::{Class, Species, Stock, Trait};
use super::super::usable::{Usable, uses_items};
use super::parse::Compiler;
use super::{Cast, Gifts, Kit, Kits, SpeciesKits, Stage};
use crate::games::data::{DataError, DataFile};
use crate::model::{IdVec, MonsterId, ObjectId};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

type Entries = BTreeMap<String, Spanned<String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    birth: Entries,
    weapons: Entries,
    gear: Entries,
    post: Entries,
    outfit: Entries,
    remains: Entries,
    pieces: Entries,
    lists: BTreeMap<String, Spanned<Vec<String>>>,
}

/// The files of an edition. Each overrides those before it.
pub fn files(edition: Edition) -> Vec<DataFile> {
    let mut editions = vec![Edition::NetHack, edition];
    editions.dedup();
    editions.into_iter().map(|edition| edition_file!(edition, "kits.toml")).collect()
}

pub fn kits(stock: &Stock, sources: &[DataFile]) -> Result<Kits, DataError> {
    let files = sources.iter().map(|source| Ok((*source, source.toml::<File>()?)));
    let files = files.collect::<Result<Vec<_>, DataError>>()?;
    let pieces = files.iter().flat_map(|(_, file)| &file.pieces);
    let pieces = pieces.map(|(name, text)| (&**name, &**text.get_ref())).collect();
    // Gold, gems and a priest's books come from rules.
    let given = stock
        .objects
        .map(|facts| (Class::Coin | Class::Gem | Class::Spellbook).contains(facts.class));
    let mut compiler = Compiler { stock, pieces, given, depth: 0 };
    let (mut assigned, mut lists) = (Assigned::new(stock), BTreeMap::new());
    for (source, file) in &files {
        for text in file.pieces.values() {
            source.check(text, |text| compiler.kit(text))?;
        }
        for (name, list) in &file.lists {
            let resolve =
                |names: &Vec<String>| names.iter().map(|name| stock.object_named(name)).collect();
            lists.insert(&**name, source.check::<_, Vec<_>, String>(list, resolve)?);
        }
        for (stage, entries) in [
            (Stage::Birth, &file.birth),
            (Stage::Weapons, &file.weapons),
            (Stage::Gear, &file.gear),
            (Stage::Post, &file.post),
            (Stage::Outfit, &file.outfit),
            (Stage::Remains, &file.remains),
        ] {
            for (key, text) in entries {
                source.check(text, |text| assigned.add(stage, key, compiler.kit(text)?))?;
            }
        }
    }
    finish(compiler, assigned, lists).map_err(|problem| sources[0].error_at(0, problem))
}

fn finish(
    mut compiler: Compiler,
    assigned: Assigned,
    mut lists: BTreeMap<&str, Vec<ObjectId>>,
) -> Result<Kits, String> {
    let stock = compiler.stock;
    let supplies = lists.remove("supplies").unwrap_or_default();
    lists.values().flatten().for_each(|&object| compiler.given[object] = true);
    let mut list = |name| lists.remove(name).unwrap_or_default();
    let species = |name| stock.species_named(name);
    let mut by_species = assigned.by_species;
    for (id, facts) in stock.species.iter() {
        let has = |stage: Stage| by_species[id].stages[stage as usize].is_some();
        by_species[id].empty_handed = !(has(Stage::Birth)
            || has(Stage::Gear)
            || uses_items(facts)
            || facts.has(Trait::LikesGold));
    }
    Ok(Kits {
        kits: assigned.kits,
        by_species,
        astral_armor: compiler.piece("astral-armor")?,
        astral_trinkets: compiler.piece("astral-trinkets")?,
        cast: Cast {
            soldier: species("soldier")?,
            master_of_thieves: species("Master of Thieves")?,
            angel: species("Angel")?,
            pestilence: species("Pestilence")?,
            woodchuck: species("woodchuck")?,
            shopkeeper: species("shopkeeper")?,
            aligned_priest: species("aligned priest")?,
            high_priest: species("high priest")?,
            black_marketeer: species("black marketeer").ok(),
        },
        gifts: Gifts::resolve(|name| compiler.gift_named(name))?,
        usable: Usable::resolve(|name| compiler.gift_named(name))?,
        offence: list("offence"),
        magicbane: stock.artifact_named("Magicbane")?,
        fireball: compiler.gift_named("wand of fireball").ok(),
        vestments: list("vestments").try_into().ok(),
        supplies,
        shuffled_cloaks: list("shuffled-cloaks"),
        given: compiler.given,
    })
}

/// The entries so far, and the best for each species.
struct Assigned<'s> {
    stock: &'s Stock,
    kits: Vec<Kit>,
    by_species: IdVec<MonsterId, SpeciesKits>,
    precision: BTreeMap<(Stage, MonsterId), u8>,
}

impl<'s> Assigned<'s> {
    fn new(stock: &'s Stock) -> Self {
        let by_species = stock.species.map(|_| SpeciesKits::default());
        Self { stock, kits: Vec::new(), by_species, precision: BTreeMap::new() }
    }

    fn add(&mut self, stage: Stage, key: &str, kit: Kit) -> Result<(), String> {
        let index = u8::try_from(self.kits.len()).map_err(|_| "there are too many kits")?;
        self.kits.push(kit);
        for who in key.split(", ") {
            let (precision, members) = self.members(who)?;
            for species in members {
                let best = self.precision.entry((stage, species)).or_default();
                if precision >= *best {
                    *best = precision;
                    self.by_species[species].stages[stage as usize] = Some(index);
                }
            }
        }
        Ok(())
    }

    /// The species that part of a key stands for, after how specific it is.
    fn members(&self, who: &str) -> Result<(u8, Vec<MonsterId>), String> {
        let (class, wanted) = who.split_once(' ').map_or((who, None), |(a, b)| (a, Some(b)));
        let Ok(symbol) = class.parse::<char>() else {
            return Ok((u8::MAX, vec![self.stock.species_named(who)?]));
        };
        let wanted =
            wanted.map(|word| word.parse::<Trait>().map_err(|_| format!("`{word}` is no trait")));
        let wanted = wanted.transpose()?;
        let fits = |facts: &Species| {
            (symbol == '*' || symbol == facts.symbol)
                && wanted.is_none_or(|wanted| facts.has(wanted))
        };
        let members: Vec<_> =
            self.stock.species.iter().filter(|row| fits(row.1)).map(|row| row.0).collect();
        let precision = 2 * u8::from(symbol != '*') + u8::from(wanted.is_some());
        if members.is_empty() {
            Err(format!("no monster is `{who}`"))
        } else {
            Ok((precision, members))
        }
    }
}

#[test]
fn a_mistake_in_a_kit_is_reported_at_its_line() {
    let nethack = Stock::of(Edition::NetHack);
    for (text, problem) in [
        ("[gear]\nn = '1/2 miror'", "there is no object `miror`"),
        ("[gear]\nnimph = 'mirror'", "there is no monster `nimph`"),
        ("[gear]\nn = '(mirror, bell'", "a `(` is not closed"),
        ("[gear]\nn = 'mirror else bell'", "`else` is out of place"),
        ("[pieces]\nloop = '1/2 @loop'", "the piece `loop` uses itself"),
    ] {
        let error = kits(nethack, &[DataFile { path: "kits.toml", text }]).err().unwrap();
        assert_eq!(error.to_string(), format!("kits.toml:2: {problem}"));
    }
}
