//! The order in which a new monster gets its things (`makemon`), and how each is adjusted to it.

use super::{LevelRules, Maker};
use crate::games::nethack::GameData;
use crate::games::nethack::data::kits::Stage;
use crate::games::nethack::data::{Class, NewAngel, PlayerLevel, Shapechanger, Species, Trait};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::shortcuts::SettledKit;
use crate::model::{Buc, Item, MonsterId, Place, Quality};

/// The monster that is being equipped. Its objects gather in the maker's `pack`.
pub struct Bearer<'l> {
    /// A shapechanger is equipped for the form that it has taken.
    pub form: MonsterId,
    pub facts: &'l Species,
    pub born_as: MonsterId,
    pub level: i32,
    pub gold: i32,
    /// The count that a kit's `armor-from` starts.
    pub armor: i32,
    /// Rolled when first needed.
    pub is_peaceful: Option<bool>,
    /// Whether it has put on its armor.
    pub is_dressed: bool,
    /// Whether it is a priest of the hero's god.
    pub is_coaligned: bool,
}

impl GameData {
    #[inline(always)]
    pub fn is_born_empty_handed(&self, species: &Species) -> bool {
        match self.rules.monster.shapechanger {
            Shapechanger::Equipped => false,
            Shapechanger::EmptyHanded => species.has(Trait::Shapechanger),
        }
    }
}

impl LevelRules {
    /// The tables of `kits.toml` that a new monster follows.
    #[inline(always)]
    pub fn stages(&self, born_as: &Species) -> &'static [Stage] {
        use Stage::{Birth, Gear, Offence, Spares, Weapons};
        match self.level.region {
            _ if self.data.is_born_empty_handed(born_as) => &[],
            Region::RogueLevel => &[Birth],
            _ if born_as.has(Trait::Armed) => &[Birth, Weapons, Offence, Gear, Spares],
            _ => &[Birth, Gear, Spares],
        }
    }

    #[cold]
    fn settle_kit(&self, species: MonsterId) -> &SettledKit {
        let (kits, stages) = (&self.data.kits, self.stages(&self.data.species[species]));
        let own = stages.iter().filter_map(|&stage| kits.of(species, stage));
        kits.settled[species].get_or_init(|| SettledKit::new(&self.data, species, own))
    }
}

impl<'l> Maker<'l> {
    /// A monster with nothing yet (`newmonhp` sets its level).
    #[inline(always)]
    pub(super) fn bearer(&mut self, species: MonsterId) -> Bearer<'l> {
        let (facts, rules) = (&self.data.species[species], self.rules);
        let level = match (i32::from(facts.level), self.data.rules.monster.player_level) {
            // Such a level stands for hit points.
            (base @ 50.., _) => (base - 6) / 2,
            (_, PlayerLevel::Hero) if facts.has(Trait::Player) => {
                2 + self.dice.between(0, rules.xl / 2)
                    + self.dice.between(0, rules.level.difficulty) / 2
            }
            (_, PlayerLevel::Hero | PlayerLevel::Species) => self.odds.level_of(species),
        };
        Bearer {
            form: species,
            facts,
            born_as: species,
            level,
            gold: 0,
            armor: 0,
            is_peaceful: None,
            is_dressed: false,
            is_coaligned: false,
        }
    }

    /// Gives a new monster all that its species gets. It may be known if it was born peaceful.
    #[inline(always)]
    pub(super) fn equip(&mut self, species: MonsterId, is_peaceful: Option<bool>) -> Bearer<'l> {
        let born_as = &self.data.species[species];
        let form = born_as.has(Trait::Shapechanger).then(|| self.random_species()).flatten();
        let mut bearer =
            Bearer { born_as: species, is_peaceful, ..self.bearer(form.unwrap_or(species)) };
        let (data, rules) = (self.data, self.rules);
        if form.is_some() || self.rules.level.region == Region::RogueLevel {
            rules.stages(born_as).iter().for_each(|&stage| self.stage(stage, &mut bearer));
        } else {
            let kit = data.kits.settled[species].get().unwrap_or_else(|| rules.settle_kit(species));
            for group in kit.groups() {
                for part in group.passing(bearer.level, &mut self.dice) {
                    self.follow_part(part, &mut bearer);
                }
            }
        }
        bearer
    }

    #[inline(always)]
    pub(super) fn stage(&mut self, stage: Stage, bearer: &mut Bearer) {
        if let Some(kit) = self.data.kits.of(bearer.form, stage) {
            self.follow(kit, bearer);
        }
    }

    /// A new object as this monster would have it (`mongets`).
    #[inline]
    pub(super) fn adjusted(&self, mut item: Item, bearer: &Bearer) -> Item {
        let facts = bearer.facts;
        let is_godless = match self.data.rules.monster.angel {
            NewAngel::Godless => bearer.form == self.data.ids.angel,
            NewAngel::Lawful => false,
        };
        let is_lawful_minion = facts.has(Trait::Minion) && facts.alignment > 0 && !is_godless;
        if facts.symbol == '&' && item.buc == Buc::Blessed {
            item.buc = Buc::Cursed;
        } else if facts.symbol != '&' && is_lawful_minion {
            let particulars = item.particulars.with(Quality::Erodeproof);
            let (buc, enchantment) = (uncursed(item.buc), item.enchantment.max(0));
            item = Item { buc, enchantment, particulars, ..item };
        }
        if facts.has(Trait::Prince) {
            match self.data.objects[item.object].class {
                Class::Weapon => item.enchantment = item.enchantment.max(1),
                Class::Armor => item.enchantment = item.enchantment.max(0),
                _ => {}
            }
        }
        item
    }

    /// Lists the pack, and leaves it empty for the next monster.
    #[inline(always)]
    pub(super) fn hand_over(&mut self, bearer: &Bearer, place: Place) {
        while let Some(item) = self.pack.pop() {
            match self.totals_only {
                true => self.put_stack(item.object, item.quantity, place),
                false => self.put(item, place),
            }
        }
        self.put_gold(bearer.gold, place);
    }
}

/// A curse lifted; a blessing stays.
pub fn uncursed(buc: Buc) -> Buc {
    if buc == Buc::Cursed { Buc::Uncursed } else { buc }
}
