//! What `list` says of a species' attacks and a weapon's dice, in a version that has melee.

use super::data::MeleeData;
use super::foe::Opponent;
use crate::games::card::listed;
use crate::games::nethack::GameData;
use crate::model::{Card, MonsterId, ObjectId};
use crate::random::DiceRoll;

pub fn monster(game: &GameData, id: MonsterId) -> Card {
    card(game, ["attacks", "quirks", "duel"], &|melee| {
        let opponent =
            Opponent { species: &game.species[id], combatant: melee.combatants[id].as_ref()? };
        let duel = match (opponent.obstacle(), opponent.omissions()) {
            (Some(obstacle), _) => format!("no: {obstacle} is not modelled"),
            (None, omissions) if omissions.is_empty() => "yes".to_owned(),
            (None, omissions) => format!("partly: it would {omissions}"),
        };
        Some([listed(&opponent.combatant.attacks), listed(opponent.combatant.quirks), duel])
    })
}

pub fn object(game: &GameData, id: ObjectId) -> Card {
    let labels =
        ["damage to small", "damage to large", "to hit", "weapon traits", "artifact attacks"];
    card(game, labels, &|melee| {
        let facts = melee.weapons[id]?;
        let sum = |[first, second]: [DiceRoll; 2]| match second.constant() {
            Some(0) => first.as_dice(),
            _ => format!("{}+{}", first.as_dice(), second.as_dice()),
        };
        let artifacts = game.artifacts.iter().filter(|(_, artifact)| artifact.base == id);
        let artifacts: Vec<_> = artifacts
            .filter_map(|(id, it)| Some(format!("{}: {}", it.name, melee.artifacts[id]?)))
            .collect();
        let to_hit = facts.to_hit.to_string();
        Some([
            sum(facts.small),
            sum(facts.large),
            to_hit,
            listed(facts.traits),
            artifacts.join("; "),
        ])
    })
}

/// Facts that do not apply are blank. A mistake in the data stands in place of each.
fn card<const N: usize>(
    game: &GameData,
    labels: [&'static str; N],
    facts: &dyn Fn(&MeleeData) -> Option<[String; N]>,
) -> Card {
    if !game.about.models(super::FIGHT.name) {
        return Card::new();
    }
    let values = match game.melee_data() {
        Ok(melee) => facts(&melee).map_or_else(|| vec![String::new(); N], Vec::from),
        Err(mistake) => vec![mistake.to_string(); N],
    };
    labels.into_iter().zip(values).collect()
}
