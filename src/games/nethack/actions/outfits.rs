//! The hero's opening pack (`u_init`, `ini_inv`), as `start.toml` describes it.

use super::super::edition::Edition;
use super::super::hero::{Hero, Race, Role};
use super::super::make::Maker;
use super::super::stock::{Amount, Class, ObjectFlag, Stock};
use super::lore::{LORE, Name, each};
use crate::games::data::{DataError, DataFile, data_file, embedded};
use crate::model::{Buc, Item, ObjectId, Place, Refusal};
use crate::random::Weighted;
use serde::Deserialize;
use std::sync::LazyLock;

pub const FILE: DataFile = data_file!("nethack/data/start.toml");

/// The hardest spellbook that a hero can start with.
const HARDEST_BOOK: u8 = 3;
/// The largest bonus that a level 1 hero's objects are rolled with (`rne`).
const BEST_BONUS: i8 = 5;
/// How many of a pack's random objects are remembered, which is more than any role has.
const REMEMBERED: usize = 16;

/// What one hero may start with.
#[derive(Default)]
pub struct OpeningPack {
    pack: Vec<Entry>,
    choices: Vec<Vec<Vec<Entry>>>,
    extras: Vec<Vec<(i32, Entry)>>,
    gold: Option<[i32; 2]>,
    clashes: Vec<Vec<ObjectId>>,
}

struct Entry {
    count: Amount,
    buc: Option<Buc>,
    enchantment: i8,
    kind: Kind,
}

