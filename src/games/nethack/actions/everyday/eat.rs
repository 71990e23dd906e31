//! Eating an uncursed corpse to the end (`eatcorpse`, `rottenfood`, `cprefx`, `cpostfx`, `givit`).

use super::super::NetHackAction;
use super::super::scene::Scenes;
use super::corpses::{self, Intrinsic, Meat};
use super::only_if;
use crate::games::layers::words;
use crate::games::nethack::data::Trait;
use crate::model::spelling::indefinite;
use crate::model::{Action, Form, Key, Note, Record, Refusal, Trial, each_trial, outcomes};
use crate::random::Dice;
use enumset::EnumSet;
use std::sync::Arc;

outcomes! {
    enum Effect {
        Death = Event("death", "the meal killed at once, by stoning or otherwise"),
        Slimed = Event("slimed", "the hero began to turn to slime"),
        PoisonResistance = Event("poison-resistance", "it was gained"),
        FireResistance = Event("fire-resistance", "it was gained"),
        ColdResistance = Event("cold-resistance", "it was gained"),
        SleepResistance = Event("sleep-resistance", "it was gained"),
        ShockResistance = Event("shock-resistance", "it was gained"),
        DisintegrationResistance = Event("disintegration-resistance", "it was gained"),
        Telepathy = Event("telepathy", "it was gained"),
        Teleportitis = Event("teleportitis", "it was gained"),
        TeleportControl = Event("teleport-control", "it was gained"),
        Speed = Event("speed", "it was gained; a hero who had it would lose it"),
        Invisible = Event("invisible", "the hero became invisible for a while"),
        Level = Event("level", "a level was gained"),
        Strength = Event("strength", "it rose; the mean is by how much"),
        Intelligence = Event("intelligence", "it rose by a point"),
        Energy = Event("energy", "its maximum rose by a point"),
        Tainted = Event("tainted", "deadly food poisoning"),
        Poisoned = Event("poisoned", "the hero lost strength and hit points"),
        Acid = Event("acid", "the hero lost hit points to acid"),
        Ill = Event("ill", "the hero lost hit points to stale meat"),
        Rotten = Event("rotten", "it was rotten"),
        PassedOut = Event("passed-out", "it was so rotten that the hero passed out"),
        Stunned = Event("stunned", "the hero was stunned"),
        Hallucinating = Event("hallucinating", "the hero began to hallucinate"),
        Mimicking = Event("mimicking", "the hero was helpless for a while, as a heap of gold"),
        Polymorph = Event("polymorph", "the hero polymorphed"),
        Lycanthropy = Event("lycanthropy", "the hero caught it"),
        Aggravate = Event("aggravate", "aggravate monster, for eating a dog or a cat"),
    }
}

pub const EAT: NetHackAction = Action {
    name: "eat",
    summary: "one corpse, eaten by a hero who has no intrinsics",
    example: "monster=\"killer bee\"",
    outcomes: Effect::ALL,
    prepare,
};

words! {
    pub enum GiantStrength { Besides, Instead }
}

const MONSTER: Key = Key("monster", "the species of the corpse");
/// A corpse is a step further gone for each so many turns, which are rolled as it is eaten.
const TURNS_A_STEP: [i32; 2] = [10, 29];
const STALE: i32 = 4;
const TAINTED: i32 = 6;
/// What always follows from a meal that is finished.
const CERTAIN: [(Meat, Effect); 9] = [
    (Meat::Slime, Effect::Slimed),
    (Meat::Speed, Effect::Speed),
    (Meat::Invisible, Effect::Invisible),
    (Meat::Level, Effect::Level),
    (Meat::Stun, Effect::Stunned),
    (Meat::Mimicry, Effect::Mimicking),
    (Meat::Polymorph, Effect::Polymorph),
    (Meat::Lycanthropy, Effect::Lycanthropy),
    (Meat::Aggravate, Effect::Aggravate),
];

