//! Whose altars and temples a level has (`mkaltar`, `mktemple`, `create_altar`).

use super::{Faith, Maker};
use crate::games::nethack::hero::Align;
use crate::games::nethack::map::Terrain;
use crate::model::{God, Thing};
use enumset::EnumSet;
use strum::VariantArray;

impl Maker<'_> {
    /// Gives a god to each altar and temple that is listed. The first altars are the temples', and
    /// go by `stated`, if the level is a special one. Any other is to one of the three gods, evenly.
    pub fn dedicate(&mut self, stated: Option<&[Faith]>) {
        let (altar, temple) = (self.data.about.feature(Terrain::Altar), self.data.rooms.temple);
        let is_altar = |thing: &Thing| matches!(*thing, Thing::Feature(id, gods) if Some(id) == altar && gods.is_empty());
        let is_temple = |thing: &Thing| matches!(*thing, Thing::Room(id, gods) if id == temple && gods.is_empty());
        for number in 0.. {
            let faith = stated.map_or(Some(Faith::Any), |all| all.get(number).copied());
            let altar = self.made.iter().position(is_altar);
            // A special level's temple with no altar is to nobody.
            let temple = self.made.iter().position(is_temple).filter(|_| faith.is_some());
            if altar.or(temple).is_none() {
                return;
            }
            let chosen = self.god_of(faith.unwrap_or(Faith::Any));
            for at in altar.into_iter().chain(temple) {
                if let Thing::Feature(_, gods) | Thing::Room(_, gods) = &mut self.made[at] {
                    *gods = chosen;
                }
            }
        }
    }

    fn god_of(&mut self, faith: Faith) -> EnumSet<God> {
        let own = self.rules.hero.align;
        let align = match faith {
            Faith::Unaligned => return God::Unaligned.into(),
            Faith::Lawful => Align::Lawful,
            Faith::Neutral => Align::Neutral,
            Faith::Chaotic => Align::Chaotic,
            Faith::Coaligned => own,
            Faith::Any => self.dice.pick(Align::VARIANTS),
            // The game rolls once to see if it is lawful, and if not, again (`Align2amask`).
            Faith::Crossaligned => match self.another_alignment() {
                Align::Lawful => Align::Lawful,
                Align::Neutral | Align::Chaotic => self.another_alignment(),
            },
        };
        let god = match align {
            Align::Lawful => God::Lawful,
            Align::Neutral => God::Neutral,
            Align::Chaotic => God::Chaotic,
        };
        god | if align == own { God::CoAligned } else { God::CrossAligned }
    }

    /// Either of the two that are not the hero's (`noncoalignment`).
    fn another_alignment(&mut self) -> Align {
        self.dice.pick(&match self.rules.hero.align {
            Align::Lawful => [Align::Neutral, Align::Chaotic],
            Align::Neutral => [Align::Lawful, Align::Chaotic],
            Align::Chaotic => [Align::Lawful, Align::Neutral],
        })
    }
}
