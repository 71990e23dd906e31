//! New monsters (`makemon`, `create_monster`): their species, their square and their birth.

use super::births::{USUAL_LIMIT, birth_limit};
use super::{ClassDraw, Condition, Ground, Landing, LevelRules, Location, Maker, Post, Seek};
use crate::games::nethack::data::{Generation, MinesKin, Trait};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::Race;
use crate::games::nethack::map::Spot;
use crate::model::{Attitude, MonsterId, Place, Thing};
use enumset::{EnumSet, EnumSetType};
use std::sync::Arc;

#[derive(Clone)]
pub struct MonsterSpec {
    pub who: Who,
    pub seek: Seek,
    pub if_taken: IfTaken,
    /// The traits of the hero's kin, if two in three of those give way to a random monster.
    pub thinned: EnumSet<Trait>,
    pub post: Option<Post>,
    /// Whether a random one leaves its group behind.
    pub is_alone: bool,
    /// The game puts no object under a spider or snake there.
    pub is_on_top_row: bool,
    /// In place of the one that its species would give it.
    pub attitude: Option<Attitude>,
}

/// Wherever one of these gives no species, a random monster comes instead, with its group.
#[derive(Clone)]
pub enum Who {
    Random,
    /// Even if it is extinct.
    Species(MonsterId),
    /// A unique one that has been made already is not replaced.
    UnlessExtinct(MonsterId),
    Class(Arc<ClassDraw>),
    /// The class at this position, once the level has shuffled them.
    Shuffled(usize, Arc<[ClassDraw]>),
    /// The same species all through one level (`antholemon`).
    Colony(Arc<[MonsterId]>),
    /// The first of so many draws that is a demon but no lord or prince (`ndemon`).
    LesserDemon {
        class: Arc<ClassDraw>,
        draws: u8,
        otherwise: Option<MonsterId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    Lost,
    MovesAside,
    /// On a level with no dry land, one that has no species yet finds nowhere to go.
    MovesAsideIfKnown,
}

/// How often a random monster comes in place of the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fallback {
    Never,
    /// Only after 120 of one species on a level, or after a long run of failed draws.
    Seldom,
    Often,
}

/// What comes into being with a monster, or is settled then.
#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub enum Part {
    ObjectUnder,
    Body,
    DeathDrop,
    Remains,
    Pack,
}

#[derive(Clone, Copy, Debug)]
pub struct Birthplace {
    /// The place of the object under a spider or snake. One that is made during play has none.
    pub lies_at: Option<Place>,
    pub landing: Landing,
    /// The one that it is given, if that is not left to its species.
    pub attitude: Option<Attitude>,
}

impl Birthplace {
    pub const IN_PLAY: Self = Self { lies_at: None, landing: Landing::Dry, attitude: None };
}

impl MonsterSpec {
    /// On any square, and lost if that is taken.
    pub fn of(who: Who) -> Self {
        Self {
            who,
            seek: Seek::Any,
            if_taken: IfTaken::Lost,
            thinned: EnumSet::new(),
            post: None,
            is_alone: false,
            is_on_top_row: false,
            attitude: None,
        }
    }

    /// Its species, if it is only ever that one, with nothing more to it, on the square it is given.
    #[inline(always)]
    pub fn plain_species(&self) -> Option<MonsterId> {
        let Self { who, seek, if_taken, thinned, post, is_on_top_row, is_alone: _, attitude: _ } =
            self;
        match (who, seek, if_taken, post, is_on_top_row) {
            (&Who::Species(species), Seek::Any, IfTaken::Lost, None, false) => {
                Some(species).filter(|_| thinned.is_empty())
            }
            _ => None,
        }
    }

    pub fn at(self, seek: Seek) -> Self {
        Self { seek, ..self }
    }
}

impl LevelRules {
    /// One that a special level lists. The Mines would be too friendly to a dwarf or a gnome, so
    /// there others take the place of their kin.
    pub fn listed_monster(&self, who: Who, if_taken: IfTaken) -> MonsterSpec {
        let kin = match (self.level.region, self.hero.race) {
            (Region::Mines, Race::Dwarf) => Trait::Dwarf.into(),
            (Region::Mines, Race::Gnome) => Trait::Gnome.into(),
            _ => EnumSet::new(),
        };
        let mut spec = MonsterSpec { if_taken, ..MonsterSpec::of(who) };
        match (self.data.rules.mines_kin, &mut spec.who) {
            (MinesKin::Thinned, _) => spec.thinned = kin,
            (MinesKin::Usurped, Who::UnlessExtinct(species)) if !kin.is_empty() => {
                let usurper = self.data.rules.usurpers.iter().find(|pair| pair.0 == *species);
                *species = usurper.map_or(*species, |pair| pair.1);
            }
            (MinesKin::Usurped, _) => {}
        }
        let is_player =
            matches!(spec.who, Who::UnlessExtinct(id) if self.data.species[id].has(Trait::Player));
        let attitude = is_player.then_some(Attitude::Hostile);
        MonsterSpec { post: is_player.then(Post::default), attitude, ..spec }
    }

