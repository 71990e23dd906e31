//! What stands under an answer: whatever moves it a long way, and that no key shows.

use super::data::{AttackType, DamageType};
use super::fighter::Speed;
use super::foe::Opponent;
use super::keys::Setup;
use crate::games::card::listed;
use crate::games::nethack::GameData;
use crate::model::{Form, Note};
use enumset::EnumSet;

/// The footer leaves these out of a sweep of `xl`, in which they change.
pub fn defaults_by_level(form: &mut Form, setup: &Setup) {
    let character = &setup.character;
    if !form.has("hp") && !form.has("max_hp") {
        form.remarks.note(Note::new("The hero has 8 x (xl + 1) hit points; hp= sets them."));
    }
    if character.speed.is_none() && character.innate_speed(character.xl) == Speed::Fast {
        form.remarks.note(Note::new("The hero is fast by role."));
    }
}

pub fn innate_resistances(form: &mut Form, setup: &Setup) {
    let character = &setup.character;
    let attacks = setup.combatant.attacks.iter();
    let met: EnumSet<_> = attacks.filter_map(|it| it.damage.resistance()).collect();
    let innate = character.innate_resists(character.xl) & met;
    if !innate.is_empty() {
        let text = format!("The hero resists {} by role or race.", listed(innate));
        form.remarks.note(Note::new(text));
    }
}

pub fn bashing(game: &GameData, form: &mut Form, setup: &Setup) {
    if [setup.arms.weapon, setup.arms.offhand].iter().flatten().any(|it| it.only_bashes(game)) {
        let text = "A polearm, launcher or missile does only 1d2 at arm's length.";
        form.remarks.note(Note::new(text));
    }
}

/// Attacks that a player fears, and that cost nothing here.
pub fn idle_attacks(form: &mut Form, setup: &Setup) {
    use DamageType::{Blind, DrainEnergy, Hallucination};
    let attacks = &setup.combatant.attacks;
    if attacks.iter().any(|it| (AttackType::Breath | AttackType::Spit).contains(it.means)) {
        form.remarks.note(Note::new("Nothing breathes or spits at a hero who is next to it."));
    }
    if attacks.iter().any(|it| (Blind | Hallucination | DrainEnergy).contains(it.damage)) {
        form.remarks.note(Note::new("Blindness, hallucination and lost energy are not counted."));
    }
}

/// What the real fight has that a duel of two does not.
pub fn lone_monster(form: &mut Form, opponent: Opponent) {
    let freezes = opponent.combatant.attacks.iter().any(|it| it.damage == DamageType::Paralysis);
    if freezes {
        let text = "No other monster comes while he is paralyzed; in a real game one may.";
        form.remarks.note(Note::new(text));
    }
    let omissions = opponent.omissions();
    if !omissions.is_empty() {
        let text = format!("The real fight is worse, since the monster would {omissions}.");
        form.remarks.note(Note::warning(text));
    }
}
