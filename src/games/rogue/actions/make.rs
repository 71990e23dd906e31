//! One random object, one monster, or one wanderer.

use crate::games::rogue::data::RogueData;
use crate::games::rogue::hero;
use crate::games::rogue::loot::{Loot, Memory};
use crate::games::rogue::monsters::natives;
use crate::model::{
    Action, ActionOf, Buc, Form, Key, Place, Refusal, Thing, Trial, each_trial, outcomes,
};
use crate::random::{Odds, Weighted};
use std::sync::Arc;

pub const OBJECT: ActionOf<RogueData> = Action {
    name: "object",
    summary: "one random object, when no food is overdue",
    example: "class=armor",
    outcomes: ObjectOutcome::ALL,
    prepare: object,
};

outcomes! {
    enum ObjectOutcome {
        Cursed = Event("cursed", "it is cursed"),
        Enchanted = Event("enchanted", "it is a weapon, armor or ring of +1 or better"),
        Charges = Amount("charges", "a wand's charges"),
    }
}

fn object(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let random = data.classes.iter().map(|row| row.1).filter(|class| class.probability > 0);
    let classes =
        [("any", None)].into_iter().chain(random.map(|it| (it.name.into(), Some(it.name))));
    let class = form.choice(Key("class", "draw from this class alone"), classes, "any")?;
    // Every game's `object` takes these two, though Rogue has one table for all depths.
    hero::depth(form)?;
    form.choice(Key("table", "Rogue has only one"), [("main", ())].into_iter(), "main")?;
    form.remarks.unused(&["depth", "table"]);
    let meaning = "whether this game has already made its one scroll of genocide";
    let made_genocide = form.yes_no(Key("after_genocide", meaning), false)?;
    let loot = Loot::new(data, class);
    Ok(each_trial(move |dice, mut record| {
        let item = loot.make(dice, &mut Memory { made_genocide, ..Memory::default() });
        record.set(ObjectOutcome::Cursed, item.buc == Buc::Cursed);
        record.set(ObjectOutcome::Enchanted, item.enchantment > 0);
        record.set(ObjectOutcome::Charges, item.charges as u32);
        record.yields(Thing::Object(item, Place::Floor));
    }))
}

pub const MONSTER: ActionOf<RogueData> = Action {
    name: "monster",
    summary: "one monster as a level makes it, with its pack",
    example: "monster=dragon depth=30",
    outcomes: MonsterOutcome::ALL,
    prepare: monster,
};

outcomes! {
    enum MonsterOutcome {
        Carries = Event("carries", "it has an object"),
        Level = Amount("level", "its level"),
        HitPoints = Amount("hp", "its hit points"),
        Experience = Amount("experience", "what killing it is worth"),
    }
}

fn monster(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = data.monsters[hero::monster(form)?].at(hero::depth(form)?);
    let worth = |(hp, chance)| ((hp, monster.experience(hp)), chance);
    let made = Weighted::new(monster.hit_points().iter().map(worth));
    let (made, level) = (made.expect("the chances add up to 1"), monster.level);
    let (pack, loot) = (Odds::new(monster.species.pack_chance()), Loot::new(data, None));
    Ok(each_trial(move |dice, mut record| {
        let (hp, experience) = made.draw(dice);
        record.set(MonsterOutcome::Level, level as u32);
        record.set(MonsterOutcome::HitPoints, hp as u32);
        record.set(MonsterOutcome::Experience, experience as u32);
        if dice.happens(pack) {
            record.set(MonsterOutcome::Carries, true);
            record.yields(Thing::Object(loot.make(dice, &mut Memory::default()), Place::Carried));
        }
    }))
}

pub const WANDERER: ActionOf<RogueData> = Action {
    name: "wanderer",
    summary: "one monster that wanders in, awake and with no pack",
    example: "depth=12",
    outcomes: WandererOutcome::ALL,
    prepare: wanderer,
};

outcomes! {
    enum WandererOutcome {
        Level = Amount("level", "its level"),
    }
}

fn wanderer(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let (depth, monsters) = (hero::depth(form)?, &data.monsters);
    let wanderers = natives(depth).into_iter().filter(|native| monsters[native.0].wanders);
    let wanderers = wanderers.map(|(id, chance)| ((id, monsters[id].at(depth).level), chance));
    let wanderers = Weighted::new(wanderers)
        .ok_or_else(|| Refusal::of_key("depth", format!("no species of depth {depth} wanders")))?;
    Ok(each_trial(move |dice, mut record| {
        let (monster, level) = wanderers.draw(dice);
        record.set(WandererOutcome::Level, level as u32);
        record.yields(Thing::monster(monster));
    }))
}
