//! Monsters that get more than their species does: shopkeepers, priests and player monsters.

use super::packs::Bearer;
use super::recipe::*;
use super::{IfTaken, LevelRules, Maker, MonsterSpec, Seek, Who};
use crate::games::layers::words;
use crate::games::nethack::data::kits::Stage;
use crate::games::nethack::data::{Class, Trait};
use crate::games::nethack::hero::Align;
use crate::model::{Attitude, Buc, Item, MonsterId, ObjectId, Place, Quality};
use crate::random::Chance;

/// A monster with a post follows its kit in the table `post`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    /// One more object that goes with it.
    pub carries: Option<ObjectId>,
    /// Whether it is a priest of the hero's god.
    pub is_coaligned: bool,
}

words! {
    /// Whose temple a priest keeps.
    pub enum Faith { Any, Lawful, Neutral, Chaotic, Unaligned, Coaligned, Crossaligned }
}

impl LevelRules {
    /// `priestini`.
    pub fn priest(
        &self,
        species: MonsterId,
        faith: Faith,
        carries: Option<ObjectId>,
        seek: Seek,
    ) -> Recipe {
        let is = |align| Chance::of((self.hero.align == align).into(), 1);
        let coaligned = match faith {
            Faith::Any => Chance::one_in(3),
            Faith::Lawful => is(Align::Lawful),
            Faith::Neutral => is(Align::Neutral),
            Faith::Chaotic => is(Align::Chaotic),
            Faith::Coaligned => Chance::CERTAIN,
            Faith::Unaligned | Faith::Crossaligned => Chance::NEVER,
        };
        let priest = |is_coaligned| appointed(species, Post { carries, is_coaligned }, seek);
        let attitude = (faith == Faith::Unaligned).then_some(self.data.details.priests_of_moloch);
        either(coaligned, priest(true), priest(false)).tempered(attitude)
    }
}

pub fn appointed(species: MonsterId, post: Post, seek: Seek) -> Recipe {
    let spec = MonsterSpec::of(Who::Species(species)).at(seek);
    monster(MonsterSpec { if_taken: IfTaken::MovesAside, post: Some(post), ..spec })
        .tempered(Some(Attitude::Peaceful))
}

impl Maker<'_> {
    pub(super) fn appoint(&mut self, bearer: &mut Bearer, post: &Post) {
        bearer.is_coaligned = post.is_coaligned;
        if let Some(object) = post.carries {
            let item = self.roll(object, false);
            self.pack.push(self.adjusted(item, bearer));
        }
        if bearer.facts.has(Trait::Player) {
            // One that a level lists keeps only its weapon (`mk_mplayer`).
            self.outfit(bearer, |maker, item, class| {
                let enchantment = maker.dice.below(4) as i8;
                (class != Class::Armor).then(|| maker.well_kept(Item { enchantment, ..item }))
            });
        }
        self.stage(Stage::Post, bearer);
    }

    /// A player monster as the Astral Plane has it, but for its random objects (`mk_mplayer`).
    pub fn astral_player(&mut self, species: MonsterId) {
        let (kits, mut player) = (&self.data.kits, self.equip(species, None));
        self.outfit(&mut player, |maker, item, class| {
            Some(if class == Class::Armor {
                maker.astral_armor(item)
            } else {
                maker.astral_weapon(item)
            })
        });
        let first = self.pack.len();
        self.follow(&kits.astral_armor, &mut player);
        for index in first..self.pack.len() {
            self.pack[index] = self.astral_armor(self.pack[index]);
        }
        self.follow(&kits.astral_trinkets, &mut player);
        self.stage(Stage::Post, &mut player);
        self.hand_over(&player, Place::Carried);
    }

    /// Gives a player monster its outfit, of which `finish` changes or drops each piece.
    fn outfit(&mut self, player: &mut Bearer, finish: fn(&mut Self, Item, Class) -> Option<Item>) {
        (player.is_peaceful, player.is_dressed) = (Some(false), true);
        let first = self.pack.len();
        self.stage(Stage::Outfit, player);
        for index in (first..self.pack.len()).rev() {
            let item = self.pack.swap_remove(index);
            let finished = finish(self, item, self.data.objects[item.object].class);
            let finished = finished.map(|item| self.with_spares(item));
            self.pack.extend(finished);
        }
    }

    fn with_spares(&mut self, weapon: Item) -> Item {
        let mut kinds = self.data.rules.spare_weapons.iter();
        let most = kinds.find(|kind| kind.0 == weapon.object && weapon.artifact.is_none());
        let spares = most.map_or(0, |kind| self.dice.between(0, kind.1.into()));
        Item { quantity: weapon.quantity + spares as u32, ..weapon }
    }

    fn astral_weapon(&mut self, weapon: Item) -> Item {
        let artifact = self.dice.one_in(2).then(|| self.claim_artifact(weapon.object)).flatten();
        // Magicbane does worse for being highly enchanted.
        let is_magicbane = artifact == Some(self.data.ids.magicbane);
        let enchantment = if is_magicbane { self.dice.die(4) } else { self.dice.between(4, 8) };
        self.well_kept(Item { enchantment: enchantment as i8, artifact, ..weapon })
    }

    /// A player monster's weapon is rustproof, greased or neither, evenly.
    fn well_kept(&mut self, weapon: Item) -> Item {
        let mut care = self.quality(Quality::Erodeproof, Chance::one_in(3));
        if care.is_empty() {
            care = self.quality(Quality::Greased, Chance::one_in(2));
        }
        Item { particulars: weapon.particulars.with(care), ..weapon }
    }

    /// `mk_mplayer_armor`.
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
        let enchantment = hand.between(low, high) as i8;
        let proof = self.quality(Quality::Erodeproof, Chance::one_in(3));
        Item { buc, enchantment, particulars: armor.particulars.with(proof), ..armor }
    }
}
