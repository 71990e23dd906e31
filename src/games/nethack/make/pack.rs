//! The order in which a new monster gets its things, and how each is adjusted to it.

use super::super::edition::Edition;
use super::super::stock::{Class, Species, Trait};
use super::kit::Stage;
use super::{Maker, Region};
use crate::model::{Buc, Item, MonsterId, ObjectId, Place};

/// The monster that is being equipped. Its objects gather in the maker's `pack`.
pub struct Bearer {
    /// A shapechanger is equipped for the form that it has taken.
    pub form: MonsterId,
    pub facts: &'static Species,
    pub born_as: MonsterId,
    pub level: i32,
    pub gold: i32,
    /// Rolled when first needed.
    pub peaceful: Option<bool>,
    /// Whether it has put on its armor.
    pub dressed: bool,
}

impl Maker<'_> {
    /// A monster with nothing yet.
    #[inline(always)]
    pub(super) fn bearer(&mut self, species: MonsterId) -> Bearer {
        let facts = &self.stock.species[species];
        let level = match i32::from(facts.level) {
            // Such a level stands for hit points.
            base @ 50.. => (base - 6) / 2,
            _ if facts.has(Trait::Player) && self.stock.edition == Edition::SlashEm => {
                2 + self.dice.between(0, self.tables.xl / 2)
                    + self.dice.between(0, self.tables.site.difficulty) / 2
            }
            _ => self.tables.levels[species].into(),
        };
        Bearer {
            form: species,
            facts,
            born_as: species,
            level,
            gold: 0,
            peaceful: None,
            dressed: false,
        }
    }

    /// Gives a new monster all that its species gets.
    #[inline]
    pub(super) fn equip(&mut self, species: MonsterId) -> Bearer {
        let born_as = &self.stock.species[species];
        let form = born_as.has(Trait::Shapechanger).then(|| self.random_species()).flatten();
        let mut bearer = Bearer { born_as: species, ..self.bearer(form.unwrap_or(species)) };
        if !self.tables.kits.gives_nothing(bearer.form) || born_as.has(Trait::Armed) {
            self.outfit(&mut bearer);
        }
        bearer
    }

    fn outfit(&mut self, bearer: &mut Bearer) {
        self.stage(Stage::Birth, bearer);
        if self.tables.site.region == Region::RogueLevel {
            return;
        }
        // The chance of each usable item is the monster's level out of these.
        let ([offensive, defensive, misc], well_supplied_soldiers) = match self.stock.edition {
            Edition::NetHack => ([75, 50, 100], 13),
            Edition::SlashEm => ([200, 200, 200], 15),
        };
        let mut hand = self.dice.handful();
        if self.stock.species[bearer.born_as].has(Trait::Armed) {
            self.stage(Stage::Weapons, bearer);
            if hand.below(offensive) < bearer.level {
                self.offensive_item(bearer);
            }
        }
        self.stage(Stage::Gear, bearer);
        if bearer.form == self.tables.kits.cast.soldier && !hand.one_in(well_supplied_soldiers) {
            return;
        }
        if hand.below(defensive) < bearer.level {
            self.defensive_item(bearer);
        }
        if hand.below(misc) < bearer.level {
            self.misc_item(bearer);
        }
        if bearer.facts.has(Trait::LikesGold) & (bearer.gold == 0) & hand.one_in(5) {
            let sides = if self.pack.is_empty() { 10 } else { 5 };
            bearer.gold = self.dice.roll(self.tables.site.difficulty, sides);
        }
    }

    #[inline(always)]
    pub(super) fn stage(&mut self, stage: Stage, bearer: &mut Bearer) {
        if let Some(kit) = self.tables.kits.of_species(stage, bearer.form) {
            self.follow(kit, bearer);
        }
    }

    /// A new object as this monster would have it (`mongets`).
    #[inline]
    pub(super) fn roll_for(&mut self, bearer: &Bearer, object: ObjectId) -> Item {
        let (mut item, facts) = (self.roll(object, false), bearer.facts);
        if facts.symbol == '&' {
            if item.buc == Buc::Blessed {
                item.buc = Buc::Cursed;
            }
        } else if facts.has(Trait::Minion)
            && facts.alignment > 0
            // An Angel has no god yet.
            && bearer.form != self.tables.kits.cast.angel
        {
            item = Item { buc: uncursed(item.buc), enchantment: item.enchantment.max(0), ..item };
        }
        if facts.has(Trait::Prince) {
            match self.stock.objects[object].class {
                Class::Weapon => item.enchantment = item.enchantment.max(1),
                Class::Armor => item.enchantment = item.enchantment.max(0),
                _ => {}
            }
        }
        item
    }

    /// Adds an object to the pack, and returns its enchantment.
    pub(super) fn give(&mut self, bearer: &Bearer, object: ObjectId) -> i32 {
        let item = self.roll_for(bearer, object);
        self.pack.push(item);
        item.enchantment.into()
    }

    /// Lists the pack, and leaves it empty for the next monster.
    #[inline]
    pub(super) fn hand_over(&mut self, bearer: &Bearer, place: Place) {
        while let Some(item) = self.pack.pop() {
            self.put_bare(item, place);
        }
        self.gold(bearer.gold, place);
    }
}

/// A curse lifted; a blessing stays.
pub fn uncursed(buc: Buc) -> Buc {
    if buc == Buc::Cursed { Buc::Uncursed } else { buc }
}
