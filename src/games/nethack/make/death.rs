//! What a monster leaves when the hero kills it (`xkilled`). Corpses are not listed.

use super::super::edition::Edition;
use super::super::stock::{Generation, Size, Species, Trait};
use super::kit::Stage;
use super::{Maker, Region};
use crate::model::{Item, MonsterId, Place};

impl Maker<'_> {
    /// The random object that one kill in six leaves. Returns it, if it matters and was kept.
    #[inline]
    pub fn death_drop(&mut self, species: MonsterId, place: Place) -> Option<Item> {
        let facts = &self.stock.species[species];
        let handless = self.stock.edition == Edition::SlashEm && facts.has(Trait::NoHands);
        // A werecreature dies in its human form (`mondead`).
        let reverts = facts.has(Trait::Were);
        let barren = !reverts && (facts.is(Generation::NoCorpse) || facts.is_kop() || handless);
        if barren || !self.dice.one_in(6) || self.vanishes(facts) {
            return None;
        }
        let object = self.tables.random(place).draw(&mut self.dice)?;
        let item = self.roll(object, true);
        let known = &self.stock.known;
        let light = u32::from(self.stock.objects[object].weight) * item.quantity <= 3;
        let kept = facts.size >= Size::Medium
            || reverts
            || light
            || [known.food_ration, known.leash, known.figurine].contains(&object);
        kept.then(|| self.put(item, place)).map(|()| item)
    }

    /// A dragon's scales, a unicorn's horn, what a golem was made of, and the like.
    #[inline]
    pub fn remains(&mut self, species: MonsterId, place: Place) {
        let Some(kit) = self.tables.kits.of_species(Stage::Remains, species) else { return };
        let facts = &self.stock.species[species];
        // `corpse_chance`. Vecna is the one lich with remains, and always leaves them.
        let certain = facts.size >= Size::Large || matches!(facts.symbol, '\'' | 'L');
        let one_in = 2 + i32::from(facts.frequency < 2) + i32::from(facts.size == Size::Tiny);
        if self.tables.site.region != Region::RogueLevel && (certain || self.dice.one_in(one_in)) {
            let mut body = self.bearer(species);
            self.follow(kit, &mut body);
            self.hand_over(&body, place);
        }
    }

    fn vanishes(&mut self, species: &Species) -> bool {
        self.tables.site.region == Region::RogueLevel
            || (self.graveyard && species.has(Trait::Undead) && self.dice.chance(2, 3))
    }
}
