//! What `list` shows of each object and monster.

use super::DEEPEST;
use super::combat::of_strength;
use super::data::RogueData;
use super::hero::STRENGTHS;
use super::monsters::{Special, Temper, natives};
use super::objects::Curse;
use crate::games::card::{shown, yes_no};
use crate::model::{Card, FactSheet, MonsterId, ObjectId};

pub fn object(data: &RogueData, id: ObjectId) -> Card {
    let (object, class) = (&data.objects[id], data.class_of(id));
    let of_all = data.share_of_all(class) * data.share_of_class(id) / 100.0;
    let share = |percent: f64| {
        shown(&(percent > 0.0).then(|| format!("{}%", (percent * 1e4).round() / 1e4)))
    };
    let cursed = match object.curse {
        Some(Curse::Always) => "always".to_owned(),
        Some(Curse::Variable) => "1 in 3".to_owned(),
        None => share(class.cursed.into()),
    };
    let enchanted = match object.curse {
        Some(Curse::Variable) => "2 in 3".to_owned(),
        _ => share(class.enchanted.into()),
    };
    vec![
        ("class", object.class.to_string()),
        ("share of class", share(data.share_of_class(id))),
        ("share of all", share(of_all)),
        ("armor class", shown(&object.armor_class)),
        ("damage", shown(&object.wielded)),
        ("thrown", shown(&object.thrown)),
        ("launcher", shown(&object.launcher)),
        ("stack", shown(&object.stack)),
        ("cursed", cursed),
        ("enchanted", enchanted),
        ("charges", shown(&object.charges)),
        ("turns", shown(&object.duration)),
        ("hunger", shown(&object.hunger)),
        ("sign", shown(&object.sign)),
        ("effect", shown(&object.effect)),
    ]
}

pub fn monster(data: &RogueData, id: MonsterId) -> Card {
    let species = &data.monsters[id];
    let wakes = match species.temper {
        Temper::Calm => "no",
        Temper::Mean => "2 shakes in 3",
        Temper::Greedy => "always, even with stealth",
    };
    let erratic = (species.erratic > 0).then(|| format!("{}% of its moves", species.erratic));
    vec![
        ("letter", species.symbol.to_string()),
        ("level", species.level.to_string()),
        ("armor class", species.armor_class.to_string()),
        ("damage", species.damage.to_string()),
        ("depths", depths(id)),
        ("hit points", format!("{}d8", species.level)),
        ("special", shown(&species.special.map(|special| described(data, special)))),
        ("carries an item", format!("{}%", species.carries)),
        ("wanders", yes_no(species.wanders)),
        ("wakes", wakes.to_owned()),
        ("invisible", yes_no(species.invisible)),
        ("erratic", shown(&erratic)),
        ("base experience", species.experience.to_string()),
    ]
}

/// A row for each run of strengths that give the same.
pub fn strength() -> FactSheet {
    let bonuses = |strength| [of_strength(strength).hit, of_strength(strength).damage];
    let all: Vec<_> = STRENGTHS.collect();
    let rows = all.chunk_by(|&a, &b| bonuses(a) == bonuses(b)).map(|run| {
        let strengths = match run {
            [least, .., most] => format!("{least} to {most}"),
            _ => run[0].to_string(),
        };
        [strengths].into_iter().chain(bonuses(run[0]).map(|it| it.to_string())).collect()
    });
    FactSheet {
        title: "what strength adds to a blow",
        header: ["strength", "to hit", "damage"].map(str::to_owned).into(),
        rows: rows.collect(),
        shown: &[],
        notes: &["Rings of add strength count towards it."],
    }
}

/// Where it is found, treasure rooms aside.
fn depths(monster: MonsterId) -> String {
    let holds = |depth: &i32| natives(*depth).iter().any(|native| native.0 == monster);
    let mut depths = (1..=DEEPEST.get()).filter(holds);
    let first = depths.next().unwrap_or_default();
    match depths.next_back().unwrap_or(first) {
        last if last == DEEPEST.get() => format!("{first} and deeper"),
        last => format!("{first} to {last}"),
    }
}

fn described(data: &RogueData, special: Special) -> String {
    let flame =
        format!("1 move in {} is a 6d6 flame, unless saved against", 1.0 / data.rules.flame.get());
    let text = match special {
        Special::Sting => "a hit costs 1 strength, unless saved against",
        Special::Flame => &flame,
        Special::Freeze => "a hit freezes the hero for 2 or 3 more turns",
        Special::Squeeze => "holds; does 1 damage for each earlier hit, hit or miss",
        Special::StealGold => "a hit steals gold, and it vanishes",
        Special::StealMagic => "a hit steals a magic item, and she vanishes",
        Special::Disguise => "looks like an object until it is disturbed",
        Special::Rust => "a hit worsens armor by 1, unless it is plain leather",
        Special::Gaze => "its first gaze confuses, unless saved against",
        Special::DrainLife => "30% of hits drain 1d5 maximum hit points",
        Special::DrainLevel => "15% of hits drain a level and 1d10 maximum hit points",
    };
    text.to_owned()
}