    /// The species that `spec` can give by itself, and how often a random monster comes instead, on
    /// a level that has no more than `most` monsters.
    pub fn candidates(&self, spec: &MonsterSpec, most: i32) -> (Vec<MonsterId>, Fallback) {
        let if_extinct = |id: &MonsterId| match birth_limit(&self.data.species[*id]) {
            Some(limit) if i32::from(limit) < most && limit < USUAL_LIMIT => Fallback::Often,
            Some(limit) if i32::from(limit) < most => Fallback::Seldom,
            _ => Fallback::Never,
        };
        let of_class = |class: &ClassDraw| {
            let drawn = class.members.iter().filter(|&&id| self.data.species[id].frequency > 0);
            drawn.map(if_extinct).min().filter(|_| !class.can_fail).unwrap_or(Fallback::Often)
        };
        let (own, fallback) = match &spec.who {
            Who::Random => (Vec::new(), Fallback::Often),
            Who::Species(id) => (vec![*id], Fallback::Never),
            Who::UnlessExtinct(id) => (vec![*id], if_extinct(id)),
            Who::Class(class) => (class.members.clone(), of_class(class)),
            Who::Shuffled(_, classes) => (
                classes.iter().flat_map(|it| &it.members).copied().collect(),
                classes.iter().map(of_class).max().unwrap_or(Fallback::Never),
            ),
            Who::Colony(all) => (all.to_vec(), Fallback::Never),
            Who::LesserDemon { class, otherwise: None, .. } => {
                (class.members.clone(), of_class(class).max(Fallback::Seldom))
            }
            Who::LesserDemon { class, otherwise: Some(other), .. } => {
                (class.members.iter().chain([other]).copied().collect(), Fallback::Never)
            }
        };
        (own, if spec.thinned.is_empty() { fallback } else { Fallback::Often })
    }

    pub fn has_part(&self, species: MonsterId, part: Part) -> bool {
        let facts = &self.data.species[species];
        match part {
            Part::ObjectUnder => facts.lies_on_an_object(),
            Part::DeathDrop => self.can_leave_object(facts),
            Part::Body | Part::Remains | Part::Pack => true,
        }
    }
}

