//! A leprechaun's gold (`attack`, `killed`).

use crate::games::rogue::combat::saves_against_magic;
use crate::games::rogue::data::RogueData;
use crate::games::rogue::hero;
use crate::games::rogue::loot::gold_pile;
use crate::games::rogue::rings::Rings;
use crate::model::{Action, ActionOf, Form, Key, Refusal, Trial, each_trial, outcomes};
use crate::random::{Dice, Odds};
use std::sync::Arc;

pub const LEPRECHAUN: ActionOf<RogueData> = Action {
    name: "leprechaun",
    summary: "the gold that a leprechaun would steal with a hit, and would drop if killed",
    example: "depth=10 xl=6 rings=none,protection+2",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Saved = Event("saved", "the hero saves: one pile is stolen, not five, and five dropped, not one"),
        Stolen = Amount("stolen", "gold lost if it hits"),
        Dropped = Amount("dropped", "gold left if it dies"),
    }
}

fn prepare(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let (least, most) = gold_pile(hero::depth(form)?).into_inner();
    let level = hero::level(form)?;
    let saves = Odds::new(saves_against_magic(level, &Rings::read(data, form)?));
    let purse = form.optional_number(Key("gold", "what he has"), 0..=1_000_000, "plenty")?;
    let piles = move |dice: &mut Dice, large: bool| -> i32 {
        (0..if large { 5 } else { 1 }).map(|_| dice.between(least, most)).sum()
    };
    Ok(each_trial(move |dice, mut record| {
        let saved = dice.happens(saves);
        record.set(Outcome::Saved, saved);
        record.set(Outcome::Stolen, piles(dice, !saved).min(purse.unwrap_or(i32::MAX)) as u32);
        record.set(Outcome::Dropped, piles(dice, saved) as u32);
    }))
}
