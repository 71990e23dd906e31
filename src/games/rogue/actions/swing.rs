//! One attack, with no special effects.

use crate::games::rogue::combat::{Attack, Means};
use crate::games::rogue::data::RogueData;
use crate::games::rogue::hero::{self, Bonuses, STARTING_WEAPON, WEAPON, Weapon, WeaponKeys};
use crate::games::rogue::objects::Power;
use crate::games::rogue::rings::Rings;
use crate::model::{Action, ActionOf, Form, Key, Refusal, Trial, each_trial, outcomes};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

pub const SWING: ActionOf<RogueData> = Action {
    name: "swing",
    summary: "one attack by the hero or on him, with no special effects",
    example: "defender=troll weapon='long sword' strength=18",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Hit = Event("hit", "any swing of the attack lands"),
        Damage = Amount("damage", "hit points lost, counting misses as 0"),
    }
}

const ATTACKER: Key = Key("attacker", "the hero, or a monster");
const DEFENDER: Key = Key("defender", "a monster; the hero if a monster attacks");
const MODE: Key =
    Key("mode", "how the weapon is used; `launched` is thrown with its launcher held");
const ARMOR_CLASS: Key = Key("ac", "the defender's armor class, rings included");
const HELD: WeaponKeys = [
    Key("held", "what he wields while throwing; the launcher if `launched`"),
    Key("held_hit_bonus", "its bonus to hit"),
    Key("held_damage_bonus", "its bonus to damage"),
];
const HERO: &str = "hero";

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    Wielded,
    Thrown,
    Launched,
}

fn prepare(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let attacker = form.monster_or(ATTACKER, HERO, HERO)?;
    let defender =
        form.monster_or(DEFENDER, HERO, if attacker.is_some() { HERO } else { "hobgoblin" })?;
    let (level, strength) = (hero::level(form)?, hero::strength(form)?);
    let means = means(data, form)?;
    let rings = Rings::read(data, form)?;
    let armor_class = form.optional_number(ARMOR_CLASS, -99..=99, "its own")?;
    let meaning = "whether the defender sleeps, which only matters for the hero";
    let asleep = form.yes_no(Key("asleep", meaning), false)?;
    let (attack, own_armor_class) = match (attacker, defender) {
        (None, Some(monster)) => {
            form.remarks.unused(&["asleep"]);
            let strength = hero::strength_with(strength, &rings);
            (
                Attack::of_hero(data, level, strength, means, &rings),
                data.monsters[monster].armor_class,
            )
        }
        (Some(monster), None) => {
            form.remarks.unused(&["xl", "strength", MODE.0]);
            form.remarks.unused(&WEAPON.map(|key| key.0));
            let armor_class = hero::STARTING_ARMOR_CLASS - rings.total(Power::Protection);
            (Attack::of_monster(data.monsters[monster].at(1), asleep), armor_class)
        }
        _ => {
            let reason = "one of `attacker` and `defender` must be `hero`, and the other a monster";
            return Err(Refusal::of_key(DEFENDER.0, reason));
        }
    };
    let armor_class = armor_class.unwrap_or(own_armor_class);
    form.settle(ARMOR_CLASS.0, armor_class);
    let table = attack.table(armor_class);
    Ok(each_trial(move |dice, mut record| {
        let strike = table.draw(dice);
        record.set(Outcome::Hit, strike.landed);
        record.set(Outcome::Damage, strike.damage);
    }))
}

fn means(data: &RogueData, form: &mut Form) -> Result<Means, Refusal> {
    let plain = |name| (name, Bonuses::default());
    let mode = form.variant(MODE, Mode::Wielded)?;
    let launched = mode == Mode::Launched;
    let weapon =
        Weapon::read(data, form, WEAPON, if launched { plain("arrow") } else { STARTING_WEAPON })?;
    let launcher = weapon
        .and_then(|weapon| data.objects[weapon.kind].launcher.as_deref())
        .filter(|_| launched);
    let held = Weapon::read(data, form, HELD, plain(launcher.unwrap_or("none")))?;
    if held.is_none() {
        form.remarks.unused(&HELD.map(|key| key.0));
    }
    let refuse = |key: Key, reason: String| Err(Refusal::of_key(key.0, reason));
    match (mode, weapon, launcher) {
        (Mode::Wielded, ..) => Ok(Means::Wielded(weapon)),
        (_, None, _) => refuse(WEAPON[0], "name a `weapon` to throw".into()),
        (Mode::Launched, Some(Weapon { kind, .. }), None) => refuse(
            MODE,
            format!("nothing launches the {}; use mode=thrown", data.objects[kind].name),
        ),
        (_, Some(missile), Some(launcher))
            if !held.is_some_and(|held| held.launches(data, missile)) =>
        {
            refuse(HELD[0], format!("only a {launcher} launches it; hold one, or use mode=thrown"))
        }
        (_, Some(missile), _) => Ok(Means::Thrown(missile, held)),
    }
}
