//! Levels against counts from the real games.
//!
//! Each figure raises a false alarm once in 1.7 million seeds, and there are about 1,000 of them.

mod census;
mod data;
mod previews;
mod shapes;

use super::{Builder, Interest, Lore, Setting, Situation};
use crate::games::nethack::hero::Hero;
use crate::games::nethack::{Edition, World};
use crate::model::{Depth, HeroWords, Wants, Xl};
use crate::random::{Dice, Seed};
use std::sync::Arc;

/// An ordinary level above Medusa, with no branch on it.
const PLAIN: Situation = Situation {
    number: 10,
    link: None,
    above_medusa: true,
    has_level_below: true,
    offers_ludios: false,
};

fn ordinary(edition: Edition, wants: &Wants, depth: u8, xl: u8) -> Setting {
    let lore = &World::of(edition).lore;
    let hero =
        Hero::new(lore.stock, &HeroWords { xl: Some(Xl::Fixed(xl)), ..HeroWords::default() });
    let level = lore.dungeon.level("ordinary").unwrap();
    Setting::new(lore, hero.unwrap(), &Arc::new(wants.clone()), level, Depth(depth), depth.into())
}

fn builder(setting: &Setting) -> Builder<'_> {
    let lore: &Lore = &World::of(setting.tables.stock.edition).lore;
    Builder::new(&mut Dice::stream(Seed(1), 0), lore, Interest::new(lore, &setting.wants), setting)
}
