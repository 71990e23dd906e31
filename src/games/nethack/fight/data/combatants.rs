//! What melee knows of a species besides its row of `monsters.csv`.

use super::{Attack, AttackType, damage_roll, roll_within};
use crate::games::layers::{Fields, Read, words};
use crate::games::nethack::data::Things;
use crate::model::ObjectId;
use crate::random::DiceRoll;
use enumset::EnumSet;

const MOST_ATTACKS: usize = 6;

words! {
    pub enum Quirk {
        /// Leather and softer weapons roll no damage against it.
        ThickSkinned,
        Headless,
        /// It heals a point every turn.
        Regenerates,
        /// As demons and lycanthropes do without being marked.
        HatesSilver,
        HatesLight,
        /// As demons, lycanthropes and the undead are without being marked.
        Undrainable,
        /// Axes do more to it.
        Wooden,
        /// Only silver rolls damage against it, and a hit can do nothing.
        Insubstantial,
        /// By any hit of a weapon that beheads.
        AlwaysBeheaded,
        DiesIfCancelled,
        /// Its passive paralysis is a gaze, which can be reflected.
        Stares,
        /// It wears its armor although it is mindless.
        BornDressed,
        /// These three cannot wear a hard helm, boots, and a suit or cloak.
        Horned, Shoeless, Winged,
        /// These three make the real fight worse than a duel.
        CallsHelp, Divides,
        /// A shapechanger that a duel holds to its own shape.
        KeepsShape,
        /// These two have no duel.
        Aquatic, LongTailed,
    }
}

/// One row of `attacks.csv`, which explains the fields.
#[derive(Clone, Debug)]
pub struct Combatant {
    pub attacks: Vec<Attack>,
    pub quirks: EnumSet<Quirk>,
    pub hit_points: Option<DiceRoll>,
    pub hit_die: DiceRoll,
    pub drained: DiceRoll,
    pub wears: Option<ObjectId>,
}

impl Combatant {
    pub(super) fn read(things: &Things, row: &mut Fields) -> Read<Self> {
        let attacks = |text: &str| match text.split('|').count() {
            ..=MOST_ATTACKS => text.split('|').map(|one| Attack::parse(one.trim())).collect(),
            _ => Err(format!("a monster can have {MOST_ATTACKS} attacks at most")),
        };
        let usual = DiceRoll::die(8);
        Ok(Self {
            attacks: row.look_up("attacks", attacks)?.unwrap_or_default(),
            quirks: row.or_default("quirks")?,
            hit_points: row.look_up("hit_points", |text| roll_within(text, 1..=10_000))?,
            hit_die: row.look_up("hit_die", |text| roll_within(text, 1..=50))?.unwrap_or(usual),
            drained: row.look_up("drained", damage_roll)?.unwrap_or(usual),
            wears: row.look_up("wears", |name| things.object_named(name))?,
        })
    }

    #[inline(always)]
    pub fn is(&self, quirk: Quirk) -> bool {
        self.quirks.contains(quirk)
    }

    /// Its first attack of a type.
    pub fn attack(&self, means: AttackType) -> Option<Attack> {
        self.attacks.iter().copied().find(|attack| attack.means == means)
    }
}
