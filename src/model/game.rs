//! All that the rest of the program knows of a game.

use super::{
    Action, Catalog, Depth, FactSheet, FactTopic, Generator, HeroWords, MonsterId, ObjectId, Place,
    Refusal, Trip, Wants,
};
use enumset::EnumSet;
use std::sync::Arc;

/// Facts about one kind of thing, as label and value. Every card of one table has the same labels.
pub type Card = Vec<(&'static str, String)>;

pub trait Game: Send + Sync {
    /// Name and version, such as `NetHack 3.4.3`.
    fn title(&self) -> &str;

    fn catalog(&self) -> &Arc<Catalog>;

    /// The greatest depth that can be asked for, or `None` if the game's levels are not modelled.
    fn deepest(&self) -> Option<Depth>;

    /// The places on its levels where an object can be.
    fn places(&self) -> EnumSet<Place> {
        Place::ON_LEVEL
    }

    /// What a hero's `role`, `race`, `align` or `gender` can be.
    fn hero_choices(&self, _part: &str) -> Vec<&'static str> {
        Vec::new()
    }

    /// Prepares to generate levels. This refuses an impossible hero, or a level at a depth where
    /// the game never puts it.
    fn explore(
        self: Arc<Self>,
        trip: &Trip,
        hero: &HeroWords,
        wants: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal>;

    /// The duel behind `fight`, whose key `monster` names the opponent.
    fn fight(self: Arc<Self>) -> Option<Action>;

    /// The actions behind `try`.
    fn actions(self: Arc<Self>) -> Vec<Action>;

    /// Actions that the real game has, but that are refused by name because they are not modelled.
    fn unmodelled_actions(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Words that are no action's name, each with the actions that a player may mean by it.
    fn signposts(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[]
    }

    /// The rows that `names` pick, or all of them. It is `None` if the game has no such table.
    fn fact_sheet(
        self: Arc<Self>,
        _topic: FactTopic,
        _names: &[&str],
    ) -> Option<Result<FactSheet, Refusal>> {
        None
    }

    fn object_card(&self, object: ObjectId) -> Card;

    fn monster_card(&self, monster: MonsterId) -> Card;
}
