//! What `list` says of an object or a species.

use super::{Amount, Stock};
use crate::games::card::listed;
use crate::model::{Card, MonsterId, ObjectId};

impl Stock {
    pub fn object_card(&self, object: ObjectId) -> Card {
        let facts = &self.objects[object];
        let artifacts = self.artifacts.iter().filter(|(_, artifact)| artifact.base == object);
        let blessed = |one_in| format!("1 in {one_in}");
        let holds = facts.holds.map(|holds| format!("{}, up to {}", holds.contents, holds.most));
        vec![
            ("class", facts.class.to_string()),
            ("share of class", format!("{:.1}%", f64::from(facts.probability) / 10.0)),
            ("cost", facts.cost.to_string()),
            ("weight", facts.weight.to_string()),
            ("material", facts.material.to_string()),
            ("kind", listed(facts.kind)),
            ("flags", listed(facts.flags)),
            ("armor class", listed(facts.ac)),
            ("spell level", listed(facts.level)),
            ("nutrition", listed(facts.nutrition)),
            ("first level", listed(facts.gem_from)),
            ("quantity", facts.quantity.to_string()),
            ("charges", listed(Some(facts.charges).filter(|&some| some != Amount::exactly(0)))),
            ("made cursed", listed(facts.curse)),
            ("blessing roll", listed(facts.blessing.map(blessed))),
            ("holds", listed(holds)),
            ("artifacts", listed(artifacts.map(|(_, artifact)| &artifact.name))),
        ]
    }

    pub fn monster_card(&self, monster: MonsterId) -> Card {
        let facts = &self.species[monster];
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
}
