//! What `list` says of an object or a species.

use super::{HeldKinds, Holds, Species, Things};
use crate::games::card::listed;
use crate::model::{Card, ObjectId};
use crate::random::DiceRoll;

pub fn object(things: &Things, object: ObjectId) -> Card {
    let facts = &things.objects[object];
    let artifacts = things.artifacts.iter().filter(|(_, artifact)| artifact.base == object);
    let blessed = |one_in| format!("1 in {one_in}");
    let holds = facts.holds.as_ref().map(|holds| held(things, holds));
    let class = things.objects_of(facts.class).map(|it| f64::from(things.objects[it].probability));
    vec![
        ("class", facts.class.to_string()),
        (
            "share of class",
            format!("{:.1}%", 100.0 * f64::from(facts.probability) / class.sum::<f64>()),
        ),
        ("cost", facts.cost.to_string()),
        ("weight", facts.weight.to_string()),
        ("material", facts.material.to_string()),
        ("kind", listed(facts.usage)),
        ("flags", listed(facts.flags)),
        ("armor class", listed(facts.ac)),
        ("spell level", listed(facts.level)),
        ("nutrition", listed(facts.nutrition)),
        ("first level", listed(facts.gem_from)),
        ("quantity", facts.quantity.to_string()),
        ("charges", listed(Some(facts.charges).filter(|&some| some != DiceRoll::exactly(0)))),
        ("made cursed", listed(facts.curse)),
        ("blessing roll", listed(facts.blessing.map(blessed))),
        ("holds", listed(holds)),
        ("artifacts", listed(artifacts.map(|(_, artifact)| &artifact.name))),
    ]
}

pub fn monster(facts: &Species) -> Card {
    vec![
        ("class", facts.symbol.to_string()),
        ("difficulty", facts.difficulty.to_string()),
        ("frequency", facts.frequency.to_string()),
        ("level", facts.level.to_string()),
        ("speed", facts.speed.to_string()),
        ("armor class", facts.ac.to_string()),
        ("magic resistance", facts.magic_resistance.to_string()),
        ("alignment", facts.alignment.to_string()),
        ("size", facts.size.to_string()),
        ("weight", facts.weight.to_string()),
        ("nutrition", facts.nutrition.to_string()),
        ("generation", listed(facts.generation)),
        ("resists", listed(facts.resists)),
        ("traits", listed(facts.traits)),
    ]
}

fn held(things: &Things, holds: &Holds) -> String {
    let contents = match &holds.contents {
        HeldKinds::Treasure => "treasure".to_owned(),
        HeldKinds::Spellbook => "spellbook".to_owned(),
        HeldKinds::AnyOf(kinds) => listed(kinds.iter().map(|&kind| &things.objects[kind].name)),
    };
    let locked = holds.most_locked.map(|most| format!(", or {most} if locked"));
    format!("{contents}, up to {}{}", holds.most, locked.unwrap_or_default())
}
