//! A combat sequence such as `CCBC`: pairs of a move and a height.

use crate::games::layers::FromText;
use crate::model::spelling::excerpt;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A monster's plain attack.
    Attack,
    /// Also a strike or a punch.
    Cut,
    Thrust,
    Lunge,
    Block,
    Riposte,
}

impl Move {
    pub fn guards(self) -> bool {
        matches!(self, Self::Block | Self::Riposte)
    }

    /// What it takes of a hero's points.
    pub fn cost(self) -> i32 {
        if matches!(self, Self::Lunge | Self::Riposte) { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Height {
    High,
    Centre,
    Low,
}

impl Height {
    /// In the order of the roll that picks one.
    pub const ALL: [Self; 3] = [Self::High, Self::Centre, Self::Low];
}

/// How a monster picks a height each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Fixed(Height),
    Random,
    Clever,
}

/// A monster's turn is worked out as one table, which grows with its moves.
const MOST_MOVES: usize = 12;

/// An alphabet of moves, or of heights.
type Letters<T> = &'static [(char, T)];

const HERO_MOVES: Letters<Move> = &[
    ('C', Move::Cut),
    ('T', Move::Thrust),
    ('L', Move::Lunge),
    ('B', Move::Block),
    ('R', Move::Riposte),
];
const HEIGHTS: Letters<Height> = &[('H', Height::High), ('C', Height::Centre), ('L', Height::Low)];
const MONSTER_MOVES: Letters<Move> =
    &[('A', Move::Attack), ('L', Move::Lunge), ('B', Move::Block), ('R', Move::Riposte)];
const AIMS: Letters<Aim> = &[
    ('H', Aim::Fixed(Height::High)),
    ('C', Aim::Fixed(Height::Centre)),
    ('L', Aim::Fixed(Height::Low)),
    ('X', Aim::Random),
    ('?', Aim::Clever),
];

/// A hero's sequence is of [`Height`]s, and a monster's of [`Aim`]s.
#[derive(Clone, Debug)]
pub struct Maneuvers<A> {
    text: String,
    pub pairs: Vec<(Move, A)>,
}

impl<A: Copy> Maneuvers<A> {
    fn parse(text: &str, moves: Letters<Move>, aims: Letters<A>) -> Result<Self, String> {
        fn meaning<T: Copy>(letters: Letters<T>, letter: Option<&char>) -> Option<T> {
            letters.iter().find(|entry| Some(&entry.0) == letter).map(|entry| entry.1)
        }
        fn listed<T>(letters: Letters<T>) -> String {
            crate::games::card::listed(letters.iter().map(|entry| entry.0))
        }
        let letters: Vec<_> = text.to_uppercase().chars().filter(|c| !c.is_whitespace()).collect();
        let pair = |two: &[char]| meaning(moves, two.first()).zip(meaning(aims, two.get(1)));
        let pairs = letters.chunks(2).map(pair).collect::<Option<_>>().ok_or_else(|| {
            let (text, moves, aims) = (excerpt(text), listed(moves), listed(aims));
            format!("`{text}` must be pairs of a move ({moves}) and a height ({aims})")
        })?;
        Ok(Self { text: letters.into_iter().collect(), pairs })
    }

    pub fn attacks(&self) -> impl Iterator<Item = (Move, A)> {
        self.pairs.iter().copied().filter(|pair| !pair.0.guards())
    }

    pub fn guards(&self) -> impl Iterator<Item = (Move, A)> {
        self.pairs.iter().copied().filter(|pair| pair.0.guards())
    }
}

impl Maneuvers<Height> {
    pub fn of_hero(text: &str) -> Result<Self, String> {
        Self::parse(text, HERO_MOVES, HEIGHTS)
    }

    /// How many moves of some sort are at this height.
    pub fn count(&self, height: Height, sort: impl Fn(Move) -> bool) -> i32 {
        self.pairs.iter().filter(|pair| pair.1 == height && sort(pair.0)).count() as i32
    }

    /// The height with the fewest such moves. Ties go low, then centre.
    pub fn weakest(&self, sort: impl Fn(Move) -> bool + Copy) -> Height {
        let heights = Height::ALL.into_iter().rev();
        heights.min_by_key(|&height| self.count(height, sort)).unwrap_or(Height::Low)
    }
}

impl FromText for Maneuvers<Aim> {
    fn from_text(text: &str) -> Result<Self, String> {
        let actions = Self::parse(text, MONSTER_MOVES, AIMS)?;
        let fits = actions.pairs.len() <= MOST_MOVES;
        fits.then_some(actions).ok_or_else(|| format!("a turn has {MOST_MOVES} moves at most"))
    }
}

impl Default for Maneuvers<Aim> {
    fn default() -> Self {
        Self { text: String::new(), pairs: Vec::new() }
    }
}

impl<A> fmt::Display for Maneuvers<A> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}
