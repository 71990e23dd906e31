//! One version, as the rest of the program sees it.

use super::dungeon::Explorer;
use super::{GameData, actions, fight, hero, special};
use crate::model::{
    Action, Card, Catalog, Depth, FactSheet, FactTopic, Game, Generator, HeroWords, MonsterId,
    ObjectId, Refusal, Trip, Wants,
};
use std::sync::Arc;

impl Game for GameData {
    fn title(&self) -> &str {
        &self.about.title
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        Some(self.dungeon.deepest)
    }

    fn hero_choices(&self, part: &str) -> Vec<&'static str> {
        hero::choices(self, part)
    }

    fn explore(
        self: Arc<Self>,
        trip: &Trip,
        hero: &HeroWords,
        wants: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
        Ok(Box::new(Explorer::new(self, trip, hero, wants)?))
    }

    fn fight(self: Arc<Self>) -> Option<Action> {
        actions::fight(self)
    }

    fn actions(self: Arc<Self>) -> Vec<Action> {
        actions::of(self)
    }

    fn unmodelled_actions(&self) -> Vec<&'static str> {
        actions::names().filter(|name| !self.about.models(name)).collect()
    }

    fn signposts(&self) -> &'static [(&'static str, &'static [&'static str])] {
        actions::SIGNPOSTS
    }

    fn fact_sheet(
        self: Arc<Self>,
        topic: FactTopic,
        names: &[&str],
    ) -> Option<Result<FactSheet, Refusal>> {
        match topic {
            FactTopic::Contents => Some(special::contents(&self, names)),
            FactTopic::Prices => Some(actions::price_list(&self, names)),
            FactTopic::Strength => None,
        }
    }

    fn object_card(&self, object: ObjectId) -> Card {
        [super::data::cards::object(self, object), fight::cards::object(self, object)].concat()
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        let facts = super::data::cards::monster(&self.species[monster]);
        [facts, fight::cards::monster(self, monster)].concat()
    }
}
