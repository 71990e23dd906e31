//! Which species a monster of a given class is (`mkclass`).

use super::{LevelRules, Maker};
use crate::games::nethack::data::{ClassWeights, Generation, ListedClass, Species};
use crate::model::{Id, MonsterId};
use crate::random::Weighted;

/// Who asks for a monster of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// It gets only species that can be random.
    Rule,
    /// It can get the others too.
    SpecialLevel,
}

/// A draw from one class, on one level.
pub struct ClassDraw {
    asker: Asker,
    /// Those that can be drawn, in the table's order.
    pub members: Vec<MonsterId>,
    /// The odds while none is extinct.
    pub chances: Vec<(Option<MonsterId>, f64)>,
    table: Weighted<Option<MonsterId>>,
    /// Whether it can give nothing even then.
    pub can_fail: bool,
}

impl LevelRules {
    pub fn class_draw(&self, symbol: char, asker: Asker) -> ClassDraw {
        let barred = match asker {
            Asker::Rule => Generation::Unique | Generation::Placeholder | Generation::NotRandom,
            Asker::SpecialLevel => Generation::Unique | Generation::Placeholder,
        };
        let members =
            self.data.class_members(symbol).filter(|&id| !self.data.species[id].is(barred));
        let (members, mut chances): (Vec<_>, Vec<(_, f64)>) = (members.collect(), Vec::new());
        self.class_chances(members.iter().copied(), asker, &mut |species, chance| match chances
            .iter_mut()
            .find(|entry| entry.0 == species)
        {
            Some(entry) => entry.1 += chance,
            None => chances.push((species, chance)),
        });
        let can_fail = chances.iter().any(|entry| entry.0.is_none());
        let table = Weighted::new(chances.iter().copied()).expect("the chances add up to 1");
        ClassDraw { asker, members, chances, table, can_fail }
    }

    /// The game goes down the class, adding up weights. Each step up in difficulty beyond what
    /// the level favours ends the list half the time. It then rolls a die of that total.
    fn class_chances(
        &self,
        members: impl Iterator<Item = MonsterId> + Clone,
        asker: Asker,
        each: &mut dyn FnMut(Option<MonsterId>, f64),
    ) {
        let favoured = self.level.difficulty / 2;
        let hardest = match (asker, self.data.rules.monster.listed_class) {
            (Asker::SpecialLevel, ListedClass::Capped) => 4 * favoured,
            (Asker::SpecialLevel, ListedClass::Any) | (Asker::Rule, _) => i32::MAX,
        };
        let (mut total, mut unended) = (0, 1.0);
        for id in members.clone() {
            let species = &self.data.species[id];
            if i32::from(species.difficulty) > hardest {
                break;
            }
            let previous = self.neighbour(id, -1).difficulty;
            let steps_up = match self.data.rules.monster.class_draw {
                ClassWeights::Dealt => species.difficulty != previous,
                ClassWeights::Weighed => species.difficulty > previous,
            };
            if total > 0 && steps_up && i32::from(species.difficulty) > favoured {
                unended /= 2.0;
                self.share_out(members.clone(), total, unended, each);
            }
            total += self.sides_and_faces(id).0;
        }
        self.share_out(members, total, unended, each);
    }

    /// The sides that a species adds to the die, and the faces that it then takes.
    fn sides_and_faces(&self, id: MonsterId) -> (i32, i32) {
        let species = &self.data.species[id];
        let (frequency, is_daunting) = (species.frequency.into(), self.level_of(id) > 2 * self.xl);
        match self.data.rules.monster.class_draw {
            ClassWeights::Dealt => {
                let is_last_of_its_level = self.neighbour(id, 1).level != species.level;
                (frequency, frequency + i32::from(is_daunting && is_last_of_its_level))
            }
            ClassWeights::Weighed => {
                let weight = frequency + i32::from(frequency > 0 && !is_daunting);
                (weight, weight)
            }
        }
    }

    /// Deals the faces of a die to the members in turn, until there are none left.
    fn share_out(
        &self,
        members: impl Iterator<Item = MonsterId>,
        sides: i32,
        chance: f64,
        each: &mut dyn FnMut(Option<MonsterId>, f64),
    ) {
        if sides == 0 {
            return each(None, chance);
        }
        let mut left = sides;
        for id in members {
            let faces = left.min(self.sides_and_faces(id).1);
            each(Some(id), chance * f64::from(faces) / f64::from(sides));
            left -= faces;
            if left == 0 {
                return;
            }
        }
    }

    /// The species so many rows on in the table, whatever its class.
    fn neighbour(&self, id: MonsterId, rows: isize) -> &Species {
        let row = id.index().saturating_add_signed(rows).min(self.data.species.len() - 1);
        &self.data.species[MonsterId::at(row)]
    }
}

impl Maker<'_> {
    /// `None` if the class has no species with any frequency left.
    #[inline]
    pub fn species_of_class(&mut self, class: &ClassDraw) -> Option<MonsterId> {
        let is_thinned = || class.members.iter().any(|&member| self.is_extinct(member));
        if self.births.any_died_out_here() && is_thinned() {
            return self.survivor_of_class(class);
        }
        class.table.draw(&mut self.dice)
    }

    #[cold]
    fn survivor_of_class(&mut self, class: &ClassDraw) -> Option<MonsterId> {
        let (mut left, mut chosen) = (self.dice.fraction(), None);
        let survivors = class.members.iter().copied().filter(|&member| !self.is_extinct(member));
        self.rules.class_chances(survivors, class.asker, &mut |species, chance| {
            if left >= 0.0 {
                (left, chosen) = (left - chance, species);
            }
        });
        chosen
    }
}
