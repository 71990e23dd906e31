//! What a monster leaves when the hero kills it (`xkilled`).

use super::{Landing, LevelRules, Maker};
use crate::games::nethack::data::kits::{Kit, Stage};
use crate::games::nethack::data::{Class, Generation, Size, Species, Trait};
use crate::games::nethack::dungeon::Region;
use crate::model::{Filling, Item, MonsterId, ObjectId, Particulars, Place, Thing};

impl LevelRules {
    pub(super) fn can_leave_object(&self, species: &Species) -> bool {
        let is_barren = species.is(Generation::NoCorpse)
            || species.is_kop()
            || species.has(self.data.rules.death.barren);
        self.level.region != Region::RogueLevel && (dies_as_human(species) || !is_barren)
    }
}

/// A werecreature does (`mondead`).
fn dies_as_human(species: &Species) -> bool {
    species.has(Trait::Were)
}

impl Maker<'_> {
    /// The random object that one kill in six leaves.
    #[inline]
    pub fn death_drop(&mut self, species: MonsterId, place: Place) {
        self.death_drop_on(Landing::Dry, species, place);
    }

    #[inline]
    pub(super) fn death_drop_on(&mut self, landing: Landing, species: MonsterId, place: Place) {
        let facts = &self.data.species[species];
        if !self.dice.one_in(6) || !self.rules.can_leave_object(facts) {
            return;
        }
        let (before, first, rules) = (self.now(), self.made.len(), &self.data.rules.death);
        let kind = self.random_kind();
        let is_wet = match self.rules.level.region {
            Region::Water => !self.dice.happens(rules.in_bubble.odds()),
            _ => landing == Landing::Wet,
        };
        let is_soaked = is_wet && self.dice.happens(rules.soaked.odds());
        let Some(kind) = (if is_soaked { self.soaked(kind) } else { Some(kind) }) else { return };
        self.object(kind, place, true);
        // `LEVEL_SPECIFIC_NOCORPSE`.
        if facts.has(Trait::Undead) && self.dice.chance(2, 3) && self.is_haunted {
            return self.rewind(before);
        }
        let Some(&Thing::Object(item, _)) = self.made.get(first) else { return };
        let is_kept = facts.size >= Size::Medium
            || dies_as_human(facts)
            || self.weight_of(item, &self.made[first + 1..]) <= rules.small_leave_weight.into()
            || rules.small_leave_also.contains(&item.object);
        if !is_kept {
            self.made.truncate(first);
        }
    }

    /// What water leaves of a kind of object (`water_damage`).
    fn soaked(&self, kind: ObjectId) -> Option<ObjectId> {
        let ids = &self.data.ids;
        match self.data.objects[kind].class {
            Class::Scroll => Some(ids.blank_scroll),
            Class::Spellbook => Some(ids.blank_book),
            _ => Some(kind).filter(|&kind| kind != ids.potion_of_acid),
        }
    }

    /// A stack's weight with its contents, which a bag of holding lightens (`weight`).
    #[inline]
    fn weight_of(&self, item: Item, contents: &[Thing]) -> u32 {
        let own = |item: Item| match item.object == self.data.ids.gold {
            true => (item.quantity + 50) / 100,
            false => u32::from(self.data.objects[item.object].weight) * item.quantity,
        };
        let inside = contents.iter().map(|thing| match *thing {
            Thing::Object(item, _) => own(item),
            _ => 0,
        });
        let lightening = 1 + u32::from(item.object == self.data.ids.bag_of_holding);
        own(item) + inside.sum::<u32>().div_ceil(lightening)
    }

    /// A dragon's scales, a unicorn's horn, what a golem was made of, and the like (`make_corpse`).
    #[inline]
    pub fn remains(&mut self, species: MonsterId, place: Place) {
        let Some(kit) = self.data.kits.of(species, Stage::Remains) else { return };
        if self.leaves_body(species) {
            self.follow_remains(kit, species, place);
        }
    }

    /// The same, and its corpse, which one roll settles together.
    pub fn remains_and_corpse(&mut self, species: MonsterId, place: Place) {
        if !self.leaves_body(species) {
            return;
        }
        if let Some(kit) = self.data.kits.of(species, Stage::Remains) {
            self.follow_remains(kit, species, place);
        }
        if let Some(body) = self.corpse_of(species) {
            let particulars = Particulars::NONE.of(Filling::Species(body));
            self.put(Item { particulars, ..Item::plain(self.data.ids.corpse) }, place);
        }
    }

    #[inline]
    fn follow_remains(&mut self, kit: &Kit, species: MonsterId, place: Place) {
        let mut body = self.bearer(species);
        self.follow(kit, &mut body);
        self.hand_over(&body, place);
    }

    /// `corpse_chance`. Vecna is the one lich with remains, and always leaves them.
    #[inline]
    fn leaves_body(&mut self, species: MonsterId) -> bool {
        let (all, details) = (&self.data.species, &self.data.details);
        let as_human = dies_as_human(&all[species]).then(|| details.other_corpse(species));
        let facts = &all[as_human.flatten().unwrap_or(species)];
        let is_certain = facts.size >= Size::Large
            || matches!(facts.symbol, '\'' | 'L')
            || facts.has(Trait::Player)
            || details.sure_corpses.contains(&species);
        let one_in = 2 + i32::from(facts.frequency < 2) + i32::from(facts.size == Size::Tiny);
        self.rules.level.region != Region::RogueLevel && (is_certain || self.dice.one_in(one_in))
    }
}
