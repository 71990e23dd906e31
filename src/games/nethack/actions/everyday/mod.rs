//! The rolls that come up in every game: prayer, fountains, prices and the like.

mod cast;
mod charge;
mod corpses;
mod djinni;
mod donate;
mod drink_sink;
mod eat;
mod enchant;
mod engrave;
mod everyday_data;
mod fortune;
mod fountain;
mod gifts;
mod pray;
mod price;
mod price_list;
mod sacrifice;
mod shopkeeper;
mod throne;
mod wanderer;
mod wetting;
mod wrath;

pub use everyday_data::EverydayData;
pub use price_list::price_list;

use super::NetHackAction;
use crate::model::{Column, Form};

pub const ALL: &[NetHackAction] = &[
    pray::PRAY,
    sacrifice::SACRIFICE,
    donate::DONATE,
    fountain::FOUNTAIN,
    drink_sink::DRINK_SINK,
    throne::THRONE,
    djinni::RUB,
    djinni::BOTTLE,
    enchant::ENCHANT,
    charge::CHARGE,
    price::PRICE,
    eat::EAT,
    wanderer::WANDERER,
    cast::CAST,
    engrave::ENGRAVE,
];

pub fn is_everyday(action: &str) -> bool {
    ALL.iter().any(|own| own.name == action)
}

/// Spares people the rows of these outcomes, unless they are possible.
fn only_if(form: &mut Form, is_possible: bool, outcomes: &[impl Copy + Into<Column>]) {
    if !is_possible {
        outcomes.iter().for_each(|&outcome| form.remarks.cannot_happen(outcome));
    }
}

/// The part of a number that is above zero, as an outcome counts it.
#[inline(always)]
fn above_zero(number: i32) -> u32 {
    number.max(0) as u32
}
