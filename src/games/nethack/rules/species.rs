//! Which species a random monster is (`rndmonst`), and its level (`adj_lev`).

use super::{Asker, ClassDraw, LevelRules, Maker};
use crate::games::nethack::data::{
    Generation, Resistance, Rounding, SokobanGiants, Species, Trait,
};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::Align;
use crate::model::{Id, MonsterId};
use crate::random::{Odds, Weighted};

/// The species that a level draws at random.
#[derive(Default)]
pub struct Population {
    /// Each with its weight.
    members: Vec<(MonsterId, i32)>,
    table: Option<Weighted<MonsterId>>,
    /// Whether a new monster that throws rocks is drawn once more.
    redraws_giants: bool,
    /// The members with their weights after that.
    newcomers: Vec<(MonsterId, i32)>,
    /// Who is tried first, with what chance.
    locals: Option<(Odds, Locals)>,
}

enum Locals {
    One(MonsterId),
    /// The role's usual enemy and its rarer one, each a species and a class.
    Quest([(Option<MonsterId>, ClassDraw); 2]),
}

impl Population {
    pub(super) fn new(rules: &LevelRules) -> Self {
        let (data, level) = (&rules.data, rules.level);
        let rounding = match data.rules.monster.hardest_rounds {
            Rounding::Down => 0,
            Rounding::Up => 1,
        };
        let difficulties = level.difficulty / 6..=(level.difficulty + rules.xl + rounding) / 2;
        let natives = data.species.iter().filter(|&(id, species)| {
            difficulties.contains(&species.difficulty.into()) && rules.is_native(id, species)
        });
        let weights = natives.map(|(id, it)| (id, i32::from(it.frequency) + rules.favour(it)));
        let weights: Vec<_> = weights.filter(|&(_, weight)| weight > 0).collect();

        let enemies = || {
            let enemies = data.role(rules.hero.role).enemies;
            enemies.map(|enemy| (enemy.species, rules.class_draw(enemy.symbol, Asker::Rule)))
        };
        let locals = match level.region {
            Region::Quest => Some((data.rules.monster.quest_enemy, Locals::Quest(enemies()))),
            Region::Oracle => Some((data.rules.monster.woodchuck, Locals::One(data.ids.woodchuck))),
            _ => None,
        };
        let redraws_giants = match data.rules.monster.sokoban_giants {
            SokobanGiants::Any => false,
            SokobanGiants::Redrawn => level.region == Region::Sokoban,
        };
        let is_giant = |id| data.species[id].has(Trait::ThrowsRocks);
        Self {
            table: Weighted::new(weights.iter().copied()),
            redraws_giants,
            newcomers: if redraws_giants { redrawn(&weights, is_giant) } else { weights.clone() },
            members: weights,
            locals: locals.filter(|it| it.0.get() > 0.0).map(|it| (it.0.odds(), it.1)),
        }
    }

    /// Each species with its weight as a [`Maker::newcomer`], unless others are tried first.
    pub fn weights(&self) -> Option<&[(MonsterId, i32)]> {
        self.locals.is_none().then_some(&self.newcomers)
    }

    /// Every species that it can give.
    pub fn candidates(&self) -> Vec<MonsterId> {
        let mut all: Vec<_> = self.members.iter().map(|member| member.0).collect();
        match &self.locals {
            Some((_, Locals::One(local))) => all.push(*local),
            Some((_, Locals::Quest(enemies))) => {
                for (usual, class) in enemies {
                    all.extend(usual.iter().chain(&class.members));
                }
            }
            None => {}
        }
        all
    }
}

/// The weights of a draw that is made once more if it gives one of some species.
fn redrawn(
    weights: &[(MonsterId, i32)],
    is_redrawn: impl Fn(MonsterId) -> bool,
) -> Vec<(MonsterId, i32)> {
    let all: i32 = weights.iter().map(|it| it.1).sum();
    let again: i32 = weights.iter().filter(|it| is_redrawn(it.0)).map(|it| it.1).sum();
    let share = |id| if is_redrawn(id) { again } else { all + again };
    weights.iter().map(|&(id, weight)| (id, weight * share(id))).collect()
}

impl LevelRules {
    /// What the level's bias adds to a species' weight (`align_shift`).
    fn favour(&self, species: &Species) -> i32 {
        let alignment = i32::from(species.alignment);
        let agreement = match self.level.bias {
            None => 0,
            Some(Align::Lawful) => (20 + alignment) / 2,
            Some(Align::Neutral) => 20 - alignment.abs(),
            Some(Align::Chaotic) => (20 - alignment) / 2,
        };
        agreement / i32::from(self.data.rules.monster.alignment_step.max(1))
    }