enum Kind {
    Named(ObjectId),
    Any(Weighted<ObjectId>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfits {
    never: Vec<Name>,
    clashes: Vec<[Name; 2]>,
    outfit: Vec<Outfit>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Outfit {
    roles: Vec<Role>,
    races: Vec<Race>,
    pack: Vec<Name>,
    one_of: Vec<Vec<Name>>,
    extras: Vec<Vec<(i32, Name)>>,
    gold: Option<[i32; 2]>,
    never: Vec<Name>,
    books: Vec<Name>,
    swaps: Vec<[Name; 2]>,
}

/// What a hero's role and race do to each entry.
#[derive(Default)]
struct Tastes {
    never: Vec<ObjectId>,
    books: Vec<ObjectId>,
    swaps: Vec<Vec<ObjectId>>,
}

impl OpeningPack {
    pub fn new(stock: &Stock, hero: Hero) -> Result<Self, Refusal> {
        static OUTFITS: LazyLock<Outfits> = LazyLock::new(|| embedded(FILE.toml()));
        match stock.edition {
            Edition::NetHack => Ok(embedded(OUTFITS.pack_of(FILE, stock, hero))),
            other => Err(Refusal::new(format!(
                "{}'s opening packs are not modelled: leave `start` out of --reach",
                other.name()
            ))),
        }
    }

    /// Lists one pack at [`Place::Start`].
    pub fn make(&self, maker: &mut Maker) {
        let mut drawn = Drawn::default();
        self.pack.iter().for_each(|entry| self.give(entry, maker, &mut drawn));
        for choice in &self.choices {
            let chosen = &choice[maker.dice.below(choice.len() as i32) as usize];
            chosen.iter().for_each(|entry| self.give(entry, maker, &mut drawn));
        }
        for chain in &self.extras {
            if let Some((_, entry)) = chain.iter().find(|extra| maker.dice.one_in(extra.0)) {
                self.give(entry, maker, &mut drawn);
            }
        }
        if let Some([least, most]) = self.gold {
            let gold = maker.dice.between(least, most);
            maker.gold(gold, Place::Start);
        }
    }

    fn give(&self, entry: &Entry, maker: &mut Maker, drawn: &mut Drawn) {
        let mut left = entry.count.roll(&mut maker.dice.handful()) as u32;
        while left > 0 {
            let object = match &entry.kind {
                Kind::Named(object) if !maker.tables.object_matters(*object, Place::Start) => {
                    return;
                }
                Kind::Named(object) => *object,
                Kind::Any(kinds) => self.draw(kinds, maker, drawn),
            };
            let facts = &maker.stock.objects[object];
            let rolled = maker.roll(object, false);
            let stack = matches!(facts.class, Class::Weapon | Class::Tool);
            let quantity = match stack {
                true => left,
                false if object == LORE.named.touchstone => 1,
                false => rolled.quantity,
            };
            let enchantment = match facts.class {
                Class::Weapon | Class::Armor => entry.enchantment,
                Class::Ring if facts.is(ObjectFlag::Charged) => {
                    let bonus = Some(rolled.enchantment).filter(|&bonus| bonus > 0);
                    bonus.unwrap_or_else(|| maker.bonus(3)).min(BEST_BONUS)
                }
                _ => rolled.enchantment,
            };
            let kept = if rolled.buc == Buc::Cursed { Buc::Uncursed } else { rolled.buc };
            let buc = entry.buc.unwrap_or(kept);
            maker.put_bare(Item { quantity, enchantment, buc, ..rolled }, Place::Start);
            left -= if stack { left } else { 1 };
        }
    }

    /// A random kind that neither clashes with an earlier one, nor repeats a ring or a spellbook.
    fn draw(&self, kinds: &Weighted<ObjectId>, maker: &mut Maker, drawn: &mut Drawn) -> ObjectId {
        loop {
            let object = kinds.draw(&mut maker.dice);
            let once = matches!(maker.stock.objects[object].class, Class::Ring | Class::Spellbook);
            let clashes = |pair: &Vec<_>| match pair[..] {
                [one, other] | [other, one] if one == object => drawn.has(other),
                _ => false,
            };
            if !(once && drawn.has(object) || self.clashes.iter().any(clashes)) {
                drawn.kinds[drawn.count % REMEMBERED] = Some(object);
                drawn.count += 1;
                return object;
            }
        }
    }
}

/// The random kinds of one pack so far.
#[derive(Default)]
struct Drawn {
    kinds: [Option<ObjectId>; REMEMBERED],
    count: usize,
}

impl Drawn {
    fn has(&self, object: ObjectId) -> bool {
        self.kinds.contains(&Some(object))
    }
}

impl Outfits {
    pub fn pack_of(
        &self,
        file: DataFile,
        stock: &Stock,
        hero: Hero,
    ) -> Result<OpeningPack, DataError> {
        let objects = |names: &[Name]| each(file, names, |name| stock.object_named(name));
        let outfits = self.outfit.iter().filter(|Outfit { roles, races, .. }| {
            (roles.is_empty() || roles.contains(&hero.role))
                && (races.is_empty() || races.contains(&hero.race))
        });
        let mut tastes = Tastes { never: objects(&self.never)?, ..Tastes::default() };
        for outfit in outfits.clone() {
            tastes.never.extend(objects(&outfit.never)?);
            tastes.books.extend(objects(&outfit.books)?);
            for swap in &outfit.swaps {
                tastes.swaps.push(objects(swap)?);
            }
        }
        let entries = |texts: &Vec<Name>| each(file, texts, |text| tastes.entry(stock, text));
        let extra = |(one_in, text): &(i32, Name)| {
            file.check(text, |text| tastes.entry(stock, text)).map(|entry| (*one_in, entry))
        };
        let clashes = self.clashes.iter().map(|pair| objects(pair)).collect::<Result<_, _>>()?;
        let mut pack = OpeningPack { clashes, ..OpeningPack::default() };
        for outfit in outfits {
            pack.pack.extend(entries(&outfit.pack)?);
            if !outfit.one_of.is_empty() {
                pack.choices.push(outfit.one_of.iter().map(entries).collect::<Result<_, _>>()?);
            }
            for chain in &outfit.extras {
                pack.extras.push(chain.iter().map(extra).collect::<Result<_, _>>()?);
            }
            pack.gold = pack.gold.or(outfit.gold);
        }
        Ok(pack)
    }
}

impl Tastes {
    fn entry(&self, stock: &Stock, mut text: &str) -> Result<Entry, String> {
        let count = leading(&mut text, |word| word.parse().ok().filter(|_| !word.starts_with('+')));
        let buc = leading(&mut text, |word| word.parse().ok());
        let enchantment = leading(&mut text, |word| word.strip_prefix('+')?.parse().ok());
        let kind = match text.strip_prefix("any ") {
            Some(class) => {
                let kinds = class.parse().ok().and_then(|class| self.kinds(stock, class));
                Kind::Any(kinds.ok_or_else(|| format!("nothing is of the class `{class}`"))?)
            }
            None => {
                let object = stock.object_named(text)?;
                let swap = self.swaps.iter().find(|swap| swap[0] == object);
                Kind::Named(swap.map_or(object, |swap| swap[1]))
            }
        };
        let count = count.unwrap_or(Amount::exactly(1));
        Ok(Entry { count, buc, enchantment: enchantment.unwrap_or(0), kind })
    }

    fn kinds(&self, stock: &Stock, class: Class) -> Option<Weighted<ObjectId>> {
        let allowed = stock.objects.iter().filter(|(id, facts)| {
            let castable = facts.level.is_some_and(|level| level <= HARDEST_BOOK)
                && (self.books.is_empty() || self.books.contains(id));
            facts.class == class
                && !self.never.contains(id)
                && (class != Class::Spellbook || castable)
        });
        Weighted::new(allowed.map(|(id, facts)| (id, facts.probability)))
    }
}

/// Takes the first word off `text`, if `read` finds a meaning in it.
fn leading<T>(text: &mut &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (word, rest) = text.split_once(' ')?;
    read(word).inspect(|_| *text = rest)
}