struct Meal {
    meat: EnumSet<Meat>,
    age: i32,
    level: i32,
    /// A rotten corpse with no nutrition rots away.
    is_substantial: bool,
    certain: Vec<Effect>,
    /// One of these is picked evenly.
    choices: Vec<Choice>,
    always_strengthens: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Intrinsic(Intrinsic),
    Strength,
    Nothing,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let data = game.everyday()?;
    let is_edible =
        |it| corpses::is_left_by(&game.species[it]) || data.corpses[it].meat.contains(Meat::Glob);
    let id = form.monster(MONSTER, is_edible, "jackal")?;
    let age = form.number(Key("age", "the turns since it died"), 0..=10_000, 0)?;
    let (species, corpse) = (&game.species[id], data.corpses[id]);
    if !is_edible(id) {
        let hint = match species.has(Trait::Undead) {
            true => "; a zombie, mummy or vampire leaves one of its living kind, with age=100",
            false => ": name another monster",
        };
        let reason =
            format!("no corpse of its own is left by {}{hint}", game.catalog.one(&species.name));
        return Err(Refusal::of_key(MONSTER.0, reason));
    }

    let mut choices: Vec<_> = corpse.conveys.iter().map(Choice::Intrinsic).collect();
    let strength = species.has(Trait::Giant).then_some(data.giant_strength);
    if strength == Some(GiantStrength::Instead) {
        choices.extend(choices.is_empty().then_some(Choice::Nothing));
        choices.push(Choice::Strength);
    }
    let meal = Meal {
        meat: corpse.meat,
        age: if corpse.meat.contains(Meat::NeverRots) { 0 } else { age },
        level: species.level.into(),
        is_substantial: species.nutrition > 0,
        certain: CERTAIN.iter().filter(|it| corpse.meat.contains(it.0)).map(|it| it.1).collect(),
        choices,
        always_strengthens: strength == Some(GiantStrength::Besides),
    };
    let food = match corpse.meat.contains(Meat::Glob) {
        true => format!("glob of {}", species.name),
        false => format!("{} corpse", species.name),
    };
    form.remarks.title(match age {
        0 => format!("Eating a fresh {food}"),
        _ => format!("Eating {}, {age} turns old", indefinite(&food)),
    });
    form.remarks.title(format!("Eating {}", indefinite(&food)));
    form.remarks.title("Eating a corpse");
    if let Some(race) = corpses::race_of(species).filter(|_| !species.has(Trait::Orc)) {
        let note =
            format!("For {}, unless a caveman, this is also cannibalism.", indefinite(race.into()));
        form.remarks.note(Note::new(note));
    }
    meal.rule_out(form, corpse.conveys, strength.is_some());
    Ok(each_trial(move |dice, mut record| meal.eat(dice, &mut record)))
}

impl Intrinsic {
    /// Its outcome, and the level of monster that is sure to give it.
    fn outcome(self) -> (Effect, i32) {
        match self {
            Self::Poison => (Effect::PoisonResistance, 15),
            Self::Fire => (Effect::FireResistance, 15),
            Self::Cold => (Effect::ColdResistance, 15),
            Self::Sleep => (Effect::SleepResistance, 15),
            Self::Shock => (Effect::ShockResistance, 15),
            Self::Disintegration => (Effect::DisintegrationResistance, 15),
            Self::Telepathy => (Effect::Telepathy, 1),
            Self::Teleportitis => (Effect::Teleportitis, 10),
            Self::TeleportControl => (Effect::TeleportControl, 12),
        }
    }
}

impl Meal {
    #[inline]
    fn is(&self, any: impl Into<EnumSet<Meat>>) -> bool {
        !self.meat.is_disjoint(any.into())
    }

