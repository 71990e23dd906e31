//! What an artifact adds to a blow (`spec_abon`, `spec_dbon`, `artifact_hit`, `Mb_hit`).

use super::data::{ArtifactAttack, ExtraDamage, Quirk, Special, Unless};
use super::duel::Duel;
use super::foe::Opponent;
use crate::games::nethack::data::Trait;
use crate::random::{Chance, DiceRoll, Odds};

/// An artifact against one species.
pub struct Power {
    to_hit: Option<DiceRoll>,
    /// `None` if it is only bashed with.
    damage: Option<ExtraDamage>,
    /// That its bonuses count (`spec_applies`). It is rolled apart for each of the two.
    applies: Odds,
    special: Option<Special>,
    enchantment: i32,
}

impl Power {
    pub fn new(
        artifact: &ArtifactAttack,
        opponent: Opponent,
        enchantment: i32,
        bashes: bool,
    ) -> Self {
        let species = opponent.species;
        let applies = match artifact.unless {
            _ if !artifact.is_against(species) => Chance::NEVER,
            Some(Unless::Lawful) if species.alignment > 0 => Chance::NEVER,
            Some(Unless::Resists(what)) if opponent.resists(what) => Chance::NEVER,
            Some(Unless::MagicResistance) => {
                Chance::percent(100 - i32::from(species.magic_resistance))
            }
            _ => Chance::CERTAIN,
        };
        Self {
            to_hit: artifact.to_hit.filter(|_| artifact.aimed_at.is_none_or(|it| species.has(it))),
            damage: (!bashes).then_some(artifact.damage),
            applies: applies.odds(),
            special: artifact.special,
            enchantment,
        }
    }

    pub fn doubles(&self) -> bool {
        self.damage == Some(ExtraDamage::Double) && self.applies != Odds::NEVER
    }
}

impl Duel<'_> {
    #[inline]
    pub fn artifact_to_hit(&mut self, power: &Power) -> i32 {
        match power.to_hit {
            Some(roll) if self.dice.happens(power.applies) => roll.roll(&mut self.dice),
            _ => 0,
        }
    }

    /// The blow's damage with the artifact's part, or `None` if that is the end of the blow: it has
    /// killed outright, or come to nothing.
    pub fn artifact_hit(&mut self, power: &Power, rolled: i32, d20: i32) -> Option<i32> {
        let Some(extra) = power.damage else { return Some(rolled) };
        let applies = self.dice.happens(power.applies);
        let damage = match extra {
            _ if !applies => rolled,
            ExtraDamage::Rolled(roll) => rolled + roll.roll(&mut self.dice),
            ExtraDamage::Double => rolled + rolled.max(1),
        };
        match power.special {
            Some(Special::Elemental) if damage == 0 => None,
            Some(Special::Baffles) if d20 <= 8 => {
                Some(damage + self.baffle(power.enchantment, applies, d20))
            }
            Some(Special::Drains) if applies => self.drain_foe(damage),
            Some(Special::Beheads) if applies => self.behead(damage, d20),
            Some(Special::Bisects) if applies && d20 == 1 => self.bisect(damage),
            _ => Some(damage),
        }
    }

    fn slay(&mut self) -> Option<i32> {
        self.foe.hp = 0;
        None
    }

    fn drain_foe(&mut self, damage: i32) -> Option<i32> {
        if self.foe.level == 0 {
            return self.slay();
        }
        let drained = self.matchup.combatant.drained.roll(&mut self.dice);
        self.foe.level -= 1;
        self.foe.max_hp -= drained;
        self.hero.heal(drained / 2);
        Some(damage + drained)
    }

    fn behead(&mut self, damage: i32, d20: i32) -> Option<i32> {
        let Opponent { species, combatant } = self.matchup.opponent();
        if (d20 != 1 && !combatant.is(Quirk::AlwaysBeheaded)) || self.hero.is_engulfed() {
            Some(damage)
        } else if combatant.is(Quirk::Headless) {
            None
        } else if species.is_ghostly() || species.has(Trait::Amorphous) {
            Some(damage)
        } else {
            self.slay()
        }
    }

    fn bisect(&mut self, damage: i32) -> Option<i32> {
        match self.matchup.opponent().is_large() && !self.hero.is_engulfed() {
            true => Some(2 * damage),
            false => self.slay(),
        }
    }

    /// Magicbane's extra damage: 1d4 for each of probing, stunning, scaring and cancelling that the
    /// blow reaches. Only the last of them is tried, and a stun if that is resisted. Nothing flees.
    fn baffle(&mut self, enchantment: i32, applies: bool, d20: i32) -> i32 {
        let (plus, d20) = (enchantment.max(0), d20 + i32::from(!applies));
        let stuns = plus < self.dice.below(if applies { 11 } else { 7 });
        let scares_up_to = 4 >> (plus / 3);
        let (scares, cancels) = (d20 <= scares_up_to, d20 <= scares_up_to / 2);
        let is_overcome = match (cancels, scares) {
            (true, _) => self.cancel(),
            (_, true) => !(self.dice.one_in(2) && self.foe_resists_magic()),
            _ => false,
        };
        self.foe.is_stunned |= stuns && !is_overcome;
        self.dice.roll(1 + i32::from(stuns) + i32::from(scares) + i32::from(cancels), 4)
    }

    /// Whether it worked (`cancel_monst`).
    fn cancel(&mut self) -> bool {
        if self.foe_resists_magic() {
            return false;
        }
        self.foe.is_cancelled = true;
        if self.matchup.combatant.is(Quirk::DiesIfCancelled) {
            self.foe.hp = 1;
        }
        true
    }

    /// `resist`, against a weapon's level of 10.
    fn foe_resists_magic(&mut self) -> bool {
        let resistance = self.matchup.opponent().species.magic_resistance;
        self.dice.chance(resistance.into(), 100 + 10 - self.foe.level.clamp(1, 50))
    }
}
