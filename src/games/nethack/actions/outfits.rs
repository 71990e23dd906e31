//! The hero's opening pack (`u_init`, `ini_inv`), as `start.toml` describes it.

use crate::games::layers::{Entry, Fields, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, HeldKinds, Holds, Kinds, ObjectFlag, ObjectSpec};
use crate::games::nethack::hero::{Align, Hero, Race, Role};
use crate::games::nethack::rules::Maker;
use crate::model::{Buc, Details, Item, ObjectId, Place, Quality, Refusal, Thing};
use crate::random::{Chance, DiceRoll, Odds, Weighted};
use std::iter::{repeat, repeat_n};

/// The hardest spellbook that a hero can start with.
const HARDEST_BOOK: u8 = 3;
/// The largest bonus that a level 1 hero's objects are rolled with (`rne`).
const BEST_BONUS: i8 = 5;
/// How many of a pack's random objects are remembered, which is more than any role has.
const REMEMBERED: usize = 16;

/// What one hero may start with.
pub struct OpeningPack {
    /// Each is an even choice among lists of entries, and is left out if the pack has that object.
    choices: Vec<(Vec<Vec<PackEntry>>, Option<ObjectId>)>,
    extras: Vec<Vec<(Odds, PackEntry)>>,
    gold: Option<DiceRoll>,
    clashes: Vec<[ObjectId; 2]>,
    touchstone: ObjectId,
}

struct PackEntry {
    kinds: Weighted<ObjectId>,
    is_random: bool,
    details: Details,
}

/// The file, with its names looked up.
pub struct Outfits {
    never: Vec<ObjectId>,
    clashes: Vec<[ObjectId; 2]>,
    swaps_random: bool,
    all: Vec<Outfit>,
}

struct Outfit {
    roles: Vec<Role>,
    races: Vec<Race>,
    aligns: Vec<Align>,
    pack: Vec<Vec<ObjectSpec>>,
    unless: Option<ObjectId>,
    /// Each list as many times as its weight.
    one_of: Vec<Vec<ObjectSpec>>,
    extras: Vec<Vec<(Chance, ObjectSpec)>>,
    gold: Option<DiceRoll>,
    never: Vec<ObjectId>,
    books: Vec<ObjectId>,
    swaps: Vec<[ObjectId; 2]>,
}

impl Outfits {
    pub fn read(data: &GameData) -> Read<Self> {
        let object = |name: &Entry| name.look_up(|name| data.object_named(name));
        let pair = |pair: &Entry| {
            pair.check(pair.each(object)?.try_into().map_err(|_| "name two objects"))
        };
        let spec = |text: &Entry| text.look_up(|text| ObjectSpec::parse(data, text));
        let extra = |extra: &Entry| match extra.list() {
            [chance, text] => Ok((chance.parse()?, spec(text)?)),
            _ => Err(extra.error("an extra is [chance, entry]")),
        };
        let specs = |choice: &Entry| choice.each(spec);
        let outfit = |outfit: &mut Fields| {
            let odds = outfit.each("odds", Entry::parse::<u8>)?.into_iter().chain(repeat(1));
            let one_of = outfit.each("one_of", specs)?.into_iter().zip(odds);
            Ok(Outfit {
                roles: outfit.each("roles", Entry::parse)?,
                races: outfit.each("races", Entry::parse)?,
                aligns: outfit.each("aligns", Entry::parse)?,
                pack: outfit.each("pack", specs)?,
                unless: outfit.entry("unless").map(object).transpose()?,
                one_of: one_of.flat_map(|(list, weight)| repeat_n(list, weight.into())).collect(),
                extras: outfit.each("extras", |chain| chain.each(extra))?,
                gold: outfit.optional("gold")?,
                never: outfit.each("never", object)?,
                books: outfit.each("books", object)?,
                swaps: outfit.each("swaps", pair)?,
            })
        };
        data.layers.file("start.toml")?.read(|file| {
            Ok(Self {
                never: file.each("never", object)?,
                clashes: file.each("clashes", pair)?,
                swaps_random: file.or_default("swaps_random")?,
                all: file.each_named("outfit", |_, entry| entry.read(outfit))?,
            })
        })
    }
}

