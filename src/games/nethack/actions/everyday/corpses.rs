//! `corpses.csv`: what each species' meat does.

use crate::games::layers::{Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Generation, Species, Trait};
use crate::games::nethack::hero::Race;
use crate::model::{IdVec, MonsterId};
use enumset::EnumSet;

#[derive(Clone, Copy, Debug, Default)]
pub struct Corpse {
    pub conveys: EnumSet<Intrinsic>,
    pub meat: EnumSet<Meat>,
}

words! {
    pub enum Intrinsic {
        Poison, Fire, Cold, Sleep, Shock, Disintegration, Telepathy, Teleportitis, TeleportControl,
    }

    pub enum Meat {
        Poisonous,
        Acidic,
        NeverRots,
        /// Age makes it sickening, but not deadly.
        NeverTainted,
        /// It is left as a glob, in place of a corpse.
        Glob,
        /// One meal in four is sure to give poison resistance.
        Potent,
        /// These two kill.
        Petrifies,
        Rider,
        Slime,
        Aggravate,
        Hallucinogenic,
        Stun,
        Mimicry,
        Polymorph,
        Lycanthropy,
        Invisible,
        Speed,
        Level,
        Energy,
        /// Half the time, in place of an intrinsic.
        Intelligence,
    }
}

impl Corpse {
    pub fn read_all(data: &GameData) -> Read<IdVec<MonsterId, Self>> {
        let mut all = data.species.map(|_| Self::default());
        for (name, row) in data.layers.file("corpses.csv")?.table()? {
            all[row.check(data.species_named(name))?] = row.read(|row| {
                Ok(Self { conveys: row.or_default("conveys")?, meat: row.or_default("meat")? })
            })?;
        }
        Ok(all)
    }
}

/// Whether a species can leave a corpse of its own kind.
pub fn is_left_by(species: &Species) -> bool {
    !species.is(Generation::NoCorpse)
}

/// The race of hero that a species belongs to (`your_race`).
pub fn race_of(species: &Species) -> Option<Race> {
    let races = [
        (Trait::Human, Race::Human),
        (Trait::Elf, Race::Elf),
        (Trait::Dwarf, Race::Dwarf),
        (Trait::Gnome, Race::Gnome),
        (Trait::Orc, Race::Orc),
    ];
    races.into_iter().find(|race| species.has(race.0)).map(|race| race.1)
}
