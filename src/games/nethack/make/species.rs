//! Which species a random monster is (`rndmonst`), or one of a class (`mkclass`).

use super::super::edition::Edition;
use super::super::hero::Align;
use super::super::stock::{Generation, Resistance, Species, Stock, Trait};
use super::{Maker, Plane, Region, Site};
use crate::model::{Id, MonsterId};
use crate::random::Weighted;

/// The species that a site draws at random.
pub struct Population {
    pub members: Vec<(MonsterId, u32)>,
    table: Option<Weighted<MonsterId>>,
}

impl Population {
    pub fn new(stock: &Stock, site: Site, xl: i32) -> Self {
        let (rounding, bias_step) = match stock.edition {
            Edition::NetHack => (0, 4),
            Edition::SlashEm => (1, 10),
        };
        let difficulties = site.difficulty / 6..=(site.difficulty + xl + rounding) / 2;
        let natives = stock.species.iter().filter(|(_, species)| {
            difficulties.contains(&species.difficulty.into()) && lives_in(species, site.region)
        });
        let weighed = natives.map(|(id, species)| {
            let alignment = i32::from(species.alignment);
            let favour = match site.bias {
                None => 0,
                Some(Align::Lawful) => (20 + alignment) / 2,
                Some(Align::Neutral) => 20 - alignment.abs(),
                Some(Align::Chaotic) => (20 - alignment) / 2,
            };
            (id, i32::from(species.frequency) + favour / bias_step)
        });
        let weights: Vec<_> = weighed
            .filter(|&(_, weight)| weight > 0)
            .map(|(id, weight)| (id, weight as u32))
            .collect();
        Self { table: Weighted::new(weights.iter().copied()), members: weights }
    }
}

fn lives_in(species: &Species, region: Region) -> bool {
    use Generation::{NotInGehennom, NotRandom, OnlyInGehennom, OutsideRandomTable, Unique};
    !species.is(Unique | NotRandom | OutsideRandomTable)
        && match region {
            Region::Gehennom => species.alignment <= 0 && !species.is(NotInGehennom),
            _ if species.is(OnlyInGehennom) => false,
            Region::RogueLevel => species.symbol.is_ascii_uppercase(),
            Region::Plane(plane) => suits(species, plane),
            _ => true,
        }
}

/// Whether it can live in a plane's element (`wrong_elem_type`).
fn suits(species: &Species, plane: Plane) -> bool {
    let (elemental, at_home) = match plane {
        Plane::Astral => return true,
        Plane::Earth => ("earth elemental", true),
        Plane::Water => ("water elemental", species.has(Trait::Swims)),
        Plane::Fire => ("fire elemental", species.resists.contains(Resistance::Fire)),
        Plane::Air => {
            let flies = species.has(Trait::Flies) && species.symbol != 't';
            let drifts = species.floats() || species.is_ghostly() || species.symbol == 'v';
            ("air elemental", flies || drifts || species.has(Trait::Amorphous))
        }
    };
    if species.symbol == 'E' { species.name == elemental } else { at_home }
}

/// A species' level, which grows with the depth and with the hero's (`adj_lev`).
pub fn level_here(species: &Species, difficulty: i32, xl: i32) -> u8 {
    let base = i32::from(species.level);
    if base > 49 {
        return 50;
    }
    if species.name == "Wizard of Yendor" {
        return species.level;
    }
    let for_depth = if difficulty < base { -1 } else { (difficulty - base) / 5 };
    let for_hero = (xl - base).max(0) / 4;
    (base + for_depth + for_hero).clamp(0, (base * 3 / 2).min(49)) as u8
}

/// Who asks for a monster of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassDraw {
    /// A rule, which gets only species that can be random.
    Usual,
    /// A special level, which can get the others too. SLASH'EM holds back the hardest.
    Listed,
}

