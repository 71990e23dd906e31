//! A dose of poison, left to run its course.

use crate::games::omega::clock::PERIOD;
use crate::games::omega::data::OmegaData;
use crate::games::omega::hero;
use crate::games::omega::monsters::Harm;
use crate::games::omega::status::Status;
use crate::model::{Action, ActionOf, Form, Key, Refusal, Trial, each_trial, outcomes};
use std::sync::Arc;

pub const POISON: ActionOf<OmegaData> = Action {
    name: "poison",
    summary: "a hero at full health is poisoned, and waits with no cure",
    example: "dose=30 xl=5 hp=60..90",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Death = Event("death", "it kills him"),
        Minutes = Amount("minutes", "until it ends or he dies"),
        Updates = Amount("updates", "status updates that it lasts, at 3 damage each"),
        Damage = Amount("damage", "hit points missing at the end, net of healing"),
    }
}

fn prepare(_: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let dose =
        form.number(Key("dose", "in updates; a man o' war's sting adds 30"), 1..=9999, 30)?;
    let healthy = Status::healthy(hero::level(form)?, hero::hit_points(form)?);
    let dose = if hero::immunities(form)?.contains(Harm::Poison) { 0 } else { dose };
    Ok(each_trial(move |dice, mut record| {
        let mut hero = Status { poison: dose, ..healthy };
        let minutes = hero.outlast_poison(dice.below(PERIOD));
        record.set(Outcome::Death, hero.is_dead());
        record.set(Outcome::Minutes, minutes as u32);
        record.set(Outcome::Updates, (dose - hero.poison) as u32);
        record.set(Outcome::Damage, (healthy.hp - hero.hp.max(0)) as u32);
    }))
}
