//! One edition, as the rest of the program sees it.

use super::actions;
use super::edition::{Edition, edition_file};
use super::explorer::Explorer;
use super::level::Lore;
use super::plan::Dungeon;
use super::stock::Stock;
use crate::games::data::embedded;
use crate::model::{
    Action, Card, Catalog, Depth, Game, Generator, HeroWords, MonsterId, ObjectId, Refusal, Trip,
    Wants,
};
use std::sync::{Arc, OnceLock};

pub struct World {
    pub lore: Lore,
    catalog: Arc<Catalog>,
    deepest: OnceLock<Depth>,
}

impl World {
    /// Parsed on first use.
    pub fn of(edition: Edition) -> &'static Self {
        static WORLDS: [OnceLock<World>; Edition::COUNT] = [const { OnceLock::new() }; _];
        WORLDS[edition as usize].get_or_init(|| {
            let dungeon = embedded(Dungeon::load(edition_file!(edition, "dungeon.toml")));
            let lore = embedded(Lore::load(Stock::of(edition), dungeon));
            let mut catalog = Catalog::default();
            lore.stock.fill(&mut catalog);
            lore.dungeon.fill(&mut catalog);
            lore.fill(&mut catalog);
            Self { lore, catalog: Arc::new(catalog), deepest: OnceLock::new() }
        })
    }
}

impl Game for &'static World {
    fn title(&self) -> &'static str {
        match self.lore.stock.edition {
            Edition::NetHack => "NetHack 3.4.3",
            Edition::SlashEm => "SLASH'EM 0.0.7E7F3",
        }
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        Some(*self.deepest.get_or_init(|| self.lore.dungeon.deepest()))
    }

    fn explore(
        self: Arc<Self>,
        trip: &Trip,
        hero: &HeroWords,
        wants: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
        Ok(Box::new(Explorer::new(&self.lore, trip, hero, wants)?))
    }

    fn fight(self: Arc<Self>) -> Option<Action> {
        None
    }

    fn actions(self: Arc<Self>) -> Vec<Action> {
        actions::of(self.lore.stock.edition).iter().map(Into::into).collect()
    }

    fn unmodelled_actions(&self) -> Vec<&'static str> {
        let all = actions::of(Edition::NetHack).iter().map(|action| action.name);
        all.filter(|name| actions::of(self.lore.stock.edition).iter().all(|own| own.name != *name))
            .collect()
    }

    fn object_card(&self, object: ObjectId) -> Card {
        self.lore.stock.object_card(object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        self.lore.stock.monster_card(monster)
    }
}
