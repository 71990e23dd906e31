//! A level that is one maze (`makemaz`).

use super::prepared::MapSamplers;
use super::{Builder, effort};
use crate::games::nethack::map::{INTERIOR, Stairs, Terrain};
use crate::games::nethack::rules::{Location, NoMap, Recipe, Seek, Squares};
use crate::games::nethack::shortcuts::{Need, Sampler, SiftedOdds, Sifter};
use crate::model::Place;

pub struct MazeSamplers {
    first_cell: Sampler,
    contents: Sampler,
    needs_squares: bool,
    is_carved: bool,
}

impl MazeSamplers {
    pub(super) fn new(odds: &SiftedOdds, by_map: &MapSamplers) -> Self {
        // The walk that carves it starts on a boulder.
        let recipes = [Recipe::Boulder(Seek::Any), odds.rules.maze()];
        let ([first_cell, contents], needs) = Sifter::new(odds, recipes[1].most_monsters())
            .together(|sifter| {
                recipes.each_ref().map(|recipe| sifter.sift(recipe, Place::Floor.into()))
            });
        Self {
            first_cell,
            contents,
            needs_squares: !needs.is_empty() || by_map.portal.matters(),
            is_carved: needs.contains(Need::Shape) || by_map.needs_water(),
        }
    }
}

impl Builder<'_> {
    pub(super) fn maze_level(&mut self, level: &MazeSamplers) {
        if !level.needs_squares && !level.is_carved {
            return self.maker.make(
                &level.contents,
                &Location::only(Place::Floor),
                &mut NoMap::default(),
            );
        }
        let (walls, start) =
            (self.maker.data.rules.maze_walls.draw(&mut self.map.dice), self.map.random_cell());
        if level.is_carved {
            self.map.carve_maze(walls, &[], start);
        } else {
            self.map.lay_plain_maze(&[]);
        }
        self.effort += if level.is_carved { effort::MAZE } else { effort::CROWD };
        self.make_at(&level.first_cell, Squares::One(start));
        for stairs in [Stairs::Up, Stairs::Down] {
            let spot = self.map.any_of(Squares::MazeCells);
            self.map.build_stairs(spot, stairs);
        }
        self.place_link(|map| map.any_of(Squares::MazeCells));
        self.make_at(&level.contents, Squares::MazeCells);
        if walls == Terrain::Moat {
            self.grow_kelp(INTERIOR);
        }
    }
}
