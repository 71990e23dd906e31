//! What `list` shows of each object and monster.

use super::data::OmegaData;
use super::monsters::{Ground, Harm, Melee, Monster, Trait};
use super::objects::Weapon;
use crate::games::card::{listed, shown, yes_no};
use crate::model::{Card, MonsterId, ObjectId};
use strum::VariantArray;

pub fn object(data: &OmegaData, id: ObjectId) -> Card {
    let (weapon, food) = (data.objects[id].weapon(), data.objects[id].food());
    let of_weapon = |fact: fn(&Weapon) -> String| shown(&weapon.map(fact));
    vec![
        ("class", data.catalog.classes[data.catalog.objects[id].class].name.clone()),
        ("hit", of_weapon(|weapon| weapon.hit.to_string())),
        ("dmg", of_weapon(|weapon| weapon.dmg.to_string())),
        ("plus", of_weapon(|weapon| weapon.plus.to_string())),
        ("effect", of_weapon(|weapon| weapon.effect.to_string())),
        ("style", of_weapon(|weapon| weapon.style.to_string())),
        ("blessed", of_weapon(|weapon| yes_no(weapon.blessed))),
        ("level", of_weapon(|weapon| weapon.level.to_string())),
        ("fragility", of_weapon(|weapon| weapon.fragility.to_string())),
        ("diet", shown(&food.map(|food| food.diet))),
        ("value", shown(&food.map(|food| food.value))),
    ]
}

pub fn monster(data: &OmegaData, id: MonsterId) -> Card {
    let monster = &data.monsters[id];
    let grounds = Ground::VARIANTS.iter().filter(|&&ground| monster.crosses(ground));
    let remains = monster.remains.as_ref();
    let remains =
        remains.map(|name| format!("{name} ({}%)", 100.0 * monster.remains_chance(&data.rules)));
    let possessions = (monster.possessions > 0).then(|| format!("0-{}", monster.possessions));
    let difficulty = data.pools.iter().position(|&last| id <= last);
    let difficulty = difficulty.filter(|_| !monster.is(Trait::Unique));
    let terrains = data.terrains.iter().filter(|it| it.natives.iter().any(|n| n.0 == Some(id)));
    let mut card = vec![
        ("level", monster.level.to_string()),
        ("hp", monster.hp.to_string()),
        ("hit", monster.hit.to_string()),
        ("defense", monster.defense.to_string()),
        ("attacks", attacks(monster)),
        ("each hit", shown(&rider(monster))),
        ("guards", monster.actions.guards().count().to_string()),
        ("actions", monster.actions.to_string()),
        ("ticks an action", monster.speed.to_string()),
        ("experience", monster.xp.to_string()),
        ("symbol", format!("{} ({})", monster.symbol, monster.colour)),
        ("immune", listed(monster.immune)),
        ("traits", listed(monster.traits)),
        ("terrain", listed(grounds)),
        ("ranged attack", shown(&monster.strike)),
        ("special", listed(monster.special.iter().chain(&monster.quirk))),
        ("random pools", shown(&difficulty.map(|least| format!("difficulty {least} and up")))),
        ("countryside", listed(terrains.map(|terrain| &terrain.name))),
        ("item", shown(&monster.item)),
        ("random possessions", shown(&possessions)),
        ("remains", shown(&remains)),
        ("remains use", monster.remains_use.to_string()),
        ("alchemy", shown(&monster.alchemy)),
        ("duel modelled", yes_no(monster.bar_to_a_duel().is_none())),
        ("form", if monster.is(Trait::Unique) { "unique" } else { "ordinary" }.to_owned()),
    ];
    // The infoboxes say what a monster lacks, too.
    card.iter_mut().filter(|fact| fact.1.is_empty()).for_each(|fact| fact.1 = "none".into());
    card
}

fn attacks(monster: &Monster) -> String {
    if !monster.has_an_attack() {
        return String::new();
    }
    let (count, most) = (monster.actions.attacks().count(), (monster.damage - 1).max(0));
    // Cold keeps its name, though it is immunity to electricity that stops it.
    let harms = if monster.melee == Melee::Cold { &[Harm::Cold] } else { monster.melee.harms() };
    let harms: Vec<_> = harms.iter().map(Harm::to_string).collect();
    format!("{count} x 0-{most} {}", harms.join(" and "))
}

fn rider(monster: &Monster) -> Option<String> {
    let Monster { level, damage, .. } = *monster;
    let percent = 10 * level.min(10);
    Some(match monster.melee {
        Melee::Poison => format!("{percent}% to add {damage} updates of poison"),
        Melee::Sleep => format!("{percent}% to sleep for 2-{} updates", 2 * level + 1),
        Melee::Disease => {
            format!("{percent}% to stop healing for 1-{} ten-minute spells", 2 * level)
        }
        Melee::Drain => format!("drains {level} levels, or as much strength and constitution"),
        _ => return None,
    })
}
