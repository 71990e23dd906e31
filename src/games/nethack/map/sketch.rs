//! Drawing a level for `show`.

use super::{COLUMNS, Map, Mark, ROWS, Spot, Terrain};

impl Map {
    /// From now on, notes where monsters and objects are.
    pub fn start_sketch(&mut self) {
        self.glyphs = Some(Vec::new());
    }

    #[inline(always)]
    pub fn is_sketched(&self) -> bool {
        self.glyphs.is_some()
    }

    #[inline(always)]
    pub fn sketch(&mut self, spot: Spot, symbol: char) {
        if let Some(glyphs) = &mut self.glyphs {
            glyphs.push((spot, symbol));
        }
    }

    /// The game's own 80 columns, as it shows them once all is found.
    pub fn finish_sketch(&self) -> String {
        let is_wall = |spot: Spot| self.grid[spot].terrain == Terrain::Wall;
        let glyph_at = |spot| self.glyphs.iter().flatten().rfind(|glyph| glyph.0 == spot);
        let draw = |spot: Spot| match (self.grid[spot], glyph_at(spot)) {
            (square, _) if square.has(Mark::Trap) && !square.has(Mark::Monster) => '^',
            (_, Some(glyph)) => glyph.1,
            (square, _) if square.has(Mark::Boulder) => '0',
            _ if is_wall(spot)
                && !is_wall(spot.step(-1, 0))
                && !is_wall(spot.step(1, 0))
                && (is_wall(spot.step(0, -1)) || is_wall(spot.step(0, 1))) =>
            {
                '|'
            }
            _ => self.grid.ground(spot).symbol(),
        };
        let line = |y| {
            let line: String = (0..COLUMNS).map(|x| draw(Spot::at(x, y))).collect();
            line.trim_end().to_owned() + "\n"
        };
        (0..ROWS).map(line).collect()
    }
}
