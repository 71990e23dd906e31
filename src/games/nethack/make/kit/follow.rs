//! Following a kit for one monster.

use super::super::super::hero::Role;
use super::super::super::stock::{Class, Trait};
use super::super::pack::Bearer;
use super::super::{Maker, Plane, Region};
use super::{Gift, Kit, Purse, Rule, Test, What};
use crate::model::Item;

impl Maker<'_> {
    pub(in super::super) fn follow(&mut self, kit: &Kit, bearer: &mut Bearer) {
        match kit {
            Kit::All(parts) => parts.iter().for_each(|part| self.follow(part, bearer)),
            Kit::OneOf(choices) => self.follow_slot(choices, choices.len() as i32, bearer),
            Kit::ByRank(choices) => {
                let is = |rank| i32::from(bearer.facts.has(rank));
                let rank = is(Trait::Lord) + 2 * is(Trait::Prince) + is(Trait::Nasty);
                self.follow_slot(choices, 14 - 2 * rank, bearer);
            }
            Kit::If(test, then, otherwise) => {
                let branch =
                    if self.passes(*test, bearer) { Some(then) } else { otherwise.as_ref() };
                if let Some(branch) = branch {
                    self.follow(branch, bearer);
                }
            }
            Kit::Repeat { dice, sides, kit } => {
                let times = self.dice.roll((*dice).into(), (*sides).into());
                (0..times).for_each(|_| self.follow(kit, bearer));
            }
            Kit::Give(gift) => self.present(gift, bearer),
            Kit::Gold(purse) => {
                bearer.gold = match *purse {
                    Purse::Between(amount) => amount.roll(&mut self.dice.handful()),
                    Purse::ByLevel(sides) => self.dice.roll(bearer.level, sides.into()),
                    Purse::ByDepth(sides) => {
                        self.dice.roll(self.tables.site.difficulty, sides.into())
                    }
                }
            }
            Kit::ArmorTo(class) => self.soldiers_armor((*class).into(), bearer),
            Kit::Rule(rule) => self.apply(*rule, bearer),
        }
    }

    #[inline(always)]
    fn follow_slot(&mut self, choices: &[Kit], slots: i32, bearer: &mut Bearer) {
        if let Some(choice) = choices.get(self.dice.below(slots) as usize) {
            self.follow(choice, bearer);
        }
    }

    #[inline(always)]
    fn passes(&mut self, test: Test, bearer: &Bearer) -> bool {
        match test {
            Test::Chance(times, n) => self.dice.chance(times.into(), n.into()),
            Test::LevelOutOf(n) => self.dice.chance(bearer.level, n.into()),
            Test::IfStrong => bearer.facts.has(Trait::Strong),
            Test::IfLord => bearer.facts.has(Trait::Lord),
            Test::OnEarth => self.tables.site.region == Region::Plane(Plane::Earth),
            Test::InMines => self.tables.site.region == Region::Mines,
            Test::HeroPriest => self.tables.hero.role == Role::Priest,
            Test::HeroMonk => self.tables.hero.role == Role::Monk,
            Test::HeroTourist => self.tables.hero.role == Role::Tourist,
        }
    }

    fn present(&mut self, gift: &Gift, bearer: &Bearer) {
        let object = match &gift.what {
            What::One(object) => Some(*object),
            What::Among(table) => table.draw(&mut self.dice),
        };
        let Some(object) = object else { return };
        let mut item = match gift.quantity {
            _ if gift.bare => Item::plain(object),
            // Missiles are not adjusted to their bearer (`m_initthrow`).
            Some(_) => self.roll(object, false),
            None => self.roll_for(bearer, object),
        };
        if let Some(quantity) = gift.quantity {
            item.quantity = quantity.roll(&mut self.dice.handful()) as u32;
        }
        if let Some(enchantment) = gift.enchantment {
            item.enchantment = enchantment.roll(&mut self.dice.handful()) as i8;
        }
        item.buc = gift.buc.unwrap_or(item.buc);
        let item = gift.artifact.map_or(item, |artifact| self.christen(item, artifact));
        self.pack.push(item);
    }

    fn apply(&mut self, rule: Rule, bearer: &mut Bearer) {
        let kits = self.tables.kits;
        match rule {
            Rule::OffensiveItem => self.offensive_item(bearer),
            Rule::DefensiveItem => self.defensive_item(bearer),
            Rule::MiscItem => self.misc_item(bearer),
            Rule::RandomSpellbook => {
                let book = self.roll_of_class(Class::Spellbook, false);
                self.pack.push(book);
            }
            Rule::GiantsGems => {
                let first_stone = self.stock.known.luckstone;
                for _ in 0..self.dice.below(bearer.level / 2) {
                    let gem = self.kind_where(Class::Gem, |gem| gem < first_stone);
                    let quantity = self.dice.between(3, 4) as u32;
                    self.pack.push(Item { quantity, ..Item::plain(gem) });
                }
            }
            Rule::LichWeapon => {
                let kind =
                    if self.dice.one_in(3) { kits.gifts.quarterstaff } else { kits.gifts.athame };
                let may_be_artifact = self.dice.one_in(13);
                let mut weapon = self.roll(kind, may_be_artifact);
                if weapon.enchantment < 2 {
                    weapon.enchantment = self.dice.die(3) as i8;
                }
                self.pack.push(weapon);
            }
            Rule::OperaCloak => {
                // It is drawn even if known, so that a replayed stream keeps in step.
                let drawn = self.dice.pick(&kits.shuffled_cloaks);
                let cloak = *self.opera_cloak.get_or_insert(drawn);
                self.give(bearer, cloak);
            }
        }
    }

    /// A suit, then more pieces for as long as they leave `class` below 10.
    fn soldiers_armor(&mut self, mut class: i32, bearer: &Bearer) {
        let gifts = &self.tables.kits.gifts;
        let mut hand = self.dice.handful();
        let (suit, worth) = if class < -1 && !hand.one_in(5) {
            (if hand.one_in(5) { gifts.crystal_plate_mail } else { gifts.plate_mail }, 7)
        } else if class < 3 && !hand.one_in(5) {
            (if hand.one_in(3) { gifts.banded_mail } else { gifts.splint_mail }, 6)
        } else if !hand.one_in(5) {
            (if hand.one_in(3) { gifts.studded_leather } else { gifts.ring_mail }, 3)
        } else {
            (gifts.leather_armor, 2)
        };
        class += worth + self.give(bearer, suit);
        for (usual, other, other_worth) in [
            (gifts.helmet, gifts.dented_pot, 1),
            (gifts.small_shield, gifts.large_shield, 2),
            (gifts.low_boots, gifts.high_boots, 2),
            (gifts.leather_gloves, gifts.leather_cloak, 1),
        ] {
            class += match hand.below(6) {
                _ if class >= 10 => return,
                0..4 => 1 + self.give(bearer, usual),
                4 => other_worth + self.give(bearer, other),
                _ => 0,
            };
        }
    }
}
