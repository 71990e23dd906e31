//! Drinking one potion (`quaff`).

use crate::games::rogue::data::RogueData;
use crate::games::rogue::hero::{self, HIGHEST_LEVEL, HIT_POINTS, STARTING_HP, STRENGTHS};
use crate::games::rogue::objects::{Class, Power};
use crate::games::rogue::rings::Rings;
use crate::model::{Action, ActionOf, Form, Key, Record, Refusal, Trial, each_trial, outcomes};
use crate::random::{Dice, Weighted};
use std::sync::Arc;

pub const QUAFF: ActionOf<RogueData> = Action {
    name: "quaff",
    summary: "drink one potion",
    example: "potion='extra healing' xl=5 hp=20 max_hp=40",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Duration = Amount("duration", "turns that its effect lasts"),
        StrengthLost = Amount("strength-lost", "points of strength lost"),
        StrengthGained = Amount("strength-gained", "points of strength gained or restored"),
        Healed = Amount("healed", "hit points gained"),
        MaxHpGained = Amount("max-hp-gained", "the rise in his maximum hit points"),
        Fainted = Amount("fainted", "turns lost to a second haste"),
    }
}

const POTION: Key = Key("potion", "what he drinks");
const MAX_HP: Key = Key("max_hp", "his maximum; at least `hp`");
const MAX_STRENGTH: Key = Key("max_strength", "the most that he has had; at least `strength`");

struct Draught {
    power: Option<Power>,
    duration: Option<Weighted<i32>>,
    level: i32,
    hp: i32,
    max_hp: i32,
    /// Both with rings.
    strength: i32,
    max_strength: i32,
    sustained: bool,
    hasted: bool,
}

fn prepare(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let (potion, _) = hero::gear(data, form, POTION, Class::Potion, "potion of healing")?;
    let potion = potion.ok_or_else(|| Refusal::of_key(POTION.0, "name a `potion` to drink"))?;
    let potion = &data.objects[potion];
    let (level, hp) = (hero::level(form)?, hero::hit_points(form)?);
    let max_hp = form.number(MAX_HP, HIT_POINTS, hp.max(STARTING_HP))?;
    let strength = hero::strength(form)?;
    let max_strength = form.number(MAX_STRENGTH, STRENGTHS, strength.max(16))?;
    let rings = Rings::read(data, form)?;
    let hasted = form.yes_no(Key("hasted", "whether he is already"), false)?;
    for (key, most, now) in [(MAX_HP, max_hp, hp), (MAX_STRENGTH, max_strength, strength)] {
        if most < now {
            let reason = format!("`{}` is {most}, but must be at least his present {now}", key.0);
            return Err(Refusal::of_key(key.0, reason));
        }
    }
    if potion.power == Some(Power::RaiseLevel) && level == HIGHEST_LEVEL {
        let reason = format!("no level is above {HIGHEST_LEVEL}; ask with a lower `xl`");
        return Err(Refusal::of_key("xl", reason));
    }
    form.remarks.title(format!("Outcomes of drinking a {}", potion.name));
    form.remarks.title("Outcomes of drinking a potion");
    let draught = Draught {
        power: potion.power,
        duration: potion.duration.as_ref().map(|roll| roll.spread().table()),
        level,
        hp,
        max_hp,
        strength: hero::strength_with(strength, &rings),
        max_strength: hero::strength_with(max_strength, &rings),
        sustained: rings.has(Power::SustainStrength),
        hasted,
    };
    Ok(each_trial(move |dice, record| draught.drink(dice, record)))
}

impl Draught {
    fn drink(&self, dice: &mut Dice, mut record: Record) {
        let mut set = |outcome: Outcome, number: i32| record.set(outcome, number as u32);
        let strength_after = |change| hero::change_strength(self.strength, change);
        match self.power {
            Some(Power::Poison) if !self.sustained => {
                set(Outcome::StrengthLost, self.strength - strength_after(-dice.die(3)));
            }
            Some(Power::GainStrength) => {
                set(Outcome::StrengthGained, strength_after(1) - self.strength);
            }
            Some(Power::RestoreStrength) => {
                set(Outcome::StrengthGained, self.max_strength - self.strength);
            }
            Some(power @ (Power::Healing | Power::ExtraHealing)) => {
                let extra = power == Power::ExtraHealing;
                let healed = self.hp + dice.roll(self.level, if extra { 8 } else { 4 });
                let overshoot = healed - self.max_hp;
                let rise =
                    i32::from(overshoot > 0) + i32::from(extra && overshoot > self.level + 1);
                set(Outcome::Healed, healed.min(self.max_hp + rise) - self.hp);
                set(Outcome::MaxHpGained, rise);
            }
            Some(Power::RaiseLevel) => {
                let rise = dice.die(10);
                set(Outcome::Healed, rise);
                set(Outcome::MaxHpGained, rise);
            }
            Some(Power::HasteSelf) if self.hasted => set(Outcome::Fainted, dice.below(8)),
            _ => set(Outcome::Duration, self.duration.as_ref().map_or(0, |turns| turns.draw(dice))),
        }
    }
}
