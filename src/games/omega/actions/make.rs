//! One monster as it is made, and which monsters are met.

use crate::games::omega::data::{OmegaData, Terrain};
use crate::games::omega::hero;
use crate::games::omega::monsters::{Monster, Trait};
use crate::games::omega::roll::roll;
use crate::model::{
    Action, ActionOf, Form, Id, Item, Key, MonsterId, Place, Refusal, Thing, Trial,
};
use crate::model::{each_trial, outcomes};
use crate::random::{Distribution, Odds, Weighted};
use std::sync::Arc;

pub const MONSTER: ActionOf<OmegaData> = Action {
    name: "monster",
    summary: "one monster as it is made, and what killing it leaves",
    example: "monster=sandman",
    outcomes: MonsterOutcome::ALL,
    prepare: monster,
};

outcomes! {
    enum MonsterOutcome {
        Awake = Event("awake", "it starts awake"),
        Hostile = Event("hostile", "it starts hostile"),
        Remains = Event("remains", "it leaves a corpse"),
        Possessions = Amount("possessions", "random objects, besides any that it always has"),
        Experience = Amount("experience", "for killing it in sight"),
    }
}

pub fn bar_to_making(monster: &Monster) -> Option<String> {
    monster.is(Trait::PastPlayer).then(|| monster.bar_to_a_duel()).flatten()
}

/// `make_creature` and `m_death`.
fn monster(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = &data.monsters[hero::monster(data, form, bar_to_making)?];
    let item = monster.item.as_ref().and_then(|name| data.catalog.object(name)).map(Item::plain);
    let possessions = roll(monster.possessions + 1).table();
    let remains = Odds::new(monster.remains_chance(&data.rules));
    let (awake, hostile, xp) = (monster.awake, monster.is(Trait::Hostile), monster.xp);
    Ok(each_trial(move |dice, mut record| {
        record.set(MonsterOutcome::Awake, dice.percent(awake.into()));
        record.set(MonsterOutcome::Hostile, hostile);
        record.set(MonsterOutcome::Remains, dice.happens(remains));
        record.set(MonsterOutcome::Possessions, possessions.draw(dice) as u32);
        record.set(MonsterOutcome::Experience, xp);
        if let Some(item) = item {
            record.yields(Thing::Object(item, Place::Carried));
        }
    }))
}

pub const ENCOUNTER: ActionOf<OmegaData> = Action {
    name: "encounter",
    summary: "one monster from a difficulty's random pool, or all of a countryside encounter",
    example: "terrain=river --find \"man o' war\"",
    outcomes: EncounterOutcome::ALL,
    prepare: encounter,
};

outcomes! {
    enum EncounterOutcome {
        Monsters = Amount("monsters", "how many there are"),
        InWater = Amount("in-water", "how many the countryside gives a square of water to swim in"),
    }
}

fn encounter(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let terrains = data.terrains.iter().map(|terrain| (&*terrain.name, Some(terrain)));
    let key = Key("terrain", "a kind of countryside, or none for the random pool");
    let terrain = form.choice(key, [("none", None)].into_iter().chain(terrains), "none")?;
    let key = Key("difficulty", "picks the random pool; the countryside ignores it");
    let hardest = data.pools.len() as i32 - 1;
    let difficulty = form.number(key, 0..=hardest, hardest.min(3))?;
    let key = Key("count", "how many monsters; usually 1 from the pool, and 1d5 x 1d3 outdoors");
    let count = match (form.optional_number(key, 1..=100, "usual")?, terrain) {
        (None, Some(_)) => band_size(),
        (count, _) => Distribution::certain(count.unwrap_or(1)),
    };
    let species = terrain.map_or_else(|| common(data, difficulty), |it| natives(data, it));
    let (count, outdoors, data) = (count.table(), terrain.is_some(), data.clone());
    let species = Weighted::new(species).expect("no pool is empty");
    Ok(each_trial(move |dice, mut record| {
        let (count, mut in_water) = (count.draw(dice), 0);
        for _ in 0..count {
            let monster = species.draw(dice);
            in_water += u32::from(outdoors && data.monsters[monster].is(Trait::WaterOnly));
            record.yields(Thing::monster(monster));
        }
        record.set(EncounterOutcome::Monsters, count as u32);
        record.set(EncounterOutcome::InWater, in_water);
    }))
}

fn pool(data: &OmegaData, difficulty: usize) -> Vec<(MonsterId, f64)> {
    let rows = roll(data.pools[difficulty].index() as i32 + 1);
    rows.iter().map(|(row, chance)| (MonsterId::at(row as usize), chance)).collect()
}

/// `m_create` draws again on getting a unique monster.
fn common(data: &OmegaData, difficulty: i32) -> Vec<(MonsterId, f64)> {
    let mut pool = pool(data, difficulty as usize);
    pool.retain(|entry| !data.monsters[entry.0].is(Trait::Unique));
    pool
}

/// `make_country_monsters`.
fn natives(data: &OmegaData, terrain: &Terrain) -> Vec<(MonsterId, f64)> {
    let slots = terrain.natives.iter().flat_map(|&(native, weight)| {
        let species = native
            .map_or_else(|| pool(data, data.rules.countryside_pool), |native| vec![(native, 1.0)]);
        species.into_iter().map(move |(monster, chance)| (monster, chance * f64::from(weight)))
    });
    slots.collect()
}

fn band_size() -> Distribution {
    let (five, three) = (roll(5), roll(3));
    let products = five.iter().flat_map(|(one, chance)| {
        three.scaled(chance).map(move |(other, chance)| ((one + 1) * (other + 1), chance))
    });
    products.collect()
}