    fn eat(&self, dice: &mut Dice, record: &mut Record) {
        let harm = self.harm(dice);
        harm.inspect(|&harm| record.set(harm, true));
        if harm == Some(Effect::Rotten) {
            // It confuses 1 time in 4, else blinds 1 time in 4, and else does this 1 time in 3.
            record.set(Effect::PassedOut, dice.chance(3 * 3, 4 * 4 * 3));
        }
        match harm {
            Some(Effect::Tainted) => {}
            Some(Effect::Rotten) if !self.is_substantial => {}
            _ if self.is(Meat::Petrifies | Meat::Rider) => record.set(Effect::Death, true),
            _ => self.digest(dice, record),
        }
    }

    /// The first bite does one harm at most.
    #[inline]
    fn harm(&self, dice: &mut Dice) -> Option<Effect> {
        let mut hand = dice.handful();
        let rot = self.age / hand.between(TURNS_A_STEP[0], TURNS_A_STEP[1]);
        if rot >= TAINTED && !self.is(Meat::NeverTainted) {
            Some(Effect::Tainted)
        } else if self.is(Meat::Acidic) {
            Some(Effect::Acid)
        } else if self.is(Meat::Poisonous) && hand.chance(4, 5) {
            Some(Effect::Poisoned)
        } else if rot >= TAINTED || rot >= STALE && hand.chance(4, 5) {
            Some(Effect::Ill)
        } else {
            (!self.is(Meat::NeverRots) && hand.one_in(7)).then_some(Effect::Rotten)
        }
    }

    #[inline]
    fn digest(&self, dice: &mut Dice, record: &mut Record) {
        self.certain.iter().for_each(|&effect| record.set(effect, true));
        if self.is(Meat::Energy) {
            // Two meals in three give energy, and a third of those raise a full hero's maximum.
            record.set(Effect::Energy, dice.chance(2, 3 * 3));
        }
        if self.is(Meat::Intelligence) && dice.one_in(2) {
            return record.set(Effect::Intelligence, true);
        }
        record.set(Effect::Hallucinating, self.is(Meat::Hallucinogenic));
        let choice =
            if self.choices.is_empty() { Choice::Nothing } else { dice.pick(&self.choices) };
        if self.always_strengthens || matches!(choice, Choice::Strength) {
            record.set(Effect::Strength, if dice.one_in(4) { dice.die(6) as u32 } else { 1 });
        }
        if let Choice::Intrinsic(intrinsic) = choice {
            let (effect, sure_at) = intrinsic.outcome();
            let is_potent =
                self.is(Meat::Potent) && intrinsic == Intrinsic::Poison && dice.one_in(4);
            record.set(effect, dice.chance(self.level, if is_potent { 1 } else { sure_at }));
        }
    }

    fn rule_out(&self, form: &mut Form, conveys: EnumSet<Intrinsic>, is_giant: bool) {
        use Effect::*;
        for intrinsic in EnumSet::<Intrinsic>::all() {
            only_if(form, conveys.contains(intrinsic), &[intrinsic.outcome().0]);
        }
        let others = [
            (Meat::Energy, Energy),
            (Meat::Intelligence, Intelligence),
            (Meat::Hallucinogenic, Hallucinating),
            (Meat::Acidic, Acid),
        ];
        for (meat, effect) in CERTAIN.into_iter().chain(others) {
            only_if(form, self.is(meat), &[effect]);
        }
        let (worst, is_acidic) = (self.age / TURNS_A_STEP[0], self.is(Meat::Acidic));
        only_if(form, is_giant, &[Strength]);
        only_if(form, self.is(Meat::Petrifies | Meat::Rider), &[Death]);
        only_if(form, worst >= TAINTED && !self.is(Meat::NeverTainted), &[Tainted]);
        only_if(form, self.is(Meat::Poisonous) && !is_acidic, &[Poisoned]);
        only_if(form, worst >= STALE && !is_acidic, &[Ill]);
        only_if(form, !self.is(Meat::NeverRots) && !is_acidic, &[PassedOut]);
        // A lizard does nothing at all, which this one row then says.
        only_if(form, !is_acidic, &[Rotten]);
    }
}