impl OpeningPack {
    pub fn new(data: &GameData, hero: Hero) -> Result<Self, Refusal> {
        if !data.about.models("start") {
            let name = &data.about.name;
            return Err(Refusal::new(format!(
                "the opening pack is not modelled for {name}: leave `start` out of --reach"
            )));
        }
        let file = data.outfits()?;
        let outfits = file.all.iter().filter(|Outfit { roles, races, aligns, .. }| {
            (roles.is_empty() || roles.contains(&hero.role))
                && (races.is_empty() || races.contains(&hero.race))
                && (aligns.is_empty() || aligns.contains(&hero.align))
        });
        let is_allowed = |kind: &ObjectId| {
            let facts = &data.objects[*kind];
            let mut books = outfits.clone().flat_map(|outfit| &outfit.books).peekable();
            let is_castable = facts.level.is_some_and(|level| level <= HARDEST_BOOK)
                && (books.peek().is_none() || books.any(|book| book == kind));
            !file
                .never
                .iter()
                .chain(outfits.clone().flat_map(|it| &it.never))
                .any(|never| never == kind)
                && (facts.class != Class::Spellbook || is_castable)
        };
        let swapped = |kind: ObjectId| {
            let mut swaps = outfits.clone().flat_map(|outfit| &outfit.swaps);
            swaps.find(|swap| swap[0] == kind).map_or(kind, |swap| swap[1])
        };
        let entry = |spec: &ObjectSpec| {
            let weigh = |kind| {
                (
                    if file.swaps_random { swapped(kind) } else { kind },
                    data.objects[kind].probability,
                )
            };
            let (kinds, is_random) = match &spec.kinds {
                Kinds::Evenly(named) => {
                    (Weighted::new(named.iter().map(|&it| (swapped(it), 1))), false)
                }
                Kinds::ByProbability(all) => {
                    (Weighted::new(all.iter().copied().filter(is_allowed).map(weigh)), true)
                }
                Kinds::Class(class) => {
                    (Weighted::new(data.objects_of(*class).filter(is_allowed).map(weigh)), true)
                }
                Kinds::Random => (None, true),
            };
            Some(PackEntry { kinds: kinds?, is_random, details: spec.details() })
        };
        let entries = |specs: &Vec<ObjectSpec>| specs.iter().filter_map(entry).collect::<Vec<_>>();
        let chain = |chain: &Vec<(Chance, ObjectSpec)>| {
            chain.iter().filter_map(|(chance, spec)| Some((chance.odds(), entry(spec)?))).collect()
        };
        let mut choices = Vec::new();
        for outfit in outfits.clone() {
            for specs in &outfit.pack {
                choices
                    .push((entries(specs).into_iter().map(|it| vec![it]).collect(), outfit.unless));
            }
            choices.push((outfit.one_of.iter().map(entries).collect::<Vec<_>>(), None));
        }
        choices.retain(|choice| !choice.0.is_empty());
        Ok(Self {
            choices,
            extras: outfits.clone().flat_map(|outfit| &outfit.extras).map(chain).collect(),
            gold: outfits.clone().find_map(|outfit| outfit.gold),
            clashes: file.clashes.clone(),
            touchstone: data.action_data()?.ids.touchstone,
        })
    }

    /// Lists one pack at [`Place::Start`], and what is in its containers at `inside`.
    pub fn make(&self, maker: &mut Maker, inside: Place) {
        let (mut drawn, first) = (Drawn::default(), maker.made.len());
        for (choice, unless) in &self.choices {
            let is_barring = |thing: &Thing| matches!(thing, Thing::Object(item, _) if Some(item.object) == *unless);
            if unless.is_some() && maker.made[first..].iter().any(is_barring) {
                continue;
            }
            let chosen = match &choice[..] {
                [only] => only,
                several => &several[maker.dice.below(several.len() as i32) as usize],
            };
            chosen.iter().for_each(|entry| self.give(entry, inside, maker, &mut drawn));
        }
        for chain in &self.extras {
            if let Some((_, entry)) = chain.iter().find(|extra| maker.dice.happens(extra.0)) {
                self.give(entry, inside, maker, &mut drawn);
            }
        }
        let gold = self.gold.map_or(0, |gold| gold.roll(&mut maker.dice));
        maker.put_gold(gold, Place::Start);
    }

    fn give(&self, entry: &PackEntry, inside: Place, maker: &mut Maker, drawn: &mut Drawn) {
        let mut left =
            entry.details.quantity.map_or(1, |count| count.roll(&mut maker.dice).max(0) as u32);
        while left > 0 {
            let object = match entry.is_random {
                true => self.draw(&entry.kinds, maker, drawn),
                false => entry.kinds.draw(&mut maker.dice),
            };
            let (facts, rolled) = (&maker.data.objects[object], maker.roll(object, false));
            let is_one_stack = matches!(facts.class, Class::Weapon | Class::Tool);
            let quantity = match is_one_stack {
                true => left,
                false if object == self.touchstone => 1,
                false => rolled.quantity,
            };
            let enchantment = match facts.class {
                Class::Weapon | Class::Armor => entry.details.plus().unwrap_or(0),
                Class::Ring if facts.is(ObjectFlag::Charged) => {
                    let bonus = Some(rolled.enchantment).filter(|&bonus| bonus > 0);
                    bonus.unwrap_or_else(|| maker.bonus(3)).min(BEST_BONUS)
                }
                _ => rolled.enchantment,
            };
            let kept = if rolled.buc == Buc::Cursed { Buc::Uncursed } else { rolled.buc };
            let buc = entry.details.buc.unwrap_or(kept);
            let mut particulars = rolled.particulars.with(entry.details.with);
            if maker.rules.hero.align != Align::Chaotic {
                particulars = particulars.without(Quality::Poisoned);
            }
            maker.put(Item { quantity, enchantment, buc, particulars, ..rolled }, Place::Start);
            // A bag starts empty, but a kit does not.
            if let Some(Holds { most, contents: HeldKinds::AnyOf(kinds), .. }) = &facts.holds {
                for _ in 0..maker.dice.between(0, (*most).into()) {
                    let kind = maker.dice.pick(kinds);
                    maker.object(kind, inside, false);
                }
            }
            left -= if is_one_stack { left } else { 1 };
        }
    }

    /// A random kind that neither clashes with an earlier one, nor repeats a ring or a spellbook.
    fn draw(&self, kinds: &Weighted<ObjectId>, maker: &mut Maker, drawn: &mut Drawn) -> ObjectId {
        const TRIES: usize = 1000;
        let is_new = |&object: &ObjectId| {
            let is_once =
                matches!(maker.data.objects[object].class, Class::Ring | Class::Spellbook);
            let clashes = |pair: &[_; 2]| match *pair {
                [one, other] | [other, one] if one == object => drawn.has(other),
                _ => false,
            };
            !(is_once && drawn.has(object) || self.clashes.iter().any(clashes))
        };
        let object = (0..TRIES).map(|_| kinds.draw(&mut maker.dice)).find(is_new);
        let object = object.unwrap_or_else(|| kinds.draw(&mut maker.dice));
        drawn.kinds[drawn.count % REMEMBERED] = Some(object);
        drawn.count += 1;
        object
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