    /// `uncommon`, and on the Planes `wrong_elem_type`.
    fn is_native(&self, id: MonsterId, species: &Species) -> bool {
        use Generation::{NotInGehennom, NotRandom, OnlyInGehennom, OutsideRandomTable, Unique};
        let ids = &self.data.ids;
        let in_element =
            |elemental, at_home| if species.symbol == 'E' { id == elemental } else { at_home };
        !species.is(Unique | NotRandom | OutsideRandomTable)
            && match self.level.region {
                Region::Gehennom => species.alignment <= 0 && !species.is(NotInGehennom),
                _ if species.is(OnlyInGehennom) => false,
                Region::RogueLevel => species.symbol.is_ascii_uppercase(),
                Region::Earth => in_element(ids.earth_elemental, true),
                Region::Water => in_element(ids.water_elemental, species.has(Trait::Swims)),
                Region::Fire => {
                    in_element(ids.fire_elemental, species.resists.contains(Resistance::Fire))
                }
                Region::Air => {
                    let flies = species.has(Trait::Flies) && species.symbol != 't';
                    let drifts = species.floats() || species.is_ghostly() || species.symbol == 'v';
                    in_element(ids.air_elemental, flies || drifts || species.has(Trait::Amorphous))
                }
                _ => true,
            }
    }

    /// A species' level, which grows with the depth and with the hero's (`adj_lev`).
    #[inline]
    pub fn level_of(&self, species: MonsterId) -> i32 {
        let (base, difficulty) =
            (i32::from(self.data.species[species].level), self.level.difficulty);
        if base > 49 || species == self.data.ids.wizard_of_yendor {
            return base.min(50);
        }
        let for_depth = if difficulty < base { -1 } else { (difficulty - base) / 5 };
        let for_hero = (self.xl - base).max(0) / 4;
        (base + for_depth + for_hero).clamp(0, (base * 3 / 2).min(49))
    }

    /// Whether a statue or a corpse can be of this species when no random monster suits the level.
    pub fn is_common(&self, species: MonsterId) -> bool {
        let facts = &self.data.species[species];
        !facts.is(Generation::NotRandom | Generation::OutsideRandomTable)
            && (self.level.region == Region::Gehennom || !facts.is(Generation::OnlyInGehennom))
    }

    /// Every species that [`Maker::random_likeness`] can give.
    pub fn likenesses(&self) -> Vec<MonsterId> {
        let mut all = self.population.candidates();
        if self.population.table.is_none() {
            all.extend(self.data.species.ids().filter(|&species| self.is_common(species)));
        }
        all
    }
}

impl Maker<'_> {
    #[inline(always)]
    pub fn is_extinct(&self, species: MonsterId) -> bool {
        self.births.is_extinct(species)
    }

    /// `None` if no species is left that suits the level.
    #[inline(always)]
    pub fn random_species(&mut self) -> Option<MonsterId> {
        let Population { table, locals, .. } = &self.rules.population;
        if let Some(local) = locals.as_ref().and_then(|locals| self.local_species(locals)) {
            return Some(local);
        }
        let species = table.as_ref()?.draw(&mut self.dice);
        if self.births.any_died_out_here() { self.unless_extinct(species) } else { Some(species) }
    }

    /// The first draw for a random monster (`makemon`).
    #[inline(always)]
    pub fn newcomer(&mut self) -> Option<MonsterId> {
        let species = self.random_species()?;
        let is_redrawn = self.rules.population.redraws_giants
            && self.data.species[species].has(Trait::ThrowsRocks);
        if is_redrawn { self.random_species() } else { Some(species) }
    }

    #[cold]
    fn unless_extinct(&mut self, mut species: MonsterId) -> Option<MonsterId> {
        let Population { table, members, .. } = &self.rules.population;
        while self.is_extinct(species) {
            members.iter().find(|member| !self.is_extinct(member.0))?;
            species = table.as_ref()?.draw(&mut self.dice);
        }
        Some(species)
    }

    /// In the Quest, `qt_montype`.
    fn local_species(&mut self, (odds, locals): &(Odds, Locals)) -> Option<MonsterId> {
        match locals {
            _ if !self.dice.happens(*odds) => None,
            Locals::One(species) => Some(*species),
            Locals::Quest(enemies) => {
                let (usual, class) = &enemies[usize::from(self.dice.one_in(5))];
                usual.filter(|_| self.dice.chance(4, 5)).or_else(|| self.species_of_class(class))
            }
        }
    }

    /// The species of a random statue, corpse or figurine (`rndmonnum`).
    pub fn random_likeness(&mut self) -> MonsterId {
        self.random_species().unwrap_or_else(|| {
            let common = self.data.species.ids().filter(|&species| self.rules.is_common(species));
            let chosen = self.dice.below(common.clone().count() as i32);
            common.into_iter().nth(chosen as usize).unwrap_or(MonsterId::at(0))
        })
    }
}
