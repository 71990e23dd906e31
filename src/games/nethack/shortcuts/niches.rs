//! A level's niches, with one roll ahead of them that mostly rules out anything that is wanted.

use super::{Repeated, Sampler};
use crate::games::nethack::map::MOST_ROOMS;
use crate::games::nethack::rules::{Niche, NicheTraps, Niches};
use crate::random::Dice;
use strum::VariantArray;

const MOST_NICHES: usize = Niches::most(MOST_ROOMS);

pub struct NicheSamplers {
    odds: Niches,
    /// Picks niches at the chance of the kind that is likeliest to hold anything.
    stocked: Repeated,
    /// What each kind holds, given that it has been picked.
    contents: [Sampler; Niche::VARIANTS.len()],
    nothing: Sampler,
}

/// The niches of one level, in turn.
pub struct NicheSeries<'s> {
    samplers: &'s NicheSamplers,
    traps: NicheTraps,
    made: usize,
    next_stocked: Option<usize>,
}

impl NicheSamplers {
    pub fn new(odds: Niches, sift: &mut dyn FnMut(Niche) -> Sampler) -> Self {
        let mut contents: [_; _] = std::array::from_fn(|at| sift(Niche::VARIANTS[at]));
        let likeliest = Sampler::given_likeliest(&mut contents);
        Self {
            odds,
            stocked: Repeated::about(MOST_NICHES, likeliest),
            contents,
            nothing: Sampler::default(),
        }
    }

    #[inline(always)]
    pub fn begin(&self, dice: &mut Dice) -> NicheSeries<'_> {
        let next_stocked = self.stocked.next(dice, 0, MOST_NICHES);
        NicheSeries { samplers: self, traps: NicheTraps::default(), made: 0, next_stocked }
    }
}

impl<'s> NicheSeries<'s> {
    #[inline(always)]
    pub fn any_stocked(&self) -> bool {
        self.next_stocked.is_some()
    }

    #[inline(always)]
    pub fn next(&mut self, dice: &mut Dice) -> (Niche, &'s Sampler) {
        let NicheSamplers { odds, stocked, contents, nothing } = self.samplers;
        let (niche, is_stocked) =
            (odds.next(&mut self.traps, dice), self.next_stocked == Some(self.made));
        self.made += 1;
        if !is_stocked {
            return (niche, nothing);
        }
        self.next_stocked = stocked.next(dice, self.made, MOST_NICHES);
        (niche, &contents[niche as usize])
    }
}
