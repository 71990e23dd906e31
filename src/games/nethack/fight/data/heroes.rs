//! What a role or a race brings to a fight.

use super::damage_roll;
use crate::games::layers::{Fields, FromText, Read, words};
use crate::games::nethack::data::Things;
use crate::games::nethack::hero::MAX_LEVEL;
use crate::model::ObjectId;
use crate::random::DiceRoll;
use enumset::EnumSet;

words! {
    /// The values of the key `resists`.
    pub enum Defense {
        Poison, Fire, Cold, Shock, Sleep, Drain, Acid, Magic, FreeAction, Reflection, Regeneration,
        HalfDamage, SlowDigestion,
    }

    pub enum Talent {
        TwoWeapons,
        /// Bare hands do 1d4, and gain more from skill.
        MartialArts,
        /// A monk's: bare hands hit more often, and a suit costs 20 to hit.
        Unarmored,
        /// +1 to hit them.
        HuntsOrcs,
    }
}

/// One of the roles or races of `melee.toml`, which explains the fields.
#[derive(Clone, Debug)]
pub struct Heritage {
    resists: Vec<(Defense, i32)>,
    fast: Option<i32>,
    pub gain: DiceRoll,
    pub late: Option<i32>,
    pub late_gain: DiceRoll,
    pub talents: EnumSet<Talent>,
    pub shatters: Option<ObjectId>,
}

impl Heritage {
    pub(super) fn read(things: &Things, entry: &mut Fields) -> Read<Self> {
        let levels = || 1..=i32::from(MAX_LEVEL);
        Ok(Self {
            resists: entry.each_named("resists", |name, level| {
                Ok((level.check(Defense::from_text(name))?, level.within(levels())?))
            })?,
            fast: entry.entry("fast").map(|level| level.within(levels())).transpose()?,
            gain: entry.needed("gain")?.look_up(damage_roll)?,
            late: entry.entry("late").map(|level| level.within(levels())).transpose()?,
            late_gain: entry.needed("late_gain")?.look_up(damage_roll)?,
            talents: entry.or_default("talents")?,
            shatters: entry.look_up("shatters", |name| things.object_named(name))?,
        })
    }

    pub fn resists_at(&self, xl: i32) -> EnumSet<Defense> {
        let gained = self.resists.iter().filter(|entry| xl >= entry.1);
        gained.fold(EnumSet::new(), |all, entry| all | entry.0)
    }

    pub fn is_fast_at(&self, xl: i32) -> bool {
        self.fast.is_some_and(|from| xl >= from)
    }
}
