//! A level that is one maze (`makemaz`).

use super::prepared::MapSamplers;
use super::{Builder, effort};
use crate::games::nethack::data::MazeStyles;
use crate::games::nethack::map::{INTERIOR, MAZE, MazeStyle, Stairs, Terrain};
use crate::games::nethack::rules::recipe::nothing;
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
        let (first_cell, rock_matters) = match odds.rules.data.rules.maze.styles {
            // The walk that carves it starts on a boulder.
            MazeStyles::One => (Recipe::Boulder(Seek::Any), false),
            MazeStyles::Varied => (nothing(), !by_map.rock.is_empty()),
        };
        let recipes = [first_cell, odds.rules.maze()];
        let ([first_cell, contents], needs) = Sifter::new(odds, recipes[1].most_monsters())
            .together(|sifter| {
                recipes.each_ref().map(|recipe| sifter.sift(recipe, Place::Floor.into()))
            });
        Self {
            first_cell,
            contents,
            needs_squares: !needs.is_empty() || by_map.portal.matters(),
            is_carved: needs.contains(Need::Shape) || by_map.needs_water() || rock_matters,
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
        let rules = &self.maker.data.rules;
        let walls = rules.maze_walls.draw(&mut self.map.dice);
        let squares = match rules.maze.styles {
            MazeStyles::One => self.narrow_maze(level, walls),
            MazeStyles::Varied => self.varied_maze(level, walls),
        };
        self.effort += if level.is_carved { effort::MAZE } else { effort::CROWD };
        for stairs in [Stairs::Up, Stairs::Down] {
            let spot = self.map.any_of(&squares);
            self.map.build_stairs(spot, stairs);
        }
        self.place_link(|map| map.any_of(&squares));
        self.make_at(&level.contents, squares);
        if walls == Terrain::Moat {
            self.grow_kelp(INTERIOR);
        }
    }

    /// Things go on its cells alone.
    fn narrow_maze(&mut self, level: &MazeSamplers, walls: Terrain) -> Squares<'static> {
        let start = self.map.random_cell();
        if level.is_carved {
            self.map.carve_maze(walls, &[], start);
        } else {
            self.map.lay_plain_maze(&[]);
        }
        self.make_at(&level.first_cell, Squares::One(start));
        Squares::MazeCells(MAZE)
    }

    /// Things go on any open square. The maze of the vibrating square is never a wide one.
    fn varied_maze(&mut self, level: &MazeSamplers, walls: Terrain) -> Squares<'static> {
        let style = MazeStyle::roll(&mut self.map.dice, self.maker.rules.level.has_level_below);
        if !level.is_carved {
            self.map.lay_plain_maze(&[]);
            return Squares::Dry(style.open_ground());
        }
        self.map.carve_styled_maze(style, walls);
        if style.is_dug {
            self.mineralize();
        }
        Squares::Dry(MAZE)
    }
}
