//! The wands, potions and scrolls that monsters are given to use (`rnd_offensive_item` and its kin).

use super::super::edition::Edition;
use super::super::stock::{Kind, Species, Trait, named_ids};
use super::Maker;
use super::pack::Bearer;
use crate::model::ObjectId;

named_ids! {
    pub struct Usable {
        death = "wand of death",
        earth = "scroll of earth",
        striking = "wand of striking",
        teleport_scroll = "scroll of teleportation",
        teleport_wand = "wand of teleportation",
        summon_scroll = "scroll of create monster",
        summon_wand = "wand of create monster",
        healing = "potion of healing",
        extra_healing = "potion of extra healing",
        full_healing = "potion of full healing",
        sickness = "potion of sickness",
        digging = "wand of digging",
        polymorph_potion = "potion of polymorph",
        polymorph_wand = "wand of polymorph",
        life_saving = "amulet of life saving",
        speed_potion = "potion of speed",
        speed_wand = "wand of speed monster",
        invisibility_potion = "potion of invisibility",
        invisibility_wand = "wand of make invisible",
        gain_level = "potion of gain level",
    }
}

pub fn uses_items(species: &Species) -> bool {
    !species.has(Trait::Animal | Trait::Explodes | Trait::Mindless)
        && !species.is_ghostly()
        && !species.is_kop()
}

impl Maker<'_> {
    pub(super) fn offensive_item(&mut self, bearer: &mut Bearer) {
        self.give_usable(bearer, Self::offence);
    }

    pub(super) fn defensive_item(&mut self, bearer: &mut Bearer) {
        self.give_usable(bearer, Self::defence);
    }

    pub(super) fn misc_item(&mut self, bearer: &mut Bearer) {
        self.give_usable(bearer, Self::misc);
    }

    fn give_usable(
        &mut self,
        bearer: &mut Bearer,
        choose: fn(&mut Self, &mut Bearer) -> Option<ObjectId>,
    ) {
        if uses_items(bearer.facts)
            && let Some(object) = choose(self, bearer)
        {
            self.give(bearer, object);
        }
    }

    fn offence(&mut self, bearer: &mut Bearer) -> Option<ObjectId> {
        let (kits, facts) = (self.tables.kits, bearer.facts);
        if facts.difficulty > 7 && self.dice.one_in(35) {
            return Some(kits.usable.death);
        }
        if self.stock.edition == Edition::SlashEm && facts.difficulty > 6 && self.dice.one_in(25) {
            return kits.fireball;
        }
        let choices = match facts.difficulty {
            ..4 => 8,
            4..7 => 9,
            7.. => kits.offence.len(),
        };
        let object = self.dice.pick(&kits.offence[..choices]);
        let endangered = object == kits.usable.earth && !self.shrugs_off_boulders(bearer);
        Some(if endangered { kits.usable.striking } else { object })
    }

    fn shrugs_off_boulders(&self, bearer: &Bearer) -> bool {
        let mut pack = self.pack.iter().map(|item| &self.stock.objects[item.object]);
        bearer.facts.has(Trait::Amorphous | Trait::PassesWalls | Trait::Unsolid)
            || (bearer.dressed
                && pack.any(|worn| worn.kind == Some(Kind::Helm) && worn.material.is_metallic()))
    }

    fn defence(&mut self, bearer: &mut Bearer) -> Option<ObjectId> {
        let (usable, facts) = (&self.tables.kits.usable, bearer.facts);
        let slots =
            8 + [3, 6, 8].into_iter().filter(|&step| facts.difficulty > step).count() as i32;
        let mut slot = self.dice.below(slots);
        if matches!(slot, 6 | 9) && self.tables.site.no_teleport {
            slot = self.dice.below(slots);
        }
        match slot {
            6 | 9 if self.dice.one_in(3) => Some(usable.teleport_wand),
            0 | 1 | 6 | 9 => Some(usable.teleport_scroll),
            8 | 10 if self.dice.one_in(3) => Some(usable.summon_wand),
            2 | 8 | 10 => Some(usable.summon_scroll),
            3 => Some(usable.healing),
            4 => Some(usable.extra_healing),
            5 if bearer.form == self.tables.kits.cast.pestilence => Some(usable.sickness),
            5 => Some(usable.full_healing),
            _ => Some(usable.digging).filter(|_| !facts.floats()),
        }
    }

    fn misc(&mut self, bearer: &mut Bearer) -> Option<ObjectId> {
        let (usable, facts) = (&self.tables.kits.usable, bearer.facts);
        let mut hand = self.dice.handful();
        let as_wand = hand.one_in(6);
        let either = |potion, wand| Some(if as_wand { wand } else { potion });
        if facts.difficulty < 6 && hand.one_in(30) {
            return either(usable.polymorph_potion, usable.polymorph_wand);
        }
        if hand.one_in(40) && !facts.has(Trait::Nonliving) {
            return Some(usable.life_saving);
        }
        match hand.below(3) {
            0 => either(usable.speed_potion, usable.speed_wand),
            1 if self.must_stay_visible(bearer) => None,
            1 => either(usable.invisibility_potion, usable.invisibility_wand),
            _ => Some(usable.gain_level),
        }
    }

    /// A peaceful monster never vanishes from the hero's sight.
    fn must_stay_visible(&mut self, bearer: &mut Bearer) -> bool {
        let tables = self.tables;
        let sees_invisible = tables.race.sees_invisible
            || tables.role.sees_invisible.is_some_and(|level| tables.xl >= level.into());
        let born_as = bearer.born_as;
        !sees_invisible && *bearer.peaceful.get_or_insert_with(|| self.born_peaceful(born_as))
    }
}