impl Maker<'_> {
    /// Makes a monster on or near a square, and returns its species.
    #[inline]
    pub fn monster(
        &mut self,
        spec: &MonsterSpec,
        mut spot: Spot,
        location: &Location,
        ground: &mut impl Ground,
    ) -> Option<MonsterId> {
        let all = &self.data.species;
        if matches!(spec.who, Who::UnlessExtinct(id) if all[id].is(Generation::Unique) && self.is_extinct(id))
        {
            return None;
        }
        let known = self.species_of(&spec.who);
        let known = known.filter(|&id| {
            spec.thinned.is_empty() || !all[id].has(spec.thinned) || self.dice.one_in(3)
        });
        if spec.if_taken != IfTaken::Lost {
            let wanders = known.filter(|_| spec.seek == Seek::Any);
            if let Some(habitat) = wanders.and_then(|id| self.rules.habitat(&all[id])) {
                spot = ground.find(habitat, location)?;
            }
            if ground.holds(Condition::HasMonster, spot) {
                if known.is_none() && spec.if_taken == IfTaken::MovesAsideIfKnown {
                    return None;
                }
                // One with no species yet looks for dry land, as a wraith would.
                spot = ground.beside(&all[known.unwrap_or(self.data.ids.wraith)], spot);
            }
        }
        let Some(species) = known else {
            return self.random_group(spec, spot, location, ground);
        };
        let (post, attitude) = (spec.post.as_ref(), spec.attitude);
        match spec.is_on_top_row {
            true => self.give_birth(species, post, Birthplace { attitude, ..Birthplace::IN_PLAY }),
            false => self.stand(species, (post, attitude), spot, location, ground),
        }
        Some(species)
    }

    #[inline(always)]
    fn species_of(&mut self, who: &Who) -> Option<MonsterId> {
        match who {
            Who::Random => None,
            Who::Species(id) => Some(*id),
            Who::UnlessExtinct(id) => Some(*id).filter(|&id| !self.is_extinct(id)),
            Who::Class(class) => self.species_of_class(class),
            Who::Shuffled(at, classes) => {
                self.species_of_class(&classes[usize::from(self.shuffle[*at])])
            }
            Who::Colony(all) => {
                Some(all[(self.rules.level.difficulty as usize + self.birthday) % all.len()])
            }
            Who::LesserDemon { class, draws, otherwise } => {
                let all = &self.data.species;
                let mut draws = (0..*draws).filter_map(|_| self.species_of_class(class));
                draws
                    .find(|&id| {
                        all[id].has(Trait::Demon) && !all[id].has(Trait::Lord | Trait::Prince)
                    })
                    .or(*otherwise)
            }
        }
    }

    /// A random monster that suits its square, if one of 50 more draws does, with its group.
    #[inline]
    fn random_group(
        &mut self,
        spec: &MonsterSpec,
        spot: Spot,
        location: &Location,
        ground: &mut impl Ground,
    ) -> Option<MonsterId> {
        let mut species = self.newcomer()?;
        for _ in 0..50 {
            if ground.suits(&self.data.species[species], spot) {
                break;
            }
            species = self.random_species()?;
        }
        self.group(species, spec, spot, location, ground);
        Some(species)
    }

    /// A monster that was drawn at random, and those that come with it.
    #[inline(always)]
    pub fn group(
        &mut self,
        species: MonsterId,
        spec: &MonsterSpec,
        mut spot: Spot,
        location: &Location,
        ground: &mut impl Ground,
    ) {
        self.stand(species, (None, spec.attitude), spot, location, ground);
        for _ in 0..if spec.is_alone { 0 } else { self.companions(species) } {
            spot = ground.beside(&self.data.species[species], spot);
            self.stand(species, (None, Some(Attitude::Hostile)), spot, location, ground);
        }
    }

    #[inline(always)]
    pub fn stand(
        &mut self,
        species: MonsterId,
        (post, attitude): (Option<&Post>, Option<Attitude>),
        spot: Spot,
        location: &Location,
        ground: &mut impl Ground,
    ) {
        let lies_at = Some(ground.place_at(spot, location));
        let leaves_any = self.odds.relevance.places.contains(Place::Drops);
        let landing = if leaves_any { ground.landing(spot) } else { Landing::Dry };
        self.give_birth(species, post, Birthplace { lies_at, landing, attitude });
        ground.put_monster(&self.data.species[species], spot, species == self.data.ids.long_worm);
    }

    /// Makes one monster with all that it brings, even if its species is extinct.
    #[inline(always)]
    pub fn give_birth(&mut self, species: MonsterId, post: Option<&Post>, at: Birthplace) {
        self.births.add(species);
        let mut parts = self.odds.parts(species);
        if post.is_some() && self.odds.relevance.places.contains(Place::Carried) {
            parts |= Part::Pack;
        }
        if parts.contains(Part::Body) {
            self.made.push(Thing::Monster(species, at.attitude));
        }
        if !(parts - Part::Body).is_empty() {
            self.make_parts(species, parts, post, at);
        }
    }

    fn make_parts(
        &mut self,
        species: MonsterId,
        parts: EnumSet<Part>,
        post: Option<&Post>,
        at: Birthplace,
    ) {
        if self.is_overfull() {
            return;
        }
        if let Some(place) = at.lies_at.filter(|_| parts.contains(Part::ObjectUnder)) {
            self.random_object(place);
        }
        if !parts.is_disjoint(Part::DeathDrop | Part::Remains) {
            let alive = self.now();
            if parts.contains(Part::DeathDrop) {
                self.death_drop_on(at.landing, species, Place::Drops);
            }
            if parts.contains(Part::Remains) {
                self.remains(species, Place::Drops);
            }
            if at.landing == Landing::Lost {
                self.rewind(alive);
            }
        }
        if parts.contains(Part::Pack) {
            // An Angel to whom a level gives a god does not roll for one (`mk_roamer`).
            let has_god = species == self.data.ids.angel && at.attitude.is_some();
            let is_peaceful = has_god.then(|| self.is_peace_minded(&self.data.species[species]));
            let mut bearer = self.equip(species, is_peaceful);
            if let Some(post) = post {
                self.appoint(&mut bearer, post);
            }
            self.hand_over(&bearer, Place::Carried);
        }
    }
}
