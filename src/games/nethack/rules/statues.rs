//! The statues that hold a monster's pack: a statue trap's (`maketrap`), and Medusa's victims
//! (`create_object`).

use super::{Maker, Part};
use crate::games::nethack::data::{Resistance, StatueGold};
use crate::games::nethack::hero::Align;
use crate::model::{MonsterId, Place};

impl Maker<'_> {
    /// The species of a statue trap.
    pub(super) fn captive(&mut self) -> MonsterId {
        let own = match self.rules.hero.align {
            Align::Lawful => 1,
            Align::Neutral => 0,
            Align::Chaotic => -1,
        };
        let mut species = self.random_likeness();
        for _ in 1..self.data.rules.trap.statue_draws {
            let facts = &self.data.species[species];
            if facts.is_unicorn() && facts.alignment.signum() == own {
                species = self.random_likeness();
            }
        }
        species
    }

    /// A statue gets the pack of a monster that is made and at once removed. For one that was
    /// petrified, monsters are made until one could have been.
    pub fn pack_of_statue(&mut self, is_petrified: bool, inside: Place) {
        const TRIES: u32 = 100;
        for _ in 0..TRIES {
            let species = match self.latest_sitter.take() {
                Some(species) => species,
                None if is_petrified => self.random_likeness(),
                None => self.captive(),
            };
            self.births.add(species);
            if self.odds.parts(species).contains(Part::ObjectUnder) {
                self.random_object(Place::Floor);
            }
            if !is_petrified || !self.data.species[species].resists.contains(Resistance::Stoning) {
                let mut bearer = self.equip(species, None);
                match self.data.rules.statue.gold {
                    StatueGold::Lost => bearer.gold = 0,
                    StatueGold::Kept => {}
                }
                return self.hand_over(&bearer, inside);
            }
        }
    }
}