impl Maker<'_> {
    #[inline(always)]
    pub fn is_extinct(&self, species: MonsterId) -> bool {
        self.births.is_extinct(species)
    }

    /// `None` if no species is left that suits the level.
    #[inline(always)]
    pub fn random_species(&mut self) -> Option<MonsterId> {
        match &self.tables.population.table {
            Some(table) if !self.has_locals() && !self.births.any_died_out_here() => {
                Some(table.draw(&mut self.dice))
            }
            _ => self.random_species_with_care(),
        }
    }

    #[inline(always)]
    fn has_locals(&self) -> bool {
        matches!(self.tables.site.region, Region::Quest | Region::Oracle)
    }

    fn random_species_with_care(&mut self) -> Option<MonsterId> {
        if let Some(local) = self.local_species() {
            return Some(local);
        }
        let Population { members, table } = &self.tables.population;
        let table = table.as_ref()?;
        loop {
            let species = table.draw(&mut self.dice);
            if !self.is_extinct(species) {
                return Some(species);
            }
            if members.iter().all(|&(member, _)| self.is_extinct(member)) {
                return None;
            }
        }
    }

    /// The species of a random statue, corpse or figurine (`rndmonnum`).
    pub fn random_likeness(&mut self) -> MonsterId {
        self.random_species().unwrap_or_else(|| {
            let mut barred = Generation::NotRandom | Generation::OutsideRandomTable;
            if self.tables.site.region != Region::Gehennom {
                barred |= Generation::OnlyInGehennom;
            }
            loop {
                let any = MonsterId::at(self.dice.below(self.stock.species.len() as i32) as usize);
                if !self.stock.species[any].is(barred) {
                    return any;
                }
            }
        })
    }

    fn local_species(&mut self) -> Option<MonsterId> {
        match (self.tables.site.region, self.stock.edition) {
            (Region::Quest, Edition::NetHack) if self.dice.one_in(7) => None,
            (Region::Quest, _) => self.quest_enemy(),
            (Region::Oracle, Edition::SlashEm) if self.dice.one_in(20) => {
                Some(self.tables.kits.cast.woodchuck)
            }
            _ => None,
        }
    }

    /// `qt_montype`.
    fn quest_enemy(&mut self) -> Option<MonsterId> {
        let enemy = self.tables.role.enemies[usize::from(self.dice.one_in(5))];
        let usual = enemy.species.filter(|_| self.dice.chance(4, 5));
        usual.or_else(|| self.species_of_class(enemy.symbol, ClassDraw::Usual))
    }

    /// `None` if the class has no species with any frequency left.
    pub fn species_of_class(&mut self, symbol: char, draw: ClassDraw) -> Option<MonsterId> {
        let (all, tables) = (&self.stock.species, self.tables);
        let mut barred = Generation::Unique | Generation::Placeholder;
        if draw == ClassDraw::Usual {
            barred |= Generation::NotRandom;
        }
        let hard = tables.site.difficulty / 2;
        let capped = draw == ClassDraw::Listed && self.stock.edition == Edition::SlashEm;
        let births = &self.births;
        let candidates = self
            .stock
            .class_members(symbol)
            .filter(|&id| !all[id].is(barred) && !births.is_extinct(id));
        let beside =
            |id: MonsterId, step| &all[MonsterId::at(id.index().wrapping_add_signed(step))];

        // Each step up in difficulty beyond the level's own ends the list half the time.
        let (mut total, mut coins) = (0, self.dice.bits());
        for id in candidates.clone() {
            let difficulty = i32::from(all[id].difficulty);
            let steps_up =
                total > 0 && difficulty > hard && all[id].difficulty != beside(id, -1).difficulty;
            coins >>= 1;
            if (capped && difficulty > 4 * hard) || (steps_up && coins & 1 == 1) {
                break;
            }
            total += i32::from(all[id].frequency);
        }
        if total == 0 {
            return None;
        }
        // A species far above the hero takes one more from the roll, which favours earlier ones.
        let mut roll = self.dice.die(total);
        candidates.into_iter().find(|&id| {
            let daunting = i32::from(tables.levels[id]) > 2 * tables.xl;
            roll -= i32::from(all[id].frequency);
            roll -= i32::from(daunting && all[id].level != beside(id, 1).level);
            roll <= 0
        })
    }
}
