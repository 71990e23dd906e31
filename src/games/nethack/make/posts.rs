//! Monsters that get more than their species does: shopkeepers, priests and player monsters.

use super::super::edition::Edition;
use super::super::stock::{Class, Kind};
use super::kit::Stage;
use super::pack::{Bearer, uncursed};
use super::{Birth, Maker};
use crate::model::{Buc, Item, MonsterId, Place};

/// Whose temple a priest keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shrine {
    /// Whether the altar is of the hero's god.
    pub coaligned: bool,
    /// Whether it has a high priest.
    pub high: bool,
    /// Whether it is Moloch's own, whose priest has the Amulet.
    pub sanctum: bool,
}

/// Which kind of player monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// One that a level lists, with a weapon and a few items.
    Adventurer,
    /// One that meets the hero on the Astral Plane.
    Astral,
}

impl Maker<'_> {
    /// `shkinit`. A jeweller has a touchstone.
    pub fn shopkeeper(&mut self, sells_rings: bool) {
        let kits = self.tables.kits;
        self.appoint(kits.cast.shopkeeper, Birth::USUAL, |maker, keeper| {
            keeper.gold = maker.till();
            if sells_rings {
                maker.give(keeper, kits.gifts.touchstone);
            }
        });
    }

    /// The keeper of SLASH'EM's Black Market.
    pub fn black_marketeer(&mut self) {
        let Some(species) = self.tables.kits.cast.black_marketeer else { return };
        self.appoint(species, Birth::USUAL, |maker, keeper| {
            let till = maker.till();
            keeper.gold = 7 * till + maker.dice.below(3 * till);
        });
    }

    fn till(&mut self) -> i32 {
        1000 + 30 * self.dice.die(100)
    }

    /// `priestini`.
    pub fn temple_priest(&mut self, shrine: Shrine) {
        let kits = self.tables.kits;
        let species = if shrine.high { kits.cast.high_priest } else { kits.cast.aligned_priest };
        self.appoint(species, Birth::USUAL, |maker, priest| {
            if shrine.sanctum {
                maker.give(priest, kits.gifts.amulet_of_yendor);
            }
            maker.vest(shrine.coaligned);
        });
    }

    /// Half of all priests wear something that is cursed, unless they serve the hero's god.
    fn vest(&mut self, coaligned: bool) {
        let objects = &self.stock.objects;
        let worn = |pack: &[Item], slot| {
            pack.iter().position(|item| objects[item.object].kind == Some(slot))
        };
        let hallow = |item: Item| Item {
            buc: if coaligned { uncursed(item.buc) } else { Buc::Cursed },
            ..item
        };
        let Some([protection, power]) = self.tables.kits.vestments else {
            if let Some(cloak) = worn(&self.pack, Kind::Cloak).filter(|_| self.dice.one_in(2)) {
                self.pack[cloak] = hallow(self.pack[cloak]);
            }
            return;
        };
        // In SLASH'EM it is a second robe, which is kept only if the priest puts it on.
        let old = worn(&self.pack, Kind::Suit).map(|index| self.pack[index]);
        if old.is_none() || self.dice.one_in(2) {
            let kind =
                if self.dice.one_in(if coaligned { 2 } else { 5 }) { power } else { protection };
            let robe = hallow(self.roll(kind, false));
            let worth = |item: Item| objects[item.object].ac.unwrap_or(0) + item.enchantment;
            if old.is_none_or(|old| old.buc != Buc::Cursed && worth(robe) > worth(old)) {
                self.pack.push(robe);
            }
        }
    }

    /// `mk_mplayer`, for a species with the trait `Player`.
    pub fn player_monster(&mut self, species: MonsterId, rank: Rank) {
        if rank == Rank::Astral {
            let count = self.dice.below(10) as u32;
            self.random_objects(count, Place::Carried, false);
        }
        self.appoint(species, Birth::InPlay, |maker, player| {
            (player.peaceful, player.dressed) = (Some(false), true);
            maker.arm_player(player, rank);
            if rank == Rank::Astral {
                maker.enrich_player(player);
            } else if maker.stock.edition == Edition::SlashEm {
                let level = maker.dice.die(16);
                player.gold = maker.dice.below(100 * level);
            }
            for item in [Self::offensive_item, Self::defensive_item, Self::misc_item] {
                (0..maker.dice.die(3)).for_each(|_| item(maker, player));
            }
        });
    }

    fn arm_player(&mut self, player: &mut Bearer, rank: Rank) {
        let first = self.pack.len();
        self.stage(Stage::Outfit, player);
        if rank == Rank::Astral {
            self.follow(&self.tables.kits.astral_armor, player);
        }
        for index in (first..self.pack.len()).rev() {
            let item = self.pack.swap_remove(index);
            let finished = match (self.stock.objects[item.object].class, rank) {
                (Class::Armor, Rank::Adventurer) => continue,
                (Class::Armor, Rank::Astral) => self.astral_armor(item),
                (_, Rank::Adventurer) => Item { enchantment: self.dice.below(4) as i8, ..item },
                (_, Rank::Astral) => self.astral_weapon(item),
            };
            self.pack.push(finished);
        }
    }

    fn astral_weapon(&mut self, weapon: Item) -> Item {
        let artifact = self.dice.one_in(2).then(|| self.claim_artifact(weapon.object)).flatten();
        // Magicbane does worse for being highly enchanted.
        let magicbane = artifact == Some(self.tables.kits.magicbane);
        let enchantment = if magicbane { self.dice.die(4) } else { self.dice.between(4, 8) };
        Item { enchantment: enchantment as i8, artifact, ..weapon }
    }

    fn astral_armor(&mut self, armor: Item) -> Item {
        let mut hand = self.dice.handful();
        let buc = match (hand.one_in(3), hand.one_in(3)) {
            (true, _) => Buc::Blessed,
            (false, true) => Buc::Cursed,
            (false, false) => Buc::Uncursed,
        };
        let (low, high) = match (hand.one_in(10), hand.one_in(3)) {
            (true, _) => (-3, -1),
            (false, true) => (4, 7),
            (false, false) => (0, 4),
        };
        Item { buc, enchantment: hand.between(low, high) as i8, ..armor }
    }

    fn enrich_player(&mut self, player: &mut Bearer) {
        self.follow(&self.tables.kits.astral_trinkets, player);
        let most = if self.dice.one_in(3) { 15 } else { 2 };
        let objects = &self.stock.objects;
        for _ in 0..self.dice.between(0, most) {
            let gem = self.kind_where(Class::Gem, |gem| objects[gem].gem_from.is_some());
            self.give(player, gem);
        }
        player.gold = self.dice.below(1000);
    }

    /// Makes a monster, with its post's kit and whatever `more` adds to its pack.
    fn appoint(
        &mut self,
        species: MonsterId,
        birth: Birth,
        more: impl FnOnce(&mut Self, &mut Bearer),
    ) {
        self.bear(species, birth);
        if self.tables.packs_matter(Place::Carried) {
            let mut bearer = self.equip(species);
            self.stage(Stage::Post, &mut bearer);
            more(self, &mut bearer);
            self.hand_over(&bearer, Place::Carried);
        }
    }
}
