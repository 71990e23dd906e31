//! Which species have a duel, and what a duel leaves out of the real fight.

use super::data::{Attack, DamageType, Quirk};
use super::foe::Opponent;
use crate::games::nethack::data::{Generation, Trait};

impl Opponent<'_> {
    /// What keeps it out of a duel, worded to come before "is not modelled".
    pub fn obstacle(self) -> Option<String> {
        let Self { species, combatant } = self;
        if let Some(attack) = combatant.attacks.iter().find(|attack| !attack.is_modelled()) {
            return Some(unmodelled(attack));
        }
        let changes_shape = species.has(Trait::Shapechanger) && !combatant.is(Quirk::KeepsShape);
        let others = [
            (changes_shape, "its changing shape"),
            (combatant.is(Quirk::Aquatic), "fighting in water"),
            (combatant.is(Quirk::LongTailed), "a long worm's tail"),
            (species.is(Generation::Unique), "how a unique monster fights"),
            (species.has(Trait::QuestGuardian), "how a quest guardian fights"),
            (species.has(Trait::Player), "how a player monster fights"),
        ];
        others.iter().find(|other| other.0).map(|other| other.1.to_owned())
    }

    /// What makes the real fight worse, worded to follow "it would". Empty if nothing does.
    pub fn omissions(self) -> String {
        let Self { species, combatant } = self;
        let does = |damage| combatant.attacks.iter().any(|attack| attack.damage == damage);
        let all = [
            (combatant.is(Quirk::CallsHelp), "call for help"),
            (combatant.is(Quirk::Divides), "divide"),
            (species.has(Trait::Were) || combatant.is(Quirk::KeepsShape), "change shape"),
            (does(DamageType::Lycanthropy), "pass on lycanthropy"),
            (does(DamageType::Rust), "rust his gear"),
            (does(DamageType::Rot), "rot his gear"),
            (does(DamageType::Corrode), "corrode his gear"),
        ];
        let omitted: Vec<_> = all.iter().filter(|it| it.0).map(|it| it.1).collect();
        match omitted.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => omitted.concat(),
        }
    }
}

pub fn unmodelled(attack: &Attack) -> String {
    format!("its {} attack ({})", attack.means, attack.damage.in_words())
}
