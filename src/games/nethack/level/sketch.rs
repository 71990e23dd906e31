//! Drawing a level for `show`.

use super::Builder;
use super::map::{COLUMNS, Mark, ROWS, Spot};
use super::setting::Blueprint;
use super::terrain::Terrain;
use crate::games::nethack::make::Mark as Moment;
use crate::games::nethack::stock::Class;
use crate::model::Thing;

impl Builder<'_> {
    /// From now on, notes where monsters and objects are.
    pub fn start_sketch(&mut self) {
        self.glyphs = Some(Vec::new());
    }

    pub fn clear_sketch(&mut self) {
        self.glyphs.iter_mut().for_each(Vec::clear);
    }

    #[inline(always)]
    pub(super) fn sketch(&mut self, spot: Spot, symbol: char) {
        if let Some(glyphs) = &mut self.glyphs {
            glyphs.push((spot, symbol));
        }
    }

    /// Shows the first object made since a moment. Only then does it need a square.
    #[inline(always)]
    pub(super) fn sketch_since(&mut self, moment: Moment, spot: impl FnOnce(&mut Self) -> Spot) {
        if self.glyphs.is_some()
            && let Some(&Thing::Object(item, _)) = self.maker.since(moment).first()
        {
            let spot = spot(self);
            self.sketch(spot, symbol(self.maker.stock.objects[item.object].class));
        }
    }

    /// The map of the level just made, unless part of it is only described.
    pub fn finish_sketch(&self) -> Option<String> {
        if matches!(self.setting.blueprint, Blueprint::Special(level) if !level.is_generated()) {
            return None;
        }
        let glyphs = self.glyphs.as_ref()?;
        let is_wall = |spot: Spot| self.map[spot].terrain == Terrain::Wall;
        let draw = |spot: Spot| match self.map[spot] {
            square if square.has(Mark::Trap) && !square.has(Mark::Monster) => '^',
            _ if let Some(glyph) = glyphs.iter().rfind(|glyph| glyph.0 == spot) => glyph.1,
            square if square.has(Mark::Boulder) => '0',
            _ if is_wall(spot)
                && !is_wall(spot.step(-1, 0))
                && !is_wall(spot.step(1, 0))
                && (is_wall(spot.step(0, -1)) || is_wall(spot.step(0, 1))) =>
            {
                '|'
            }
            _ => self.map.ground(spot).symbol(),
        };
        let line = |y| {
            (0..COLUMNS).map(|x| draw(Spot::at(x, y))).collect::<String>().trim_end().to_owned()
                + "\n"
        };
        Some((0..ROWS).map(line).collect())
    }
}

fn symbol(class: Class) -> char {
    match class {
        Class::Weapon => ')',
        Class::Armor => '[',
        Class::Ring => '=',
        Class::Amulet => '"',
        Class::Tool => '(',
        Class::Food => '%',
        Class::Potion => '!',
        Class::Scroll => '?',
        Class::Spellbook => '+',
        Class::Wand => '/',
        Class::Coin => '$',
        Class::Gem => '*',
        Class::Rock => '`',
        Class::Ball => '0',
        Class::Chain => '_',
    }
}
